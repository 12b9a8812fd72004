// A fleet in the worker. Each call that it makes is also written down, so that the shown code can make the same ones.
import type { Direction, Point } from "turnwise";
import { Fleet, type Unit } from "turnwise/fleet";
import { literal } from "../../page/literal.js";
import { pairsOf } from "../grid-code.js";
import type { Ground } from "../ground.js";
import { KeptGrid, type Patch, type Setters } from "../kept-grid.js";
import { isSameCell } from "../layout.js";
import { fleetOptionsOf } from "../options.js";
import type { PlacedUnit, Query } from "../state.js";
import { CHARTED_TICKS } from "./units.js";

export interface FleetRequest {
  /** A whole ground starts a new run. */
  readonly map: Ground | Patch;
  readonly query: Query;
  /** Whether to go on by a tick. */
  readonly steps: boolean;
}

export interface ShownUnit extends Point {
  readonly id: number;
  /** Where it was a tick ago. */
  readonly from: Point;
  readonly heading: Direction | undefined;
  readonly goal: Point | null;
  /** Where it was when it was sent. */
  readonly origin: Point;
  /** One is "unplaced" for as long as a wall or another unit has its cell. */
  readonly state: Unit["state"] | "unplaced";
}

export interface Tick {
  readonly tick: number;
  readonly units: readonly ShownUnit[];
  readonly arrivals: number;
  /** In each of the last ticks. */
  readonly recent: readonly number[];
  /** Of the last step. */
  readonly ms: number;
  /** Whether further ticks would change nothing. */
  readonly isAtRest: boolean;
  /** The code for the calls since the last answer. */
  readonly calls: string;
}

interface Member {
  readonly unit: Unit;
  /** What the code calls it. */
  readonly name: string;
  /** The goal that it was last ordered to, which a shuttle swaps with its origin. */
  order: Point | undefined;
  origin: Point;
  from: Point;
}

const cellOf = ({ x, y }: Point): Point => ({ x, y });

class Simulation {
  private readonly kept: KeptGrid;
  private readonly fleet: Fleet;
  private readonly members = new Map<number, Member>();
  /** Where each unit stood when it was removed, which is where an undo puts it back. */
  private readonly removedAt = new Map<number, Point>();
  private added = 0;
  private arrivals = 0;
  private recent: number[] = [];
  private ms = 0;
  private calls: string[] = [];
  /** Of the last call that was written down. */
  private lastCallTick = 0;

  constructor(ground: Ground, query: Query) {
    this.kept = new KeptGrid(ground);
    this.fleet = new Fleet(this.kept.grid, fleetOptionsOf(query));
    const placed = query.units.filter((unit) => this.add(unit));
    const sent = placed.filter(({ goal }) => goal);
    for (const { id, goal } of sent) this.send(this.members.get(id) as Member, goal);
    // A list is shorter than a call for each unit.
    this.calls = [`const units = ${pairsOf(placed)}.map(([x, y]) => fleet.add({ x, y }));`];
    if (sent.length > 0) {
      this.calls.push(`const goals = ${pairsOf(placed.map(({ goal }) => goal))};`);
      this.calls.push("goals.forEach((goal, i) => goal && send(units[i], { x: goal[0], y: goal[1] }));");
    }
  }

  /** Makes the changes since the last request, and then takes a step if it is asked to. */
  advance({ map, query, steps }: FleetRequest): Tick {
    if (!("width" in map)) this.kept.apply(map, this.recordingSetters());
    const placed = query.units.map((unit) => ({ ...unit, ...this.removedAt.get(unit.id) }));
    this.muster(placed);
    if (steps) this.step(query.shuttles);
    const calls = this.calls.splice(0).map((call) => `${call}\n`);
    const units = placed.map((unit) => this.shown(unit));
    const { arrivals, recent, ms } = this;
    const canMove = (unit: ShownUnit): boolean =>
      unit.state === "moving" || (unit.state === "unplaced" && this.isFree(unit));
    // A unit's state takes in a change only at the next step.
    const isAtRest = steps && !units.some(canMove) && !(query.shuttles && recent.at(-1));
    return { tick: this.fleet.tick, units, arrivals, recent, ms, isAtRest, calls: calls.join("") };
  }

  private step(shuttles: boolean): void {
    const byUnit = new Map(Array.from(this.members.values(), (member) => [member.unit, member]));
    for (const member of byUnit.values()) member.from = cellOf(member.unit);
    const began = performance.now();
    const arrived = this.fleet.step();
    this.ms = performance.now() - began;
    this.arrivals += arrived.length;
    this.recent = [...this.recent, arrived.length].slice(-CHARTED_TICKS);
    for (const unit of shuttles ? arrived : []) {
      const member = byUnit.get(unit) as Member;
      this.fleet.send(unit, member.origin);
      member.origin = cellOf(unit);
    }
  }

  /** Removes, adds and sends units until the fleet has those that are placed, with their orders. */
  private muster(units: readonly PlacedUnit[]): void {
    const ids = new Set(units.map(({ id }) => id));
    for (const [id, { unit, name }] of this.members) {
      if (ids.has(id)) continue;
      this.members.delete(id);
      this.removedAt.set(id, cellOf(unit));
      this.fleet.remove(unit);
      this.record(`fleet.remove(${name});`);
    }
    for (const placed of units) {
      if (!this.members.has(placed.id)) this.add(placed);
      const [member, { goal }] = [this.members.get(placed.id), placed];
      if (member && !(goal && member.order ? isSameCell(goal, member.order) : goal === member.order))
        this.send(member, goal);
    }
  }

  private isFree(cell: Point): boolean {
    return this.kept.grid.costAt(cell.x, cell.y) < Infinity && !this.fleet.unitAt(cellOf(cell));
  }

  /** Tells whether its cell was free. */
  private add(placed: PlacedUnit): boolean {
    if (!this.isFree(placed)) return false;
    const cell = cellOf(placed);
    const unit = this.fleet.add(cell);
    this.members.set(placed.id, { unit, name: `units[${this.added++}]`, order: undefined, origin: cell, from: cell });
    this.record(`units.push(fleet.add(${literal(cell)}));`);
    return true;
  }

  private send(member: Member, goal: Point | undefined): void {
    [member.order, member.origin] = [goal, cellOf(member.unit)];
    this.fleet.send(member.unit, goal ?? null);
    this.record(`send(${member.name}, ${literal(goal ?? null)});`);
  }

  private shown({ id, x, y, goal }: PlacedUnit): ShownUnit {
    const member = this.members.get(id);
    if (!member)
      return { id, x, y, from: { x, y }, origin: { x, y }, heading: undefined, goal: goal ?? null, state: "unplaced" };
    const { unit, from, origin } = member;
    return {
      id,
      ...cellOf(unit),
      from,
      origin,
      heading: unit.heading,
      goal: unit.goal && cellOf(unit.goal),
      state: unit.state,
    };
  }

  private recordingSetters(): Setters {
    const { grid } = this.kept;
    const recording =
      <Name extends keyof Setters>(name: Name) =>
      (...values: Parameters<Setters[Name]>): void => {
        Reflect.apply(grid[name], grid, values);
        this.record(`grid.${name}(${values.map(literal).join(", ")});`);
      };
    return {
      setCost: recording("setCost"),
      setExits: recording("setExits"),
      setFence: recording("setFence"),
      setToll: recording("setToll"),
      setLink: recording("setLink"),
    };
  }

  private record(call: string): void {
    const { tick } = this.fleet;
    if (tick > this.lastCallTick) this.calls.push(`runUntil(${tick});`);
    this.lastCallTick = tick;
    this.calls.push(call);
  }
}

let simulation: Simulation;

export function advanceFleet(request: FleetRequest): Tick {
  if ("width" in request.map) simulation = new Simulation(request.map, request.query);
  return simulation.advance(request);
}
