import { isInside } from "../../model/point.js";
import { COLOUR, mix, solid } from "../shapes/palette.js";
import { type Line, type Mosaic, type Paint, type Shape, stroke } from "../shapes/picture.js";
import { type Layout, lineAt, ROOMY_CELL, sidesOf } from "./layout.js";

/** About 200 kB of SVG. */
const MOST_POLYGONS = 2000;
const RULE_OPACITY = 0.14;

/** Whether hexagons are few and large enough for each to be a polygon. */
export function hasPolygons({ pitch, zoom, columns, rows }: Layout): boolean {
  return pitch > 0 && zoom >= ROOMY_CELL && columns * rows <= MOST_POLYGONS;
}

/** Hexagons in opaque paints, with rules between them if there is room. `cells` has a paint for each, row by row. */
export function drawHoneycomb(cells: Uint8Array, paints: readonly Paint[], layout: Layout): Shape[] {
  if (hasPolygons(layout)) return polygonsOf(cells, paints, layout);
  const { left, top, mapWidth, mapHeight } = layout;
  const ruled = paints.map(({ colour }) => solid(mix(colour, COLOUR.wall, RULE_OPACITY)));
  const squares = pixelsOf(cells, layout, layout.zoom >= ROOMY_CELL ? paints.length : 0);
  const all = [{ colour: COLOUR.paper, opacity: 0 }, ...paints, ...ruled];
  return [{ left, top, columns: mapWidth, rows: mapHeight, zoom: 1, squares, paints: all } satisfies Mosaic];
}

function polygonsOf(cells: Uint8Array, paints: readonly Paint[], layout: Layout): Shape[] {
  const { columns, rows, lattice, unit } = layout;
  const sides = sidesOf(layout);
  const { corners } = layout.cells;
  const polygons = paints.map((): Line[] => []);
  const [rules, frame]: Line[][] = [[], []];
  cells.forEach((paint, at) => {
    const cell = { x: at % columns, y: Math.floor(at / columns) };
    polygons[paint].push(lineAt(layout, cell, corners));
    // The other three sides are a neighbour's, or the frame's.
    rules.push(lineAt(layout, cell, corners.slice(0, 4)));
    const here = lattice.inward(cell);
    for (const { direction, ends } of sides) {
      const { dx, dy } = lattice.step(direction);
      const next = lattice.outward({ x: here.x + dx, y: here.y + dy });
      if (!isInside({ width: columns, height: rows }, next.x, next.y)) frame.push(lineAt(layout, cell, ends));
    }
  });
  return [
    stroke(frame, 2 * Math.round(unit), COLOUR.frame),
    ...paints.map((paint, i) => ({ ...paint, polygons: polygons[i] })),
    stroke(rules, 1, COLOUR.wall, RULE_OPACITY),
  ];
}

/**
 * For each pixel, 0 outside the map, and otherwise 1 more than its hexagon's paint, with `rule` added on a border.
 * It works along the lines of cells that are shifted, which are columns in the `-q` layouts.
 */
function pixelsOf(cells: Uint8Array, layout: Layout, rule: number): Uint8Array {
  const { lattice, zoom, pitch, columns, rows, mapWidth, mapHeight } = layout;
  const byRows = lattice.doublesX === 1;
  const [length, breadth, perLine, lines] = byRows
    ? [mapWidth, mapHeight, columns, rows]
    : [mapHeight, mapWidth, rows, columns];
  const [pixelAlong, pixelAcross, cellAlong, cellAcross] = byRows
    ? [1, mapWidth, 1, columns]
    : [mapWidth, 1, columns, 1];
  const firstShift = byRows ? lattice.column(0, 0) : lattice.row(0, 0);
  const pixels = new Uint8Array(mapWidth * mapHeight);
  const before = new Int32Array(length).fill(-1);
  for (let across = 0; across < breadth; across++) {
    const nearLine = Math.floor((across + 0.5) / pitch);
    // A line's points reach a third of the pitch into the one before, so this much of a cell's width is its own.
    const share = (3 * (across + 0.5 - nearLine * pitch)) / pitch;
    const shift = ((nearLine + firstShift) & 1) / 2;
    for (let along = 0, last = -1; along < length; along++) {
      const place = (along + 0.25) / zoom - shift;
      const isOwn = Math.abs(2 * (place - Math.floor(place)) - 1) <= share;
      const line = isOwn ? nearLine : nearLine - 1;
      const index = Math.floor(isOwn ? place : place + 2 * shift - 0.5);
      const cell =
        line < 0 || line >= lines || index < 0 || index >= perLine ? -1 : line * cellAcross + index * cellAlong;
      const isBorder = cell !== last || cell !== before[along];
      if (cell >= 0) pixels[across * pixelAcross + along * pixelAlong] = 1 + cells[cell] + (isBorder ? rule : 0);
      before[along] = last = cell;
    }
  }
  return pixels;
}
