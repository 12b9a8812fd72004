import { DIRECTIONS, type Direction } from "../../model/direction.js";
import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { gridSizeOf } from "../scene/grid-size.js";
import { drawFloor } from "./ground.js";
import type { Sheet } from "./sheet.js";
import { INK, type Screen, TextCanvas } from "./text-canvas.js";

/** Text, and where it begins from a cell's own character. */
type Stamp = readonly [dx: number, dy: number, text: string];

/** How cells lie apart. */
interface Spacing {
  /** The characters for one column and one row of the terrain. */
  readonly across: number;
  readonly down: number;
  readonly wall: readonly Stamp[];
  readonly fences: Partial<Record<Direction, Stamp>>;
}

const WIDE_SQUARES: Spacing = {
  across: 4,
  down: 2,
  wall: [[-1, 0, "███"]],
  fences: { north: [-2, -1, "+---+"], east: [2, 0, "|"], south: [-2, 1, "+---+"], west: [-2, 0, "|"] },
};
const NARROW_SQUARES: Spacing = {
  across: 2,
  down: 2,
  wall: [[0, 0, "█"]],
  fences: { north: [-1, -1, "+-+"], east: [1, 0, "|"], south: [-1, 1, "+-+"], west: [-1, 0, "|"] },
};
const SHIFTED_ROWS: Spacing = { across: 1, down: 1, wall: [[0, 0, "██"]], fences: {} };
const FENCED_ROWS: Spacing = {
  across: 2,
  down: 2,
  wall: [[-1, 0, "███"]],
  fences: {
    northeast: [1, -1, "\\"],
    east: [2, 0, "|"],
    southeast: [1, 1, "/"],
    southwest: [-1, 1, "\\"],
    west: [-2, 0, "|"],
    northwest: [-1, -1, "/"],
  },
};
const SHIFTED_COLUMNS: Spacing = {
  across: 3,
  down: 1,
  wall: [
    [0, 0, "██"],
    [0, 1, "██"],
  ],
  fences: {
    north: [0, -1, "__"],
    northeast: [2, 0, "\\"],
    southeast: [2, 1, "/"],
    south: [0, 1, "__"],
    southwest: [-1, 1, "\\"],
    northwest: [-1, 0, "/"],
  },
};

/**
 * Hexagons with their shift, and cells with their fences. It gives `undefined` for a plain grid, and for one too large.
 * It may be two screens high, since a map that scrolls says more than one without its fences.
 */
export function drawSpaced(terrain: Terrain, screen: Screen): Sheet | undefined {
  const { width, height } = gridSizeOf(terrain);
  const { lattice } = terrain;
  for (const spacing of spacingsOf(terrain)) {
    const stamps: Stamp[] = [...spacing.wall, ...(terrain.fencedCells > 0 ? Object.values(spacing.fences) : [])];
    const left = Math.max(...stamps.map(([dx]) => -dx));
    const top = Math.max(...stamps.map(([, dy]) => -dy));
    const columns =
      left + (terrain.width - 1) * spacing.across + Math.max(...stamps.map(([dx, , text]) => dx + text.length));
    const rows = top + (terrain.height - 1) * spacing.down + Math.max(...stamps.map(([, dy]) => dy + 1));
    if (columns > screen.columns || height > screen.rows) continue;
    const placeOf = (x: number, y: number): Point => ({
      x: left + lattice.column(x, y) * spacing.across,
      y: top + lattice.row(x, y) * spacing.down,
    });
    const squares = { columns: width, rows: height, across: 1, down: 1 };
    const sheet = { canvas: new TextCanvas(columns, rows), squares, isSpaced: true, placeOf };
    drawCells(sheet, terrain, spacing);
    return sheet;
  }
  return undefined;
}

/** The roomiest first. */
function spacingsOf({ lattice, fencedCells }: Terrain): Spacing[] {
  if (lattice.isSquare) return fencedCells > 0 ? [WIDE_SQUARES, NARROW_SQUARES] : [];
  return [lattice.doublesY ? SHIFTED_COLUMNS : fencedCells > 0 ? FENCED_ROWS : SHIFTED_ROWS];
}

function drawCells({ canvas, squares, placeOf }: Sheet, terrain: Terrain, { wall, fences }: Spacing): void {
  for (let row = 0; row < squares.rows; row++) {
    for (let column = 0; column < squares.columns; column++) {
      const cell = terrain.cellOfGrid(column, row);
      const { x, y } = placeOf(column, row);
      const stamp = ([dx, dy, text]: Stamp, ink: string): void => {
        for (let i = 0; i < text.length; i++) canvas.put(x + dx + i, y + dy, text[i], ink);
      };
      if (terrain.open[cell] === 1) drawFloor(canvas, x, y, terrain.costOf(cell));
      else for (const part of wall) stamp(part, INK.wall);
      DIRECTIONS.forEach((name, direction) => {
        if ((terrain.fencesOf(cell) >> direction) & 1) stamp(fences[name] as Stamp, INK.plain);
      });
    }
  }
}
