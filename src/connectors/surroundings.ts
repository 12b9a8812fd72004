import type { Ends } from "./ends.js";
import type { Block } from "./input.js";
import { axisOf, type Path, rectOf } from "./path.js";
import { cover, emptyRect, type Rect } from "./rect.js";
import type { RectIndex } from "./rect-index.js";

/** The obstacles of one link, as seen from its line. */
export class Surroundings {
  /** Holds every area that has been looked at. An edit elsewhere would have changed no answer. */
  readonly seen: Rect = emptyRect();
  readonly ends: Ends;
  /** The margin that the line keeps. */
  margin: number = 0;
  private readonly index: RectIndex<Block>;

  constructor(ends: Ends, index: RectIndex<Block>) {
    this.ends = ends;
    this.index = index;
  }

  /** The obstacles within `gap` of an area, in no fixed order. Rounding may add some, and never drops one. */
  near(area: Rect, gap: number): Block[] {
    const pad = gap + this.ends.hair;
    const padded = [area[0] - pad, area[1] - pad, area[2] + pad, area[3] + pad];
    cover(this.seen, padded);
    return this.index.near(padded, 0).filter((block) => this.ends.isObstacle(block));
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
