import { DIRECTIONS } from "../../model/direction.js";
import { Grid, terrainOf } from "../../model/grid.js";
import { type Lattice, type Layout, readLayout } from "../../model/layout.js";
import { MAX_COST } from "../../model/limits.js";
import { isInside, type Size } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import type { Frame } from "../map.js";
import { rasterize } from "./rasterize.js";
import type { Shape } from "./shape.js";

/** What a tile or a value does to its cell. */
export interface Effect {
  readonly isWall: boolean;
  /** Whether the cell no longer counts as empty. */
  readonly fills: boolean;
  /** 0 where it has none. */
  readonly cost: number;
  /** In place of `cost`, where the sides differ: the cost of entering from each of `DIRECTIONS`. */
  readonly entryCosts?: readonly number[] | undefined;
  /** A bit for each of `DIRECTIONS` from which it can't be entered. */
  readonly shutSides: number;
}

export const SOLID: Effect = { isWall: true, fills: true, cost: 0, shutSides: 0 };

// The bits of a cell's kind. An empty cell has none.
const [FILLED, WALL, OUTSIDE] = [1, 2, 4];

/** What the layers of a map add up to in each cell. Cells are numbered row by row. */
export class CellStacks {
  readonly width: number;
  readonly height: number;
  readonly lattice: Lattice;
  private readonly kinds: Uint8Array;
  /** The dearest cost in a cell's stack, or 0 where nothing in it has one. */
  private costs: Float64Array | null = null;
  /** The same for each side, in the cells that have a tile whose sides differ. */
  private readonly entryCosts = new Map<number, readonly number[]>();
  private shutSides: Uint8Array | null = null;
  /** A bit for each of `DIRECTIONS` in which a shape cuts the cell off from its neighbour. */
  private cutSides: Uint8Array | null = null;

  constructor({ width, height }: Size, layout: Layout = "square") {
    this.width = width;
    this.height = height;
    this.lattice = readLayout(layout);
    this.kinds = new Uint8Array(width * height);
  }

  add(cell: number, { isWall, fills, cost, entryCosts, shutSides }: Effect): void {
    const { kinds } = this;
    if (isWall || cost === Infinity) kinds[cell] |= WALL;
    else if (fills) kinds[cell] |= FILLED;
    if (cost > 0 && cost < Infinity) {
      this.costs ??= new Float64Array(kinds.length);
      this.costs[cell] = Math.max(this.costs[cell], cost);
    }
    if (entryCosts !== undefined) {
      const below = this.entryCosts.get(cell);
      this.entryCosts.set(cell, below?.map((other, side) => Math.max(other, entryCosts[side])) ?? entryCosts);
    }
    if (shutSides !== 0) {
      this.shutSides ??= new Uint8Array(kinds.length);
      this.shutSides[cell] |= shutSides;
    }
  }

  /** `side` is a place in `DIRECTIONS`. The fence is set only if both its cells turn out to be open. */
  addFence(cell: number, side: number): void {
    this.cutSides ??= new Uint8Array(this.kinds.length);
    this.cutSides[cell] |= 1 << side;
  }

  addShape(shape: Shape, frame: Frame): void {
    const { width, height, lattice } = this;
    rasterize(shape, {
      frame,
      lattice,
      window: { x: 0, y: 0, width, height },
      wall: (x, y) => this.add(y * width + x, SOLID),
      fence: (x, y, side) => this.addFence(y * width + x, side),
    });
  }

  /** Makes a wall of a cell that the grid has and the map doesn't. It is in no count. */
  exclude(cell: number): void {
    this.kinds[cell] |= OUTSIDE;
  }

  /** How many cells hold nothing, hold a wall, and hold only other things. */
  count(): { empty: number; walls: number; filled: number } {
    const { kinds } = this;
    const counts = new Uint32Array(2 * OUTSIDE);
    for (let cell = 0; cell < kinds.length; cell++) counts[kinds[cell]]++;
    return { empty: counts[0], walls: counts[WALL] + counts[WALL | FILLED], filled: counts[FILLED] };
  }

  toGrid(costOfEmpty: number): Grid {
    const { width, height, kinds, costs, lattice } = this;
    const grid = new Grid(width, height, { layout: lattice.layout });
    const terrain = terrainOf(grid);
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const plain = kinds[cell] === 0 ? costOfEmpty : kinds[cell] === FILLED ? 1 : Infinity;
        terrain.initCost(terrain.cellOfGrid(x, y), plain === Infinity ? plain : costs?.[cell] || plain);
      }
    }
    this.priceEntries(terrain);
    // A side that can't be entered is an exit that the neighbour on that side lacks.
    this.eachSide(this.shutSides, terrain, (_, side, neighbour) =>
      terrain.setClosedExits(neighbour, terrain.closedExitsOf(neighbour) | (1 << (side ^ 4))),
    );
    this.eachSide(this.cutSides, terrain, (cell, side, neighbour) => {
      if (terrain.open[cell] === 1 && terrain.open[neighbour] === 1) terrain.setFence(cell, side, true);
    });
    return grid;
  }

  /** A cell whose sides differ costs its cheapest one, and a toll on the neighbour beyond each other side adds the rest. */
  private priceEntries(terrain: Terrain): void {
    const { lattice } = this;
    const sides = lattice.directions.map((name) => DIRECTIONS.indexOf(name));
    for (const [index, entryCosts] of this.entryCosts) {
      const { x, y } = lattice.inward({ x: index % this.width, y: Math.floor(index / this.width) });
      const cell = terrain.cellAt(x, y);
      const bySide = sides.map((side) => Math.max(terrain.costOf(cell), entryCosts[side]));
      const cheapest = Math.min(...bySide);
      terrain.initCost(cell, cheapest);
      for (const [i, side] of sides.entries()) {
        const { dx, dy } = lattice.step(side);
        if (bySide[i] === cheapest || !isInside(terrain, x + dx, y + dy)) continue;
        const neighbour = terrain.cellAt(x + dx, y + dy);
        const toll = (bySide[i] - cheapest) * (lattice.isSquare ? Math.hypot(dx, dy) : 1);
        if (toll < Infinity) terrain.setToll(neighbour, side ^ 4, Math.min(toll, MAX_COST));
        else terrain.setClosedExits(neighbour, terrain.closedExitsOf(neighbour) | (1 << (side ^ 4)));
      }
    }
  }

  /** Visits each side that has its bit set and a neighbour beyond it, with the two cells as the terrain numbers them. */
  private eachSide(
    bits: Uint8Array | null,
    terrain: Terrain,
    visit: (cell: number, side: number, neighbour: number) => void,
  ): void {
    if (bits === null) return;
    const { lattice, width } = this;
    for (let index = 0; index < bits.length; index++) {
      if (bits[index] === 0) continue;
      const { x, y } = lattice.inward({ x: index % width, y: Math.floor(index / width) });
      for (let side = 0; side < 8; side++) {
        if ((bits[index] & (1 << side)) === 0) continue;
        const { dx, dy } = lattice.step(side);
        if (isInside(terrain, x + dx, y + dy)) visit(terrain.cellAt(x, y), side, terrain.cellAt(x + dx, y + dy));
      }
    }
  }
}
