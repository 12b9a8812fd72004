import type { Direction } from "../../model/direction.js";
import type { Terrain } from "../../model/terrain.js";
import { headingsOf, type Move, movesOf, type Track } from "../scene/fleet-scene.js";
import { UNITS } from "../shapes/palette.js";
import { type Colour, type Line, type Shape, stroke } from "../shapes/picture.js";
import { cellGeometry } from "./cell-geometry.js";
import { centreOf, type Layout } from "./layout.js";

/** Past this many stops in all, the units' trails would hide the map. */
const MOST_TRAILED = 3000;

/** The sizes of a fleet's marks, in pixels. A unit is a disc with a corner that points ahead, and its goal is a ring. */
export interface UnitSizes {
  /** Of the disc. The corner is √2 times as far from its centre. */
  readonly radius: number;
  readonly ringRadius: number;
  readonly ringWidth: number;
}

export function unitSizesOf({ zoom, block, unit }: Layout): UnitSizes {
  const cell = Math.max(zoom / block, 4 * unit);
  return { radius: 0.33 * cell, ringRadius: 0.44 * cell, ringWidth: Math.max(0.6 * unit, 0.06 * cell) };
}

export function colourOfUnit(unit: number): Colour {
  return UNITS[unit % UNITS.length];
}

/** Each unit at its last stop, over its last goal and, where there are few stops, its trail. */
export function drawUnits(tracks: readonly Track[], terrain: Terrain, layout: Layout): Shape[] {
  const { radius, ringRadius, ringWidth } = unitSizesOf(layout);
  const isTrailed = tracks.reduce((sum, { stops }) => sum + stops.length, 0) <= MOST_TRAILED;
  const marks = UNITS.map((colour) => ({ colour, trails: [] as Line[], rings: [] as Line[], bodies: [] as Line[] }));
  for (const [unit, track] of tracks.entries()) {
    const { trails, rings, bodies } = marks[unit % marks.length];
    const moves = movesOf(track, terrain);
    const last = moves.length - 1;
    const goal = track.goals.at(-1);
    if (isTrailed) trails.push(...trailsOf(track, moves, layout));
    if (goal) rings.push(arcOf(centreOf(layout, goal), ringRadius, 0, 8));
    bodies.push(bodyOf(centreOf(layout, track.stops[last]), radius, headingsOf(track, moves, terrain)[last], layout));
  }
  return [
    ...marks.map(({ trails, colour }) => stroke(trails, 1.5 * ringWidth, colour, 0.4)),
    ...marks.map(({ rings, colour }) => stroke(rings, ringWidth, colour)),
    ...marks.map(({ bodies, colour }) => ({ polygons: bodies, colour, opacity: 1 })),
  ];
}

/** A line for each part of a route between its jumps. */
function trailsOf({ stops }: Track, moves: readonly Move[], layout: Layout): Line[] {
  const lines: number[][] = [];
  for (const [i, move] of moves.entries()) {
    if (i === 0 || move === "jump") lines.push(centreOf(layout, stops[i]));
    else if (move !== "wait" && move !== moves[i + 1]) lines[lines.length - 1].push(...centreOf(layout, stops[i]));
  }
  return lines;
}

function bodyOf(centre: readonly number[], radius: number, heading: Direction, { lattice }: Layout): Line {
  const angle = cellGeometry(lattice.layout).angleOf(heading);
  const back = arcOf(centre, radius, angle + Math.PI / 4, 6);
  return [...arcOf(centre, Math.SQRT2 * radius, angle, 0), ...back];
}

/** So many eighths of a circle, clockwise from an angle from north. A small one has fewer corners. */
function arcOf([x, y]: readonly number[], radius: number, from: number, eighths: number): Line {
  const sidesPerEighth = Math.min(4, Math.ceil(radius / 6));
  const line: number[] = [];
  for (let corner = 0; corner <= eighths * sidesPerEighth; corner++) {
    const angle = from + (Math.PI * corner) / (4 * sidesPerEighth);
    line.push(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  return line;
}
