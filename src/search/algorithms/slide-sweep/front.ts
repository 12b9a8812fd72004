import type { Hop } from "../../../model/movement.js";
import { grow } from "../../../queues/grow.js";

/** Work space that the two fronts of a sweep share, each with a place for every word of the grid. */
interface SweepSpace {
  /** The distance from a word to the one below it. */
  readonly stride: number;
  readonly open: Int32Array;
  /** The cells that the current move has reached, and the list of their words. */
  readonly reached: Int32Array;
  readonly reachedWords: Int32Array;
  /** A queue of slides under way: a word, then the cells that have arrived in it. */
  readonly carried: Int32Array;
}

/** One end's breadth-first search by whole moves, with the cells of a row 32 to a word. */
export class SweepFront {
  /** The open cells that this front has not reached. */
  readonly free: Int32Array;
  /** Each level's words in rising order, as pairs of a word and its cells. Routes are walked back through it. */
  log: Int32Array = new Int32Array(1024);
  /** Where each level begins in the log, and where the last one ends. */
  levels: number[] = [0];
  private reachedCount: number = 0;
  private readonly space: SweepSpace;

  constructor(space: SweepSpace) {
    this.free = space.open.slice();
    this.space = space;
  }

  frontierSize(): number {
    return this.levels[this.levels.length - 1] - this.levels[this.levels.length - 2];
  }

  reach(word: number, cells: number): void {
    const { reached, reachedWords } = this.space;
    reachedWords[this.reachedCount] = word;
    this.reachedCount += +(reached[word] === 0);
    reached[word] |= cells;
  }

  /** Makes the cells reached since the last level the next one. */
  closeLevel(): void {
    const { reached, reachedWords } = this.space;
    let end = this.levels[this.levels.length - 1];
    while (end + 2 * this.reachedCount > this.log.length) this.log = grow(this.log, 2 * this.log.byteLength);
    for (const word of reachedWords.subarray(0, this.reachedCount).sort()) {
      this.log[end++] = word;
      this.log[end++] = reached[word];
      this.free[word] &= ~reached[word];
      reached[word] = 0;
    }
    this.reachedCount = 0;
    this.levels.push(end);
  }

  /** Makes ready for the next search, even after one that ran out of space. */
  clear(): void {
    const { open, reached, reachedWords } = this.space;
    for (let i = this.levels[this.levels.length - 1] - 2; i >= 0; i -= 2) this.free[this.log[i]] = open[this.log[i]];
    while (this.reachedCount > 0) reached[reachedWords[--this.reachedCount]] = 0;
    this.levels = [0];
  }

  levelHas(level: number, word: number, cells: number): boolean {
    for (let low = this.levels[level] >> 1, high = this.levels[level + 1] >> 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.log[2 * middle] === word) return (this.log[2 * middle + 1] & cells) !== 0;
      if (this.log[2 * middle] < word) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  /**
   * Moves the whole frontier along one vector. It goes through the words in the order of travel, merging the frontier
   * with the slides under way, so each word is visited once however many slides cross it. Earlier levels stop a slide.
   */
  sweep({ dx, dy, range, flanks }: Hop, sign: number): void {
    const { free, log, levels } = this;
    const { carried, stride, open } = this.space;
    const across = (sign * dx) | 0;
    const shift = across & 31;
    const offset = sign * dy * stride + (across >> 5);
    const onward = (dy === 0 ? across : sign * dy) > 0 ? 1 : -1;
    const slides = range > 1;
    const [first, end] = [levels[levels.length - 2], levels[levels.length - 1]];
    let i = onward > 0 ? first : end - 2;
    for (let head = 0, tail = 0; (i >= first && i < end) || head < tail; ) {
      const order = head === tail ? -1 : i < first || i >= end ? 1 : onward * (log[i] - carried[head]);
      const word = order <= 0 ? log[i] : carried[head];
      let cells = 0;
      if (order <= 0) {
        cells = log[i + 1];
        i += 2 * onward;
      }
      if (order >= 0) {
        cells |= carried[head + 1];
        head += 2;
      }
      if (dy === 0 && slides) cells = this.slideWithin(word, cells, across);
      // A shifted word straddles two. The nearer goes first, which keeps the queue in order.
      for (let part = 0; part < 2; part++) {
        const upper = onward > 0 ? part : 1 - part;
        const to = word + offset + upper;
        if (to < 0 || to >= free.length) continue;
        let landed = free[to] & (upper === 0 ? cells << shift : (cells >>> 1) >>> ~shift);
        if (landed === 0) continue;
        if (flanks > 0) {
          // One flank of a diagonal step is in the row that it leaves, and the other in the row where it lands.
          const behind = open[to - sign * dy * stride];
          const beside =
            upper === 0 ? open[word + sign * dy * stride] << shift : (open[word + sign * dy * stride] >>> 1) >>> ~shift;
          landed &= flanks === 2 ? behind & beside : behind | beside;
          if (landed === 0) continue;
        }
        this.reach(to, landed);
        if (!slides || to === word) continue;
        if (tail > head && carried[tail - 2] === to) {
          carried[tail - 1] |= landed;
        } else {
          carried[tail++] = to;
          carried[tail++] = landed;
        }
      }
    }
  }

  /** Slides along a row inside one word, doubling the stride: `clear` has the cells that end that many free hops. */
  private slideWithin(word: number, seeds: number, across: number): number {
    let cells = seeds;
    for (let shift = Math.abs(across), clear = this.free[word]; shift < 32; shift *= 2) {
      cells |= clear & (across > 0 ? cells << shift : cells >>> shift);
      clear &= across > 0 ? clear << shift : clear >>> shift;
    }
    return cells;
  }
}
