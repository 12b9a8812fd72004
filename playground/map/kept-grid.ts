import { Grid, inflate } from "turnwise";
import {
  changedRows,
  exitsIn,
  fencesIn,
  type Ground,
  hasFence,
  type Kind,
  type Link,
  tollOf,
  tollsIn,
} from "./ground.js";
import { DIRECTIONS, directionsOf, sidesOf } from "./layout.js";

/** What differs from the worker's last ground. */
export interface Patch {
  readonly kinds: readonly Kind[];
  readonly rows: ReadonlyMap<number, Uint16Array>;
  readonly links?: readonly Link[] | undefined;
}

/** The grid's setters, or what stands in for them. */
export type Setters = Pick<Grid, "setCost" | "setExits" | "setFence" | "setToll" | "setLink">;

/** For a worker that has an earlier ground of the same shape. */
export function patchOf(ground: Ground, earlier: Ground): Patch {
  const rows = new Map(changedRows(ground, earlier).map((y) => [y, ground.rows[y]]));
  return { kinds: ground.kinds, rows, links: ground.links === earlier.links ? undefined : ground.links };
}

/** A ground's grid, which is edited and not made again, so that searches keep their tables. */
export class KeptGrid {
  readonly grid: Grid;
  private last: { readonly radius: number; readonly inflated: Grid } | undefined;

  constructor(public ground: Ground) {
    const { width, height, layout, kinds, rows, links } = ground;
    const grid = Grid.from(width, height, (x, y) => kinds[rows[y][x]].cost, { layout });
    const exits = kinds.map((kind) => kind.exits && exitsIn(layout, kind.exits));
    const fences = kinds.map((kind) => fencesIn(layout, kind.fences));
    const tolls = kinds.map((kind) => tollsIn(layout, kind.tolls));
    if (kinds.some((kind) => kind.exits ?? kind.fences ?? kind.tolls)) {
      for (const [y, row] of rows.entries()) {
        for (let x = 0; x < width; x++) {
          const ways = exits[row[x]];
          if (ways) grid.setExits(x, y, ways);
          for (const side of fences[row[x]]) grid.setFence(x, y, side, true);
          for (const [way, amount] of tolls[row[x]]) grid.setToll(x, y, way, amount);
        }
      }
    }
    for (const { from, to, cost } of links) grid.setLink(from, to, cost);
    this.grid = grid;
  }

  apply({ kinds, rows, links }: Patch, grid: Setters = this.grid): void {
    if (rows.size === 0 && links === undefined) return;
    const { ground: before } = this;
    const { width, layout } = before;
    const ground = {
      ...before,
      kinds,
      rows: before.rows.map((row, y) => rows.get(y) ?? row),
      links: links ?? before.links,
    };
    for (const [y, row] of rows) {
      for (let x = 0; x < width; x++) {
        const [was, now] = [before.kinds[before.rows[y][x]], kinds[row[x]]];
        if (was.cost !== now.cost) grid.setCost(x, y, now.cost);
        if (was.exits?.join() !== now.exits?.join()) grid.setExits(x, y, exitsIn(layout, now.exits ?? DIRECTIONS));
        for (const way of (was.tolls ?? now.tolls) ? directionsOf(layout) : []) {
          if (tollOf(was, way) !== tollOf(now, way)) grid.setToll(x, y, way, tollOf(now, way));
        }
        if (was.fences?.join() === now.fences?.join()) continue;
        for (const side of sidesOf(layout)) grid.setFence(x, y, side, hasFence(ground, { cell: { x, y }, side }));
      }
    }
    if (links !== undefined) {
      for (const { from, to } of before.links) grid.setLink(from, to, Infinity);
      for (const { from, to, cost } of links) grid.setLink(from, to, cost);
    }
    this.ground = ground;
    this.last = undefined;
  }

  /** The grid on which to plan for a radius in cells. */
  inflatedBy(radius: number): Grid {
    if (radius === 0) return this.grid;
    if (this.last?.radius !== radius) this.last = { radius, inflated: inflate(this.grid, radius) };
    return this.last.inflated;
  }
}
