import { COMPASS } from "../../model/direction.js";
import { Grid, terrainOf } from "../../model/grid.js";
import { isInside } from "../../model/point.js";
import type { Frame } from "../map.js";
import type { Patch } from "./layers.js";
import type { Shape } from "./objects.js";
import { ID_BITS, type TileRule } from "./tilesets.js";

const HAS_TILE = 1;
const WALL = 2;

/** What the layers add up to in each cell. */
export class CellStacks {
  foundWall: boolean = false;
  private readonly bounds: Omit<Patch, "data">;
  private readonly flags: Uint8Array;
  /** The dearest cost among a cell's tiles, or 0 where none has one. */
  private costs: Float64Array | null = null;
  private shutSides: Uint8Array | null = null;

  constructor(bounds: Omit<Patch, "data">) {
    this.bounds = bounds;
    this.flags = new Uint8Array(bounds.width * bounds.height);
  }

  addTiles(
    patch: Patch,
    ids: Uint32Array,
    ruleOf: (id: number) => TileRule,
    isWall: (rule: TileRule) => boolean,
  ): void {
    const { bounds, flags } = this;
    for (let row = 0, i = 0; row < patch.height; row++) {
      const y = patch.y + row - bounds.y;
      for (let x = patch.x - bounds.x, end = x + patch.width; x < end; x++, i++) {
        if ((ids[i] & ID_BITS) === 0 || !isInside(bounds, x, y)) continue;
        const rule = ruleOf(ids[i] & ID_BITS);
        const cell = y * bounds.width + x;
        flags[cell] |= HAS_TILE;
        if (isWall(rule)) this.addWall(cell);
        if (rule.cost > 0) {
          this.costs ??= new Float64Array(flags.length);
          this.costs[cell] = Math.max(this.costs[cell], rule.cost);
        }
        if (rule.shutSides !== 0) {
          this.shutSides ??= new Uint8Array(flags.length);
          this.shutSides[cell] |= rule.shutSides;
        }
      }
    }
  }

  /** Makes a wall of each cell whose centre lies in the shape. */
  addShape(shape: Shape, frame: Frame): void {
    const { width, height } = this.bounds;
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (const { x, y } of shape.corners.map(frame.toGrid)) {
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
        const centre = frame.toWorld({ x: x + 0.5, y: y + 0.5 });
        if (shape.contains(centre.x, centre.y)) this.addWall(y * width + x);
      }
    }
  }

  toGrid(emptyIsWall: boolean): Grid {
    const { bounds, flags, costs, shutSides } = this;
    const grid = new Grid(bounds.width, bounds.height);
    const terrain = terrainOf(grid);
    for (let y = 0, cell = 0; y < bounds.height; y++) {
      for (let x = 0; x < bounds.width; x++, cell++) {
        const wall = (flags[cell] & WALL) !== 0 || (emptyIsWall && flags[cell] === 0);
        terrain.initCost(terrain.cellAt(x, y), wall ? Infinity : costs?.[cell] || 1);
        if (shutSides === null || shutSides[cell] === 0) continue;
        // A side that can't be entered is an exit that the neighbour on that side lacks.
        for (const [side, { dx, dy }] of COMPASS.entries()) {
          if ((shutSides[cell] & (1 << side)) === 0 || !isInside(bounds, x + dx, y + dy)) continue;
          const neighbour = terrain.cellAt(x + dx, y + dy);
          terrain.setClosedExits(neighbour, terrain.closedExitsOf(neighbour) | (1 << (side ^ 4)));
        }
      }
    }
    return grid;
  }

  private addWall(cell: number): void {
    this.flags[cell] |= WALL;
    this.foundWall = true;
  }
}
