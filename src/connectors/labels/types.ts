import type { Point } from "../../model/point.js";

/** The room that a label needs, with any padding. Other properties on it are ignored, so a `DOMRect` will do. */
export interface LabelSize {
  /** From 0. */
  readonly width: number;
  /** From 0. */
  readonly height: number;
}

/** The centre of a label, which lies on its line. */
export interface PlacedLabel extends Point {
  /** Whether it overlaps no other label, and no box but groups. To touch is not to overlap. */
  readonly clear: boolean;
}
