import type { Block } from "../input.js";
import { axisOf, type Path } from "../path.js";
import { cover, emptyRect, meets, type Rect } from "../rect.js";
import type { Visitor } from "../rect-index.js";
import type { Ends } from "./ends.js";
import type { Obstacles } from "./obstacles.js";

/** Walls are first looked for this many margins away, or a 64th of the range, and then four times as far. */
const FIRST_LOOK = 32;
const ALL = 2 ** 29;

/** The obstacles that the last look found. Looks are so many that they share this list, and their rectangles. */
class Finds implements Visitor<Block> {
  readonly blocks: Block[] = [];
  count: number = 0;
  most: number = 0;
  ends: Ends | undefined = undefined;

  visit(block: Block, area: Rect): void {
    const ends = this.ends as Ends;
    if (block === ends.from.block || block === ends.to.block || !ends.isObstacle(block)) return;
    this.blocks[this.count++] = block;
    if (this.count > this.most) area[0] = Infinity;
  }
}

const finds = /* @__PURE__ */ new Finds();
const area = /* @__PURE__ */ emptyRect();
const padded = /* @__PURE__ */ emptyRect();

/** The obstacles of one link, as seen from its line. */
export class Surroundings {
  /** Holds every area that has been looked at. An edit elsewhere would have changed no answer. */
  readonly seen: Rect = emptyRect();
  readonly ends: Ends;
  readonly obstacles: Obstacles;
  /** The ends' blocks that are obstacles. */
  readonly own: readonly Block[];
  /** The margin that the line keeps. */
  margin: number = 0;

  constructor(ends: Ends, obstacles: Obstacles) {
    this.ends = ends;
    this.obstacles = obstacles;
    const [from, to] = [ends.from.block, ends.to.block];
    const first = from && ends.isObstacle(from) ? from : undefined;
    const second = to && to !== from && ends.isObstacle(to) ? to : undefined;
    this.own = first && second ? [first, second] : first ? [first] : second ? [second] : [];
  }

  /**
   * The obstacles within `gap` of an area, in no fixed order. Rounding may add some, and never drops one.
   * It may stop once it has more than `most`.
   */
  near(rect: Rect, gap: number, most: number = ALL): Block[] {
    return finds.blocks.slice(0, this.look(rect, gap, most));
  }

  /** The groups' edges that run along an axis and meet an area. */
  bordersNear(axis: number, rect: Rect): Rect[] {
    cover(this.seen, rect);
    return this.obstacles.borders[axis].near(rect, 0).map((border) => border.rect);
  }

  /**
   * Tells whether a path keeps the margin. The obstacles in its way are added to `met`, unless they are in it.
   * Of more than `most` on one segment, only the two outermost are: to get round those is often to get round them all.
   */
  isClear(path: Path, met?: Block[], most: number = ALL): boolean {
    const { margin, ends } = this;
    const last = path.stops.length - 2;
    let clear = true;
    for (let k = 1; k <= last; k++) {
      sweep(path, k, path.stops[k], path.stops[k]);
      const { blocks } = finds;
      let count = 0;
      for (let i = 0, end = this.look(area, margin, ALL); i < end; i++) {
        const block = blocks[i];
        if ((k === 1 && block === ends.from.block) || (k === last && block === ends.to.block)) continue;
        if (intrudes(area, block.rect, margin)) blocks[count++] = block;
      }
      if (count === 0) continue;
      if (met === undefined) return false;
      clear = false;
      const axis = axisOf(path, k);
      let [low, high] = [Infinity, -Infinity];
      for (let i = 0; i < count; i++) {
        low = Math.min(low, blocks[i].rect[axis]);
        high = Math.max(high, blocks[i].rect[axis + 2]);
      }
      for (let i = 0; i < count; i++) {
        const { rect } = blocks[i];
        if ((count <= most || rect[axis] === low || rect[axis + 2] === high) && !met.includes(blocks[i]))
          met.push(blocks[i]);
      }
    }
    return clear;
  }

  /**
   * The edges of the nearest obstacles on either side of segment k, or infinities.
   * It finds all that would come within the margin if the segment slid anywhere from `least` to `most`.
   */
  walls(path: Path, k: number, least: number, most: number, margin: number = this.margin): number[] {
    const axis = axisOf(path, k);
    const at = path.stops[k];
    let low = -Infinity;
    let high = Infinity;
    for (let reach = Math.max(FIRST_LOOK * margin, (most - least) / 64); ; reach *= 4) {
      sweep(path, k, Math.max(least, at - reach, low), Math.min(most, at + reach, high));
      for (let i = this.look(area, margin, ALL) - 1; i >= 0; i--) {
        const { rect } = finds.blocks[i];
        if (rect[axis] - margin >= area[axis + 2] || rect[axis + 2] + margin <= area[axis]) continue;
        if (rect[3 - axis] <= at) low = Math.max(low, rect[3 - axis]);
        else if (rect[1 - axis] >= at) high = Math.min(high, rect[1 - axis]);
      }
      if (!(at - reach > Math.max(least, low) || at + reach < Math.min(most, high))) return [low, high];
    }
  }

  /** Puts what `near` describes at the start of `finds.blocks`, and gives its number. */
  private look(rect: Rect, gap: number, most: number): number {
    const { ends, own } = this;
    const pad = gap + ends.hair;
    padded[0] = rect[0] - pad;
    padded[1] = rect[1] - pad;
    padded[2] = rect[2] + pad;
    padded[3] = rect[3] + pad;
    cover(this.seen, padded);
    finds.count = 0;
    for (let i = 0; i < own.length; i++) if (meets(own[i].rect, padded, 0)) finds.blocks[finds.count++] = own[i];
    if (ends.heed === "own" || ends.heed === "none") return finds.count;
    finds.ends = ends;
    finds.most = most;
    this.obstacles.solids.visit(padded, finds);
    return finds.count;
  }
}

/** Sets `area` to what segment k covers as it slides from `least` to `most`. */
function sweep(path: Path, k: number, least: number, most: number): void {
  const { stops } = path;
  const axis = axisOf(path, k);
  area[axis] = Math.min(stops[k - 1], stops[k + 1]);
  area[axis + 2] = Math.max(stops[k - 1], stops[k + 1]);
  area[1 - axis] = least;
  area[3 - axis] = most;
}

function intrudes(segment: Rect, rect: Rect, margin: number): boolean {
  return (
    rect[0] - margin < segment[2] &&
    rect[2] + margin > segment[0] &&
    rect[1] - margin < segment[3] &&
    rect[3] + margin > segment[1]
  );
}
