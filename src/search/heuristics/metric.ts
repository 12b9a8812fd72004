import type { Movement } from "../../model/movement.js";
import type { Norm } from "../../model/norm.js";

/** A lower bound on one measure of a walk across some columns and rows: the greatest of three weighted sums of them. */
export class Metric {
  constructor(
    private readonly perColumn: number,
    private readonly perRow: number,
    /** The weight of the other axis, in the sums that `perColumn` and `perRow` lead. */
    private readonly perOther: number,
    /** The weight of both, in the third sum. */
    private readonly perEither: number,
  ) {}

  /** Equal for equal metrics. */
  get key(): string {
    return `${this.perColumn} ${this.perRow} ${this.perOther} ${this.perEither}`;
  }

  walk(across: number, down: number): number {
    const byAxis = greater(this.byColumns(across, down), this.byRows(across, down));
    return this.perEither === 0 ? byAxis : greater(byAxis, this.perEither * (across + down));
  }

  /** The weights of the columns and the rows in the sum that is greatest here. */
  slopesAt(across: number, down: number, slopes: Float64Array): void {
    const byColumns = this.byColumns(across, down);
    const byRows = this.byRows(across, down);
    slopes[0] = byColumns >= byRows ? this.perColumn : this.perOther;
    slopes[1] = byColumns >= byRows ? this.perOther : this.perRow;
    if (this.perEither * (across + down) > greater(byColumns, byRows)) slopes.fill(this.perEither);
  }

  private byColumns(across: number, down: number): number {
    return this.perColumn * across + this.perOther * down;
  }

  private byRows(across: number, down: number): number {
    return this.perRow * down + this.perOther * across;
  }
}

/** `Math.max` of two finite numbers that are of like size, with no branch for the processor to mispredict. */
function greater(a: number, b: number): number {
  return 0.5 * (a + b + Math.abs(a - b));
}

/** For cost, at this much for each unit of a norm. A straight line is bounded by the octagon around its circle. */
export function costMetric(norm: Norm, unit: number): Metric {
  if (typeof norm === "number") return new Metric(unit, unit, unit * norm, 0);
  if (norm === "line") return new Metric(unit, unit, 0, unit * Math.SQRT1_2);
  return norm === "half columns" ? new Metric(0, unit, 0, unit / 2) : new Metric(unit, 0, 0, unit / 2);
}

/** For moves: no move leaves the octagon that holds all of the piece's moves. */
export function moveMetric({ hops }: Movement): Metric {
  let [across, down, both] = [1, 1, 1];
  for (const { dx, dy, range } of hops) {
    // Best-first order may scan a cell once for each unit of range, so long slides get no bound, and go breadth first.
    const times = range <= 4 ? range : Infinity;
    across = Math.max(across, Math.abs(dx) * times || times);
    down = Math.max(down, Math.abs(dy) * times || times);
    both = Math.max(both, (Math.abs(dx) + Math.abs(dy)) * times);
  }
  // The bound is rounded up afterwards, so rounding in these quotients must never carry it past a whole number.
  const margin = 1 - 2 ** -40;
  return new Metric(margin / across, margin / down, 0, margin / both);
}
