import type { Box } from "../../connectors/types.js";
import type { Point } from "../../model/point.js";

/** A box, and how it looks. Other properties on it are ignored. */
export interface DrawnBox extends Box {
  /** Plain text, which may have several lines. */
  readonly label?: string | undefined;
  /** As `#rgb` or `#rrggbb`. */
  readonly color?: string | undefined;
}

/** An end of a link, on a box or at a free point. Other properties on it are ignored. */
export interface DrawnEnd {
  /** The box's id. */
  readonly box?: string | number | undefined;
  /** Of a free point. */
  readonly x?: number | undefined;
  /** Of a free point. */
  readonly y?: number | undefined;
  /** Whether it has an arrowhead. By default `to` has one, and `from` has none. */
  readonly arrow?: boolean | undefined;
}

/** A link, and how its line looks. Other properties on it are ignored. */
export interface DrawnLink {
  /** Any value. An error quotes it in place of the link's index. */
  readonly id?: unknown;
  /** Where its line starts. */
  readonly from: DrawnEnd;
  /** Where its line stops. */
  readonly to: DrawnEnd;
  /** Plain text, which may have several lines. */
  readonly label?: string | undefined;
  /** As `#rgb` or `#rrggbb`. */
  readonly color?: string | undefined;
}

/** A diagram, and its lines. */
export interface DiagramScene {
  /** The diagram's boxes. */
  readonly boxes: readonly DrawnBox[];
  /** What `route` was given. */
  readonly links: readonly DrawnLink[];
  /** What `route` gave. A blocked line is dashed, and `null` is a straight red dashed stroke between its link's ends. */
  readonly lines: readonly ({ readonly points: readonly Point[]; readonly blocked?: boolean | undefined } | null)[];
}

/** How to draw a diagram. */
export interface DiagramPictureOptions {
  /** The radius of the lines' corners, 4 by default. */
  readonly radius?: number | undefined;
  /** The radius of the hops where lines cross, 4 by default. With 0 there are none. */
  readonly jump?: number | undefined;
  /** Light ink on dark paper. */
  readonly dark?: boolean | undefined;
  /** The picture's name, for screen readers and viewers. It is stored as plain text, and isn't drawn. */
  readonly title?: string | undefined;
}
