import type { Block } from "../input.js";
import { axisOf, type Path, rectOf } from "../path.js";
import { cover, emptyRect, meets, type Rect } from "../rect.js";
import type { Ends } from "./ends.js";
import type { Obstacles } from "./obstacles.js";

/** The obstacles of one link, as seen from its line. */
export class Surroundings {
  /** Holds every area that has been looked at. An edit elsewhere would have changed no answer. */
  readonly seen: Rect = emptyRect();
  readonly ends: Ends;
  readonly obstacles: Obstacles;
  /** The ends' blocks that are obstacles. */
  readonly own: Block[] = [];
  /** The margin that the line keeps. */
  margin: number = 0;

  constructor(ends: Ends, obstacles: Obstacles) {
    this.ends = ends;
    this.obstacles = obstacles;
    const { from, to } = ends;
    if (from.block && ends.isObstacle(from.block)) this.own.push(from.block);
    if (to.block && to.block !== from.block && ends.isObstacle(to.block)) this.own.push(to.block);
  }

  /** The obstacles within `gap` of an area, in no fixed order. Rounding may add some, and never drops one. */
  near(area: Rect, gap: number): Block[] {
    const { ends } = this;
    const pad = gap + ends.hair;
    const padded = [area[0] - pad, area[1] - pad, area[2] + pad, area[3] + pad];
    cover(this.seen, padded);
    const found: Block[] = [];
    for (const block of this.own) if (meets(block.rect, padded, 0)) found.push(block);
    if (ends.heed !== "all") return found;
    for (const block of this.obstacles.solids.near(padded, 0)) {
      if (block !== ends.from.block && block !== ends.to.block && ends.isObstacle(block)) found.push(block);
    }
    return found;
  }

  /** The groups' edges that run along an axis and meet an area. */
  bordersNear(axis: number, area: Rect): Rect[] {
    cover(this.seen, area);
    return this.obstacles.borders[axis].near(area, 0).map(({ rect }) => rect);
  }

  /** Tells whether a path keeps the margin. Any obstacles in its way are added to `met`, once for each segment. */
  isClear(path: Path, met: Block[] = []): boolean {
    const { margin, ends } = this;
    const count = met.length;
    const last = path.stops.length - 2;
    for (let k = 1; k <= last; k++) {
      const segment = rectOf(path, k);
      for (const block of this.near(segment, margin)) {
        if ((k === 1 && block === ends.from.block) || (k === last && block === ends.to.block)) continue;
        if (intrudes(segment, block.rect, margin)) met.push(block);
      }
    }
    return met.length === count;
  }

  /**
   * The edges of the nearest obstacles on either side of segment k, or infinities.
   * It finds all that would come within the margin if the segment slid anywhere from `least` to `most`.
   */
  walls(path: Path, k: number, least: number, most: number, margin: number = this.margin): [number, number] {
    const axis = axisOf(path, k);
    const at = path.stops[k];
    const area = rectOf(path, k);
    area[1 - axis] = least;
    area[3 - axis] = most;
    let low = -Infinity;
    let high = Infinity;
    for (const { rect } of this.near(area, margin)) {
      if (rect[axis] - margin >= area[axis + 2] || rect[axis + 2] + margin <= area[axis]) continue;
      if (rect[3 - axis] <= at) low = Math.max(low, rect[3 - axis]);
      else if (rect[1 - axis] >= at) high = Math.min(high, rect[1 - axis]);
    }
    return [low, high];
  }
}

function intrudes(segment: Rect, rect: Rect, margin: number): boolean {
  return (
    rect[0] - margin < segment[2] &&
    rect[2] + margin > segment[0] &&
    rect[1] - margin < segment[3] &&
    rect[3] + margin > segment[1]
  );
}
