/** The least of a set of pairs (u, v), kept with u ascending and so with v descending. */
export class Staircase {
  private readonly us: number[] = [];
  private readonly vs: number[] = [];

  /** Whether some pair is at most this one in both parts. */
  covers(u: number, v: number): boolean {
    const count = this.countBelow(u + 1);
    return count > 0 && this.vs[count - 1] <= v;
  }

  /** Adds a pair of whole numbers that isn't covered, and drops those that it covers. */
  add(u: number, v: number): void {
    const first = this.countBelow(u);
    let end = first;
    while (end < this.vs.length && this.vs[end] >= v) end++;
    this.us.splice(first, end - first, u);
    this.vs.splice(first, end - first, v);
  }

  private countBelow(u: number): number {
    let [low, high] = [0, this.us.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.us[middle] < u) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
