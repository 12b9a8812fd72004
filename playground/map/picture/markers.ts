// The ends, the cells to avoid, and the places of units.

import type { Direction, Point } from "turnwise";
import type { PathFigure } from "turnwise/render";
import { cellGeometry } from "turnwise/render";
import { towards } from "../layout.js";
import { radiusInCells } from "../options.js";
import { box, disc, type Figure, type Frame, isInSight, line, placeOf, rimmed } from "./figure.js";

/** An end stays large enough to see and to grab, however small a cell is. */
const LEAST_END_RADIUS = 7;
const MANY = 200;

/** In pixels. */
export function endRadiusAt(scale: number): number {
  return Math.max(LEAST_END_RADIUS, 0.48 * scale);
}

export function endFigures(frame: Frame): Figure[] {
  const { query, palette } = frame;
  return [
    ...figuresOf(frame, query.goals, "goal", palette.goal, query.arrive),
    ...figuresOf(frame, query.starts, "start", palette.start, query.heading),
  ];
}

function figuresOf(frame: Frame, cells: readonly Point[], name: string, fill: string, facing?: Direction): Figure[] {
  const { view, palette, query, ground, answer } = frame;
  const radius = endRadiusAt(view.scale);
  const drawn = apart(frame, cells, radius);
  const places = drawn.map((cell) => placeOf(frame, cell, query.size));
  const each = (outline: (at: Point) => string): string => places.map(outline).join("");
  const [side, clearance] = [query.size * view.scale, radiusInCells(query) * view.scale];
  const footprint = ({ x, y }: Point): string =>
    query.size > 1 ? box({ x: x - side / 2, y: y - side / 2 }, side, side) : "";
  const pointer = (at: Point): string => {
    if (facing === undefined) return "";
    const angle = cellGeometry(ground.layout).angleOf(facing);
    const base = [0.5, -0.5].map((turn) => towards(at, angle + turn, 1.3 * radius));
    return `${line(towards(at, angle, 2.15 * radius), ...base)}z`;
  };
  // A tour's goals are numbered as it takes them.
  const order = name === "goal" && answer?.order?.length === cells.length ? answer.order : [];
  const numbers = new Map(order.map((index, turn) => [cells[index], `${turn + 1}`]));
  const letterAt = ({ x, y }: Point, i: number): Figure => {
    const text = numbers.get(drawn[i]) ?? name[0].toUpperCase();
    const size = (2.6 * radius) / (1 + Math.max(1, 0.75 * text.length));
    return { name: "letter", text, size, fill: "#fff", bold: true, centred: true, x, y: y + 0.36 * size };
  };
  const body = { fill, stroke: fill, width: 1.5, opacity: 0.3 };
  return [
    { name: "footprint", d: each(footprint), ...body },
    { name: "clearance", d: clearance > 0 ? each((at) => disc(at, clearance)) : "", ...body },
    ...rimmed({ name: `${name}-facing`, d: each(pointer), fill }, palette, 3),
    ...rimmed({ name, d: each((at) => disc(at, radius)), fill }, palette, 3),
    ...places.map(letterAt),
  ];
}

/** A crossed disc. One that an end's marker would cover sits on that marker's shoulder. */
export function avoidFigures(frame: Frame): PathFigure[] {
  const { view, palette, query } = frame;
  const [radius, endRadius] = [Math.max(2.5, 0.34 * view.scale), endRadiusAt(view.scale)];
  const ends = apart(frame, [...query.starts, ...query.goals], endRadius).slice(0, MANY);
  const markers = ends.map((cell) => placeOf(frame, cell, query.size));
  let [discs, crosses] = ["", ""];
  for (const cell of apart(frame, query.avoid, radius)) {
    const place = placeOf(frame, cell);
    const cover = markers.find(({ x, y }) => Math.max(Math.abs(x - place.x), Math.abs(y - place.y)) < 0.6 * view.scale);
    const [at, size] = cover ? [towards(cover, Math.PI / 4, endRadius), 0.6 * endRadius] : [place, radius];
    discs += disc(at, size);
    if (size < 4) continue;
    for (const angle of [Math.PI / 4, -Math.PI / 4])
      crosses += line(...[size / 2, -size / 2].map((arm) => towards(at, angle, arm)));
  }
  return [
    ...rimmed({ name: "avoid", d: discs, fill: palette.unit }, palette, 2),
    { name: "cross", d: crosses, stroke: palette.paper, width: Math.max(1.2, radius / 5) },
  ];
}

/** A dot where each of the fleet's units is placed. */
export function standingFigures(frame: Frame): PathFigure[] {
  const { view, palette, query } = frame;
  const d = query.units.map((unit) => disc(placeOf(frame, unit, query.size), Math.max(2.5, 0.2 * view.scale))).join("");
  return [{ name: "units", d, fill: palette.text, stroke: palette.paper, width: 1 }];
}

/** A file may mark thousands of cells. Of so many, only those in sight are drawn, and one to each square of a size. */
function apart(frame: Frame, cells: readonly Point[], pixels: number): readonly Point[] {
  if (cells.length < MANY) return cells;
  const bySquare = new Map<number, Point>();
  for (const cell of cells) {
    const at = placeOf(frame, cell);
    if (isInSight(frame.view, at, at, frame.view.scale)) {
      bySquare.set(Math.floor(at.y / pixels) * 2 ** 16 + Math.floor(at.x / pixels), cell);
    }
  }
  return [...bySquare.values()];
}
