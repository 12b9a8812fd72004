/** A set of whole numbers below a size, which finds its next member in a step for each 32-fold of the size. */
export class BitTree {
  private readonly words: Int32Array;
  /** Has the words that aren't zero. */
  private readonly summary: BitTree | undefined;

  constructor(size: number) {
    this.words = new Int32Array((size >> 5) + 1);
    this.summary = size < 32 ? undefined : new BitTree(this.words.length);
  }

  set(member: number, isIn: boolean): void {
    const { words } = this;
    const word = member >> 5;
    const old = words[word];
    words[word] = isIn ? old | (1 << member) : old & ~(1 << member);
    if ((old === 0) !== (words[word] === 0)) this.summary?.set(word, isIn);
  }

  /** The least member from `first` on, or -1. `first` may be the size. */
  next(first: number): number {
    let word = first >> 5;
    let bits = this.words[word] & (-1 << first);
    if (bits === 0) {
      word = this.summary ? this.summary.next(word + 1) : -1;
      if (word < 0) return -1;
      bits = this.words[word];
    }
    return 32 * word + 31 - Math.clz32(bits & -bits);
  }

  /** The greatest member below `end`, or -1. `end` may be the size. */
  previous(end: number): number {
    let word = end >> 5;
    let bits = this.words[word] & ~(-1 << end);
    if (bits === 0) {
      word = this.summary ? this.summary.previous(word) : -1;
      if (word < 0) return -1;
      bits = this.words[word];
    }
    return 32 * word + 31 - Math.clz32(bits);
  }
}
