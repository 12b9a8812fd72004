import type { Point } from "../model/point.js";
import { centreOf, type Layout } from "./layout.js";
import { letter } from "./lettering.js";
import { COLOUR } from "./palette.js";
import { type Colour, type Line, type Shape, stroke } from "./picture.js";

/** Past this many starts or goals, badges that outgrow their cells would hide the map. */
const MOST_BADGES = 12;
/** The share of a map that a route widened beyond its cells may cover. */
const MOST_INK = 0.06;

/** A straight run or one leap, by where it ends. */
interface Stretch extends Point {
  readonly leap: boolean;
}

/** Joins equal steps into runs. A hop that passes over a cell is a leap. */
export function stretchesOf(cells: readonly Point[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let i = 1; i < cells.length; i++) {
    const { x, y } = cells[i];
    const [dx, dy] = [x - cells[i - 1].x, y - cells[i - 1].y];
    const leap = Math.abs(dx) > 1 || Math.abs(dy) > 1;
    const goesOn = i + 1 < cells.length && cells[i + 1].x === x + dx && cells[i + 1].y === y + dy;
    if (leap || !goesOn) stretches.push({ x, y, leap });
  }
  return stretches;
}

/** The line on a pale casing, which parts it from any ground, and a ring at each turn and landing if there is room. */
export function drawRoute(start: Point, stretches: readonly Stretch[], layout: Layout): Shape[] {
  const cell = layout.zoom / layout.block;
  const bold = Math.max(2.2 * layout.unit, Math.min(0.45 * cell, 3.5 + cell / 28));
  // A route that winds through much of a fine maze would merge into a blot, so it is drawn thinner.
  const affordable = (MOST_INK * layout.columns * layout.rows * layout.zoom ** 2) / (cell * lengthOf(start, stretches));
  const width = Math.min(bold, Math.max(1.7, cell, affordable));
  const line: number[] = centreOf(layout, start);
  const stops: Line[] = [];
  for (const stretch of stretches) {
    const end = centreOf(layout, stretch);
    if (stretch.leap) bend(line, end, width, Math.max(cell / 2, 8 * layout.unit));
    line.push(...end);
    stops.push(end);
  }
  const rings = cell >= 3.5 * width ? stops.slice(0, -1) : [];
  return [
    stroke(width === bold ? [line] : [], 1.8 * width, COLOUR.paper, 0.75),
    stroke([line], width, COLOUR.route),
    stroke(rings, 2.6 * width, COLOUR.route),
    stroke(rings, 1.3 * width, COLOUR.paper),
  ];
}

function lengthOf(start: Point, stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, { x, y }, i) => {
    const from = i === 0 ? start : stretches[i - 1];
    return sum + Math.hypot(x - from.x, y - from.y);
  }, 0);
}

/**
 * Adds the inner points of a parabola from the line's end. It bows upward, as a jump does, or else to the right.
 * It rises no more than `highest`, which keeps a leap along the map's edge inside the picture.
 */
function bend(line: number[], [toX, toY]: Line, width: number, highest: number): void {
  const [x, y] = line.slice(-2);
  const [dx, dy] = [toX - x, toY - y];
  const length = Math.hypot(dx, dy);
  if (length < 3 * width) return;
  const side = (Math.sign(dx) || Math.sign(dy)) * Math.min(0.7, (4 * highest) / length);
  const steps = Math.min(32, Math.ceil(2 * Math.sqrt(length)));
  for (let step = 1; step < steps; step++) {
    const along = step / steps;
    const lift = side * along * (1 - along);
    line.push(x + dx * along + dy * lift, y + dy * along - dx * lift);
  }
}

/** Lettered discs, so that the ends are told apart without colour. */
export function drawBadges(points: readonly Point[], glyph: string, colour: Colour, layout: Layout): Shape[] {
  const centres = [...new Map(points.map((point) => [`${point.x},${point.y}`, centreOf(layout, point)])).values()];
  const least = (centres.length > MOST_BADGES ? 4 : 17) * layout.unit;
  const width = Math.max(least, (0.68 * layout.zoom) / layout.block);
  const letters = width < 12 * layout.unit ? [] : centres.flatMap(([x, y]) => letter(glyph, x, y, 0.48 * width));
  return [
    stroke(centres, 1.18 * width, COLOUR.paper),
    stroke(centres, width, colour),
    stroke(letters, 0.1 * width, COLOUR.paper),
  ];
}
