import { Grid, terrainOf } from "../../model/grid.js";
import type { Layout } from "../../model/layout.js";
import { isInside, type Size } from "../../model/point.js";

/** What a tile or a value does to its cell. */
export interface Effect {
  readonly isWall: boolean;
  /** Whether the cell no longer counts as empty. */
  readonly fills: boolean;
  /** 0 where it has none. */
  readonly cost: number;
  /** A bit for each of `DIRECTIONS` from which it can't be entered. */
  readonly shutSides: number;
}

export const SOLID: Effect = { isWall: true, fills: true, cost: 0, shutSides: 0 };

const [EMPTY, FILLED, WALL] = [0, 1, 2];

/** What the layers of a map add up to in each cell. Cells are numbered row by row. */
export class CellStacks {
  readonly width: number;
  readonly height: number;
  private readonly kinds: Uint8Array;
  /** The dearest cost in a cell's stack, or 0 where nothing in it has one. */
  private costs: Float64Array | null = null;
  private shutSides: Uint8Array | null = null;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.kinds = new Uint8Array(width * height);
  }

  add(cell: number, { isWall, fills, cost, shutSides }: Effect): void {
    const { kinds } = this;
    if (isWall || cost === Infinity) kinds[cell] = WALL;
    else if (fills && kinds[cell] === EMPTY) kinds[cell] = FILLED;
    if (cost > 0 && cost < Infinity) {
      this.costs ??= new Float64Array(kinds.length);
      this.costs[cell] = Math.max(this.costs[cell], cost);
    }
    if (shutSides !== 0) {
      this.shutSides ??= new Uint8Array(kinds.length);
      this.shutSides[cell] |= shutSides;
    }
  }

  /** How many cells hold nothing, hold a wall, and hold only other things. */
  count(): { empty: number; walls: number; filled: number } {
    const { kinds } = this;
    let [filled, walls] = [0, 0];
    for (let cell = 0; cell < kinds.length; cell++) {
      filled += kinds[cell] & FILLED;
      walls += kinds[cell] >> 1;
    }
    return { empty: kinds.length - filled - walls, walls, filled };
  }

  toGrid(costOfEmpty: number, layout: Layout = "square"): Grid {
    const { width, height, kinds, costs } = this;
    const grid = new Grid(width, height, { layout });
    const terrain = terrainOf(grid);
    const byKind = [costOfEmpty, 1, Infinity];
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const plain = byKind[kinds[cell]];
        terrain.initCost(terrain.cellOfGrid(x, y), plain === Infinity ? plain : costs?.[cell] || plain);
      }
    }
    if (this.shutSides !== null) closeExits(grid, this.shutSides);
    return grid;
  }
}

/** A side that can't be entered is an exit that the neighbour on that side lacks. */
function closeExits(grid: Grid, shutSides: Uint8Array): void {
  const terrain = terrainOf(grid);
  const { lattice } = terrain;
  for (let cell = 0; cell < shutSides.length; cell++) {
    if (shutSides[cell] === 0) continue;
    const { x, y } = lattice.inward({ x: cell % grid.width, y: Math.floor(cell / grid.width) });
    for (let side = 0; side < 8; side++) {
      const { dx, dy } = lattice.step(side);
      if ((shutSides[cell] & (1 << side)) === 0 || !isInside(terrain, x + dx, y + dy)) continue;
      const neighbour = terrain.cellAt(x + dx, y + dy);
      terrain.setClosedExits(neighbour, terrain.closedExitsOf(neighbour) | (1 << (side ^ 4)));
    }
  }
}
