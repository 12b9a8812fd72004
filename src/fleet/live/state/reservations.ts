import { lengthen } from "../../../queues/grow.js";
import type { TickRules } from "../../rules/tick.js";

/** A plan's code has four bits for each tick, the first lowest: 0 to stay, a heading plus 1 to step, or this. */
export const BY_LINK: number = 15;

/**
 * Each unit's plan for the next few ticks, and who will be on each cell then. No two plans ever collide, and a plan that
 * has run out ends in waiting. So whatever a tick's search fails to find, the plans that it leaves are safe to follow.
 */
export class Reservations {
  /** A plan's ticks. It is long enough for any step, so that any unit can get out of another's way. */
  readonly horizon: number;
  /** A cell's slots begin at `cell << shift`. The first has the unit that is there now. */
  readonly shift: number;
  readonly slots: Uint16Array;
  codes: Int32Array = new Int32Array(0);
  /** For each unit, its cell now and after each tick, laid out as a cell's slots are. */
  plans: Int32Array = new Int32Array(0);

  constructor(rules: TickRules) {
    this.horizon = rules.mostTicksToStep;
    this.shift = 32 - Math.clz32(this.horizon);
    this.slots = new Uint16Array(rules.terrain.open.length << this.shift);
  }

  reserve(rows: number): void {
    this.codes = lengthen(this.codes, rows);
    this.plans = lengthen(this.plans, rows << this.shift);
  }

  occupant(cell: number): number {
    return this.slots[cell << this.shift];
  }

  /** For each tick to come, the unit that will be on a cell, or 0. */
  comers(cell: number): Uint16Array {
    return this.slots.subarray((cell << this.shift) + 1, (cell << this.shift) + 1 + this.horizon);
  }

  /** Puts a unit on a free cell. */
  enter(id: number, cell: number): void {
    this.plans.fill(cell, id << this.shift, (id + 1) << this.shift);
    this.slots[cell << this.shift] = id;
    this.codes[id] = BY_LINK;
    this.stop(id);
  }

  leave(id: number): void {
    this.write(id, 0, 0);
    this.codes[id] = 0;
  }

  /** Makes a unit's plan one of waiting, and likewise the plan of each unit that would then run into it. */
  stop(first: number): void {
    const { slots, plans, codes, shift, horizon } = this;
    if (codes[first] === 0) return;
    for (const stopping = [first]; stopping.length > 0; ) {
      const id = stopping.pop() as number;
      const cell = plans[id << shift];
      codes[id] = 0;
      for (let tick = 1; tick <= horizon; tick++) {
        const planned = (plans[(id << shift) + tick] << shift) + tick;
        if (slots[planned] === id) slots[planned] = 0;
        const other = slots[(cell << shift) + tick];
        if (other !== 0) stopping.push(other);
        slots[(cell << shift) + tick] = id;
        plans[(id << shift) + tick] = cell;
      }
    }
  }

  /** Writes a value into the slots of a unit's plan, from a tick on. */
  write(id: number, value: number, firstTick: number): void {
    const { slots, plans, shift, horizon } = this;
    for (let tick = firstTick; tick <= horizon; tick++) slots[(plans[(id << shift) + tick] << shift) + tick] = value;
  }

  /** Moves on by one tick. These are all the units whose plans have a move. */
  advance(ids: readonly number[]): void {
    const { plans, codes, shift, horizon } = this;
    for (const id of ids) this.write(id, 0, 0);
    for (const id of ids) {
      for (let at = id << shift, end = at + horizon; at < end; at++) plans[at] = plans[at + 1];
      codes[id] >>= 4;
      this.write(id, id, 0);
    }
  }
}
