// A coarse stand-in for the sites of cheap cells, which is read in one step. Let r be the heuristic without them. It
// changes by no more than the walk between two cells. So the way from a cell n through a cheap cell c is at least
// r(n) - r(c) plus the rest from c, and at least that rest: a bound that depends on n only through r(n).
// It is admissible and not consistent, so only a search that expands a node again when it improves may use it.

const BANDS = 64;

/** For each band of r, the most that cheap cells can take off it. */
export class Savings {
  private readonly byBand: number[] = new Array(BANDS).fill(0);
  /** It starts as a fraction, so that V8 makes the field a double. */
  private readonly bandsPerUnit: number = 0.5;

  /** The last band takes all past `far`. */
  constructor(far: number) {
    this.bandsPerUnit = BANDS / (far || 1);
  }

  /** A cheap cell by its r, and by its rest less the most that the hop onto it saves. */
  add(plain: number, rest: number): void {
    const { byBand } = this;
    for (let band = this.bandOf(rest); band < BANDS && byBand[band] < plain - rest; band++) byBand[band] = plain - rest;
  }

  lowered(plain: number): number {
    return Math.max(0, plain - this.byBand[this.bandOf(plain)]);
  }

  private bandOf(rest: number): number {
    const band = rest * this.bandsPerUnit;
    return band < BANDS ? (band > 0 ? band | 0 : 0) : BANDS - 1;
  }
}
