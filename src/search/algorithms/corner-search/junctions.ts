import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { type Table, tableBy } from "../../view/table.js";
import * as lines from "./lines.js";
import type { CornerRules, Steps } from "./rules.js";

// V8 folds a module's own constants into hot loops, but loads an import at each use.
const { DX, DY } = lines;

// A record has a word of each plane, for the same 32 places.
/** No step goes on from this cell. */
export const LAST = 0;
/** Some turn is worth making here. */
export const JUNCTION = 1;
/** A run that began with a gentle turn to the right, or in the next plane to the left, may turn from here on. */
export const HALT = 2;
/** The gentle turn to the right, or in the next plane to the left, leads to a halt. The four sharp turns follow. */
export const TURN = 4;
/** The turns of those planes, clockwise, in gentle turns. */
export const TURNS: Int32Array = /* @__PURE__ */ Int32Array.of(1, -1, 2, -2, 3, -3);

/**
 * Where a run may turn, by the rules. Each direction has a place for every cell, laid out so that a run goes toward
 * higher places, and from the high bit of a word to the low. So one count of leading zeros scans 32 cells.
 *
 * An edit changes the halts near it, and the junctions in line with those: as far as the next wall or halt.
 */
export class Junctions implements Table, Steps {
  readonly steps: Uint8Array;
  readonly offsets: Int32Array;
  readonly lines: lines.Lines;
  readonly records: Int32Array;
  readonly planes: number;
  /** For each line, the place that its cell in row 0 has or would have. For a row, that is its cell in column 0. */
  readonly firsts: Int32Array;
  readonly rules: CornerRules;
  private readonly terrain: Terrain;
  /** The steps from an open cell, by its 3 × 3 cells: a bit each, down the columns from the top left. */
  private readonly stepsAmong: Uint8Array;

  constructor(terrain: Terrain, rules: CornerRules) {
    const { open, stride, width, height } = terrain;
    this.terrain = terrain;
    this.rules = rules;
    this.lines = new lines.Lines(terrain);
    this.planes = TURN + (rules.gentle === 2 ? 2 : 6);
    const words = this.planes * Math.ceil((width * height * 8) / rules.gentle / 32 + 1);
    checkScratch(4 * words + 7 * open.length + 5 * this.lines.count);
    this.offsets = DX.map((dx, direction) => DY[direction] * stride + dx);
    this.steps = new Uint8Array(open.length);
    this.records = new Int32Array(words);
    this.firsts = new Int32Array(this.lines.count);
    this.stepsAmong = new Uint8Array(512).map((_, cells) => stepsAmong(cells, rules));
    this.layOut();
    const near = new Uint8Array(open.length);
    for (let y = 0; y < height; y++) this.buildRow(y, near);
    for (let cell = near.indexOf(1); cell >= 0; cell = near.indexOf(1, cell + 1)) {
      if (open[cell] === 1) this.refresh(cell, true);
    }
  }

  placeOf(direction: number, x: number, y: number): number {
    const along = DY[direction] === 0 ? Math.imul(DX[direction], x) : Math.imul(DY[direction], y);
    return (this.firsts[this.lines.through(direction, x, y)] + along) | 0;
  }

  repair(edited: number): void {
    const { open, stride } = this.terrain;
    const { x, y } = this.terrain.pointOf(edited);
    this.around(x, y, 1, (cell) => {
      let cells = 0;
      for (let at = cell - 1; at <= cell + 1; at++) cells = withColumn(cells, open, at, stride);
      this.steps[cell] = this.stepsAmong[cells];
    });
    this.around(x, y, this.rules.radius, (cell) => this.refresh(cell, false));
    // A wall has no signposts, so a cell that has opened needs them whatever else has changed.
    for (let direction = 0; direction < 8; direction += this.rules.gentle) {
      for (let hand = 0; hand < 2; hand++) this.signpost(x, y, direction, hand);
    }
  }

  /** Puts the lines end to end. */
  private layOut(): void {
    const { width, height } = this.terrain;
    for (let direction = 0, place = 0; direction < 8; direction += this.rules.gentle) {
      const [dx, dy] = [DX[direction], DY[direction]];
      const [entryX, entryY] = [dx > 0 ? 0 : width - 1, dy > 0 ? 0 : height - 1];
      const begin = (x: number, y: number): void => {
        this.firsts[this.lines.through(direction, x, y)] = place - (dy === 0 ? dx * x : dy * y);
        const across = dx === 0 ? height : dx > 0 ? width - x : x + 1;
        place += Math.min(across, dy === 0 ? width : dy > 0 ? height - y : y + 1);
      };
      for (let x = 0; x < width && dy !== 0; x++) begin(x, entryY);
      for (let y = 0; y < height && dx !== 0; y++) if (dy === 0 || y !== entryY) begin(entryX, y);
    }
  }

  /**
   * Fills in a row's steps and last cells, and marks the cells near its corners: walls with open cells on two adjacent
   * sides. The first wall that a slide or a cut meets is such a one, so no other cell is a halt.
   */
  private buildRow(y: number, near: Uint8Array): void {
    const { steps, stepsAmong } = this;
    const { open, stride, width } = this.terrain;
    const all = stepsAmong[511];
    let cell = this.terrain.cellAt(0, y);
    for (let x = 0, cells = withColumn(0, open, cell, stride); x < width; x++, cell++) {
      cells = withColumn(cells, open, cell + 1, stride);
      steps[cell] = stepsAmong[cells];
      if (cells === 511) continue;
      if (open[cell] === 1) {
        for (let ends = all & ~steps[cell]; ends !== 0; ends &= ends - 1) {
          this.write(this.placeOf(31 - Math.clz32(ends & -ends), x, y), LAST, 1);
        }
      } else if (cells & 0b010000010 && cells & 0b000101000) {
        this.markNear(x, y, near);
      }
    }
  }

  private markNear(x: number, y: number, near: Uint8Array): void {
    this.around(x, y, this.rules.radius, (cell) => {
      near[cell] = 1;
    });
  }

  private around(x: number, y: number, radius: number, visit: (cell: number) => void): void {
    const { terrain } = this;
    const [left, right] = [Math.max(0, x - radius), Math.min(terrain.width - 1, x + radius)];
    for (let row = Math.max(0, y - radius); row <= y + radius && row < terrain.height; row++) {
      for (let cell = terrain.cellAt(left, row), last = cell + right - left; cell <= last; cell++) visit(cell);
    }
  }

  /** Applies the rules to one cell, and follows up what changes. While `building`, it has no halt or sharp turn yet. */
  private refresh(cell: number, building: boolean): void {
    const { rules, steps, offsets, planes } = this;
    const { gentle } = rules;
    const { x, y } = this.terrain.pointOf(cell);
    for (let direction = 0; direction < 8; direction += gentle) {
      let sharp = 0;
      let halts = 0;
      if ((steps[cell - offsets[direction]] >> direction) & 1) {
        for (let turn = 2; TURN + turn < planes; turn++) {
          if (rules.isTight(this, cell, direction, (direction + TURNS[turn]) & 7)) sharp |= 1 << turn;
        }
        for (let hand = 0; hand < 2; hand++) {
          const from = (direction - TURNS[hand] * gentle) & 7;
          if (sharp !== 0 || rules.stopsSlide(this, cell, from, direction)) halts |= 1 << hand;
        }
      }
      if (building && halts === 0) continue;
      const place = this.placeOf(direction, x, y);
      for (let turn = 2; TURN + turn < planes; turn++) this.writeTurn(place, turn, (sharp >> turn) & 1);
      const endChanged = this.write(place, LAST, (~steps[cell] >> direction) & 1);
      for (let hand = 0; hand < 2; hand++) {
        if (this.write(place, HALT + hand, (halts >> hand) & 1) || endChanged) this.signpost(x, y, direction, hand);
      }
    }
  }

  /** Goes back along a line from a cell that has changed, and notes at each cell whether a turn onto it finds a halt. */
  private signpost(x: number, y: number, direction: number, hand: number): void {
    const from = (direction - TURNS[hand] * this.rules.gentle) & 7;
    const dx = DX[direction];
    const dy = DY[direction];
    const first = this.placeOf(direction, x, y);
    let finds = 0;
    if (this.read(first, LAST) === 0 && this.terrain.isOpen({ x, y })) {
      finds = this.read(first + 1, HALT + hand) | this.read(this.placeOf(from, x + dx, y + dy), TURN + hand);
    }
    for (let place = first; this.writeTurn(this.placeOf(from, x, y), hand, finds) || place === first; place--) {
      x -= dx;
      y -= dy;
      if (this.terrain.open[this.terrain.cellAt(x, y)] === 0) return;
      finds = (finds | this.read(place, HALT + hand)) & ~this.read(place - 1, LAST);
    }
  }

  private read(place: number, plane: number): number {
    return (this.records[(place >> 5) * this.planes + plane] >> ~place) & 1;
  }

  /** Returns whether the bit changed. */
  private write(place: number, plane: number, bit: number): boolean {
    const change = this.read(place, plane) ^ bit;
    if (change === 1) this.records[(place >> 5) * this.planes + plane] ^= 1 << ~place;
    return change === 1;
  }

  private writeTurn(place: number, turn: number, bit: number): boolean {
    if (!this.write(place, TURN + turn, bit)) return false;
    const { records, planes } = this;
    const record = (place >> 5) * planes;
    let any = 0;
    for (let plane = TURN; plane < planes; plane++) any |= records[record + plane];
    records[record + JUNCTION] = any;
    return true;
  }
}

/** Moves a 3 × 3 window one cell to the right, where it takes in this cell with those above and below it. */
function withColumn(cells: number, open: Uint8Array, cell: number, stride: number): number {
  return (cells >> 3) | (open[cell - stride] << 6) | (open[cell] << 7) | (open[cell + stride] << 8);
}

function stepsAmong(cells: number, { gentle, flanks }: CornerRules): number {
  const isOpen = (dx: number, dy: number): number => (cells >> (4 + 3 * dx + dy)) & 1;
  let steps = 0;
  for (let direction = 0; direction < 8; direction += gentle) {
    const [dx, dy] = [DX[direction], DY[direction]];
    const passes = direction % 2 === 0 || isOpen(dx, 0) + isOpen(0, dy) >= flanks;
    steps |= (isOpen(0, 0) & isOpen(dx, dy) & +passes) << direction;
  }
  return steps;
}

export const junctionsOf: (terrain: Terrain, rules: CornerRules) => Junctions = /* @__PURE__ */ tableBy(
  (terrain, rules: CornerRules) => new Junctions(terrain, rules),
);
