import type { Layout, Point } from "turnwise";
import { cellGeometry } from "turnwise/render";
import { gapBetween, isSameCell } from "../layout.js";

/** The cells that a brush covers on its way along a line, some more than once. Each shares a side with another. */
export function swept(layout: Layout, from: Point, to: Point, side: number): Point[] {
  return [...(layout === "square" ? overSquares(from, to, side) : overHexagons(layout, from, to, side))];
}

export function* square(centre: Point, side: number): Generator<Point> {
  const half = (side - 1) / 2;
  for (let dy = -half; dy <= half; dy++)
    for (let dx = -half; dx <= half; dx++) yield { x: centre.x + dx, y: centre.y + dy };
}

/** Points along a line, no further apart than `step`, with both its ends. */
export function* samples(from: Point, to: Point, step: number): Generator<Point> {
  const count = Math.max(1, Math.ceil(gapBetween(from, to) / step));
  for (let i = 0; i <= count; i++) {
    yield { x: from.x + ((to.x - from.x) * i) / count, y: from.y + ((to.y - from.y) * i) / count };
  }
}

/** Each step adds only the square's leading side. */
function* overSquares(from: Point, to: Point, side: number): Generator<Point> {
  const half = (side - 1) / 2;
  yield* square(from, side);
  let last = from;
  for (const { x, y } of lineOf(from, to)) {
    const [dx, dy] = [x - last.x, y - last.y];
    if (dx === 0 && dy === 0) continue;
    for (let i = -half; i <= half; i++) yield { x: x + dx * half + dy * i, y: y + dy * half + dx * i };
    last = { x, y };
  }
}

/** Each cell shares a side with the one before, so that no piece slips through a painted wall's corners. */
function* lineOf(from: Point, to: Point): Generator<Point> {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  for (let i = 0, j = 0; i + j <= across + down; (2 * i + 1) * down < (2 * j + 1) * across ? i++ : j++) {
    yield { x: from.x + i * Math.sign(to.x - from.x), y: from.y + j * Math.sign(to.y - from.y) };
  }
}

/** The brush is round. Each step adds only the cells that the last one left out. */
function* overHexagons(layout: Layout, from: Point, to: Point, side: number): Generator<Point> {
  const { cellAt, centreOf } = cellGeometry(layout);
  const isUnder = (cell: Point, middle: Point): boolean => gapBetween(centreOf(cell), centreOf(middle)) < side / 2;
  let last: Point | undefined;
  for (const point of samples(centreOf(from), centreOf(to), 0.25)) {
    const middle = cellAt(point);
    if (last && isSameCell(last, middle)) continue;
    // Lines of hexagons are less than 1 apart, so the brush spans more of them than its side.
    for (const cell of square(middle, side + 4))
      if (isUnder(cell, middle) && !(last && isUnder(cell, last))) yield cell;
    last = middle;
  }
}
