import type { Direction } from "../../model/direction.js";
import { refusal, TurnwiseError } from "../../model/error.js";
import { refuseExtra, refuseExtraToItem } from "../../model/extra-arguments.js";
import type { Grid } from "../../model/grid.js";
import { type Hidden, hide } from "../../model/hidden.js";
import { withinMemory } from "../../model/limits.js";
import { checkKeys } from "../../model/names.js";
import { checkIsPoint, checkWhole, isInside, type Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { Random } from "../rules/random.js";
import { MAX_UNITS, TICK_OPTIONS, type TickOptions, TickRules } from "../rules/tick.js";
import { Simulation } from "./simulation.js";
import { type Agent, NONE } from "./state/agent.js";
import type { Unit, UnitState } from "./unit.js";

const STATE: unique symbol = Symbol("state");
const AGENT: unique symbol = Symbol("agent");

/** How a fleet's units move. */
export interface FleetOptions extends TickOptions {
  /** A whole number that breaks ties, 0 by default. The same calls and seed give the same moves on every machine. */
  readonly seed?: number | undefined;
}

type Shown = { -readonly [Name in keyof Unit]: Unit[Name] } & { readonly [AGENT]?: Hidden<Agent> };

interface State {
  readonly simulation: Simulation;
  /** By their agents' ids. */
  readonly units: Shown[];
  readonly goals: (Point | null)[];
  /** Null after a unit has come or gone. */
  list: readonly Unit[] | null;
}

/**
 * Up to 50,000 units on one grid, which move a tick at a time and never collide. It is fast, and neither optimal nor
 * complete: for a promise that all arrive, use `planFleet`. It takes up to 72 bytes a cell, and 4 to 8 kB a unit.
 */
export class Fleet {
  /** @internal */
  declare readonly [STATE]: Hidden<State>;

  /**
   * A fleet with no units. Each `step` sees every edit of the grid before it.
   * @throws `BAD_MAP`, `BAD_OPTION`, `BAD_PIECE`, or `TOO_LARGE` for a grid of more than about 29 million cells.
   */
  constructor(grid: Grid, options?: FleetOptions);
  constructor(grid: Grid, options: FleetOptions = {}, ...extra: unknown[]) {
    checkKeys(options, [...TICK_OPTIONS, "seed"], "the options of a fleet");
    refuseExtra(extra, "new Fleet(grid, options)");
    const [rules, random] = [new TickRules(grid, options), new Random(options.seed)];
    const simulation = withinMemory(() => new Simulation(grid, rules, random));
    hide(this, STATE, { simulation, units: [], goals: [], list: null } satisfies State);
  }

  /** The units, in the order in which they were added. Later calls don't change this array. */
  get units(): readonly Unit[] {
    const state = this[STATE].open();
    state.list ??= Object.freeze(Array.from(state.simulation.world.agents, ({ id }) => state.units[id]));
    return state.list;
  }

  /** The number of steps so far. */
  get tick(): number {
    return this[STATE].open().simulation.world.tick;
  }

  /**
   * Puts an idle unit on a cell. It faces east by default, or south where there is no east.
   * @throws `BAD_POINT`, also for a cell that has a unit. `OUTSIDE_GRID`, `START_ON_WALL`, `BAD_OPTION` for a heading
   * that the piece lacks, `TOO_LARGE` past 50,000 units.
   */
  add(point: Point, heading?: Direction): Unit;
  add(point: Point, heading?: Direction, ...extra: unknown[]): Unit {
    const state = this[STATE].open();
    const { world } = state.simulation;
    const { rules } = world;
    const cell = rules.readCell(point, "The unit's cell");
    const facing = rules.readHeading(heading ?? rules.directionOf(rules.usualHeading), "The heading");
    refuseExtra(extra, "add(point, heading), and then send(unit, goal)");
    const { x, y } = rules.pointOf(cell);
    rules.steps();
    if (rules.terrain.open[cell] === 0)
      throw new TurnwiseError("START_ON_WALL", `No unit can be added at (${x}, ${y}), which is a wall.`);
    if (world.occupant(cell))
      throw new TurnwiseError("BAD_POINT", `No unit can be added at (${x}, ${y}), where another stands.`);
    if (world.agents.size === MAX_UNITS)
      throw new TurnwiseError("TOO_LARGE", "The fleet is at its limit of 50,000 units.");
    const agent = state.simulation.add(cell, facing);
    const unit: Shown = { x, y, heading: rules.directionOf(facing), goal: null, state: "idle", held: false };
    hide(unit, AGENT, agent);
    state.units[agent.id] = unit;
    state.goals[agent.id] = null;
    state.list = null;
    this[STATE].noteEdit();
    return unit;
  }

  /**
   * Gives a unit a goal, or with `null` none, so that it rests where it is. Its route is found in the next `step`.
   * @throws `BAD_UNIT`, `BAD_POINT`, `OUTSIDE_GRID`.
   */
  send(unit: Unit, goal: Point | null): void;
  send(unit: Unit, goal: Point | null, ...extra: unknown[]): void {
    const state = this[STATE].open();
    const { rules } = state.simulation.world;
    const agent = agentOf(state, unit);
    const cell = goal === null ? NONE : rules.readCell(goal, "The goal");
    refuseExtra(extra, "send(unit, goal)");
    state.simulation.send(agent, cell);
    state.goals[agent.id] = goal === null ? null : Object.freeze(rules.pointOf(cell));
    show(state, agent);
    this[STATE].noteEdit();
  }

  /**
   * Keeps a unit in place, so that the others go round it, or lets it go again. It keeps its goal.
   * @throws `BAD_UNIT`, or `BAD_OPTION` for anything but true or false.
   */
  hold(unit: Unit, held: boolean): void {
    const state = this[STATE].open();
    const agent = agentOf(state, unit);
    if (typeof held !== "boolean") throw refusal("BAD_OPTION", "Whether a unit is held", held, "true or false");
    state.simulation.hold(agent, held);
    show(state, agent);
    this[STATE].noteEdit();
  }

  /**
   * Takes a unit off the grid, for good.
   * @throws `BAD_UNIT`.
   */
  remove(unit: Unit): void;
  remove(unit: Unit, ...extra: unknown[]): void {
    const state = this[STATE].open();
    const agent = agentOf(state, unit);
    refuseExtraToItem(unit, extra, "remove(unit), once for each");
    state.simulation.remove(agent);
    state.list = null;
    this[STATE].noteEdit();
  }

  /**
   * The unit on a cell. There is none outside the grid.
   * @throws `BAD_POINT`.
   */
  unitAt(point: Point): Unit | undefined {
    const { simulation, units } = this[STATE].open();
    const { terrain } = simulation.world.rules;
    checkIsPoint(point, "The cell");
    const { x, y } = point;
    checkWhole(x, y, "The cell");
    if (!isInside(terrain.lattice.gridSize(terrain), x, y)) return undefined;
    return units[simulation.world.reservations.occupant(terrain.cellOfGrid(x, y))];
  }

  /**
   * Moves every unit by one tick. It gives those that have stood on their goal for the first time since `send`.
   * @throws as a derived grid's function does, before anything has moved.
   */
  step(): Unit[];
  step(...extra: unknown[]): Unit[] {
    refuseExtra(extra, "step(), once for each tick");
    const state = this[STATE].open();
    const arrived = state.simulation.step();
    for (const agent of state.simulation.world.agents) show(state, agent);
    this[STATE].noteEdit();
    return arrived.map(({ id }) => state.units[id]);
  }
}

function agentOf({ simulation }: State, unit: Shown): Agent {
  const agent = unit?.[AGENT]?.open();
  if (agent !== undefined && simulation.world.agents.has(agent)) return agent;
  if (agent === undefined) {
    throw new TurnwiseError(
      "BAD_UNIT",
      `Expected a unit, not ${quote(unit)}. Pass the very object that add, unitAt or step gave, and not a copy.`,
    );
  }
  const cause = agent.isRemoved ? "was removed from its fleet" : "belongs to another fleet";
  throw new TurnwiseError("BAD_UNIT", `The unit at (${unit.x}, ${unit.y}) ${cause}.`);
}

function show({ simulation, units, goals }: State, agent: Agent): void {
  const { rules } = simulation.world;
  const { lattice, stride } = rules.terrain;
  const unit = units[agent.id];
  const row = (agent.cell / stride) | 0;
  unit.x = (agent.cell - row * stride - 1) >> lattice.doublesX;
  unit.y = (row - 1) >> lattice.doublesY;
  unit.heading = rules.directionOf(agent.heading);
  unit.goal = goals[agent.id];
  unit.held = agent.isHeld;
  unit.state = stateOf(simulation, agent);
}

function stateOf(simulation: Simulation, agent: Agent): UnitState {
  if (agent.cell === agent.goal && (agent.isResting || agent.isSeekingGoal)) return "arrived";
  if (simulation.isMoving(agent)) return "moving";
  if (agent.goal === NONE) return "idle";
  return agent.obstacle === "walls" ? "no-route" : "waiting";
}
