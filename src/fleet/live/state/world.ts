import { linksFrom } from "../../../search/view/hops.js";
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
    this.reservations = new Reservations(rules);
    this.held = new Uint8Array(cells);
    this.claims = new Claims(cells);
    this.marks = new Marks(cells);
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
    const { offsets, headings, terrain } = this.rules;
    const steps = (sign > 0 ? this.steps.leaving : this.steps.entering)[cell];
    const cells: number[] = [];
    for (let heading = 0; heading < headings; heading++) {
      if ((steps >> heading) & 1) cells.push(cell + sign * offsets[heading]);
    }
    for (const { from, to } of linksFrom(terrain, cell, sign)) cells.push(sign > 0 ? to : from);
    return cells;
  }

  /** Whether a step or a link leads from one cell to the other. */
  joins(from: number, to: number): boolean {
    const { terrain } = this.rules;
    const heading = this.rules.headingOf(from, to);
    if (heading >= 0 && (this.steps.leaving[from] >> heading) & 1) return true;
    return terrain.open[to] === 1 && terrain.links?.between(from, to) !== undefined;
  }
}
