/** The least of a set of pairs (u, v). They are kept with u rising, and so with v falling. */
export class Staircase {
  private readonly us: number[] = [];
  private readonly vs: number[] = [];

  /** Whether some pair is at most this one in both parts. */
  covers(u: number, v: number): boolean {
    const count = this.countUpTo(u);
    return count > 0 && this.vs[count - 1] <= v;
  }

  /** Adds a pair that isn't covered, and drops those that it beats. Gives the u at which the next takes over. */
  add(u: number, v: number): number {
    const { us, vs } = this;
    let first = this.countUpTo(u);
    if (first > 0 && us[first - 1] === u) first--;
    let end = first;
    while (end < vs.length && vs[end] > v) end++;
    const next = end < us.length ? us[end] : Infinity;
    us.splice(first, end - first, u);
    vs.splice(first, end - first, v);
    return next;
  }

  private countUpTo(u: number): number {
    let low = 0;
    for (let high = this.us.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.us[middle] > u) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
