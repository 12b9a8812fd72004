import type { Size } from "../../model/point.js";
import { distanceToRange } from "../problem/goals.js";
import type { Metric } from "./metric.js";
import type { Savings } from "./savings.js";

// The fields of a site: a box, the rest from there, and the most that the last hop into the box can save.
const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;
const REST = 4;
const DISCOUNT = 5;
const FIELDS = 6;

/** A square with more sites than this is split, once its list has been read this often. */
const FEW_SITES = 3;
const READS_BEFORE_SPLIT = 6;
/** A square is at least 2 to this power wide. */
const LEAST_SHIFT = 3;

const SLOPES = /* @__PURE__ */ new Float64Array(2);

/** A node of a quadtree over the map, with the sites that can give the least somewhere in it. */
class Square {
  reads: number = 0;
  readonly quarters: (Square | null)[] = [null, null, null, null];

  constructor(readonly sites: readonly number[]) {}
}

/** Boxes from which the rest of a route is known, and the least over them of a walk there plus that rest. */
export class Sites {
  /** No cell gets more than this. It starts as a fraction, so that V8 makes the field a double. */
  ceiling: number = 0.5;
  /** What cheap cells that have no site take off the least. */
  savings: Savings | null = null;
  private readonly metric: Metric;
  /** In rising order of their rests. */
  private readonly all: number[] = [];
  /** The tree grows where a search reads it. Its root is 2 to the power `shift` wide. */
  private readonly root: Square = new Square(this.all);
  private readonly shift: number;

  constructor({ width, height }: Size, metric: Metric) {
    this.ceiling = Infinity;
    this.metric = metric;
    this.shift = 32 - Math.clz32(Math.max(width, height) - 1);
  }

  /** All must be added before the tree grows. */
  add(left: number, top: number, right: number, bottom: number, rest: number, discount: number): void {
    this.all.push(left, top, right, bottom, rest, discount);
  }

  /** Whether it has the goals' box alone. */
  get isSingle(): boolean {
    return this.all.length === FIELDS;
  }

  leastAt(x: number, y: number): number {
    let square = this.root;
    for (let shift = this.shift - 1; square.reads >= READS_BEFORE_SPLIT; shift--) {
      if (shift < LEAST_SHIFT || square.sites.length <= FIELDS * FEW_SITES) break;
      const quarter = (((y >> shift) & 1) << 1) | ((x >> shift) & 1);
      square.quarters[quarter] ??= new Square(this.sitesAround(square.sites, x, y, shift));
      square = square.quarters[quarter];
    }
    square.reads++;
    return this.leastOf(square.sites, x, y);
  }

  /** The same without growing the tree. */
  leastOfAll(x: number, y: number): number {
    return this.leastOf(this.all, x, y);
  }

  private leastOf(sites: readonly number[], x: number, y: number): number {
    let least = this.ceiling;
    for (let at = 0; at < sites.length && sites[at + REST] < least; at += FIELDS) {
      const value = this.byWayOf(sites, at, x, y);
      if (value < least) least = value;
    }
    return least;
  }

  private byWayOf(sites: readonly number[], at: number, x: number, y: number): number {
    const across = distanceToRange(x, sites[at + LEFT] | 0, sites[at + RIGHT] | 0);
    const down = distanceToRange(y, sites[at + TOP] | 0, sites[at + BOTTOM] | 0);
    return sites[at + REST] + Math.max(this.metric.walk(across, down) - sites[at + DISCOUNT], 0);
  }

  /**
   * The site that is best at the centre of a cell's square, and each other that may beat it somewhere in the square.
   * A site's value is convex, so it lies above its tangent plane at the centre, and the best one's lies below a plane
   * wherever it does so at the square's corners.
   */
  private sitesAround(sites: readonly number[], x: number, y: number, shift: number): number[] {
    const { metric } = this;
    const half = 1 << (shift - 1);
    const centreX = ((x >> shift) << shift) + half;
    const centreY = ((y >> shift) << shift) + half;
    let best = 0;
    for (let at = 0, least = Infinity; at < sites.length && sites[at + REST] < least; at += FIELDS) {
      const value = this.byWayOf(sites, at, centreX, centreY);
      if (value >= least) continue;
      best = at;
      least = value;
    }
    const northwest = this.byWayOf(sites, best, centreX - half, centreY - half);
    const northeast = this.byWayOf(sites, best, centreX + half, centreY - half);
    const southwest = this.byWayOf(sites, best, centreX - half, centreY + half);
    const southeast = this.byWayOf(sites, best, centreX + half, centreY + half);
    const most = Math.max(northwest, northeast, southwest, southeast);
    const kept: number[] = [];
    for (let at = 0; at < sites.length && sites[at + REST] <= most; at += FIELDS) {
      const across = distanceToRange(centreX, sites[at + LEFT] | 0, sites[at + RIGHT] | 0);
      const down = distanceToRange(centreY, sites[at + TOP] | 0, sites[at + BOTTOM] | 0);
      const value = sites[at + REST] + metric.walk(across, down) - sites[at + DISCOUNT];
      metric.slopesAt(across, down, SLOPES);
      const east = across === 0 ? 0 : half * SLOPES[0] * Math.sign(centreX - sites[at + LEFT]);
      const south = down === 0 ? 0 : half * SLOPES[1] * Math.sign(centreY - sites[at + TOP]);
      const losesNorth = value - south - east >= northwest && value - south + east >= northeast;
      const losesSouth = value + south - east >= southwest && value + south + east >= southeast;
      if (at !== best && losesNorth && losesSouth) continue;
      for (let field = 0; field < FIELDS; field++) kept.push(sites[at + field]);
    }
    return kept;
  }
}
