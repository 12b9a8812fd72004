import { DX, DY } from "../../../model/direction.js";
import type { View } from "../../view/view.js";
import { ALONG_X, ANY_TURN, CORNER, COST_CHANGE, LAST, TURN, type TurnTable } from "./turn-table.js";
import type { Zones } from "./zones.js";

// For each direction: the line through (0, 0), the one through the scanner's cell, and the first and last through a zone.
const THROUGH_ZERO = /* @__PURE__ */ new Int32Array(8);
const LINES = /* @__PURE__ */ new Int32Array(8);
const FIRST_MARKED = /* @__PURE__ */ new Int32Array(8);
const LAST_MARKED = /* @__PURE__ */ new Int32Array(8);

/** As a turn: none, so the run may end at any turn. Turns are otherwise numbered as in `TURNS`. */
export const STRAIGHT = 6;

/** Reads the table and the zones together, to say where the runs from a cell go. */
export class RunScanner {
  // These start as fractions, so that V8 makes the fields doubles.
  endCost: number = 0.5;
  tollsPaid: number = 0.5;
  private x: number = 0;
  private y: number = 0;
  private runBit: number = 0;
  private readonly view: View;
  private readonly records: Int32Array;
  private readonly firsts: Int32Array;
  private readonly planes: number;
  private readonly gentle: number;
  private readonly zones: Zones;

  constructor(view: View, table: TurnTable, zones: Zones) {
    this.view = view;
    this.records = table.records;
    this.firsts = table.firsts;
    this.planes = table.planes;
    this.gentle = table.rules.gentle;
    this.zones = zones;
    for (let direction = 0; direction < 8; direction++) {
      THROUGH_ZERO[direction] = table.lines.throughZero[direction];
      FIRST_MARKED[direction] = zones.ranges[2 * direction];
      LAST_MARKED[direction] = zones.ranges[2 * direction + 1];
    }
  }

  /** Sets the cell that the runs begin at. */
  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    // As `lineOf`, for each direction.
    LINES[0] = THROUGH_ZERO[0] + x;
    LINES[1] = THROUGH_ZERO[1] + x + y;
    LINES[2] = THROUGH_ZERO[2] + y;
    LINES[3] = THROUGH_ZERO[3] + y - x;
    LINES[4] = THROUGH_ZERO[4] - x;
    LINES[5] = THROUGH_ZERO[5] - x - y;
    LINES[6] = THROUGH_ZERO[6] - y;
    LINES[7] = THROUGH_ZERO[7] - y + x;
  }

  /** Most cells are known to be in no zone by their row or their column, which spares a read from memory. */
  isInZone(cell: number): boolean {
    return mayBeMarked(0) && mayBeMarked(2) && this.zones.cells[cell] !== 0;
  }

  /** A bit for each turn worth making here, outside the zones, and for `STRAIGHT` if the run can go on. */
  turnsFrom(direction: number): number {
    const { records, gentle, x, y } = this;
    const bit = (this.firsts[LINES[direction]] + alongOf(direction, x, y)) | 0;
    const record = Math.imul(bit >> 5, this.planes);
    const shift = ~bit;
    let turns = ((~records[record + LAST] >> shift) & 1) << STRAIGHT;
    turns |= ((records[record + TURN] >> shift) & 1) | (((records[record + TURN + 1] >> shift) & 1) << 1);
    if (gentle === 1) {
      turns |= (((records[record + TURN + 2] >> shift) & 1) << 2) | (((records[record + TURN + 3] >> shift) & 1) << 3);
      turns |= (((records[record + TURN + 4] >> shift) & 1) << 4) | (((records[record + TURN + 5] >> shift) & 1) << 5);
    }
    const right = (direction + gentle) & 7;
    const left = (direction - gentle) & 7;
    if (mayBeMarked(right) && this.seesZone(right, x, y)) turns |= 1;
    if (mayBeMarked(left) && this.seesZone(left, x, y)) turns |= 2;
    return turns;
  }

  /** The steps of a run to the first cell where it may turn, or 0 if there is none. Its first step must be clear. */
  lengthOf(direction: number, turn: number): number {
    const { records, planes, gentle, x, y } = this;
    const bit = (this.firsts[LINES[direction]] + alongOf(direction, x, y)) | 0;
    this.runBit = bit;
    let first = 1;
    if (turn < 2) {
      first = (1 + scan(records, planes, (bit + 1) | 0, CORNER + turn)) | 0;
      const toZone = mayBeMarked(direction) ? this.toZone(direction, x, y, first) : 0;
      if (toZone > 0) return toZone;
    }
    const length = (first + scan(records, planes, (bit + first) | 0, ANY_TURN)) | 0;
    // Each step crosses to the next line of those that point to the run's left. These two are its gentle turns' lines.
    const left = (direction - gentle) & 7;
    const right = (direction + gentle + 4) & 7;
    const missesLeft = (LAST_MARKED[left] - LINES[left] - first) | (LINES[left] + length - FIRST_MARKED[left]);
    const missesRight = (LAST_MARKED[right] - LINES[right] - first) | (LINES[right] + length - FIRST_MARKED[right]);
    if ((missesLeft & missesRight) >= 0) {
      const toTurn = this.toTurnForZone(direction, first, length);
      if (toTurn > 0) return toTurn;
    }
    const end = (bit + length) | 0;
    return length & ((records[Math.imul(end >> 5, planes) + ANY_TURN] << end) >> 31);
  }

  /**
   * The sum of the costs of the cells that the run last given to `lengthOf` lands on. `cost` is that of the cell where it
   * begins, `endCost` becomes that of its last, and `tollsPaid` its tolls. On most runs it reads no cost at all.
   */
  costOf(cell: number, direction: number, steps: number, cost: number): number {
    const { records, planes, runBit } = this;
    const first = runBit >> 5;
    const last = (runBit + steps - 1) >> 5;
    const changes = records[Math.imul(first, planes) + COST_CHANGE] | records[Math.imul(last, planes) + COST_CHANGE];
    this.tollsPaid = 0;
    this.endCost = cost;
    return (changes | ((last - first) >> 1)) === 0 ? steps * cost : this.costWithChanges(cell, direction, steps);
  }

  private costWithChanges(cell: number, direction: number, steps: number): number {
    const { records, planes, runBit } = this;
    const { costs, tolls, stride } = this.view;
    let sum = steps * this.endCost;
    for (let word = runBit >> 5, mask = (-1 >>> runBit) | 0; word << 5 < runBit + steps; word++, mask = -1) {
      for (let changes = records[Math.imul(word, planes) + COST_CHANGE] & mask; changes !== 0; ) {
        const before = ((word << 5) + Math.clz32(changes) - runBit) | 0;
        if (before >= steps) break;
        const offset = Math.imul(DY[direction], stride) + DX[direction];
        const next = costs === null ? 1 : costs[cell + Math.imul(before + 1, offset)];
        if (tolls !== null) this.tollsPaid += tolls.at(cell + Math.imul(before, offset), direction);
        sum += (steps - before) * (next - this.endCost);
        this.endCost = next;
        changes ^= 1 << (31 - Math.clz32(changes));
      }
    }
    return sum;
  }

  /** The steps, from `least` to `most`, to the first cell that is in a zone or a gentle turn from one. Otherwise 0. */
  private toTurnForZone(direction: number, least: number, most: number): number {
    const { zones, gentle, x, y } = this;
    const left = (direction - gentle) & 7;
    const right = (direction + gentle) & 7;
    const leftLine = LINES[left];
    const rightLine = LINES[right ^ 4];
    for (let steps = least; ; steps++) {
      const toLeft = zones.toMarked(left, (leftLine + steps) | 0);
      const toRight = zones.toMarked(right ^ 4, (rightLine + steps) | 0);
      steps = (steps + Math.min(toLeft, toRight)) | 0;
      if (steps > most) return 0;
      const atX = (x + Math.imul(steps, DX[direction])) | 0;
      const atY = (y + Math.imul(steps, DY[direction])) | 0;
      if (zones.cells[this.view.cellAt(atX, atY)] !== 0) return steps;
      if (toLeft <= toRight && this.seesZone(left, atX, atY)) return steps;
      if (toRight <= toLeft && this.seesZone(right, atX, atY)) return steps;
    }
  }

  private seesZone(direction: number, x: number, y: number): boolean {
    const line = lineOf(direction, x, y);
    if (!this.zones.isMarked(line)) return false;
    const clear = scan(this.records, this.planes, (this.firsts[line] + alongOf(direction, x, y)) | 0, LAST);
    return this.toZone(direction, x, y, clear) > 0;
  }

  /** The steps to the next zone in a direction, or 0 if that is more than `most`. */
  private toZone(direction: number, x: number, y: number, most: number): number {
    const { zones, view } = this;
    if (!zones.isMarked(lineOf(direction, x, y))) return 0;
    const across = (direction - this.gentle) & 7;
    const line = lineOf(across, x, y);
    const cell = view.cellAt(x, y);
    const offset = (Math.imul(DY[direction], view.stride) + DX[direction]) | 0;
    for (let steps = 1; ; steps++) {
      steps = (steps + zones.toMarked(across, (line + steps) | 0)) | 0;
      if (steps > most) return 0;
      if (zones.cells[cell + Math.imul(steps, offset)] !== 0) return steps;
    }
  }
}

function lineOf(direction: number, x: number, y: number): number {
  return (THROUGH_ZERO[direction] + Math.imul(DX[direction], y) - Math.imul(DY[direction], x)) | 0;
}

function alongOf(direction: number, x: number, y: number): number {
  return (Math.imul(ALONG_X[direction], x) + Math.imul(DY[direction], y)) | 0;
}

function mayBeMarked(direction: number): boolean {
  return ((LINES[direction] - FIRST_MARKED[direction]) | (LAST_MARKED[direction] - LINES[direction])) >= 0;
}

/** The distance from a bit to the first, from it on, that is in this plane or is a last cell. */
function scan(records: Int32Array, planes: number, bit: number, plane: number): number {
  let record = Math.imul(bit >> 5, planes);
  let ahead = (records[record] | records[record + plane]) & (-1 >>> bit);
  let distance = -(bit & 31) | 0;
  for (; ahead === 0; ahead = records[record] | records[record + plane]) {
    record = (record + planes) | 0;
    distance = (distance + 32) | 0;
  }
  return (distance + Math.clz32(ahead)) | 0;
}
