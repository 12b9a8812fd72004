import type { Path } from "../../../model/route.js";
import { FREE, isTurn } from "../../../model/turning.js";
import type { Course } from "../../problem/course.js";
import type { Problem } from "../../problem/problem.js";
import { Footprint } from "../../trees/footprint.js";
import { Trail, type Travel, type Tree } from "../../trees/tree.js";

/** A move or a run goes back along its hop to the nearest cell of an earlier level, or to an origin. */
export class LevelTree implements Tree {
  readonly footprint: Footprint;
  /** One more than each place's level, or 0 out of reach. */
  private readonly levels: Int32Array;
  /** 0 at an origin. Otherwise, by moves, a hop's index plus 1, and by turns, a bit for each hop that is best. */
  private readonly codes: Uint16Array;
  /** By turns, the bit of the hop in each compass direction, if any. By moves, null. */
  private readonly bits: readonly number[] | null;
  private readonly travel: Travel;
  private readonly originFacing: number;

  /** `nodes` has three words for each cell in reach: the cell, its level and its code. */
  constructor({ view, counts }: Problem, { hops, way, originFacing }: Course, nodes: Int32Array) {
    this.footprint = Footprint.around(view, nodes.length / 3, () => nodes.filter((_, i) => i % 3 === 0));
    this.levels = new Int32Array(this.footprint.size);
    this.codes = new Uint16Array(this.footprint.size);
    for (let node = 0; node < nodes.length; node += 3) {
      const place = this.footprint.placeOfCell(nodes[node]);
      this.levels[place] = nodes[node + 1] + 1;
      this.codes[place] = nodes[node + 2];
    }
    const bitOf = (facing: number): number => (1 << hops.findIndex(({ direction }) => direction === facing)) & 0xffff;
    this.bits = counts.turns ? Array.from({ length: 8 }, (_, facing) => bitOf(facing)) : null;
    this.travel = { hops, way };
    this.originFacing = originFacing;
  }

  valueAt(place: number, facing: number): number {
    const { levels, codes, bits } = this;
    if (levels[place] === 0) return Infinity;
    if (bits === null || facing === FREE) return levels[place] - 1;
    return codes[place] === 0
      ? +isTurn(facing, this.originFacing)
      : levels[place] - +((codes[place] & bits[facing]) !== 0);
  }

  hopAt(place: number, facing: number): number {
    const code = this.codes[place];
    if (this.bits === null) return code - 1;
    return 31 - Math.clz32((facing === FREE ? 0 : code & this.bits[facing]) || code);
  }

  pathAt(x: number, y: number, facing: number, firstMove?: boolean): Path {
    const { footprint, levels, codes } = this;
    const trail = new Trail(this.travel, x, y, firstMove);
    for (let place = footprint.placeOf(x, y), hop = this.hopAt(place, facing); hop >= 0 && trail.wantsMore(); ) {
      const level = levels[place];
      trail.back(hop, 1);
      place = footprint.placeOf(trail.x, trail.y);
      if (levels[place] < level || codes[place] === 0) hop = this.hopAt(place, FREE);
    }
    return trail.path();
  }
}
