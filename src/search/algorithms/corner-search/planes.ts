// The rules of rules.ts among walls alone, for 32 cells at a time. A plane has a bit for each cell, from the low bit of a
// word to the high, so a cell's neighbour is a shift away and a rule is a product of shifted planes. A process's first
// query pays for each loop that V8 must compile, so nearly all the work is in one. A test compares the two forms of the rules.

import type { CornerRules, Cut } from "./rules.js";

const NOT = -1;

/** Some cells, as a word for each of a list of a plane's words. It is built up as a product. */
export class CellSet {
  /** With one to spare, for `intersect` to read. */
  readonly words: Int32Array;

  constructor(
    readonly numbers: Int32Array,
    /** 0, 1, 2 and so on, as many as the numbers. */
    private readonly places: Int32Array,
    /** The empty words before and after the cells of a plane, so that a shift needs no test. */
    private readonly margin: number,
  ) {
    this.words = new Int32Array(numbers.length + 1);
  }

  everywhere(): this {
    this.words.fill(-1);
    return this;
  }

  /** Keeps the cells that have a cell of the plane at this offset, or with `NOT` that don't. */
  where(plane: Int32Array, offset: number, flip: number = 0): this {
    intersect(this.words, this.numbers, plane, this.margin + (offset >> 5), offset & 31, ~(-2 << ~offset), flip);
    return this;
  }

  and(others: CellSet, flip: number = 0): this {
    intersect(this.words, this.places, others.words, 0, 0, -1, flip);
    return this;
  }
}

/** Each result is good until the next call. */
export class Planes {
  /** The numbers of all words. */
  private readonly all: Int32Array;
  private readonly margin: number;
  private readonly open: Int32Array;
  /** For each direction, the cells with a legal step that way. */
  private readonly steps: Int32Array[] = [];
  /** Room for products over the whole map, and over the words near a wall's corner. No rule finds anything elsewhere. */
  private readonly whole: CellSet[];
  private readonly near: CellSet[];

  /** `bytes` has 1 for each open cell, and fills whole words of a plane. It is left with all the piece's steps for each. */
  constructor(
    private readonly rules: CornerRules,
    private readonly offsets: Int32Array,
    bytes: Uint8Array,
  ) {
    const stride = offsets[4];
    this.margin = (((rules.radius + 2) * stride) >> 5) + 2;
    this.all = new Int32Array(bytes.length >> 5);
    this.open = new Int32Array(this.all.length + 2 * this.margin);
    pack(
      new Int32Array(bytes.buffer),
      rules.gentle === 1 ? 255 : 0b01010101,
      this.open.subarray(this.margin),
      this.all,
    );
    this.whole = this.roomFor(this.all, 2);
    for (let direction = 0; direction < 8; direction += rules.gentle)
      this.steps[direction] = this.stepsToward(direction);
    // The first wall that a slide or a cut meets has open cells on two adjacent sides.
    const corners = this.whole[0].everywhere().where(this.open, 0, NOT);
    for (const side of [1, stride]) corners.and(this.walledAt(side, -side), NOT);
    this.near = this.roomFor(wordsAround(corners.words, stride, rules.radius), 5);
  }

  /** The open cells with no step in a direction. */
  ends(direction: number): CellSet {
    return this.whole[0].everywhere().where(this.open, 0).where(this.steps[direction], 0, NOT);
  }

  /**
   * Visits the cells where each sharp turn is tight, and then the corners for each side. `turns` has what each turn adds
   * to a direction: the two gentle ones, and then the sharp ones.
   */
  forEachTurn(direction: number, turns: readonly number[], visit: (cells: CellSet, turn: number) => void): void {
    // `loose` and `slides` work in the first four, and leave their result in the second.
    const [found, noneTight] = [this.near[0], this.near[4]];
    noneTight.everywhere();
    for (let turn = 2; turn < turns.length; turn++) {
      const loose = this.loose(direction, (direction + turns[turn]) & 7);
      noneTight.and(loose);
      visit(found.everywhere().and(loose, NOT), turn);
    }
    for (let side = 0; side < 2; side++) {
      const plain = this.slides((direction - turns[side]) & 7, direction).and(noneTight);
      visit(found.everywhere().and(plain, NOT), side);
    }
  }

  /** All but the cells where a run can make this turn, and `CornerRules.depthOfCut` finds it tight. */
  private loose(from: number, to: number): CellSet {
    const { steps, offsets } = this;
    const { direction, length, depth } = this.rules.cutOf(from, to) as Cut;
    const [tight, loose, legs, cut] = this.near;
    loose.everywhere();
    legs.everywhere();
    for (let m = 1; m <= depth; m++) {
      const before = -m * offsets[from];
      legs.where(steps[from], before).where(steps[to], Math.imul(m - 1, offsets[to]));
      cut.everywhere();
      for (let i = 0; i < m * length; i++) cut.where(steps[direction], before + Math.imul(i, offsets[direction]));
      loose.and(tight.everywhere().and(legs).and(cut, NOT), NOT);
    }
    return loose;
  }

  /** All but the cells where a run can arrive, and `CornerRules.stopsSlide`. */
  private slides(from: number, direction: number): CellSet {
    const { steps, offsets } = this;
    const [stops, slides, goesOn, bends] = this.near;
    const slid = -offsets[from];
    const behind = slid - offsets[direction];
    slides.everywhere().where(steps[direction], behind).where(steps[from], slid);
    if (this.rules.gentle === 1) {
      goesOn.everywhere().where(steps[direction], slid);
      if ((direction & 1) === 0) goesOn.where(steps[direction], slid + offsets[direction]);
      bends.everywhere().where(steps[(2 * direction - from) & 7], 0);
      slides.and(bends.and(goesOn, NOT), NOT);
    }
    stops.everywhere().where(steps[direction], -offsets[direction]).where(this.open, behind).and(slides, NOT);
    return slides.everywhere().and(stops, NOT);
  }

  private stepsToward(direction: number): Int32Array {
    const { open, offsets } = this;
    const cells = this.whole[0].everywhere().where(open, 0).where(open, offsets[direction]);
    const flanks = direction & 1 ? this.rules.movement.flanks : 0;
    const [left, right] = [offsets[(direction - 1) & 7], offsets[(direction + 1) & 7]];
    if (flanks === 2) cells.where(open, left).where(open, right);
    if (flanks === 1) cells.and(this.walledAt(left, right), NOT);
    const plane = new Int32Array(open.length);
    plane.set(cells.words.subarray(0, -1), this.margin);
    return plane;
  }

  private walledAt(one: number, other: number): CellSet {
    return this.whole[1].everywhere().where(this.open, one, NOT).where(this.open, other, NOT);
  }

  private roomFor(numbers: Int32Array, count: number): CellSet[] {
    return Array.from({ length: count }, () => new CellSet(numbers, this.all.subarray(0, numbers.length), this.margin));
  }
}

/** `low` has the bits that a shift right leaves. */
function intersect(
  words: Int32Array,
  numbers: Int32Array,
  plane: Int32Array,
  first: number,
  shift: number,
  low: number,
  flip: number,
): void {
  for (let i = 0; i < numbers.length; i++) {
    const at = (numbers[i] + first) | 0;
    words[i] &= (((plane[at] >> shift) & low) | ((plane[(at + 1) | 0] << 1) << ~shift)) ^ flip;
  }
}

/** Fills a plane, numbers its words, and multiplies the bytes. The product gathers two bits from each of four bytes in its top byte. */
function pack(quads: Int32Array, factor: number, plane: Int32Array, numbers: Int32Array): void {
  for (let i = 0; i < quads.length; i += 2) {
    plane[i >> 3] |= (Math.imul(quads[i] | (quads[i + 1] << 4), 0x01020408) >>> 24) << (4 * i);
    numbers[i >> 3] = i >> 3;
    quads[i] = Math.imul(quads[i], factor);
    quads[i + 1] = Math.imul(quads[i + 1], factor);
  }
}

/** The numbers of the words that have a cell within `radius` of one of these, and of a few more. */
function wordsAround(words: Int32Array, stride: number, radius: number): Int32Array {
  const count = words.length - 1;
  const isNear = new Uint8Array(count);
  for (let word = 0; word < count; word++) {
    if (words[word] === 0) continue;
    const first = 32 * word + 31 - Math.clz32(words[word] & -words[word]) - radius;
    const last = 32 * word + 31 - Math.clz32(words[word]) + radius;
    for (let shift = -radius * stride; shift <= radius * stride; shift += stride) {
      const end = Math.min(count - 1, (last + shift) >> 5);
      for (let near = Math.max(0, (first + shift) >> 5); near <= end; near++) isNear[near] = 1;
    }
  }
  const numbers = new Int32Array(count);
  let listed = 0;
  for (let word = 0; word < count; listed += isNear[word++]) numbers[listed] = word;
  return numbers.subarray(0, listed);
}
