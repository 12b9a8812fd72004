import type { Point } from "../../model/point.js";

/** The room that a label needs, with any padding. Other properties on it are ignored, so a `DOMRect` will do. */
export interface LabelSize {
  /** From 0. */
  readonly width: number;
  /** From 0. */
  readonly height: number;
}

/** How `placeLabels` sees lines. */
export interface LabelOptions {
  /** The length at each end of a line that labels leave in sight, 10 by default. */
  readonly arrowhead?: number | undefined;
}

/** The centre of a label. It lies on its line, unless it has an `anchor`. */
export interface PlacedLabel extends Point {
  /** Whether it overlaps no other label, and no box but groups. To touch is not to overlap. */
  readonly clear: boolean;
  /** Present only where the label stands beside its line: the point of the line that it is straight out from. */
  readonly anchor?: Point | undefined;
}
