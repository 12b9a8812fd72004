import { refusal, TurnwiseError, within } from "../../model/error.js";
import { checkKeys } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { checkList, MAX_LINES, pointsOf, readLength } from "../input.js";
import type { Polylines } from "../stretches.js";
import { type Label, legsOf } from "./label.js";
import type { LabelOptions, LabelSize } from "./types.js";

const MAX_SIZE = 1e12;
/** A line goes round boxes whose corners and sizes, like its margin, are each within 10^12. */
const MAX_COORDINATE = 1e15;

/** A checked call of `placeLabels`. */
export interface Labelling {
  readonly lines: Polylines;
  /** One for each line that has a size. */
  readonly labels: readonly Label[];
  readonly arrowhead: number;
}

export function readLabels(
  lines: readonly ({ readonly points: readonly Point[] } | null)[],
  sizes: readonly (LabelSize | null | undefined)[],
  options: LabelOptions,
): Labelling {
  checkList(lines, "lines", MAX_LINES, "BAD_POINT");
  checkList(sizes, "sizes", MAX_LINES, "BAD_OPTION");
  if (sizes.length !== lines.length) {
    const counts = `The lines number ${lines.length}, and the sizes ${sizes.length}.`;
    throw new TurnwiseError("BAD_OPTION", `${counts} Give a size for each line, or null where it has no label.`);
  }
  checkKeys(options, ["arrowhead"], "the options");
  const { arrowhead = 10 } = options;
  const labels: Label[] = [];
  const polylines = Array.from(lines, (line, i) => {
    try {
      const size = sizes[i] ?? null;
      const halves = size === null ? null : halvesOf(size);
      const points = line === null ? null : readPoints(line);
      if (halves && points) labels.push({ line: i, halves, legs: legsOf(points) });
      return points;
    } catch (error) {
      throw within(`Label ${i}`, error);
    }
  });
  return { lines: polylines, labels, arrowhead: readLength(arrowhead, "`arrowhead`") };
}

function halvesOf(size: LabelSize): number[] {
  if (typeof size !== "object") throw refusal("BAD_OPTION", "A size", size, "{ width, height }, or null for no label");
  return (["width", "height"] as const).map((name) => {
    const value = size[name];
    if (!(Number.isFinite(value) && value >= 0)) throw refusal("BAD_OPTION", name, value, "a number from 0");
    if (value > MAX_SIZE) throw refusal("TOO_LARGE", name, value, "a number up to 1e12");
    return value / 2;
  });
}

export function readPoints(line: { readonly points: readonly Point[] }): readonly Point[] {
  const points = pointsOf(line);
  for (const [i, { x, y }] of points.entries()) {
    if (Math.max(Math.abs(x), Math.abs(y)) > MAX_COORDINATE) {
      throw refusal("TOO_LARGE", "A line's point", { x, y }, "numbers within 1e15 of 0");
    }
    if (i > 0 && x !== points[i - 1].x && y !== points[i - 1].y) {
      throw refusal("BAD_POINT", "A segment", [points[i - 1], points[i]], "a right-angled line, as route gives");
    }
  }
  return points;
}
