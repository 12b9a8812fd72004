import { bitsOf, directionsIn } from "../../model/direction.js";
import { TurnwiseError } from "../../model/error.js";
import { MAX_CELLS } from "../../model/limits.js";
import { isInside, type Point } from "../../model/point.js";
import { CellStacks, SOLID } from "../layered/cell-stacks.js";
import { rasterize } from "../layered/rasterize.js";
import { mapped, plus, point } from "../layered/shape.js";
import type { Source } from "../map.js";
import type { Layer, Patch } from "./layers.js";
import type { Projection } from "./projection.js";
import { ID_BITS, tileIds } from "./tile-data.js";
import { shapesInCell } from "./tile-pictures.js";
import type { Tilesets } from "./tilesets.js";
import type { TileEffect, WallRules } from "./wall-rules.js";

/** A real layer has far fewer kinds of tile, and a damaged one mustn't fill the memory. */
const MOST_KINDS = 1 << 20;
/** In cells. It keeps a tile that is moved by exactly half a cell from going either way by rounding. */
const SLACK = 1e-9;
/** How many cells from a tile its shapes may lie. */
const REACH = 512;

/** A wall, where `side` is undefined, or a fence that a tile's shapes make, counted from the tile's cell. */
interface Mark extends Point {
  readonly side: number | undefined;
}

/** Lays the tiles of a map's layers on its cells. */
export class Stacking {
  readonly stacks: CellStacks;
  private readonly projection: Projection;
  private readonly tilesets: Tilesets;
  private readonly rules: WallRules;
  private readonly source: Source;
  private marksLaid = 0;

  constructor(projection: Projection, tilesets: Tilesets, rules: WallRules, source: Source) {
    const { size, layout, holds } = projection;
    this.stacks = new CellStacks(size, layout);
    this.projection = projection;
    this.tilesets = tilesets;
    this.rules = rules;
    this.source = source;
    for (let y = 0; holds !== undefined && y < size.height; y++) {
      for (let x = 0; x < size.width; x++) if (!holds(x, y)) this.stacks.exclude(y * size.width + x);
    }
  }

  /** Returns what each kind of tile in the layer does. */
  addTiles(layer: Layer, patches: readonly Patch[]): TileEffect[] {
    const { stacks, projection } = this;
    const shift = projection.toGround(layer.offset);
    const centreOf = (column: number, row: number): Point => plus(projection.centreOf(column, row), shift);
    const effects = new Map<number, TileEffect>();
    const stamps = new Map<number, readonly Mark[]>();
    for (const patch of patches) {
      const gids = tileIds(patch, layer.fields);
      // Shifted columns go up and down in turn, but every second tile of a row is always the same step further on.
      const [near, far] = [0, 2].map((column) => this.cellAt(projection.centreOf(column, 0)));
      const [stepX, stepY] = [far.x - near.x, far.y - near.y];
      for (let run = 0; run < 2 * patch.height; run++) {
        const row = run >> 1;
        let { x, y } = this.cellAt(centreOf(patch.x + (run & 1), patch.y + row));
        for (let column = run & 1; column < patch.width; column += 2, x += stepX, y += stepY) {
          const gid = gids[row * patch.width + column];
          const id = gid & ID_BITS;
          if (id === 0) continue;
          let effect = effects.get(id);
          if (effect === undefined) {
            effect = this.withinLayout(this.rules.effectOf(layer, id, this.tilesets.ruleOf(id)));
            if (effects.size < MOST_KINDS) effects.set(id, effect);
          }
          if (isInside(stacks, x, y)) stacks.add(y * stacks.width + x, effect);
          if (!effect.hasShapes) continue;
          // The same tile marks the same cells around it everywhere, except that hexagons differ from line to line.
          const key = 4 * gid + (stacks.lattice.isSquare ? 0 : 2 * (y & 1) + (x & 1));
          const stamp = stamps.get(key) ?? this.stampOf(gid, centreOf(patch.x + column, patch.y + row), point(x, y));
          stamps.set(key, stamp);
          this.lay(stamp, x, y);
        }
      }
    }
    return [...effects.values()];
  }

  private cellAt(ground: Point): Point {
    const { x, y } = this.projection.frame.toGrid(ground);
    return point(Math.floor(x + SLACK), Math.floor(y + SLACK));
  }

  /** What the shapes of a tile mark, where it is drawn around `centre` and counts in `cell`. */
  private stampOf(gid: number, centre: Point, cell: Point): Mark[] {
    const { projection } = this;
    const { width, height, lattice } = this.stacks;
    const marks = new Map<string, Mark>();
    const mark = (x: number, y: number, side?: number): void =>
      void marks.set(`${x},${y},${side}`, { x: x - cell.x, y: y - cell.y, side });
    const [across, down] = [Math.min(width, REACH), Math.min(height, REACH)];
    const window = { x: cell.x - across, y: cell.y - down, width: 2 * across + 1, height: 2 * down + 1 };
    for (const shape of shapesInCell(this.tilesets.pictureOf(gid & ID_BITS), gid, projection)) {
      const placed = mapped(shape, (own) => plus(centre, own));
      rasterize(placed, { frame: projection.frame, lattice, window, wall: mark, fence: mark });
    }
    const all = [...marks.values()];
    if (all.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) === REACH)) {
      throw new TurnwiseError("TOO_LARGE", `A tile's collision shapes reach the limit of ${REACH} cells from it.`);
    }
    return all;
  }

  private lay(stamp: readonly Mark[], cellX: number, cellY: number): void {
    const { stacks } = this;
    this.marksLaid += stamp.length;
    if (this.marksLaid > 4 * MAX_CELLS) {
      throw new TurnwiseError("TOO_LARGE", "The tiles' collision shapes make over 2^30 walls and fences in all.");
    }
    for (const { x, y, side } of stamp) {
      if (!isInside(stacks, cellX + x, cellY + y)) continue;
      const cell = (cellY + y) * stacks.width + cellX + x;
      if (side === undefined) stacks.add(cell, SOLID);
      else stacks.addFence(cell, side);
    }
  }

  private withinLayout(effect: TileEffect): TileEffect {
    const sides = bitsOf(this.stacks.lattice.directions);
    const lacking = effect.shutSides & ~sides;
    if (lacking === 0) return effect;
    const names = directionsIn(lacking).join(" or ");
    this.source.warn(`These hexagons have no side to the ${names}, so a tile's "ge_collide" for it is not used.`);
    return { ...effect, shutSides: effect.shutSides & sides };
  }
}
