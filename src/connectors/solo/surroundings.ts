import type { Block } from "../input.js";
import { axisOf, type Path } from "../path.js";
import { cover, emptyRect, meets, type Rect } from "../rect.js";
import type { Visitor } from "../spatial/types.js";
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
    if (!ends.isOtherObstacle(block)) return;
    this.blocks[this.count++] = block;
    if (this.count > this.most) area[0] = Infinity;
  }
}

/** The free width around a segment. */
interface Channel {
  low: number;
  high: number;
}

/** Looks for the nearest obstacle on each side of a segment that lies at `at`, from `first` to `last`. */
class Walls implements Channel, Visitor<Block> {
  axis: number = 0;
  at: number = 0.5;
  first: number = 0.5;
  last: number = 0.5;
  margin: number = 0.5;
  low: number = 0.5;
  high: number = 0.5;
  ends: Ends | undefined = undefined;

  visit(block: Block, area: Rect): void {
    if (this.ends?.isOtherObstacle(block)) this.note(block.rect, area);
  }

  /** It shrinks the area to just short of a wall, so that the rest of a row of boxes is never visited. */
  note(rect: Rect, area: Rect): void {
    const { axis, at, margin } = this;
    if (rect[axis] - margin >= this.last || rect[axis + 2] + margin <= this.first) return;
    if (rect[3 - axis] <= at) {
      this.low = Math.max(this.low, rect[3 - axis]);
      area[1 - axis] = Math.max(area[1 - axis], this.low + unitInLastPlace(this.low));
    } else if (rect[1 - axis] >= at) {
      this.high = Math.min(this.high, rect[1 - axis]);
      area[3 - axis] = Math.min(area[3 - axis], this.high - unitInLastPlace(this.high));
    }
  }
}

/** Added to a number or taken from it, this gives the next double. */
function unitInLastPlace(value: number): number {
  return Math.abs(value) * (2 ** -53 + 2 ** -105) || Number.MIN_VALUE;
}

const walls = /* @__PURE__ */ new Walls();
const finds = /* @__PURE__ */ new Finds();
const area = /* @__PURE__ */ emptyRect();
const padded = /* @__PURE__ */ emptyRect();

/** The obstacles of one link, as seen from its line. */
export class Surroundings {
  /** Holds every area that has been looked at. An edit elsewhere would have changed no answer. */
  readonly seen: Rect;
  readonly ends: Ends;
  readonly obstacles: Obstacles;
  /** The ends' blocks that are obstacles. */
  readonly own: readonly Block[];
  /** The margin that the line keeps. */
  margin: number = 0;

  constructor(ends: Ends, obstacles: Obstacles, seen: Rect) {
    this.seen = seen;
    this.ends = ends;
    this.obstacles = obstacles;
    const from = ends.from.block;
    const to = ends.to.block;
    const first = from && ends.isObstacle(from) ? from : undefined;
    const second = to && to !== from && ends.isObstacle(to) ? to : undefined;
    this.own = first && second ? [first, second] : first ? [first] : second ? [second] : [];
  }

  /** The obstacles within `gap` of an area, in no fixed order. Rounding may add some, and never drops one. */
  near(rect: Rect, gap: number): Block[] {
    return finds.blocks.slice(0, this.look(rect, gap, ALL));
  }

  /** Those within the margin as segment k slides from `least` to `most`, unless all are its own or they pass `limit`. */
  othersNear(path: Path, k: number, least: number, most: number, limit: number): Block[] | undefined {
    sweep(path, k, least, most);
    const count = this.look(area, this.margin, limit);
    const isOwn = count === 0 || this.own.includes(finds.blocks[count - 1]);
    return isOwn || count > limit ? undefined : finds.blocks.slice(0, count);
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
   * The edges of the nearest obstacles on either side of segment k, or infinities. The next call overwrites them.
   * It finds all that would come within the margin if the segment slid anywhere from `least` to `most`.
   */
  walls(path: Path, k: number, least: number, most: number, margin: number = this.margin): Readonly<Channel> {
    const axis = axisOf(path, k);
    const at = path.stops[k];
    const { stops } = path;
    walls.axis = axis;
    walls.at = at;
    walls.margin = margin;
    walls.first = Math.min(stops[k - 1], stops[k + 1]);
    walls.last = Math.max(stops[k - 1], stops[k + 1]);
    walls.low = -Infinity;
    walls.high = Infinity;
    walls.ends = this.ends;
    for (let reach = Math.max(FIRST_LOOK * margin, (most - least) / 64); ; reach *= 4) {
      sweep(path, k, Math.max(least, at - reach, walls.low), Math.min(most, at + reach, walls.high));
      this.pad(area, margin);
      for (const { rect } of this.own) if (meets(rect, padded, 0)) walls.note(rect, padded);
      if (this.ends.heedsOthers) this.obstacles.solids.visit(padded, walls);
      if (!(at - reach > Math.max(least, walls.low) || at + reach < Math.min(most, walls.high))) return walls;
    }
  }

  /** Sets `padded` to an area with a gap around it, which counts as seen. */
  private pad(rect: Rect, gap: number): void {
    const pad = gap + this.ends.hair;
    padded[0] = rect[0] - pad;
    padded[1] = rect[1] - pad;
    padded[2] = rect[2] + pad;
    padded[3] = rect[3] + pad;
    cover(this.seen, padded);
  }

  /** Puts what `near` describes at the start of `finds.blocks`, its own first, and gives its number. It may stop past `most`. */
  private look(rect: Rect, gap: number, most: number): number {
    const { ends, own } = this;
    this.pad(rect, gap);
    finds.count = 0;
    for (let i = 0; i < own.length; i++) if (meets(own[i].rect, padded, 0)) finds.blocks[finds.count++] = own[i];
    if (!ends.heedsOthers) return finds.count;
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
