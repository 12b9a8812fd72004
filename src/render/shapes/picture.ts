/** 0xRRGGBB. */
export type Colour = number;

/** x, y, x, y and so on, in pixels. A line of one point is a dot. */
export type Line = readonly number[];

/** A colour, and how much it hides of what lies under it, from 0 to 1. */
export interface Paint {
  readonly colour: Colour;
  readonly opacity: number;
}

/** A rectangle of squares, each `zoom` pixels wide and in one of up to 256 paints. Its edges are on whole pixels. */
export interface Mosaic {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  readonly zoom: number;
  /** An index into `paints` for each square, row by row. */
  readonly squares: Uint8Array;
  /** The opaque ones come last, as a PNG's palette needs. */
  readonly paints: readonly Paint[];
}

/** Lines with round ends and joints. Where they overlap, the paint is still laid once. */
export interface Stroke extends Paint {
  readonly lines: readonly Line[];
  readonly width: number;
}

/** Convex polygons that don't overlap, each with its corners clockwise. Those that touch show no seam. */
export interface Fill extends Paint {
  readonly polygons: readonly Line[];
}

export type Shape = Mosaic | Stroke | Fill;

/** All that SVG and PNG need to draw, so that the two can't differ in layout or colour. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly title: string | undefined;
  readonly paper: Colour;
  /** From the bottom up. */
  readonly shapes: readonly Shape[];
}

export function stroke(lines: readonly Line[], width: number, colour: Colour, opacity: number = 1): Stroke {
  return { lines, width, colour, opacity };
}

/** A browser shrinks a bitmap by halving it, and halving an odd side beats against a maze's lattice in broad bands. */
export function halvable(side: number): number {
  return 8 * Math.ceil(side / 8);
}

export function channelsOf(colour: Colour): number[] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

/** As `#rrggbb`. */
export function hex(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
