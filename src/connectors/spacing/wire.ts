import type { Rules } from "../input.js";
import { boundsOf, isStep, type Path } from "../path.js";
import { cover, type Rect } from "../rect.js";
import type { Solo } from "../solo/solo.js";
import { isHeld, narrow, Range } from "./range.js";
import type { Segment } from "./segment.js";

/** A wire's path, as it is from some pass on. */
interface Stage extends Path {
  readonly pass: number;
  readonly earlier: Stage | undefined;
}

const free = /* @__PURE__ */ new Range();

/** A line among the others. */
export class Wire {
  /** The link's place in the list, which breaks ties between lines. */
  readonly rank: number;
  readonly solo: Solo;
  readonly ideal: Path;
  private stage: Stage;
  /** For each segment of the ideal path, the least and the greatest place to which it could slide at no cost. */
  readonly lows: number[];
  readonly highs: number[];
  /** For each segment, whether it must stay where it is. */
  readonly held: boolean[];
  /** Holds every place that any of its segments has had, or could slide to. */
  readonly reach: Rect;
  /** Whether this call has made or moved it, by the present pass. */
  dirty: boolean = true;
  /** The first of its segments in the pass in hand, once they have been needed. */
  segment: Segment | undefined = undefined;
  /** Where memory.ts keeps the clusters of its segments. */
  clusters: (number[] | number | undefined)[] | undefined = undefined;

  constructor(rank: number, solo: Solo, ideal: Path, rules: Rules) {
    this.rank = rank;
    this.solo = solo;
    this.ideal = ideal;
    this.stage = { axis: ideal.axis, stops: ideal.stops, pass: 0, earlier: undefined };
    this.reach = boundsOf(ideal);
    this.lows = this.highs = ideal.stops;
    this.held = new Array<boolean>(ideal.stops.length).fill(false);
    for (let k = 1; k < ideal.stops.length - 1; k++) {
      this.held[k] = isHeld(ideal, k, solo.surroundings);
      if (rules.spacing === 0 || !isStep(ideal, k)) continue;
      if (this.lows === ideal.stops) {
        this.lows = ideal.stops.slice();
        this.highs = ideal.stops.slice();
      }
      free.hardLeast = -Infinity;
      free.hardMost = Infinity;
      narrow(free, ideal, k, solo.surroundings, rules);
      this.lows[k] = free.least;
      this.highs[k] = free.most;
    }
    // A group that comes to lie along it must be noticed.
    cover(solo.surroundings.seen, this.reach, rules.spacing);
  }

  /** As the passes so far have left it. */
  get path(): Path {
    return this.stage;
  }

  before(pass: number): Stage {
    let { stage } = this;
    while (stage.earlier && stage.pass > pass) stage = stage.earlier;
    return stage;
  }

  /** Forgets what a pass and those after it did. */
  rewindTo(pass: number): void {
    this.stage = this.before(pass);
  }

  /** Puts segment k where a pass has placed it, and forgets the later passes. */
  move(k: number, place: number, pass: number): void {
    this.rewindTo(pass + 1);
    const earlier = this.stage;
    if (earlier.pass <= pass)
      this.stage = { axis: earlier.axis, stops: earlier.stops.slice(), pass: pass + 1, earlier };
    this.stage.stops[k] = place;
  }
}
