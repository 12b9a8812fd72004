import type { Vector } from "../../model/direction.js";
import type { Movement } from "../../model/movement.js";
import { isInside, type Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { derivedBy } from "../derived.js";

const MOST_LABELS = 0xffff;

/**
 * What failed searches have shown about which cells are cut off from which. It only ever proves "no route".
 *
 * No hop, taken either way, joins an open cell with a live label to an open cell without that label. A new wall keeps
 * that true, and a new opening that would break it kills the labels involved. Exits and turns only remove routes.
 */
class Regions {
  private labels: Uint16Array | null = null;
  private live: boolean[] = [false];
  /** A wall may have split the regions with labels below this. */
  private staleBelow: number = 0;
  private readonly terrain: Terrain;
  private readonly links: readonly Vector[];

  constructor(terrain: Terrain, { hops, steps }: Movement) {
    // A diagonal step that needs an open side joins nothing that two straight steps don't.
    const walksRound = [0, 2, 4, 6].every((direction) => steps[direction] >= 0);
    const vectors = hops.filter(({ sides }) => !(walksRound && sides > 0));
    const bothWays = vectors.flatMap(({ dx, dy }) => [
      { dx, dy },
      { dx: -dx | 0, dy: -dy | 0 },
    ]);
    this.links = [...new Map(bothWays.map((link) => [`${link.dx},${link.dy}`, link])).values()];
    this.terrain = terrain;
  }

  /** A test that is false for each open cell known to be out of reach of all these starts. */
  mayReach(starts: readonly Point[]): (cell: number) => boolean {
    const labels = new Set(this.openAround(starts).map((cell) => this.labelOf(cell)));
    return (cell) => labels.has(this.labelOf(cell));
  }

  separates(starts: readonly Point[], goals: readonly Point[]): boolean {
    if (this.labels === null) return false;
    // One hop may join two walls, with no open cell between them.
    const isWall = (point: Point): boolean => !this.terrain.isOpen(point);
    if (starts.some(isWall) && goals.some(isWall)) return false;
    return !this.openAround(goals).some(this.mayReach(starts));
  }

  /** Labels the regions of these starts, which takes about as long as the search that failed in them. */
  learn(starts: readonly Point[]): void {
    for (const cell of this.openAround(starts)) {
      if (this.labelOf(cell) < Math.max(1, this.staleBelow)) this.flood(cell);
    }
  }

  repair(cell: number): void {
    if (this.labels === null) return;
    if (this.terrain.open[cell] === 0) {
      this.staleBelow = this.live.length;
      return;
    }
    const around = new Set(this.openNeighbours(cell, []).map((neighbour) => this.labelOf(neighbour)));
    if (around.size > 1) for (const label of around) this.live[label] = false;
    else if (around.size === 1) [this.labels[cell]] = around;
  }

  private labelOf(cell: number): number {
    return this.labels !== null && this.live[this.labels[cell]] ? this.labels[cell] : 0;
  }

  private flood(seed: number): void {
    if (this.labels === null || this.live.length > MOST_LABELS) {
      this.labels = new Uint16Array(this.terrain.open.length);
      this.live = [false];
      this.staleBelow = 0;
    }
    const { labels, links } = this;
    const { open, stride, width, height } = this.terrain;
    const label = this.live.length;
    this.live.push(false);
    labels[seed] = label;
    for (let front = [seed], next: number[] = []; front.length > 0; front = next, next = []) {
      for (const cell of front) {
        const x = (cell % stride) - 1;
        for (const { dx, dy } of links) {
          const to = cell + dy * stride + dx;
          if (x + dx < 0 || x + dx >= width || to < 0 || to > stride * (height + 1)) continue;
          if (open[to] === 0 || labels[to] === label) continue;
          labels[to] = label;
          next.push(to);
        }
      }
    }
    this.live[label] = true;
  }

  /** Each open point itself, and for each wall the open cells one hop away. */
  private openAround(points: readonly Point[]): number[] {
    const cells: number[] = [];
    for (const { x, y } of points) {
      const cell = this.terrain.cellAt(x, y);
      if (this.terrain.open[cell] === 1) cells.push(cell);
      else this.openNeighbours(cell, cells);
    }
    return cells;
  }

  private openNeighbours(cell: number, into: number[]): number[] {
    const { terrain } = this;
    const { x, y } = terrain.pointOf(cell);
    for (const { dx, dy } of this.links) {
      const to = terrain.cellAt(x + dx, y + dy);
      if (isInside(terrain, x + dx, y + dy) && terrain.open[to] === 1) into.push(to);
    }
    return into;
  }
}

export const regionsOf: (terrain: Terrain, movement: Movement) => Regions = /* @__PURE__ */ derivedBy(
  (terrain, movement: Movement) => new Regions(terrain, movement),
);
