import type { Point } from "../model/point.js";

/** A side of a box. y runs down, so the top has the least y. */
export type Side = "top" | "right" | "bottom" | "left";

/** A rectangle of a diagram. Other properties on it are ignored. */
export interface Box {
  /** Unique in its diagram. The number 1 and the string `"1"` differ. */
  readonly id: string | number;
  /** The left edge. */
  readonly x: number;
  /** The top edge. */
  readonly y: number;
  /** Above 0. */
  readonly width: number;
  /** Above 0. */
  readonly height: number;
  /** A frame or a lane, which is an obstacle only to the lines that end on it, unless `groups` is `"avoid"`. */
  readonly group?: boolean | undefined;
}

/** An end on a side of a box. Other properties on it are ignored. */
export interface BoxEnd {
  /** The box's id. */
  readonly box: string | number;
  /** By default, whichever side gives the best line. */
  readonly side?: Side | undefined;
  /**
   * From 0 to 1 along the side, rightward or downward. Without it the end is at 0.5, and `spacing` may move it.
   * `"auto"` is wherever on the side makes the best line, at least `margin` from the corners. A point is a port at that
   * offset from the box's top-left corner, on its edge or inside it, and its `side` is the nearest by default.
   */
  readonly at?: number | "auto" | Point | undefined;
}

/** An end at a free point, such as the pointer during a drag. Other properties on it are ignored. */
export interface PointEnd extends Point {
  /** The line meets the point as it would meet that side of a box. By default it may come from any side. */
  readonly side?: Side | undefined;
}

/** Where a line starts or stops. */
export type End = BoxEnd | PointEnd;

/** A request for a line. Other properties on it are ignored. */
export interface Link {
  /** Any value. An error quotes it in place of the link's index. */
  readonly id?: unknown;
  /** Where the line's first point is. */
  readonly from: End;
  /** Where the line's last point is. */
  readonly to: End;
}

/** Another name for `Link`. */
export type PortLink = Link;

/** What one call of `route` takes beside its links. Each function is called once for each link. */
export interface LineOptions<OwnLink extends Link = Link> {
  /** Up to 1,000 points that a link's line passes, in order. A box with one inside it is no obstacle for that line. */
  readonly via?: ((link: OwnLink) => readonly Point[] | null | undefined) | undefined;
  /**
   * Lines with the same key share their common stretch, and fork in a T. Where they give no side at their common box,
   * they get the one that is best for all. `undefined` and `null` are no key.
   */
  readonly trunk?: ((link: OwnLink) => unknown) | undefined;
  /** Where every way crosses a box, gives a plain line with `blocked: true` in place of `null`. */
  readonly fallback?: boolean | undefined;
  /**
   * The last result for the same links, with `null` for a link that is new. A line keeps its sides and the directions
   * of its segments while they give a clear line within one `turnCost` of the best, so a drag doesn't flicker.
   */
  readonly previous?: readonly ({ readonly points: readonly Point[] } | null | undefined)[] | undefined;
}

/** A right-angled line, with its measures. It is plain data, and keeps them through later calls and edits. */
export interface Line {
  /** The start, each corner, and the end. */
  readonly points: readonly Point[];
  /** The sum of the segments' lengths. */
  readonly distance: number;
  /** The number of corners. */
  readonly turns: number;
  /** Present only on a line of `fallback`, which crosses a box. */
  readonly blocked?: true | undefined;
}

/** How a diagram's lines are drawn. Each number is from 0 to 10^12, in the boxes' units. */
export interface DiagramOptions {
  /** The distance kept from obstacles, 10 by default. A line that can't keep it takes a half, a quarter or none. */
  readonly margin?: number | undefined;
  /** The distance that is worth travelling to save a turn, 50 by default. */
  readonly turnCost?: number | undefined;
  /** The distance between lines that would overlap, 6 by default. With 0 each line is routed as if it were alone. */
  readonly spacing?: number | undefined;
  /** How far an end on a box may slide along its side, even from a given `at`, to remove a step. 0 by default. */
  readonly straighten?: number | undefined;
  /**
   * With `"avoid"`, a line goes round each group that holds neither of its ends, where there is a way.
   * The default is `"cross"`, since swimlanes are groups too.
   */
  readonly groups?: "cross" | "avoid" | undefined;
}
