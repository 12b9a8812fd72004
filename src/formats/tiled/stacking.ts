import { bitsOf, directionsIn } from "../../model/direction.js";
import { readLayout } from "../../model/layout.js";
import type { Point } from "../../model/point.js";
import { CellStacks, type Effect, SOLID } from "../layered/cell-stacks.js";
import type { Source } from "../map.js";
import type { Bounds, Layer, Patch } from "./layers.js";
import type { Projection } from "./projection.js";
import type { Shape } from "./shapes.js";
import { tileIds } from "./tile-data.js";
import { ID_BITS } from "./tilesets.js";

/** A real layer has far fewer kinds of tile, and a damaged one mustn't fill the memory. */
const MOST_KINDS = 1 << 20;

/** Lays tiles and shapes on a map's cells. */
export class Stacking {
  readonly stacks: CellStacks;
  private readonly bounds: Bounds;
  private readonly projection: Projection;
  private readonly source: Source;
  /** A bit for each of `DIRECTIONS` that the layout has. */
  private readonly sides: number;

  constructor(bounds: Bounds, projection: Projection, source: Source) {
    this.stacks = new CellStacks(bounds);
    this.bounds = bounds;
    this.projection = projection;
    this.source = source;
    this.sides = bitsOf(readLayout(projection.layout).directions);
  }

  /** Returns what each kind of tile in the layer does. */
  addTiles(layer: Layer, patches: readonly Patch[], effectOf: (id: number) => Effect): Effect[] {
    const { bounds, stacks } = this;
    const effects = new Map<number, Effect>();
    for (const patch of patches) {
      const ids = tileIds(patch, layer.fields);
      const [left, top] = [patch.x - bounds.x, patch.y - bounds.y];
      const [right, bottom] = [Math.min(left + patch.width, bounds.width), Math.min(top + patch.height, bounds.height)];
      for (let y = Math.max(0, top); y < bottom; y++) {
        for (let x = Math.max(0, left); x < right; x++) {
          const id = ids[(y - top) * patch.width + x - left] & ID_BITS;
          if (id === 0) continue;
          let effect = effects.get(id);
          if (effect === undefined) {
            effect = this.withinLayout(effectOf(id));
            if (effects.size < MOST_KINDS) effects.set(id, effect);
          }
          stacks.add(y * bounds.width + x, effect);
        }
      }
    }
    return [...effects.values()];
  }

  /** Makes a wall of each cell whose centre lies in the shape. `offset` is its layer's, on the screen. */
  addShape(shape: Shape, offset: Point): void {
    const { width, height } = this.bounds;
    const { frame, toGround } = this.projection;
    const shift = toGround(offset);
    let [left, top, right, bottom] = [width, height, -1, -1];
    for (const corner of shape.corners) {
      const { x, y } = frame.toGrid({ x: corner.x + shift.x, y: corner.y + shift.y });
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    // The lines of hexagons are out of step, so a cell more on each side is tried.
    for (let y = Math.max(0, Math.floor(top) - 1); y < Math.min(height, bottom + 1); y++) {
      for (let x = Math.max(0, Math.floor(left) - 1); x < Math.min(width, right + 1); x++) {
        const centre = frame.toWorld({ x: x + 0.5, y: y + 0.5 });
        if (shape.contains(centre.x - shift.x, centre.y - shift.y)) this.stacks.add(y * width + x, SOLID);
      }
    }
  }

  /** Whether a layer's offset draws its tiles over other cells than those that it stores them in. */
  displaces({ offset }: Layer): boolean {
    const { frame, toGround } = this.projection;
    const [centre, shift] = [frame.toWorld({ x: 0.5, y: 0.5 }), toGround(offset)];
    // Half a cell either way counts, though an edge belongs to only one of its cells.
    return [1, -1].some((sign) => {
      const { x, y } = frame.toGrid({ x: centre.x + sign * shift.x, y: centre.y + sign * shift.y });
      return Math.floor(x) !== 0 || Math.floor(y) !== 0;
    });
  }

  private withinLayout(effect: Effect): Effect {
    const lacking = effect.shutSides & ~this.sides;
    if (lacking === 0) return effect;
    const names = directionsIn(lacking).join(" or ");
    this.source.warn(`These hexagons have no side to the ${names}, so a tile's "ge_collide" for it is not used.`);
    return { ...effect, shutSides: effect.shutSides & this.sides };
  }
}
