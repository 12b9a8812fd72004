import type { PieceName } from "../../model/define-piece.js";
import type { Direction } from "../../model/direction.js";
import type { PieceDefinition } from "../../model/piece.js";
import type { Point } from "../../model/point.js";

/** What a route is judged by. */
export type Measure = "cost" | "turns" | "moves";

/** How to move, what to minimise, and within which limits. All options combine. */
export interface RouteOptions {
  /** A name, the result of `definePiece`, or a definition. `"4-way"` by default. */
  readonly piece?: PieceName | PieceDefinition | undefined;
  /** One measure, `"cost"` by default, or a pair: the first, then the second among ties. */
  readonly minimize?: Measure | readonly [Measure, Measure] | undefined;
  /**
   * The price of a turn, 0 by default: a number, or a pure function of the angle, for 0 \< degrees ≤ 180.
   * `Infinity` forbids that turn, whatever is minimised.
   */
  readonly turnCost?: number | ((degrees: number) => number) | undefined;
  /** The way the piece faces at the start. Setting off in another direction is a turn. */
  readonly heading?: Direction | undefined;
  /** The way the piece must face at the end. Arriving in another direction adds a turn on the spot. */
  readonly arrive?: Direction | undefined;
  /** Only routes that cost at most this count. */
  readonly maxCost?: number | undefined;
  /** Only routes with at most this many turns count. */
  readonly maxTurns?: number | undefined;
  /** Only routes with at most this many moves count. */
  readonly maxMoves?: number | undefined;
  /** Every run has at least this many hops, the first and the last too. A run is the hops from one turn to the next. */
  readonly minRun?: number | undefined;
  /** Every run has at most this many hops. */
  readonly maxRun?: number | undefined;
  /** The piece covers size × size cells, and its position is the top-left one. It pays for the dearest of them. */
  readonly size?: number | undefined;
  /** Points that are walls for this call alone, except those under the piece at a start. Any outside the grid are ignored. */
  readonly avoid?: Iterable<Point> | undefined;
  /** The ends that may be walls: `true` is both. Such a goal is entered at cost 1, and stays a wall for all else. */
  readonly openEnds?: "start" | "goal" | boolean | undefined;
  /** Where no route exists, go as close to a goal as the limits allow, in a straight line, with `reached: false`. */
  readonly nearest?: boolean | undefined;
  /**
   * A number for each goal, from -1e12 to 1e12, which counts against the routes that end there, so a unit passes a poor
   * goal for a better one. A flow's `valueAt` includes it, and a route's `cost` doesn't.
   * It needs `"cost"` first in `minimize`, and no `maxCost`, `maxTurns` or `maxMoves`.
   */
  readonly goalCosts?: ArrayLike<number> | undefined;
}

/** The options of `findRoute` that need no goal. */
export interface ReachOptions extends Omit<RouteOptions, "arrive" | "nearest" | "openEnds" | "goalCosts"> {
  /** Whether a start may be a wall. */
  readonly openEnds?: "start" | false | undefined;
}

/** The options of `findRoute` that need no start. Every point of `avoid` is a wall. */
export interface FlowOptions extends Omit<RouteOptions, "heading" | "nearest" | "openEnds"> {
  /** Whether a goal may be a wall. */
  readonly openEnds?: "goal" | false | undefined;
}

/** The options that a planner is prepared for. */
export type PrepareOptions = Pick<RouteOptions, "piece" | "size" | "turnCost" | "minimize">;

/** The other options of `findRoute`, which may differ between a planner's routes. */
export type PlannerOptions = Omit<RouteOptions, keyof PrepareOptions> & {
  readonly [Name in keyof PrepareOptions]?: undefined;
};
