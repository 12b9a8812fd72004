import type { Rules } from "../input.js";
import { boundsOf, isStep, type Path } from "../path.js";
import { cover, type Rect } from "../rect.js";
import type { Solo } from "../solo/solo.js";
import { isHeld, rangeOf } from "./range.js";

/** A line among the others. */
export class Wire {
  /** The link's place in the list, which breaks ties between lines. */
  readonly rank: number;
  readonly solo: Solo;
  readonly ideal: Path;
  /** The path before each pass. The last stands for all later ones, and for the result. */
  stages: Path[];
  /** For each segment of the ideal path, the least and the greatest place to which it could slide at no cost. */
  readonly lows: number[];
  readonly highs: number[];
  /** For each segment, whether it must stay where it is. */
  readonly held: boolean[];
  /** Holds every place that any of its segments has had, or could slide to. */
  readonly reach: Rect;
  /** Whether this call has made or moved it, by the present pass. */
  dirty: boolean = true;

  constructor(rank: number, solo: Solo, ideal: Path, rules: Rules) {
    this.rank = rank;
    this.solo = solo;
    this.ideal = ideal;
    this.stages = [ideal];
    this.reach = boundsOf(ideal);
    this.lows = this.highs = ideal.stops;
    this.held = new Array<boolean>(ideal.stops.length).fill(false);
    for (let k = 1; k < ideal.stops.length - 1; k++) {
      this.held[k] = isHeld(ideal, k, solo.surroundings);
      if (rules.spacing === 0 || !isStep(ideal, k)) continue;
      if (this.lows === ideal.stops) [this.lows, this.highs] = [ideal.stops.slice(), ideal.stops.slice()];
      const { least, most } = rangeOf(ideal, k, -Infinity, Infinity, solo.surroundings, rules);
      this.lows[k] = least;
      this.highs[k] = most;
    }
    // A group that comes to lie along it must be noticed.
    const { reach } = this;
    const gap = rules.spacing;
    cover(solo.surroundings.seen, [reach[0] - gap, reach[1] - gap, reach[2] + gap, reach[3] + gap]);
  }

  /** With a pass of Infinity, the finished path. */
  before(pass: number): Path {
    const { stages } = this;
    return stages[pass < stages.length ? pass : stages.length - 1];
  }
}
