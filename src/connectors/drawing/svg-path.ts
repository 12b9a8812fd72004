import { within } from "../../model/error.js";
import { checkKeys } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { checkList, MAX_LINES, pointsOf, readLength } from "../input.js";
import { findHops } from "./hops.js";
import { type Hops, type LineStyle, type Pen, trace } from "./trace.js";

/** Under the default spacing, so that a hop stays off the line above it. */
export const JUMP: number = 4;

/** How `svgPath` draws a line. */
export interface SvgPathOptions {
  /** The radius of the corners, 0 by default. It shrinks where a segment is too short for it. */
  readonly radius?: number | undefined;
}

/** How `svgPaths` draws lines. */
export interface SvgPathsOptions extends SvgPathOptions {
  /** The radius of the hops, 4 by default. With 0 there are none. */
  readonly jump?: number | undefined;
}

/**
 * The `d` attribute of an SVG path that draws a line. `Path2D` takes it too.
 * @throws `BAD_POINT` for what is no line, `BAD_OPTION` for a wrong or unknown option.
 */
export function svgPath(line: { readonly points: readonly Point[] }, options: SvgPathOptions = {}): string {
  const points = pointsOf(line);
  checkKeys(options, ["radius"], "the options");
  const { radius = 0 } = options;
  return new PathWriter().write(points, { radius: readLength(radius, "`radius`"), jump: 0 }, undefined);
}

/**
 * A path for each line, as from `svgPath`, with hops where lines cross. Each is a string, since each line is given.
 * @throws as with `null` among the lines.
 */
export function svgPaths(lines: readonly { readonly points: readonly Point[] }[], options?: SvgPathsOptions): string[];
/**
 * A path for each of up to 20,000 lines, as from `svgPath`, or `null` where the line is `null`. Where two lines cross,
 * the horizontal one hops over in a half circle, and hops that would overlap merge. There is none at a fork, on a
 * stretch that lines share, or too near a corner to fit. Time follows the number of segments and hops.
 * @throws `BAD_POINT` for what is no line, `BAD_OPTION` for a wrong or unknown option, `TOO_LARGE`.
 */
export function svgPaths(
  lines: readonly ({ readonly points: readonly Point[] } | null)[],
  options?: SvgPathsOptions,
): (string | null)[];
export function svgPaths(
  lines: readonly ({ readonly points: readonly Point[] } | null)[],
  options: SvgPathsOptions = {},
): (string | null)[] {
  checkList(lines, "lines", MAX_LINES, "BAD_POINT");
  checkKeys(options, ["radius", "jump"], "the options");
  const { radius = 0, jump = JUMP } = options;
  const style = { radius: readLength(radius, "`radius`"), jump: readLength(jump, "`jump`") };
  const polylines: (readonly Point[] | null)[] = [];
  try {
    for (const line of lines) polylines.push(line === null ? null : pointsOf(line));
  } catch (error) {
    throw within(`Line ${polylines.length}`, error);
  }
  const hops = findHops(polylines, style);
  const writer = new PathWriter();
  return polylines.map((points, i) => points && writer.write(points, style, hops[i]));
}

/** Writes the `d` of SVG paths. Spelling numbers is most of the work, so it keeps the last of each kind. */
export class PathWriter implements Pen {
  private readonly rounded: ((value: number) => number) | undefined;
  /** A path is joined once, since a string that is added to stays a tree of its pieces, which is slow to collect. */
  private readonly pieces: string[] = [];
  private count: number = 0;
  private x: number = Number.NaN;
  private xText: string = "";
  /** The last two, as a line with hops goes to and fro between them. */
  private y: number = Number.NaN;
  private yText: string = "";
  private otherY: number = Number.NaN;
  private otherYText: string = "";
  private radius: number = Number.NaN;
  private arcs: readonly string[] = [];

  constructor(rounded?: (value: number) => number) {
    this.rounded = rounded;
  }

  write(points: readonly Point[], style: LineStyle, hops: Hops | undefined): string {
    this.count = 0;
    trace(this, points, style, hops);
    if (this.pieces.length > this.count) this.pieces.length = this.count;
    return this.pieces.join("");
  }

  moveTo(x: number, y: number): void {
    this.add("M", x, y);
  }

  lineTo(x: number, y: number): void {
    this.add(" L", x, y);
  }

  arcTo(x: number, y: number, radius: number, isClockwise: boolean): void {
    if (radius !== this.radius) {
      const text = this.spelt(radius);
      this.arcs = [0, 1].map((sweep) => ` A${text} ${text} 0 0 ${sweep} `);
      this.radius = radius;
    }
    this.add(this.arcs[+isClockwise], x, y);
  }

  private add(command: string, x: number, y: number): void {
    if (x !== this.x) this.xText = this.spelt(x);
    this.x = x;
    if (y !== this.y) {
      const text = y === this.otherY ? this.otherYText : ` ${this.spelt(y)}`;
      this.otherY = this.y;
      this.otherYText = this.yText;
      this.y = y;
      this.yText = text;
    }
    const { pieces, count } = this;
    pieces[count] = command;
    pieces[count + 1] = this.xText;
    pieces[count + 2] = this.yText;
    this.count = count + 3;
  }

  private spelt(value: number): string {
    return `${this.rounded ? this.rounded(value) : value}`;
  }
}
