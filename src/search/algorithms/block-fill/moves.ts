import { lengthen } from "../../../queues/grow.js";
import type { Problem } from "../../problem/problem.js";
import { farEnd, linksFrom } from "../../view/hops.js";
import { type Bitboard, BY_OTHER, PENDING, RECORD, SPECIAL } from "./bitboard.js";
import { bitOf, lowestBit, rotate, spread, WEST_EDGE } from "./bits.js";
import { closedHopsOf } from "./closed-hops.js";
import { slideColumns, slideRows } from "./straight-slides.js";

/** In place of a hop's index: a move may be along any hop. */
export const ANY_HOP = -3;

/** A ring of the blocks with pending cells. */
let queue: Int32Array = /* @__PURE__ */ new Int32Array(0);

/** Makes one move from many cells at once, and adds the free cells that it comes to to the level that is being filled. */
export class Moves {
  private readonly free: number;
  private readonly sign: 1 | -1;
  /** Whether `slideRows` and `slideColumns` make the four straight moves. */
  private asRook: boolean;
  /** All bits set where moves keep to the other search's cells, and otherwise 0. */
  private confined: number = 0;
  private readonly deferred: number[] = [];
  /** The special cells that `follow` has passed, as pairs of a block and its cells. Null unless slides cross links. */
  private readonly passed: number[] | null;
  /** For each hop, the cells that exits and fences keep it from entering. */
  private readonly closed: readonly Int32Array[] | null;
  /** The cells that they keep it from leaving. Null also where such a cell may still cross a link. */
  private readonly shutIn: readonly Int32Array[] | null;
  private readonly queueMask: number;
  private queued: number = 0;
  private readonly board: Bitboard;
  private readonly problem: Problem;

  constructor(problem: Problem, board: Bitboard, free: number, sign: 1 | -1) {
    const { view, movement, counts } = problem;
    const { hops, steps } = movement;
    const masks = (view.closedExits ?? view.fences) && closedHopsOf(view.terrain, movement);
    this.problem = problem;
    this.board = board;
    this.free = free;
    this.sign = sign;
    this.asRook = steps.every((hop, direction) => direction & 1 || (hop >= 0 && (counts.turns || hops[hop].range > 1)));
    this.passed = counts.turns ? view.links && [] : null;
    this.closed = masks && (sign > 0 ? masks.forward : masks.reverse);
    this.shutIn = masks && this.passed === null ? (sign > 0 ? masks.reverse : masks.forward) : null;
    this.queueMask = (1 << (32 - Math.clz32(board.blockCount))) - 1;
    queue = lengthen(queue, this.queueMask + 1);
  }

  /** From now on, moves keep to the cells in the other search's levels. */
  confine(): void {
    this.confined = -1;
    this.asRook = false;
  }

  /** From the cells in this range of the log, along one hop or `ANY_HOP`. */
  makeFrom(start: number, end: number, only: number): void {
    const { board, free, deferred } = this;
    const { view, movement, counts } = this.problem;
    const { hops, shape } = movement;
    if (view.links !== null && counts.moves) this.takeLinks(start, end);
    const asRook = this.asRook && only === ANY_HOP;
    if (asRook) {
      board.reserve(2 * board.blockCount);
      slideRows(board, free, start, end, deferred);
      slideColumns(board, free, start, end, deferred);
      if (shape === "4-way" && deferred.length === 0) return;
    }
    board.reserve(board.blockCount);
    for (let index = 0; index < hops.length; index++) {
      const { dx, dy, direction } = hops[index];
      if (asRook && Math.abs(dx) + Math.abs(dy) === 1) {
        const travel = this.sign > 0 ? direction : direction ^ 4;
        for (let i = 0; i < deferred.length; i += 3) {
          if (deferred[i] === travel) this.setOut(index, deferred[i + 1], deferred[i + 2]);
        }
      } else if (only === ANY_HOP || only === index) {
        for (let i = start; i < end; i += 2) this.setOut(index, board.log[i] & -RECORD, board.log[i + 1]);
      }
      if (this.queued === 0) continue;
      this.follow(index);
      if (this.passed?.length) this.crossLinks(this.passed, index);
    }
    if (deferred.length > 0) deferred.length = 0;
  }

  /** Queues cells for a hop. In a maze of fences most can't make it, and leaving those out often spares the whole pass. */
  private setOut(index: number, block: number, cells: number): void {
    const { shutIn } = this;
    const stuck = shutIn === null ? 0 : shutIn[index][block / RECORD] & ~this.board.words[block | this.free];
    this.enqueue(block, cells & ~stuck);
  }

  private enqueue(block: number, cells: number): void {
    const { words } = this.board;
    const pending = words[block | PENDING];
    words[block | PENDING] = pending | cells;
    queue[this.queued & this.queueMask] = block;
    this.queued += +(pending === 0) & +(cells !== 0);
  }

  /** The cells of a block that no move may leave or enter. */
  private outside(block: number): number {
    return this.board.words[block | (this.free ^ 1)] & this.confined;
  }

  /**
   * Empties the queue along any hop. A pending cell that is free has just been landed on, if exits, fences and flanks
   * allow, and any other sets out on a move. Slides that come into one block while it waits go on together.
   */
  private follow(index: number): void {
    const { board, free, sign, passed, closed, queueMask } = this;
    const { words } = board;
    const hop = this.problem.movement.hops[index];
    const slides = this.problem.counts.turns || hop.range > 1;
    const dx = (sign * hop.dx) | 0;
    const dy = (sign * hop.dy) | 0;
    // A hop rotates a word. It stays in its column of blocks if it lands on `sameColumn`, and likewise for `sameRow`.
    const bits = 8 * dy + dx;
    const bitsAcross = bits - 8 * Math.sign(dx);
    const sameColumn = Math.imul(WEST_EDGE, dx >= 0 ? (255 << dx) & 255 : 255 >> -dx);
    // Each shift is made in two halves, since one of 32 would be none.
    const sameRow = dy >= 0 ? (-1 << (4 * dy)) << (4 * dy) : ((-1 >>> (-4 * dy)) >>> (-4 * dy)) | 0;
    const across = Math.sign(dx) * RECORD;
    const down = Math.sign(dy) * board.stride;
    for (let head = 0; head < this.queued; head++) {
      const block = queue[head & queueMask];
      const inside = ~this.outside(block);
      const pending = words[block | PENDING] & inside;
      words[block | PENDING] = 0;
      const sources = pending & ~words[block | free];
      if (pending === 0) continue;
      let allowed = words[block | free] & inside;
      if (closed !== null) allowed &= ~closed[index][block / RECORD];
      if (hop.flanks > 0) allowed &= board.pastFlanks(block, dx, dy, hop.flanks);
      const inner = allowed & sameColumn & sameRow;
      const leaving = slides ? spread(sources | (pending & allowed), inner, bits) : sources;
      const landed = rotate(leaving, bits);
      const landedAcross = rotate(leaving, bitsAcross) & ~sameColumn;
      board.reach(block | BY_OTHER, (pending & allowed) | (landed & inner));
      if (passed !== null && (leaving & words[block | SPECIAL]) !== 0)
        passed.push(block, leaving & words[block | SPECIAL]);
      this.enqueue(block + down, landed & sameColumn & ~sameRow & words[(block + down) | free]);
      this.enqueue(block + across, landedAcross & sameRow & words[(block + across) | free]);
      this.enqueue(block + across + down, landedAcross & ~sameRow & words[(block + across + down) | free]);
    }
    this.queued = 0;
  }

  /** Where a link is a move: from the cells in this range of the log. */
  private takeLinks(start: number, end: number): void {
    const { board } = this;
    board.reserve(board.blockCount);
    for (let i = start; i < end; i += 2) {
      const block = board.log[i] & -RECORD;
      const cells = board.log[i + 1] & board.words[block | SPECIAL];
      if (cells !== 0) this.reachFarEnds(block, cells & ~this.outside(block));
    }
  }

  /**
   * A link keeps the facing, so a slide that passes one goes on from its far end. No far end is free until this hop is
   * done, so each sets out once.
   */
  private crossLinks(passed: number[], index: number): void {
    const { board, free } = this;
    const arrivals: number[] = [];
    for (let i = 0; i < passed.length; i += 2) {
      this.reachFarEnds(passed[i], passed[i + 1], (block, cell) => {
        board.words[block | free] ^= cell;
        arrivals.push(block, cell);
        this.enqueue(block, cell);
      });
      if (i + 2 === passed.length && this.queued > 0) this.follow(index);
    }
    passed.length = 0;
    for (let i = 0; i < arrivals.length; i += 2) board.words[arrivals[i] | free] |= arrivals[i + 1];
  }

  /** Adds to the level each free cell that a link leads to from these cells of a block. */
  private reachFarEnds(from: number, cells: number, visit?: (block: number, cell: number) => void): void {
    const { board, free, sign } = this;
    const { view } = this.problem;
    for (let rest = cells; rest !== 0; rest &= rest - 1) {
      const near = board.pointOf(from, lowestBit(rest));
      for (const link of linksFrom(view, view.cellAt(near.x, near.y), sign)) {
        const { x, y } = view.pointOf(farEnd(link, sign));
        const block = board.blockOf(x, y);
        const cell = bitOf(x, y) & board.words[block | free] & ~this.outside(block);
        if (cell === 0) continue;
        board.reach(block | BY_OTHER, cell);
        visit?.(block, cell);
      }
    }
  }
}
