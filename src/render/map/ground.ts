import { bitsOf, directionsIn } from "../../model/direction.js";
import type { Terrain } from "../../model/terrain.js";
import { gridSizeOf } from "../scene/grid-size.js";
import { type Heat, heatStep } from "../scene/heat.js";
import { forEachInMargin } from "../scene/margin.js";
import { CHEAP, COLOUR, DEAR, HEAT, solid } from "../shapes/palette.js";
import { type Line, type Mosaic, type Shape, stroke } from "../shapes/picture.js";
import { drawHoneycomb, hasPolygons } from "./honeycomb.js";
import { type Layout, lineAt, mosaicOf, ROOMY_CELL } from "./layout.js";

/** The shades of a square that is partly wall, less one. Sixteen fit in four bits. */
const WALL_SHADES = 15;

const PAINTS = [solid(COLOUR.floor), ...DEAR, ...CHEAP, ...HEAT, solid(COLOUR.margin)];
const FIRST_DEAR = 1;
const FIRST_CHEAP = FIRST_DEAR + DEAR.length;
const FIRST_HEAT = FIRST_CHEAP + CHEAP.length;
const MARGIN = FIRST_HEAT + HEAT.length;

/** The map itself. Floor and walls are two mosaics, since each alone compresses far better than their mix. */
export function drawGround(terrain: Terrain, heat: Heat | undefined, layout: Layout, inflated?: Terrain): Shape[] {
  const walls = wallsOf(terrain, layout);
  const floor = terrain.costs ? shadeCosts(terrain, terrain.costs, layout) : new Uint8Array(walls.squares.length);
  if (inflated) {
    const { columns, rows, block } = layout;
    forEachInMargin(terrain, inflated, { columns, rows, across: block, down: block }, (column, row, patch) => {
      if (2 * patch.closed >= patch.open) floor[row * columns + column] = MARGIN;
    });
  }
  if (heat) {
    for (let at = 0; at < floor.length; at++) {
      if (heat.squares[at] !== Infinity) floor[at] = FIRST_HEAT + heatStep(heat.squares[at], heat, HEAT.length);
    }
  }
  const roomy = layout.zoom >= ROOMY_CELL;
  const exits = stroke(roomy ? arrowsOf(terrain, layout) : [], Math.max(1, layout.zoom / 22), COLOUR.text, 0.8);
  if (layout.pitch > 0) {
    const cells = floor.map((paint, at) => (walls.squares[at] === WALL_SHADES ? PAINTS.length : paint));
    const frame = hasPolygons(layout) ? [] : [frameOf(layout)];
    return [...frame, ...drawHoneycomb(cells, [...PAINTS, walls.paints[WALL_SHADES]], layout), exits];
  }
  // The floor under a wall is never seen, so it repeats its neighbour and makes long runs.
  for (let at = 1; at < floor.length; at++) if (walls.squares[at] === WALL_SHADES) floor[at] = floor[at - 1];
  return [
    frameOf(layout),
    mosaicOf(layout, floor, PAINTS),
    stroke(roomy ? rulesOf(layout) : [], 1, COLOUR.wall, 0.1),
    walls,
    exits,
  ];
}

function wallsOf(terrain: Terrain, layout: Layout): Mosaic {
  const { open } = terrain;
  const { width, height } = gridSizeOf(terrain);
  const { doublesX, doublesY } = terrain.lattice;
  const { columns, rows, block, zoom } = layout;
  const squares = new Uint8Array(columns * rows);
  let walled = 0;
  for (let row = 0; row < rows; row++) {
    const [top, bottom] = [row * block, Math.min(height, (row + 1) * block)];
    for (let column = 0; column < columns; column++) {
      const across = Math.min(block, width - column * block);
      let walls = across * (bottom - top);
      // The places between hexagons are never open, so they take nothing off.
      for (let y = top << doublesY; y < bottom << doublesY; y++) {
        const first = terrain.cellAt((column * block) << doublesX, y);
        for (let cell = first, end = first + (across << doublesX); cell < end; cell++) walls -= open[cell];
      }
      walled += walls;
      // Only a square that is all wall is opaque, and only one with none is clear. The root keeps thin walls in sight.
      const share = walls / (across * (bottom - top));
      squares[row * columns + column] = share === 1 ? WALL_SHADES : Math.ceil(Math.sqrt(share) * (WALL_SHADES - 1));
    }
  }
  const colour = zoom / layout.unit < 1.5 && walled > 0.15 * width * height ? COLOUR.fineWall : COLOUR.wall;
  const paints = Array.from({ length: WALL_SHADES + 1 }, (_, shade) => ({ colour, opacity: shade / WALL_SHADES }));
  return mosaicOf(layout, squares, paints);
}

/** Shades follow the logarithm of the cost, up to this map's extremes. A square shows its dearest shade. */
function shadeCosts(terrain: Terrain, costs: Float64Array, { columns, rows, block }: Layout): Uint8Array {
  const { doublesX, doublesY } = terrain.lattice;
  let [cheapest, dearest] = [1, 1];
  for (let cell = 0; cell < costs.length; cell++) {
    cheapest = Math.min(cheapest, costs[cell]);
    dearest = Math.max(dearest, costs[cell]);
  }
  const step = (cost: number, extreme: number, steps: number): number =>
    Math.round(((steps - 1) * Math.log(cost)) / Math.log(extreme));
  const squares = new Uint8Array(columns * rows);
  for (let y = 0; y < terrain.height; y++) {
    for (let x = 0; x < terrain.width; x++) {
      const cost = costs[terrain.cellAt(x, y)];
      if (cost === 1) continue;
      const at = Math.floor((y >> doublesY) / block) * columns + Math.floor((x >> doublesX) / block);
      if (cost < 1) squares[at] ||= FIRST_CHEAP + step(cost, cheapest, CHEAP.length);
      else {
        const shade = FIRST_DEAR + step(cost, dearest, DEAR.length);
        if (shade > squares[at] || squares[at] >= FIRST_CHEAP) squares[at] = shade;
      }
    }
  }
  return squares;
}

function frameOf({ left, top, mapWidth, mapHeight, unit }: Layout): Shape {
  const [right, bottom] = [left + mapWidth, top + mapHeight];
  return stroke([[left, top, right, top, right, bottom, left, bottom, left, top]], 2 * Math.round(unit), COLOUR.frame);
}

/** The lines between cells. They run through the centres of pixels, to stay sharp. */
function rulesOf({ left, top, columns, rows, zoom }: Layout): Line[] {
  const [right, bottom] = [left + columns * zoom, top + rows * zoom];
  const lines: Line[] = [];
  for (let x = left + zoom; x < right; x += zoom) lines.push([x + 0.5, top + 0.5, x + 0.5, bottom - 0.5]);
  for (let y = top + zoom; y < bottom; y += zoom) lines.push([left + 0.5, y + 0.5, right - 0.5, y + 0.5]);
  return lines;
}

/** An arrowhead by each exit of a one-way cell, and a small square in one that has no exit. */
function arrowsOf(terrain: Terrain, layout: Layout): Line[] {
  const { lattice } = terrain;
  const all = bitsOf(lattice.directions);
  const lines: Line[] = [];
  terrain.closedExits?.forEach((closed, cell) => {
    if (closed === 0 || terrain.open[cell] === 0) return;
    const point = lattice.outward(terrain.pointOf(cell));
    for (const mark of layout.cells.exitMarks(directionsIn(all & ~closed))) lines.push(lineAt(layout, point, mark));
  });
  return lines;
}
