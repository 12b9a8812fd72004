import type { Terrain } from "../../model/terrain.js";
import { COLOUR, solid } from "../shapes/palette.js";
import { type Line, type Mosaic, type Shape, stroke } from "../shapes/picture.js";
import { centreOf, type Layout, lineAt, mosaicOf, sidesOf } from "./layout.js";

/** Up to about 250 kB of SVG. Past this many cells with a fence, the fences are a bitmap. */
const MOST_STROKED = 5000;
const SHADES = 7;

/** Each fence as a line along its side. Where cells have no room for lines, many fences only darken them. */
export function drawFences(terrain: Terrain, layout: Layout): Shape[] {
  const { fences, fencedCells } = terrain;
  if (fences === null || fencedCells === 0) return [];
  const { zoom, unit } = layout;
  const width = Math.min(6 * unit, Math.max(1, Math.round(zoom / 8)));
  if (fencedCells > MOST_STROKED) {
    return [zoom > 1 ? plotFences(terrain, fences, layout, Math.floor(width)) : shadeFences(terrain, fences, layout)];
  }
  const sides = sidesOf(layout);
  const steps = sides.map(({ direction }) => terrain.lattice.step(direction));
  const lines: Line[] = [];
  for (let cell = 0; cell < fences.length; cell++) {
    if (fences[cell] === 0) continue;
    const point = terrain.lattice.outward(terrain.pointOf(cell));
    sides.forEach(({ direction, ends }, i) => {
      // Of two cells that share a fence, the earlier draws it.
      const next = cell + steps[i].dy * terrain.stride + steps[i].dx;
      const isDrawn = next < cell && (fences[next] >> (direction ^ 4)) & 1;
      if ((fences[cell] >> direction) & 1 && !isDrawn) lines.push(lineAt(layout, point, ends));
    });
  }
  return [stroke(lines, Math.max(width, zoom > 3 ? 1 : unit), COLOUR.wall)];
}

/** A bit for each pixel, with a rim for the fences on the map's edge. */
function plotFences(terrain: Terrain, fences: Uint8Array, layout: Layout, width: number): Mosaic {
  const [left, top] = [layout.left - width, layout.top - width];
  const [columns, rows] = [layout.mapWidth + 2 * width + 1, layout.mapHeight + 2 * width + 1];
  const squares = new Uint8Array(columns * rows);
  const sides = sidesOf(layout);
  // The hair keeps a side that lies between two pixels on the same one for both its cells.
  const nib = 0.501 - width / 2;
  for (let y = 0; y < layout.rows; y++) {
    for (let x = 0; x < layout.columns; x++) {
      const bits = fences[terrain.cellOfGrid(x, y)];
      if (bits === 0) continue;
      const centre = centreOf(layout, { x, y });
      for (const { direction, ends } of sides) {
        if (((bits >> direction) & 1) === 0) continue;
        const [from, to] = ends;
        const dx = to.x - from.x;
        const dy = to.y - from.y;
        const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)));
        for (let step = 0; step <= steps; step++) {
          const column = Math.floor(centre[0] - left + from.x + (dx * step) / steps + nib);
          const row = Math.floor(centre[1] - top + from.y + (dy * step) / steps + nib);
          for (let down = row; down < row + width; down++) {
            for (let across = column; across < column + width; across++) squares[down * columns + across] = 1;
          }
        }
      }
    }
  }
  const colour = layout.zoom < 4 * layout.unit ? COLOUR.fineWall : COLOUR.wall;
  return { left, top, columns, rows, zoom: 1, squares, paints: [{ colour, opacity: 0 }, solid(colour)] };
}

/** A square is darker the more of its cells have a fence, but never as dark as a wall. */
function shadeFences(terrain: Terrain, fences: Uint8Array, layout: Layout): Mosaic {
  const { columns, rows, block } = layout;
  const { doublesX, doublesY } = terrain.lattice;
  const counts = new Uint32Array(columns * rows);
  for (let y = 0; y < terrain.height; y++) {
    const [first, firstSquare] = [terrain.cellAt(0, y), Math.floor((y >> doublesY) / block) * columns];
    for (let x = 0; x < terrain.width; x++) {
      if (fences[first + x] !== 0) counts[firstSquare + Math.floor((x >> doublesX) / block)]++;
    }
  }
  const squares = new Uint8Array(counts.length).map((_, at) => Math.ceil((SHADES * Math.sqrt(counts[at])) / block));
  const paints = Array.from({ length: SHADES + 1 }, (_, shade) => ({
    colour: COLOUR.wall,
    opacity: (0.45 * shade) / SHADES,
  }));
  return mosaicOf(layout, squares, paints);
}
