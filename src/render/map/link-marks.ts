import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import type { Passage } from "../../model/walks.js";
import { bend } from "../shapes/arc.js";
import { COLOUR } from "../shapes/palette.js";
import { type Line, type Mosaic, type Shape, stroke } from "../shapes/picture.js";
import { centreOf, type Layout } from "./layout.js";

/** More arcs would hide the map, as those of wrap-around edges do. Then only the links' ends are marked. */
const MOST_ARCS = 24;
/** The same for the links that a route takes. */
const MOST_TAKEN = 200;
/** Past this many links, their ends are a bitmap. */
const MOST_DIAMONDS = 1000;
const MOST_DOTS = 120;

/** A diamond on each end of the grid's links and, if they are few, a thin dotted arrow along each that isn't `taken`. */
export function drawLinks(terrain: Terrain, taken: readonly Passage[], layout: Layout): Shape[] {
  const { links, lattice } = terrain;
  if (links === null) return [];
  if (links.count > MOST_DIAMONDS) return [plotEnds(terrain, links.ends, layout)];
  const pointOf = (cell: number): Point => lattice.outward(terrain.pointOf(cell));
  const cellOf = ({ x, y }: Point): number => terrain.cellOfGrid(x, y);
  // In order, so that equal grids give equal pictures.
  const all = links.all().sort((a, b) => a.from - b.from || a.to - b.to);
  const radius = radiusOf(layout, links.count > MOST_ARCS ? 2 : 5);
  const ends = [...new Set(all.flatMap(({ from, to }) => [from, to]))];
  const diamonds = ends.map((cell) => diamondAt(centreOf(layout, pointOf(cell)), radius));
  const isTaken = (from: number, to: number): boolean =>
    taken.some((link) => [from, to].includes(cellOf(link.from)) && [from, to].includes(cellOf(link.to)));
  const shown = links.count > MOST_ARCS ? [] : all.filter(({ from, to }) => !isTaken(from, to));
  const passages = shown.map(({ from, to }) => ({ from: pointOf(from), to: pointOf(to) }));
  const width = Math.max(1.2 * layout.unit, radius / 7);
  return [
    ...drawArrows(passages, 1.3 * width, COLOUR.link, layout),
    stroke(diamonds, 2 * width, COLOUR.paper, 0.75),
    stroke(diamonds, width, COLOUR.link),
  ];
}

/** The links that a route takes, as dotted arrows in its colour. */
export function drawTaken(taken: readonly Passage[], width: number, layout: Layout): Shape[] {
  return taken.length > MOST_TAKEN ? [] : drawArrows(taken, Math.max(width, 3.2 * layout.unit), COLOUR.route, layout);
}

export function diamondAt([x, y]: Line, radius: number): Line {
  return [x, y - radius, x + radius, y, x, y + radius, x - radius, y, x, y - radius];
}

function radiusOf({ zoom, block, unit }: Layout, least: number): number {
  return Math.max(least * unit, (0.34 * zoom) / block);
}

/** An arc is the same both ways, so two opposite links share their dots. Its head stops short of the end's own mark. */
function drawArrows(passages: readonly Passage[], width: number, colour: number, layout: Layout): Shape[] {
  const [dots, heads]: Line[][] = [[], []];
  const clearance = radiusOf(layout, 8) + width / 2;
  for (const { from, to } of passages) {
    const [arc, end] = [centreOf(layout, from), centreOf(layout, to)];
    const length = Math.hypot(end[0] - arc[0], end[1] - arc[1]);
    const steps = Math.min(MOST_DOTS, Math.ceil(length / (2.4 * width)));
    bend(arc, end, width, layout.zoom / layout.block / 2 + 8 * layout.unit, steps);
    let last = arc.length - 2;
    while (last > 0 && Math.hypot(end[0] - arc[last], end[1] - arc[last + 1]) < clearance) last -= 2;
    // The arc is symmetric, so as many dots are left out at its start as at its end.
    for (let i = arc.length - last; i <= last; i += 2) dots.push([arc[i], arc[i + 1]]);
    if (last === 0) continue;
    const [x, y] = [arc[last], arc[last + 1]];
    const scale = (1.5 * width + 2) / Math.hypot(x - arc[last - 2], y - arc[last - 1]);
    const [ux, uy] = [(x - arc[last - 2]) * scale, (y - arc[last - 1]) * scale];
    heads.push([x - 1.3 * ux - uy, y - 1.3 * uy + ux, x, y, x - 1.3 * ux + uy, y - 1.3 * uy - ux]);
  }
  return [
    stroke([...dots, ...heads], 1.7 * width, COLOUR.paper, 0.75),
    stroke(dots, width, colour),
    stroke(heads, 0.8 * width, colour),
  ];
}

/** A speck in the middle of each cell that is an end of a link. */
function plotEnds(terrain: Terrain, ends: Uint8Array, layout: Layout): Mosaic {
  const { left, top, mapWidth: columns, mapHeight: rows } = layout;
  const side = Math.ceil(layout.zoom / 3);
  const squares = new Uint8Array(columns * rows);
  for (let cell = 0; cell < ends.length; cell++) {
    if (ends[cell] === 0) continue;
    const [x, y] = centreOf(layout, terrain.lattice.outward(terrain.pointOf(cell)));
    const first = Math.floor(y - top - (side - 1) / 2) * columns + Math.floor(x - left - (side - 1) / 2);
    for (let row = 0; row < side; row++) squares.fill(1, first + row * columns, first + row * columns + side);
  }
  const paints = [0, layout.zoom > 1 ? 0.9 : 0.5].map((opacity) => ({ colour: COLOUR.link, opacity }));
  return { left, top, columns, rows, zoom: 1, squares, paints };
}
