import { lengthen } from "../../../queues/grow.js";
import type { Problem } from "../../problem/problem.js";
import { farEnd, linksFrom } from "../../view/hops.js";
import { type Bitboard, OPEN, PENDING, RECORD, SPECIAL } from "./bitboard.js";
import {
  bitOf,
  EAST_EDGE,
  lowestBit,
  rotate,
  spread,
  spreadEast,
  spreadNorth,
  spreadSouth,
  spreadWest,
  WEST_EDGE,
} from "./bits.js";
import { closedHopsOf } from "./closed-hops.js";

/** In place of a hop's index: a move may be along any hop. */
export const ANY_HOP = -3;

const [NORTH, EAST, SOUTH, WEST] = [0, 2, 4, 6];

/** A ring of the blocks with pending cells. */
let queue: Int32Array = /* @__PURE__ */ new Int32Array(0);

/** Makes one move from many cells at once, and adds the cells that it comes to, and that aren't seen, to the level. */
export class Moves {
  /** The field with the cells that a move may enter. */
  within: number = OPEN;
  private readonly seen: number;
  private readonly sign: 1 | -1;
  /** Whether the piece slides along all of north, east, south and west. */
  private readonly isRook: boolean;
  /** What `slideAsRook` leaves to `follow`, as triples of a direction, a block and its cells. */
  private readonly deferred: number[] = [];
  /** The special cells that `follow` has passed, as pairs of a block and its cells. Null where there is no link. */
  private readonly passed: number[] | null;
  private readonly closed: readonly Int32Array[] | null;
  private readonly queueMask: number;
  private queued: number = 0;
  private readonly board: Bitboard;
  private readonly problem: Problem;

  constructor(problem: Problem, board: Bitboard, seen: number, sign: 1 | -1) {
    const { view, movement, counts } = problem;
    const { hops, steps } = movement;
    const masks = (view.closedExits ?? view.fences) && closedHopsOf(view.terrain, movement);
    this.problem = problem;
    this.board = board;
    this.seen = seen;
    this.sign = sign;
    this.isRook = steps.every(
      (hop, direction) => direction % 2 === 1 || (hop >= 0 && (counts.turns || hops[hop].range > 1)),
    );
    this.passed = view.links && [];
    this.closed = masks && (sign > 0 ? masks.forward : masks.reverse);
    this.queueMask = (1 << (32 - Math.clz32(board.blockCount))) - 1;
    queue = lengthen(queue, this.queueMask + 1);
  }

  /** From the cells in this range of the log, along one hop or `ANY_HOP`. */
  makeFrom(start: number, end: number, only: number): void {
    const { deferred, board } = this;
    const { hops, shape } = this.problem.movement;
    const asRook = this.isRook && only === ANY_HOP;
    if (asRook) this.slideAsRook(start, end);
    if (asRook && shape === "4-way" && deferred.length === 0) return;
    for (let index = 0; index < hops.length; index++) {
      const { dx, dy, direction } = hops[index];
      if (asRook && Math.abs(dx) + Math.abs(dy) === 1) {
        const travel = this.sign > 0 ? direction : direction ^ 4;
        for (let i = 0; i < deferred.length; i += 3)
          if (deferred[i] === travel) this.enqueue(deferred[i + 1], deferred[i + 2]);
      } else if (only === ANY_HOP || only === index) {
        for (let i = start; i < end; i += 2) this.enqueue(board.log[i], board.log[i + 1]);
      }
      if (this.queued > 0) this.followWithLinks(index);
    }
    deferred.length = 0;
  }

  /** The four straight slides together, as far as a block with a special cell. It is twice as fast as `follow`. */
  private slideAsRook(start: number, end: number): void {
    const { board, seen, within, deferred } = this;
    const { words, log, stride } = board;
    for (let i = start; i < end; i = (i + 2) | 0) {
      const home = log[i];
      const from = log[i | 1] & words[home | within];
      if (from === 0) continue;
      if (words[home | SPECIAL] !== 0) {
        deferred.push(NORTH, home, from, EAST, home, from, SOUTH, home, from, WEST, home, from);
        continue;
      }
      let free = words[home | within] & ~words[home | seen];
      let east = from;
      let west = from;
      let south = from;
      let north = from;
      if (free !== 0) {
        east = spreadEast(from, free);
        west = spreadWest(from, free);
        south = spreadSouth(from, free);
        north = spreadNorth(from, free);
        board.reach(home, (east | west | south | north) & free);
      }
      for (let block = (home + RECORD) | 0; ; block = (block + RECORD) | 0) {
        free = words[block | within] & ~words[block | seen];
        east = (east >>> 7) & WEST_EDGE & free;
        if (east === 0) break;
        if (words[block | SPECIAL] !== 0) {
          deferred.push(EAST, block, east);
          break;
        }
        east = spreadEast(east, free);
        board.reach(block, east);
      }
      for (let block = (home - RECORD) | 0; ; block = (block - RECORD) | 0) {
        free = words[block | within] & ~words[block | seen];
        west = (west << 7) & EAST_EDGE & free;
        if (west === 0) break;
        if (words[block | SPECIAL] !== 0) {
          deferred.push(WEST, block, west);
          break;
        }
        west = spreadWest(west, free);
        board.reach(block, west);
      }
      for (let block = (home + stride) | 0; ; block = (block + stride) | 0) {
        free = words[block | within] & ~words[block | seen];
        south = (south >>> 24) & free;
        if (south === 0) break;
        if (words[block | SPECIAL] !== 0) {
          deferred.push(SOUTH, block, south);
          break;
        }
        south = spreadSouth(south, free);
        board.reach(block, south);
      }
      for (let block = (home - stride) | 0; ; block = (block - stride) | 0) {
        free = words[block | within] & ~words[block | seen];
        north = (north << 24) & free;
        if (north === 0) break;
        if (words[block | SPECIAL] !== 0) {
          deferred.push(NORTH, block, north);
          break;
        }
        north = spreadNorth(north, free);
        board.reach(block, north);
      }
    }
  }

  /**
   * A link keeps the facing, so a slide that passes one goes on from its far end. Each far end counts as seen until this
   * hop is done, so that it sets out only once.
   */
  private followWithLinks(index: number): void {
    const { board, passed, seen, sign } = this;
    const { view } = this.problem;
    this.follow(index);
    if (passed === null) return;
    const arrivals: number[] = [];
    for (let i = 0; i < passed.length; i += 2) {
      for (let cells = passed[i + 1]; cells !== 0; cells &= cells - 1) {
        const from = board.pointOf(passed[i], lowestBit(cells));
        for (const link of linksFrom(view, view.cellAt(from.x, from.y), sign)) {
          const { x, y } = view.pointOf(farEnd(link, sign));
          if (board.has(seen, x, y) || !board.has(this.within, x, y)) continue;
          const [block, bit] = [board.blockOf(x, y), bitOf(x, y)];
          board.reach(block, bit);
          board.words[block | seen] |= bit;
          arrivals.push(block, bit);
          this.enqueue(block, bit);
        }
      }
      if (i + 2 === passed.length && this.queued > 0) this.follow(index);
    }
    passed.length = 0;
    for (let i = 0; i < arrivals.length; i += 2) board.words[arrivals[i] + seen] ^= arrivals[i + 1];
  }

  private enqueue(block: number, cells: number): void {
    const { words } = this.board;
    const pending = words[block | PENDING];
    const added = cells & words[block | this.within];
    words[block | PENDING] = pending | added;
    queue[this.queued & this.queueMask] = block;
    this.queued += +(pending === 0) & +(added !== 0);
  }

  /**
   * Empties the queue along any hop. A pending cell that is seen sets out on a move, and any other has just been landed
   * on, if exits, fences and flanks allow. Slides that come into one block while it waits go on together.
   */
  private follow(index: number): void {
    const { board, seen, within, sign, passed, closed, queueMask } = this;
    const { words } = board;
    const hop = this.problem.movement.hops[index];
    const { flanks } = hop;
    const slides = this.problem.counts.turns || hop.range > 1;
    const dx = (sign * hop.dx) | 0;
    const dy = (sign * hop.dy) | 0;
    // A hop rotates a word. It lands in the same column of blocks on `sameColumn`, and in the same row on `sameRow`.
    const bits = 8 * dy + dx;
    const bitsAcross = bits - 8 * Math.sign(dx);
    const sameColumn = Math.imul(WEST_EDGE, dx >= 0 ? (255 << dx) & 255 : 255 >> -dx);
    const sameRow = dy >= 0 ? (-1 << (4 * dy)) << (4 * dy) : ((-1 >>> (-4 * dy)) >>> (-4 * dy)) | 0;
    const across = Math.sign(dx) * RECORD;
    const down = Math.sign(dy) * board.stride;
    for (let head = 0; head < this.queued; head++) {
      const block = queue[head & queueMask];
      const known = words[block | seen];
      let free = words[block | within] & ~known;
      if (closed !== null) free &= ~closed[index][block >> 3];
      if (flanks > 0) free &= board.pastFlanks(block, dx, dy, flanks);
      const pending = words[block | PENDING];
      words[block | PENDING] = 0;
      const inner = free & sameColumn & sameRow;
      const leaving = slides ? spread(pending & (known | free), inner, bits) : pending & known;
      const landed = rotate(leaving, bits);
      board.reach(block, (pending & free) | (landed & inner));
      if (passed !== null && (leaving & words[block | SPECIAL]) !== 0)
        passed.push(block, leaving & words[block | SPECIAL]);
      const landedAcross = rotate(leaving, bitsAcross) & ~sameColumn;
      this.enqueue(block + down, landed & sameColumn & ~sameRow & ~words[block + down + seen]);
      this.enqueue(block + across, landedAcross & sameRow & ~words[block + across + seen]);
      this.enqueue(block + across + down, landedAcross & ~sameRow & ~words[block + across + down + seen]);
    }
    this.queued = 0;
  }
}
