import type { Lattice } from "./layout.js";
import type { Link } from "./links.js";
import type { Hop } from "./movement.js";
import type { Point } from "./point.js";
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
}

/** What an algorithm finds: a start, then pairs of a hop's index and a count. No two pairs in a row share a hop. */
export interface Path {
  readonly start: Point;
  readonly runs: readonly number[];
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

type Methods = Pick<Route, "cells" | "stops"> & { readonly path: Path };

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
}

/** What a route is priced on. */
export interface Ground {
  readonly lattice: Lattice;
  /** What this many of a hop from (x, y) cost, with their tolls. */
  costOfRun(x: number, y: number, hop: Hop, count: number): number;
}

/** The one place where a route's measures are derived. */
export function buildRoute(ground: Ground, hops: readonly Hop[], turning: Turning, path: Path): BuiltRoute {
  const { start, runs, links } = path;
  const { lattice } = ground;
  let { x, y } = start;
  const taken: { from: Point; to: Point }[] | null = links === undefined ? null : [];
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
      cost += turning.price(facing, direction);
      if (!isListed) waypoints[listed++] = { x, y };
    }
    cost += ground.costOfRun(x, y, hop, count);
    distance += length * count;
    moves += range === 1 ? count : Math.max(1, Math.ceil(count / range));
    x += dx * count;
    y += dy * count;
    facing = direction;
  }
  if (runs.length > 0) waypoints[listed++] = { x, y };
  if (listed < waypoints.length) waypoints.length = listed;
  cost += turning.price(facing, turning.arrive);
  if (isTurn(facing, turning.arrive)) turns++;
  const methods = methodsOf(lattice, hops, path);
  const route = new BuiltRoute(cost, distance, turns, moves, onGrid(lattice, waypoints), methods);
  if (taken !== null) route.links = taken;
  return route;
}

export function methodsOf(lattice: Lattice, hops: readonly Hop[], path: Path): Methods {
  return {
    path,
    cells: () => onGrid(lattice, trace(hops, path, false)),
    stops: () => onGrid(lattice, trace(hops, path, true)),
  };
}

export function pathOf(route: Route): Path {
  return (route as BuiltRoute)[METHODS].path;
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
