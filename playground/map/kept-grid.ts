import { Grid, inflate } from "turnwise";
import { exitsIn, fencesIn, type Ground, hasFence, type Kind, type Link } from "./ground.js";
import { DIRECTIONS, sidesOf } from "./layout.js";

/** What differs from the worker's last ground. */
export interface Patch {
  readonly kinds: readonly Kind[];
  readonly rows: ReadonlyMap<number, Uint16Array>;
  readonly links?: readonly Link[] | undefined;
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
    if (kinds.some((kind) => kind.exits ?? kind.fences)) {
      for (const [y, row] of rows.entries()) {
        for (let x = 0; x < width; x++) {
          const ways = exits[row[x]];
          if (ways) grid.setExits(x, y, ways);
          for (const side of fences[row[x]]) grid.setFence(x, y, side, true);
        }
      }
    }
    for (const { from, to, cost } of links) grid.setLink(from, to, cost);
    this.grid = grid;
  }

  apply({ kinds, rows, links }: Patch): void {
    if (rows.size === 0 && links === undefined) return;
    const { ground: before, grid } = this;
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
