import { DIRECTIONS, type Direction } from "../../model/direction.js";
import { terrainOf } from "../../model/grid.js";
import type { Lattice } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { passagesOf, walksOf } from "../../model/walks.js";
import type { Scene } from "../scene/scene.js";
import { numberedStops } from "../scene/tour-stops.js";
import { drawMargin, drawStraight } from "./geometry.js";
import { drawPacked } from "./ground.js";
import { ARROWS, drawField, drawFlow } from "./heat.js";
import { placeOfCell, type Sheet } from "./sheet.js";
import { drawSpaced } from "./spaced.js";
import { INK, type Screen } from "./text-canvas.js";

/** On a map that is scaled down, the ends of more links would hide it. */
const MOST_LINKS = 100;
/** A stop has room for one character. */
const STOP_GLYPHS = "123456789abcdefghijklmnopqrstuvwxyz";

/** A fleet's unit, which is drawn as an arrow over all else. */
interface UnitMark extends Point {
  readonly heading: Direction;
  readonly ink: string;
}

/** A scene as text, scaled down to fit the screen. It trusts the scene's points. */
export function drawMap(scene: Scene, screen: Screen, units: readonly UnitMark[] = []): string {
  const { grid, route, smoothed, inflated, field, flow, starts = [], goals = [] } = scene;
  const terrain = terrainOf(grid);
  const sheet = drawSpaced(terrain, screen) ?? drawPacked(terrain, screen);
  const mark = (point: Point, glyph: string, ink: string): void => {
    const { x, y } = placeOfCell(sheet, point);
    sheet.canvas.put(x, y, glyph, ink);
  };
  const marginKey = inflated ? drawMargin(sheet, terrain, terrainOf(inflated)) : "";
  for (const end of linkEndsOf(terrain, sheet)) mark(end, "◇", INK.link);
  const key = field ? drawField(sheet, field, grid) : flow ? drawFlow(sheet, flow, terrain) : "";
  const walks = route ? walksOf(smoothed ?? route.cells(), route.links) : [];
  for (const walk of walks) {
    if (smoothed) drawStraight(sheet, walk, terrain);
    else drawWalk(sheet, walk, terrain.lattice);
  }
  for (const { from, to } of passagesOf(walks)) for (const end of [from, to]) mark(end, "◆", INK.route);
  for (const goal of goals) mark(goal, "G", INK.goal);
  if (route) mark(route.waypoints[route.waypoints.length - 1], route.reached ? "G" : "×", INK.goal);
  const stops = numberedStops(route);
  for (const stop of stops) mark(stop, STOP_GLYPHS[Number(stop.label) - 1] ?? "*", INK.goal);
  for (const start of route ? [...starts, route.waypoints[0]] : starts) mark(start, "S", INK.start);
  const east = DIRECTIONS.indexOf("east");
  for (const unit of units) mark(unit, ARROWS[(DIRECTIONS.indexOf(unit.heading) - east) & 7], unit.ink);
  const stopKey = stops.some(({ label }) => label.length > 1) ? "After 9 the stops are a to z, and then *.\n" : "";
  return sheet.canvas.toText(screen.colour) + notesOn(terrain, sheet) + marginKey + key + stopKey;
}

function showsLinks({ links }: Terrain, { squares }: Sheet): boolean {
  return links !== null && (squares.down === 1 || links.count <= MOST_LINKS);
}

function linkEndsOf(terrain: Terrain, sheet: Sheet): Point[] {
  const ends = showsLinks(terrain, sheet) ? (terrain.links?.ends ?? []) : [];
  const points: Point[] = [];
  for (let cell = 0; cell < ends.length; cell++) {
    if (ends[cell] !== 0) points.push(terrain.lattice.outward(terrain.pointOf(cell)));
  }
  return points;
}

function notesOn(terrain: Terrain, sheet: Sheet): string {
  const { across, down } = sheet.squares;
  const hidden = [
    !sheet.isSpaced && !terrain.lattice.isSquare && "the shift of hexagons",
    !sheet.isSpaced && terrain.fencedCells > 0 && "fences",
    terrain.links !== null && !showsLinks(terrain, sheet) && "links",
  ].filter(Boolean);
  const notes = [
    down > 1 && `Scaled down: a character is ${across} × ${down} cells.\n`,
    hidden.length > 0 && `There is no room to show ${hidden.join(" or ")}.\n`,
    terrain.links !== null && "◇ is an end of a link, and ◆ of one that is taken.\n",
  ];
  return notes.filter(Boolean).join("");
}

/** Steps along rows and columns are joined, diagonal steps are slashes, and a leap shows where it lands. */
function drawWalk(sheet: Sheet, cells: readonly Point[], lattice: Lattice): void {
  const { canvas, isSpaced } = sheet;
  const areHexagons = isSpaced && !lattice.isSquare;
  let from = placeOfCell(sheet, cells[0]);
  for (let i = 1; i < cells.length; i++) {
    const to = placeOfCell(sheet, cells[i]);
    const dx = areHexagons ? Math.sign(to.x - from.x) : cells[i].x - cells[i - 1].x;
    const dy = areHexagons ? Math.sign(to.y - from.y) : cells[i].y - cells[i - 1].y;
    if (Math.abs(dx) + Math.abs(dy) > 1) {
      const glyph = Math.abs(dx * dy) !== 1 ? "o" : dx === dy ? "╲" : "╱";
      canvas.put(to.x, to.y, glyph, INK.route);
      if (areHexagons && to.y - from.y === 2 * dy) canvas.put(from.x + dx, from.y + dy, glyph, INK.route);
    } else if (to.x !== from.x || to.y !== from.y) {
      canvas.join(from.x, from.y, to.x, to.y);
    }
    from = to;
  }
}
