import type { Lattice } from "./layout.js";
import type { Link } from "./links.js";
import type { Hop } from "./movement.js";
import type { Point } from "./point.js";
import { headingOf, type Step } from "./steps.js";
import { isTurn, type Turning } from "./turning.js";

/**
 * A sequence of hops, with its measures. It keeps them through later searches and edits.
 * A copy by `postMessage`, `structuredClone`, JSON or a spread has its measures and `waypoints`, but no methods.
 * The methods need no `this`, so `const { cells } = route` works.
 */
export interface Route {
  /** Each hop's length times the cost of the cell it lands on, plus tolls, the price of each turn and the cost of each link. */
  readonly cost: number;
  /** The sum of the hops' lengths. A link adds none. */
  readonly distance: number;
  /** The number of changes of direction. A reversal is one, and so is a turn on the spot at either end. */
  readonly turns: number;
  /** The fewest moves that make these hops. A link is one. */
  readonly moves: number;
  /** Whether the route ends at a goal. It is false only with the option `nearest`. */
  readonly reached: boolean;
  /** The start, each cell where the direction changes, both ends of each link, and the end. */
  readonly waypoints: readonly Point[];
  /** The links that it takes, in order. It is absent where there are none. */
  readonly links?: readonly { readonly from: Point; readonly to: Point }[];
  /** The start, then every cell that a hop or a link lands on. Each call builds a new array. */
  cells(): Point[];
  /** The start, then the cell where each move ends, longest moves first. Each call builds a new array. */
  stops(): Point[];
  /** Each of `cells()`, with the facing on coming there and the cost so far. Each call builds a new array. */
  steps(): Step[];
}

/** What an algorithm finds: a start, then pairs of a hop's index and a count. No two pairs in a row share a hop. */
export interface Path {
  readonly start: Point;
  readonly runs: ArrayLike<number>;
  /** In order, one for each pair whose hop is `LINK`. Such a pair has a count of 1. */
  readonly links?: readonly Link[] | undefined;
}

/** In place of a hop's index. */
export const LINK: number = -2;

/** A path from runs in order, of which some may be empty or share a hop with the next. */
export function joinRuns(start: Point, runs: readonly number[]): Path {
  const path = new BackwardPath();
  for (let i = runs.length - 2; i >= 0; i -= 2) path.prepend(runs[i], runs[i + 1]);
  return path.from(start);
}

/** Builds a path from its end back to its start. */
export class BackwardPath {
  private readonly reversed: number[] = [];
  private links: Link[] | undefined;

  prepend(hop: number, count: number): void {
    const { reversed } = this;
    if (count === 0) return;
    if (reversed.length > 0 && reversed[reversed.length - 1] === hop) reversed[reversed.length - 2] += count;
    else reversed.push(count, hop);
  }

  prependLink(link: Link): void {
    this.reversed.push(1, LINK);
    this.links ??= [];
    this.links.push(link);
  }

  from(start: Point): Path {
    return { start, runs: this.reversed.reverse(), links: this.links?.reverse() };
  }

  /** For a search in reverse, whose runs were given in the order of travel. */
  inOrderFrom(start: Point): Path {
    return { start, runs: this.reversed.map((_, i, pairs) => pairs[i ^ 1]), links: this.links };
  }
}

const METHODS: unique symbol = Symbol("methods");

/** All that a route's methods answer from, besides the piece. It holds nothing of the grid, which may be edited. */
export interface PricedPath {
  readonly path: Path;
  readonly turning: Turning;
  /** Pairs of what a hop costs, turns aside, and how many in a row cost that. Null where each costs its length. */
  readonly hopCosts: readonly number[] | null;
  readonly cost: number;
}

type Methods = Pick<Route, "cells" | "stops" | "steps"> & { readonly priced: PricedPath };

/**
 * Cloning throws on a function under a name, and skips what is inherited or under a symbol.
 * A private field would throw behind a proxy, and `defineProperty` would make a short query a third slower.
 */
export class BuiltRoute implements Route {
  cost: number;
  readonly distance: number;
  readonly turns: number;
  readonly moves: number;
  reached: boolean;
  readonly waypoints: readonly Point[];
  declare links?: NonNullable<Route["links"]>;
  private readonly [METHODS]: Methods;

  constructor(cost: number, distance: number, turns: number, moves: number, waypoints: Point[], methods: Methods) {
    this.cost = cost;
    this.distance = distance;
    this.turns = turns;
    this.moves = moves;
    this.reached = true;
    this.waypoints = waypoints;
    this[METHODS] = methods;
  }

  get cells(): () => Point[] {
    return this[METHODS].cells;
  }

  get stops(): () => Point[] {
    return this[METHODS].stops;
  }

  get steps(): () => Step[] {
    return this[METHODS].steps;
  }
}

/** What a route is priced on. */
export interface Ground {
  readonly lattice: Lattice;
  /** Whether every hop costs its length. */
  readonly isUniform: boolean;
  /** What a hop from (x, y) costs, with its toll. */
  costOfHop(x: number, y: number, hop: Hop): number;
  /** Of this many hops from (x, y), a number from 1 that are known to cost the same as the first. */
  hopsAlike(x: number, y: number, hop: Hop, count: number): number;
}

/** What this many of a hop from (x, y) cost. Each stretch of hops alike adds the cost of one and their count to `stretches`. */
export function costOfRun(
  ground: Ground,
  x: number,
  y: number,
  hop: Hop,
  count: number,
  stretches: number[] | null,
): number {
  if (ground.isUniform) return count * hop.length;
  let sum = 0;
  for (let made = 0; made < count; ) {
    const alike = ground.hopsAlike(x + made * hop.dx, y + made * hop.dy, hop, count - made);
    const cost = ground.costOfHop(x + made * hop.dx, y + made * hop.dy, hop);
    stretches?.push(cost, alike);
    sum += alike * cost;
    made += alike;
  }
  return sum;
}

/** The one place where a route's measures are derived. `knownCost` is a search's own sum, which may round otherwise. */
export function buildRoute(
  ground: Ground,
  hops: readonly Hop[],
  turning: Turning,
  path: Path,
  knownCost?: number,
): BuiltRoute {
  const { start, runs, links } = path;
  const { lattice } = ground;
  let { x, y } = start;
  const taken: { from: Point; to: Point }[] | null = links === undefined ? null : [];
  const hopCosts: number[] | null = ground.isUniform ? null : [];
  let facing = turning.heading;
  let cost = 0;
  let distance = 0;
  let turns = 0;
  let moves = 0;
  const waypoints = new Array<Point>((runs.length >> 1) + 1);
  let listed = 0;
  waypoints[listed++] = { x, y };
  for (let i = 0; i < runs.length; i += 2) {
    // Where a link has just ended, this cell is a waypoint already.
    const isListed = i === 0 || runs[i - 2] < 0;
    if (links !== undefined && taken !== null && runs[i] === LINK) {
      const link = links[taken.length];
      if (!isListed) waypoints[listed++] = { x, y };
      taken.push({ from: lattice.outward({ x, y }), to: lattice.outward({ x: x + link.dx, y: y + link.dy }) });
      x += link.dx;
      y += link.dy;
      cost += link.cost;
      moves++;
      if (i + 2 < runs.length) waypoints[listed++] = { x, y };
      continue;
    }
    const hop = hops[runs[i]];
    const { dx, dy, range, length, direction } = hop;
    const count = runs[i + 1];
    if (isTurn(facing, direction)) {
      turns++;
      if (turning.most > 0) cost += turning.price(facing, direction);
      if (!isListed) waypoints[listed++] = { x, y };
    }
    cost += hopCosts === null ? count * length : costOfRun(ground, x, y, hop, count, hopCosts);
    distance += length * count;
    moves += range === 1 ? count : Math.max(1, Math.ceil(count / range));
    x += dx * count;
    y += dy * count;
    facing = direction;
  }
  if (runs.length > 0) waypoints[listed++] = { x, y };
  if (listed < waypoints.length) waypoints.length = listed;
  cost = knownCost ?? cost + turning.price(facing, turning.arrive);
  if (isTurn(facing, turning.arrive)) turns++;
  const methods = methodsOf(lattice, hops, { path, turning, hopCosts, cost });
  const route = new BuiltRoute(cost, distance, turns, moves, onGrid(lattice, waypoints), methods);
  if (taken !== null) route.links = taken;
  return route;
}

export function methodsOf(lattice: Lattice, hops: readonly Hop[], priced: PricedPath): Methods {
  const { path } = priced;
  return {
    priced,
    cells: () => onGrid(lattice, trace(hops, path, false)),
    stops: () => onGrid(lattice, trace(hops, path, true)),
    steps: () => stepsOf(onGrid(lattice, trace(hops, path, false)), hops, priced),
  };
}

export function pricedPathOf(route: Route): PricedPath {
  return (route as BuiltRoute)[METHODS].priced;
}

function onGrid(lattice: Lattice, points: Point[]): Point[] {
  return lattice.isSquare ? points : points.map((point) => lattice.outward(point));
}

function trace(hops: readonly Hop[], { start, runs, links = [] }: Path, wholeMoves: boolean): Point[] {
  let { x, y } = start;
  const points: Point[] = [{ x, y }];
  for (let i = 0, taken = 0; i < runs.length; i += 2) {
    const { dx, dy } = runs[i] === LINK ? links[taken++] : hops[runs[i]];
    const range = wholeMoves && runs[i] !== LINK ? hops[runs[i]].range : 1;
    for (let left = runs[i + 1]; left > 0; ) {
      const count = range > 1 ? Math.min(left, range) | 0 : 1;
      x += dx * count;
      y += dy * count;
      left -= count;
      points.push({ x, y });
    }
  }
  return points;
}

function stepsOf(cells: readonly Point[], hops: readonly Hop[], priced: PricedPath): Step[] {
  const { path, turning, hopCosts, cost: total } = priced;
  const { runs, links = [] } = path;
  const steps: Step[] = [];
  let facing = turning.heading;
  let cost = 0;
  const addStep = (): void => {
    const { x, y } = cells[steps.length];
    // The total was summed in another order, and no step may round to more.
    steps.push({
      x,
      y,
      heading: headingOf(facing),
      cost: steps.length + 1 < cells.length ? Math.min(cost, total) : total,
    });
  };
  addStep();
  for (let i = 0, taken = 0, pair = -2, alike = 0; i < runs.length; i += 2) {
    if (runs[i] === LINK) {
      cost += links[taken++].cost;
      addStep();
      continue;
    }
    const { direction, length } = hops[runs[i]];
    cost += turning.price(facing, direction);
    facing = direction;
    for (let left = runs[i + 1]; left > 0; left--) {
      if (hopCosts !== null && alike-- === 0) {
        pair += 2;
        alike = hopCosts[pair + 1] - 1;
      }
      cost += hopCosts === null ? length : hopCosts[pair];
      addStep();
    }
  }
  return steps;
}
