import { Graph } from "../../rules/graph.js";
import type { StepTable } from "../../rules/steps.js";
import type { TickRules } from "../../rules/tick.js";
import type { Agent } from "./agent.js";
import { Claims } from "./claims.js";
import { Marks } from "./marks.js";
import { Reservations } from "./reservations.js";

/** The map and the units on it, as every part of a fleet reads them. */
export class World {
  readonly rules: TickRules;
  readonly reservations: Reservations;
  steps: StepTable;
  graph: Graph;
  tick: number = 0;
  /** In the order in which they were added. */
  readonly agents: Set<Agent> = new Set();
  /** By id. There is none at 0, which stands for no unit. */
  readonly byId: (Agent | undefined)[] = [undefined];
  /** 1 where a held unit stands. */
  readonly held: Uint8Array;
  readonly claims: Claims;
  /** The first cell of each corridor that is being sorted, and the mouth from which only one unit may enter it. */
  readonly gates: Map<number, { readonly mouth: number; admits: Agent | null }> = new Map();
  /** Scratch space, which no part keeps through a call of another. */
  readonly marks: Marks;

  constructor(rules: TickRules) {
    const cells = rules.terrain.open.length;
    this.rules = rules;
    this.steps = rules.steps();
    this.graph = new Graph(rules, this.steps);
    this.reservations = new Reservations(rules);
    this.held = new Uint8Array(cells);
    this.claims = new Claims(cells);
    this.marks = new Marks(cells);
  }

  /** Catches up with the grid's edits, which may call a derived grid's function. */
  update(): void {
    this.steps = this.rules.steps();
    this.graph = new Graph(this.rules, this.steps);
  }

  /** Whether the grid may have a move that can't be retraced. */
  get isOneWay(): boolean {
    const { oneWayCells, links } = this.rules.terrain;
    return oneWayCells > 0 || links !== null;
  }

  occupant(cell: number): Agent | undefined {
    return this.byId[this.reservations.occupant(cell)];
  }

  claimant(cell: number): Agent | undefined {
    return this.byId[this.claims.ids[cell]];
  }

  /** The cells one move from this one, or in reverse (`sign` -1) those one move before it. Units play no part. */
  neighbours(cell: number, sign: 1 | -1 = 1): number[] {
    const { graph } = this;
    return graph.found.slice(0, sign > 0 ? graph.successors(cell) : graph.predecessors(cell));
  }

  /** Whether a step or a link leads from one cell to the other. */
  joins(from: number, to: number): boolean {
    const { graph } = this;
    return graph.headingOf(from, to) >= 0 || (graph.open[to] === 1 && graph.isLinked(from, to));
  }
}
