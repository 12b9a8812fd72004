import { COST_TOLERANCE, TIE } from "../../../model/limits.js";
import { FREE } from "../../../model/turning.js";
import { Need } from "../../problem/needs.js";
import type { Measure } from "../../problem/options.js";
import type { Problem } from "../../problem/problem.js";
import { Label, type Labels } from "../labels.js";

const { Hop, Left, Moves, State, Turns } = Label;

/** With more directions than this, a table of dominance margins takes longer to fill than it saves. */
const MOST_TABLED = 32;

/** Decides when one route to a cell dominates another: however the second goes on, the first can do as well. */
export class Dominance {
  /** The direction that each hop leaves the piece facing, at its index plus 1. A source's comes first. */
  readonly facings: Int32Array;
  /** Differences in cost up to this may yet turn out to be ties. The search raises it as its keys grow. */
  tieWidth: number;
  /** The least lead in cost for which a label with a better second measure was dropped. */
  leastGap: number = Infinity;
  private readonly problem: Problem;
  private readonly labels: Labels;
  private readonly margins: Float64Array | null = null;
  private readonly directionCount: number;
  private readonly first: Measure;
  private readonly second: Measure | undefined;

  constructor(problem: Problem, sourceFacing: number, labels: Labels, leastTieWidth: number) {
    const { movement, turning, measures } = problem;
    this.problem = problem;
    this.labels = labels;
    this.tieWidth = measures[0] === "cost" ? leastTieWidth : 0;
    this.facings = Int32Array.of(sourceFacing, ...movement.hops.map(({ direction }) => direction));
    [this.first, this.second] = measures;
    this.directionCount = movement.directions.length + 1;
    if ((problem.needs & Need.TurnRules) === 0 || turning.least === turning.most) return;
    if (turning.inPlay.length > MOST_TABLED) return;
    this.margins = new Float64Array(this.directionCount ** 2);
    for (const a of turning.inPlay) {
      for (const b of [FREE, ...turning.inPlay]) {
        const losses = turning.inPlay.map((next) => turning.price(a, next) - turning.price(b, next) || 0);
        this.margins[a * this.directionCount + b + 1] = Math.max(0, ...losses);
      }
    }
  }

  setKey(key: number): void {
    if (this.first === "cost") this.tieWidth = Math.max(this.tieWidth, key * COST_TOLERANCE);
  }

  /** `a` is charged the most that its direction and its unfinished move could cost it against `b`. */
  dominates(a: number, b: number, firstAside: boolean = false): boolean {
    const { words } = this.labels;
    const hopA = words[a + Hop];
    const hopB = words[b + Hop];
    const newMove = words[b + Left] > (hopA === hopB ? words[a + Left] : 0) ? 1 : 0;
    const facingA = this.facings[hopA + 1];
    const facingB = this.facings[hopB + 1];
    if (this.problem.needs & Need.Runs && !(facingA === facingB && this.hasFreerRun(a, b))) return false;
    if (facingA === facingB || facingA === FREE) return this.isNoWorse(a, b, 0, 0, newMove, firstAside);
    const { margins } = this;
    const price = margins === null ? this.problem.turning.most : margins[facingA * this.directionCount + facingB + 1];
    return price < Infinity && this.isNoWorse(a, b, price, 1, newMove, firstAside);
  }

  /** Whether `a`'s run may end, and may go on, wherever `b`'s may. At a source there is no run. */
  private hasFreerRun(a: number, b: number): boolean {
    const { minRun, maxRun } = this.problem;
    const runA = this.labels.words[a + State] >> 2;
    const runB = this.labels.words[b + State] >> 2;
    return (
      runA === runB || (runA > 0 && runB > 0 && runA >= Math.min(runB, minRun) && (runA <= runB || maxRun === Infinity))
    );
  }

  /** Whether `a`, with these additions, is as good as `b` in the order of the measures and under every limit. */
  isNoWorse(
    a: number,
    b: number,
    addedCost: number,
    addedTurns: number,
    addedMoves: number,
    firstAside: boolean = false,
  ): boolean {
    const { words, costs } = this.labels;
    const { limits } = this.problem;
    const { first, second } = this;
    const cost = costs[a >> 1] + addedCost - costs[b >> 1] * TIE;
    const turns = words[a + Turns] + addedTurns - words[b + Turns];
    const moves = words[a + Moves] + addedMoves - words[b + Moves];
    const lead = first === "cost" ? cost : first === "turns" ? turns : moves;
    if (lead > 0 && !firstAside) return false;
    if (cost > 0 && limits.cost < Infinity && first !== "cost") return false;
    if (turns > 0 && limits.turns < Infinity && first !== "turns") return false;
    if (moves > 0 && limits.moves < Infinity && first !== "moves") return false;
    if (second === undefined || firstAside) return true;
    if ((second === "cost" ? cost : second === "turns" ? turns : moves) <= 0) return true;
    if (lead >= -this.tieWidth) return false;
    this.leastGap = Math.min(this.leastGap, -lead);
    return true;
  }
}
