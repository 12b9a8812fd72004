import type { Lattice } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import type { Passage } from "../../model/walks.js";
import type { NumberedStop } from "../scene/tour-stops.js";
import { bend } from "../shapes/arc.js";
import { letter, widthOf } from "../shapes/lettering.js";
import { COLOUR } from "../shapes/palette.js";
import { type Colour, type Line, type Shape, stroke } from "../shapes/picture.js";
import { centreOf, type Layout } from "./layout.js";
import { drawTaken } from "./link-marks.js";

/** Past this many starts or goals, badges that outgrow their cells would hide the map. */
const MOST_BADGES = 12;
/** The same for the stops of a tour, which mean little without their numbers. */
const MOST_NUMBERED = 99;
/** The share of a map that a route widened beyond its cells may cover. */
const MOST_INK = 0.06;

/** A straight run or one leap, by where it ends. */
interface Stretch extends Point {
  readonly leap: boolean;
}

/** A part of a route that takes no link. */
interface Trail {
  readonly start: Point;
  readonly stretches: readonly Stretch[];
}

/** Joins equal steps into runs. A hop that passes over a cell is a leap. */
export function trailOf(cells: readonly Point[], lattice: Lattice): Trail {
  const places = lattice.isSquare ? cells : cells.map((cell) => lattice.inward(cell));
  const stretches: Stretch[] = [];
  for (let i = 1; i < places.length; i++) {
    const { x, y } = places[i];
    const [dx, dy] = [x - places[i - 1].x, y - places[i - 1].y];
    const leap = lattice.isSquare && (Math.abs(dx) > 1 || Math.abs(dy) > 1);
    const goesOn = i + 1 < places.length && places[i + 1].x === x + dx && places[i + 1].y === y + dy;
    if (leap || !goesOn) stretches.push({ x: cells[i].x, y: cells[i].y, leap });
  }
  return { start: cells[0], stretches };
}

/** A smoothed line, whose segments are straight at any length. */
export function straightTrailOf(points: readonly Point[]): Trail {
  return { start: points[0], stretches: points.slice(1).map(({ x, y }) => ({ x, y, leap: false })) };
}

/** The route that a smoothed line replaces. */
export function drawFaintRoute(trails: readonly Trail[], layout: Layout): Shape {
  const width = Math.max(1.2 * layout.unit, layout.zoom / layout.block / 20);
  const lines = trails.map((trail) => lineOf(trail, width, layout));
  return stroke(lines, width, COLOUR.route, 0.4);
}

/** The line on a pale casing, which parts it from any ground, and a ring at each turn and landing if there is room. */
export function drawRoute(trails: readonly Trail[], links: readonly Passage[], layout: Layout): Shape[] {
  const cell = layout.zoom / layout.block;
  const bold = Math.max(2.2 * layout.unit, Math.min(0.45 * cell, 3.5 + cell / 28));
  const length = trails.reduce((sum, trail) => sum + lengthOf(trail), 0);
  // A route that winds through much of a fine maze would merge into a blot, so it is drawn thinner.
  const affordable = (MOST_INK * layout.columns * layout.rows * layout.zoom ** 2) / (cell * length);
  const width = Math.min(bold, Math.max(1.7, cell, affordable));
  const lines = trails.map((trail) => lineOf(trail, width, layout));
  const stops: Line[] = trails.flatMap(({ stretches }) => stretches.slice(0, -1).map((end) => centreOf(layout, end)));
  const isRoomy = cell >= 3.5 * width;
  if (isRoomy) for (const { from, to } of links) stops.push(centreOf(layout, from), centreOf(layout, to));
  const rings = isRoomy ? stops : [];
  return [
    ...drawTaken(links, width, layout),
    stroke(width === bold ? lines : [], 1.8 * width, COLOUR.paper, 0.75),
    stroke(lines, width, COLOUR.route),
    stroke(rings, 2.6 * width, COLOUR.route),
    stroke(rings, 1.3 * width, COLOUR.paper),
  ];
}

function lineOf({ start, stretches }: Trail, width: number, layout: Layout): Line {
  const line: number[] = centreOf(layout, start);
  for (const stretch of stretches) {
    const end = centreOf(layout, stretch);
    if (stretch.leap) bend(line, end, width, Math.max(layout.zoom / layout.block / 2, 8 * layout.unit));
    line.push(...end);
  }
  return line;
}

function lengthOf({ start, stretches }: Trail): number {
  return stretches.reduce((sum, { x, y }, i) => {
    const from = i === 0 ? start : stretches[i - 1];
    return sum + Math.hypot(x - from.x, y - from.y);
  }, 0);
}

/** Lettered discs, so that the ends are told apart without colour. */
export function drawBadges(points: readonly Point[], glyph: string, colour: Colour, layout: Layout): Shape[] {
  const cells = [...new Map(points.map(({ x, y }) => [`${x},${y}`, { x, y, label: glyph }])).values()];
  return drawDiscs(cells, MOST_BADGES, colour, layout);
}

/** The stops of a tour, as discs with their numbers. */
export function drawStops(stops: readonly NumberedStop[], layout: Layout): Shape[] {
  return stops.length === 0 ? [] : drawDiscs(stops, MOST_NUMBERED, COLOUR.goal, layout);
}

function drawDiscs(cells: readonly NumberedStop[], most: number, colour: Colour, layout: Layout): Shape[] {
  const centres = cells.map((cell) => centreOf(layout, cell));
  const least = (centres.length > most ? 4 : 17) * layout.unit;
  const width = Math.max(least, (0.68 * layout.zoom) / layout.block);
  const lettersOf = ({ label }: NumberedStop, i: number): Line[] =>
    letter(label, centres[i][0], centres[i][1], Math.min(0.48, 0.8 / widthOf(label, 1)) * width);
  const letters = width < 12 * layout.unit ? [] : cells.flatMap(lettersOf);
  return [
    stroke(centres, 1.18 * width, COLOUR.paper),
    stroke(centres, width, colour),
    stroke(letters, 0.1 * width, COLOUR.paper),
  ];
}
