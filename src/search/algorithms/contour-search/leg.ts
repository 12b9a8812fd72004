// The search between two cells, with no link. A state's key is its weight so far plus the Manhattan distance to the end,
// with its own cell at the usual cost: what a cell costs more or less than that is paid on leaving it. So a step differs
// from the plain one only by the cell that it leaves, and the steps out of scalar cells are made here, one at a time.
//
// A step out of a cheap cell can lower the key. The contours above the new key are then made afresh, so each state ends
// with its least key. A route's keys exceed its last by no more than its cheap cells save, so the search runs that much further.
//
// The first cell and the neighbours of the last are scalar too, and no step returns to the first or goes on from the last.
// So the ways out of the one and into the other are known by direction, though a state has only an axis.

import { DX, DY } from "../../../model/direction.js";
import type { Point } from "../../../model/point.js";
import { EXITS_OR_FENCES, TERRAIN_OR_TOLLS } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { letsLeave } from "../../view/hops.js";
import { type Bitboard, RECORD } from "../block-fill/bitboard.js";
import { lowestBit } from "../block-fill/bits.js";
import { Contours, SCALAR } from "./contours.js";
import type { Scale } from "./scale.js";

/** What the legs of one query share. */
export interface LegSetting {
  readonly problem: Problem;
  readonly scale: Scale;
  readonly board: Bitboard;
  /** The cheap cells, each with the weight that it saves. */
  readonly discounts: readonly (Point & { readonly weight: number })[];
  /** How many more words of contours may be closed. */
  budget: number;
}

/** A step out of a scalar cell, by the state that it leads to. */
interface Entry extends Point {
  readonly axis: number;
  readonly key: number;
}

/** Here a *side* is half a compass direction: 0 for north, and so on clockwise. */
export class Leg {
  /** For each side, the least weight that comes to the end heading that way. */
  readonly arrivals: number[] = [Infinity, Infinity, Infinity, Infinity];
  /** The cells that `sidesBack` passed as plain, and that aren't. */
  readonly misread: Point[] = [];
  private readonly contours: Contours;
  /** In rising order of their keys, and the first that is not yet in a contour. */
  private readonly entries: Entry[] = [];
  private nextEntry: number = 0;
  /** The least key among the entries of each state. */
  private readonly leastKeys = new Map<number, number>();
  /** The last key to close. */
  private lastKey: number = Infinity;

  /** Arrivals are wanted up to `most`, and up to `margin` above the best. */
  constructor(
    private readonly setting: LegSetting,
    private readonly from: Point,
    /** For each side, the weight of setting off that way. */
    private readonly departures: readonly number[],
    private readonly to: Point,
    public most: number,
    private readonly margin: number,
  ) {
    this.contours = new Contours(setting.board, to, 2 * setting.scale.step, setting.scale.turn);
  }

  /** Fills in the arrivals, of which those up to `most` are then exact. Returns false if it gave up. */
  search(): boolean {
    const { setting, contours, entries, from } = this;
    this.lastKey = this.most + this.savings();
    for (let side = 0; side < 4; side++) this.step(from.x, from.y, side, this.keyOfDeparture(side));
    for (;;) {
      const key = Math.min(contours.nextKey, this.nextEntry < entries.length ? entries[this.nextEntry].key : Infinity);
      if (key > this.lastKey || key === Infinity) break;
      if (setting.budget < 0 || key > Number.MAX_SAFE_INTEGER) return false;
      for (; this.nextEntry < entries.length && entries[this.nextEntry].key === key; this.nextEntry++) {
        const { x, y, axis } = entries[this.nextEntry];
        contours.add(x, y, axis);
      }
      setting.budget -= contours.advance(key);
      if (contours.scalars.length > 0) this.leaveScalars(key);
    }
    return (
      setting.scale.isExact && this.arrivals.every((weight) => weight <= Number.MAX_SAFE_INTEGER || weight === Infinity)
    );
  }

  /**
   * The sides of the steps of an exact arrival, last first. No neighbour's key is less than this state's, less the weight of
   * the way between them. So one that is closed with at most that key lies on a best route.
   */
  sidesBack(lastSide: number): number[] {
    const { contours, from, to } = this;
    const { turn } = this.setting.scale;
    const mayMisread = (this.setting.problem.needs & (TERRAIN_OR_TOLLS | EXITS_OR_FENCES)) !== 0;
    const sides: number[] = [];
    let { x, y } = to;
    let key = this.arrivals[lastSide] - this.surplusAt(x, y);
    for (let side = lastSide, weight = this.weightInto(x, y, side); ; ) {
      key -= weight;
      x -= DX[2 * side];
      y -= DY[2 * side];
      sides.push(side);
      if (x === from.x && y === from.y) return sides;
      if (mayMisread && this.isMisread(x, y)) this.misread.push({ x, y });
      // Lighter ways are tried first, so that contours are mostly opened and seldom closed again.
      weight = this.weightInto(x, y, side);
      if (weight <= turn && this.cameBy(x, y, side, key - weight)) continue;
      contours.closeUpTo(key - turn);
      if (!contours.isClosed(x, y, axisOf(side) ^ 1)) continue;
      key -= turn;
      side = (side + 1) & 3;
      if (this.weightInto(x, y, side) > this.weightInto(x, y, side ^ 2)) side ^= 2;
      if (!this.cameBy(x, y, side, key - this.weightInto(x, y, side))) side ^= 2;
      weight = this.weightInto(x, y, side);
    }
  }

  /** Whether the state before this step has at most this key. */
  private cameBy(x: number, y: number, side: number, key: number): boolean {
    const { contours, from } = this;
    const lastX = x - DX[2 * side];
    const lastY = y - DY[2 * side];
    if (lastX === from.x && lastY === from.y) return this.keyOfDeparture(side) <= key;
    if (key === -Infinity) return false;
    contours.closeUpTo(key);
    return contours.isClosed(lastX, lastY, axisOf(side));
  }

  private leaveScalars(key: number): void {
    const { scalars } = this.contours;
    for (let i = 0; i < scalars.length; i += 2) {
      const word = scalars[i];
      for (let cells = scalars[i + 1]; cells !== 0; cells &= cells - 1) {
        const { x, y } = this.setting.board.pointOf(word & -RECORD, lowestBit(cells));
        if (x === this.from.x && y === this.from.y) continue;
        for (let side = axisOf(word); side < 4; side += 2) this.step(x, y, side, key);
      }
    }
    scalars.length = 0;
  }

  /** Makes a step out of a scalar cell with this key. */
  private step(fromX: number, fromY: number, side: number, fromKey: number): void {
    const { entries, from, to } = this;
    const x = fromX + DX[2 * side];
    const y = fromY + DY[2 * side];
    const axis = axisOf(side);
    const key = fromKey + this.weightInto(x, y, side);
    const state = 2 * this.setting.problem.view.cellAt(x, y) + axis;
    if (x === to.x && y === to.y) this.arrive(side, key + this.surplusAt(x, y));
    else if ((x !== from.x || y !== from.y) && key < (this.leastKeys.get(state) ?? Infinity)) {
      let at = entries.length;
      for (; at > 0 && entries[at - 1].key > key; at--) entries[at] = entries[at - 1];
      entries[at] = { x, y, axis, key };
      this.leastKeys.set(state, key);
      this.nextEntry = Math.min(this.nextEntry, at);
      this.contours.rewindTo(key);
    }
  }

  private arrive(side: number, weight: number): void {
    this.arrivals[side] = Math.min(this.arrivals[side], weight);
    if (weight + this.margin >= this.most) return;
    this.most = weight + this.margin;
    this.lastKey = this.most + this.savings();
  }

  /** What a step adds to the key, by the cell where it lands. Infinity where it isn't legal. */
  private weightInto(x: number, y: number, side: number): number {
    const { problem, scale, board } = this.setting;
    const { view, movement } = problem;
    const direction = 2 * side;
    const dx = DX[direction];
    const dy = DY[direction];
    const plain = dx * (this.to.x - x) + dy * (this.to.y - y) >= 0 ? 0 : 2 * scale.step;
    const cell = view.cellAt(x - dx, y - dy);
    if (view.open[cell] === 0) return Infinity;
    if (!board.has(SCALAR, x - dx, y - dy)) return plain;
    if (view.open[view.cellAt(x, y)] === 0 || !letsLeave(view, cell, movement.hops[movement.steps[direction]]))
      return Infinity;
    return plain + this.surplusAt(x - dx, y - dy) + scale.weigh(view.terrain.tollOf(cell, direction));
  }

  private keyOfDeparture(side: number): number {
    const { from, to } = this;
    return this.departures[side] + this.setting.scale.step * stepsBetween(from, to) - this.surplusAt(from.x, from.y);
  }

  /** What entering a cell weighs more than a usual step. */
  private surplusAt(x: number, y: number): number {
    const { problem, scale } = this.setting;
    return scale.weigh(problem.view.terrain.costOf(problem.view.cellAt(x, y))) - scale.step;
  }

  private isMisread(x: number, y: number): boolean {
    const { problem, scale, board } = this.setting;
    const { terrain } = problem.view;
    return !terrain.isPlainAt(terrain.cellAt(x, y), scale.usual) && !board.has(SCALAR, x, y);
  }

  /** The most that cheap cells save a route of a weight up to `most`. It enters none twice, and none too far off its way. */
  private savings(): number {
    const { setting, from, to } = this;
    if (setting.discounts.length === 0) return 0;
    const slack = this.most - Math.min(...this.departures);
    let savings = Infinity;
    for (let sum = 0; ; savings = sum, sum = 0) {
      for (const cell of setting.discounts) {
        const steps = stepsBetween(from, cell) + stepsBetween(cell, to);
        if (setting.scale.step * steps - savings <= slack) sum += cell.weight;
      }
      if (sum >= savings || sum === 0) return sum;
    }
  }
}

/** Both ways round: the axis of a side, and the first side along an axis. */
function axisOf(side: number): number {
  return ~side & 1;
}

export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
