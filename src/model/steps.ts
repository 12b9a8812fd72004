import { DIRECTIONS, type Direction } from "./direction.js";
import type { Point } from "./point.js";

/** A cell of a route, with the facing and the cost there. */
export interface Step extends Point {
  /**
   * The way the piece faces on coming there. At the start it is the option `heading`, and after a link it is as it was.
   * It is undefined where the piece has no facing yet, and after a hop with no compass name, such as a knight's.
   */
  readonly heading: Direction | undefined;
  /** The cost so far, without the turn that leaves the cell. The last includes the turn to `arrive`, and is the route's. */
  readonly cost: number;
}

/** Undefined for `FREE`, and for a direction past the compass. */
export function headingOf(facing: number): Direction | undefined {
  return facing >>> 0 < DIRECTIONS.length ? DIRECTIONS[facing] : undefined;
}
