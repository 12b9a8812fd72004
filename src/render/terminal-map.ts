import { type Grid, terrainOf } from "../model/grid.js";
import type { Point } from "../model/point.js";
import type { Terrain } from "../model/terrain.js";
import type { Scene } from "./scene.js";
import { drawField, drawFlow } from "./terminal-heat.js";
import { INK, type Screen, TextCanvas } from "./text-canvas.js";

/** How many cells one character stands for. `across` is 1/2 where a cell has two characters, and so looks square. */
interface Scale {
  readonly across: number;
  readonly down: number;
}

const SHADES = "░▒▓";

/** A scene as text, scaled down to fit the screen. It trusts the scene's points. */
export function drawMap({ grid, route, field, flow, starts = [], goals = [] }: Scene, screen: Screen): string {
  const scale = chooseScale(grid, screen);
  const canvas = new TextCanvas(Math.ceil(grid.width / scale.across), Math.ceil(grid.height / scale.down));
  const place = ({ x, y }: Point): Point => ({ x: Math.floor(x / scale.across), y: Math.floor(y / scale.down) });
  const mark = (point: Point, glyph: string, ink: string): void =>
    canvas.put(place(point).x, place(point).y, glyph, ink);
  const terrain = terrainOf(grid);
  drawTerrain(canvas, terrain, scale);
  const squares = { ...scale, columns: canvas.width, rows: canvas.height };
  const key = field ? drawField(canvas, field, grid, squares) : flow ? drawFlow(canvas, flow, terrain, squares) : "";
  if (route) drawRoute(canvas, route.cells(), place);
  for (const goal of goals) mark(goal, "G", INK.goal);
  if (route) mark(route.waypoints[route.waypoints.length - 1], route.reached ? "G" : "×", INK.goal);
  for (const start of route ? [...starts, route.waypoints[0]] : starts) mark(start, "S", INK.start);
  const note = scale.down > 1 ? `Scaled down: a character is ${scale.across} × ${scale.down} cells.\n` : "";
  return canvas.toText(screen.colour) + note + key;
}

function chooseScale({ width, height }: Grid, { columns, rows }: Screen): Scale {
  if (width <= columns && height <= rows) return { across: 2 * width <= columns ? 0.5 : 1, down: 1 };
  const across = Math.ceil(Math.max(width / columns, height / rows / 2));
  return { across, down: 2 * across };
}

function drawTerrain(canvas: TextCanvas, terrain: Terrain, { across, down }: Scale): void {
  const bytes = new DataView(terrain.open.buffer);
  for (let row = 0; row < canvas.height; row++) {
    for (let column = 0; column < canvas.width; column++) {
      const left = Math.floor(column * across);
      const right = Math.min(terrain.width, left + Math.ceil(across));
      const bottom = Math.min(terrain.height, (row + 1) * down);
      let open = 0;
      for (let y = row * down; y < bottom; y++) open += countOpen(bytes, terrain.cellAt(left, y), right - left);
      const walled = 1 - open / ((right - left) * (bottom - row * down));
      if (walled === 1) canvas.put(column, row, "█", INK.wall);
      else if (walled > 0) canvas.put(column, row, SHADES[Math.floor(walled * SHADES.length)], INK.wall);
      else if (down === 1 && left === column * across) {
        const cost = terrain.costOf(terrain.cellAt(left, row));
        canvas.put(column, row, cost === 1 ? "·" : cost < 1 ? "=" : "~", cost === 1 ? INK.floor : INK.terrain);
      }
    }
  }
}

/** Four cells at a time: the product sums a word's bytes in its top one. */
function countOpen(bytes: DataView, first: number, count: number): number {
  let open = 0;
  let cell = first;
  for (; cell + 4 <= first + count; cell += 4) open += Math.imul(bytes.getInt32(cell), 0x01010101) >> 24;
  for (; cell < first + count; cell++) open += bytes.getUint8(cell);
  return open;
}

/** Steps along rows and columns are joined, diagonal steps are slashes, and a leap shows where it lands. */
function drawRoute(canvas: TextCanvas, cells: readonly Point[], place: (cell: Point) => Point): void {
  let from = place(cells[0]);
  for (let i = 1; i < cells.length; i++) {
    const dx = cells[i].x - cells[i - 1].x;
    const dy = cells[i].y - cells[i - 1].y;
    const to = place(cells[i]);
    if (Math.abs(dx) + Math.abs(dy) > 1) {
      canvas.put(to.x, to.y, Math.abs(dx * dy) !== 1 ? "o" : dx === dy ? "╲" : "╱", INK.route);
    } else if (to.x !== from.x || to.y !== from.y) {
      canvas.join(from.x, from.y, to.x, to.y);
    }
    from = to;
  }
}
