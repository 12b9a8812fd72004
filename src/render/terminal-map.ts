import { type Grid, terrainOf } from "../model/grid.js";
import type { Point } from "../model/point.js";
import type { Terrain } from "../model/terrain.js";
import type { Field } from "../search/reach.js";
import type { Scene } from "./scene.js";
import { INK, type Screen, TextCanvas } from "./text-canvas.js";

/** How many cells one character stands for. `across` is 1/2 where a cell has two characters, and so looks square. */
interface Scale {
  readonly across: number;
  readonly down: number;
}

const SHADES = "░▒▓";
/** From near to far: green, cyan, blue, magenta. */
const HEAT = ["0;32", "0;36", "0;34", "0;35"];

/** A scene as text, scaled down to fit the screen. It trusts the scene's points. */
export function drawMap({ grid, route, field, starts = [], goals = [] }: Scene, screen: Screen): string {
  const scale = chooseScale(grid, screen);
  const canvas = new TextCanvas(Math.ceil(grid.width / scale.across), Math.ceil(grid.height / scale.down));
  const place = ({ x, y }: Point): Point => ({ x: Math.floor(x / scale.across), y: Math.floor(y / scale.down) });
  const mark = (point: Point, glyph: string, ink: string): void =>
    canvas.put(place(point).x, place(point).y, glyph, ink);
  drawTerrain(canvas, terrainOf(grid), scale);
  const key = field ? drawField(canvas, field, grid, scale) : "";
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

/** Shows the least value under each character as a digit, and returns a line that says what a digit is worth. */
function drawField(canvas: TextCanvas, field: Field, { width, height }: Grid, { across, down }: Scale): string {
  const least = new Float64Array(canvas.width * canvas.height).fill(Infinity);
  let most = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = field.valueAt(x, y);
      const at = Math.floor(y / down) * canvas.width + Math.floor(x / across);
      if (value < least[at]) least[at] = value;
      if (value > most && value < Infinity) most = value;
    }
  }
  const decade = 10 ** Math.floor(Math.log10(most || 1));
  const worth = most >= 1 && most < 10 ? 1 : Number(((Math.floor(most / decade + 1) * decade) / 10).toPrecision(2));
  for (const [at, value] of least.entries()) {
    if (value === Infinity) continue;
    const ink = HEAT[Math.min(HEAT.length - 1, Math.floor((HEAT.length * value) / (most || 1)))];
    canvas.put(at % canvas.width, Math.floor(at / canvas.width), String(Math.min(9, Math.floor(value / worth))), ink);
  }
  return worth === 1 || most === 0 ? "" : `Each digit counts in steps of ${worth}.\n`;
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
