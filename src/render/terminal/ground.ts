import type { Size } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { gridSizeOf } from "../scene/grid-size.js";
import type { Sheet } from "./sheet.js";
import { INK, type Screen, TextCanvas } from "./text-canvas.js";

/** How many cells one character stands for. `across` is 1/2 where a cell has two characters, and so looks square. */
interface Scale {
  readonly across: number;
  readonly down: number;
}

const SHADES = "░▒▓";

/** Walls and costs in plain rows and columns, scaled down to fit the screen. */
export function drawPacked(terrain: Terrain, screen: Screen): Sheet {
  const size = gridSizeOf(terrain);
  const scale = chooseScale(size, screen);
  const canvas = new TextCanvas(Math.ceil(size.width / scale.across), Math.ceil(size.height / scale.down));
  drawTerrain(canvas, terrain, scale);
  const squares = { ...scale, columns: canvas.width, rows: canvas.height };
  return { canvas, squares, isSpaced: false, placeOf: (x, y) => ({ x, y }) };
}

export function drawFloor(canvas: TextCanvas, x: number, y: number, cost: number): void {
  canvas.put(x, y, cost === 1 ? "·" : cost < 1 ? "=" : "~", cost === 1 ? INK.floor : INK.terrain);
}

function chooseScale({ width, height }: Size, { columns, rows }: Screen): Scale {
  if (width <= columns && height <= rows) return { across: 2 * width <= columns ? 0.5 : 1, down: 1 };
  const across = Math.ceil(Math.max(width / columns, height / rows / 2));
  return { across, down: 2 * across };
}

function drawTerrain(canvas: TextCanvas, terrain: Terrain, { across, down }: Scale): void {
  const bytes = new DataView(terrain.open.buffer);
  const { width, height } = gridSizeOf(terrain);
  const { doublesX, doublesY } = terrain.lattice;
  for (let row = 0; row < canvas.height; row++) {
    for (let column = 0; column < canvas.width; column++) {
      const left = Math.floor(column * across);
      const right = Math.min(width, left + Math.ceil(across));
      const bottom = Math.min(height, (row + 1) * down);
      let open = 0;
      // The places between hexagons are never open, so they add nothing.
      for (let y = (row * down) << doublesY; y < bottom << doublesY; y++) {
        open += countOpen(bytes, terrain.cellAt(left << doublesX, y), (right - left) << doublesX);
      }
      const walled = 1 - open / ((right - left) * (bottom - row * down));
      if (walled === 1) canvas.put(column, row, "█", INK.wall);
      else if (walled > 0) canvas.put(column, row, SHADES[Math.floor(walled * SHADES.length)], INK.wall);
      else if (down === 1 && left === column * across) {
        drawFloor(canvas, column, row, terrain.costOf(terrain.cellOfGrid(left, row)));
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
