import { DX, DY } from "../../../model/direction.js";
import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { costSummary } from "../../view/cost-summary.js";
import { legalSteps, plainSample } from "../../view/hops.js";
import { irregularCellsOf } from "../../view/irregular.js";
import { type Table, tableBy } from "../../view/table.js";
import { Lines } from "./lines.js";
import type { CornerRules, Ground } from "./rules.js";

// A record has a word of each plane, for the same 32 cells of a line.
/** No step goes on from this cell. */
export const LAST = 0;
/** Some turn is worth making here, or a link begins or ends here. */
export const ANY_TURN = 1;
/** A corner for a run that began with a gentle turn to the right, or in the next plane to the left. */
export const CORNER = 2;
/** The next cell has another cost. */
export const COST_CHANGE = 4;
/** The gentle turn to the right, or in the next plane to the left, leads to a corner. The four sharp turns follow. */
export const TURN = 5;
/** The turns of those planes, clockwise, in gentle turns. */
export const TURNS: Int32Array = /* @__PURE__ */ Int32Array.of(1, -1, 2, -2, 3, -3);

// How closely the first build looks at a cell.
const NEAR_WALLS = 1;
const NEAR_IRREGULAR = 2;

/**
 * Where a run may turn, by the rules. Each direction has a bit for every cell, laid out so that a run goes toward
 * higher bit numbers, and from the high bit of a word to the low. So one count of leading zeros scans 32 cells.
 *
 * An edit changes the corners near it, and the turns in line with those: as far as the next wall or corner.
 */
export class TurnTable implements Table {
  readonly lines: Lines;
  readonly records: Int32Array;
  readonly planes: number;
  /** For each line, the bit that its cell in row 0 has or would have. For a row, that is its cell in column 0. */
  readonly firsts: Int32Array;
  readonly rules: CornerRules;
  private readonly terrain: Terrain;
  /** The map without its costs. */
  private readonly plain: Ground;

  constructor(terrain: Terrain, rules: CornerRules) {
    const { open, stride, width, height } = terrain;
    this.terrain = terrain;
    this.rules = rules;
    this.lines = new Lines(terrain);
    this.planes = TURN + (rules.gentle === 2 ? 2 : 6);
    const words = this.planes * Math.ceil((width * height * 8) / rules.gentle / 32 + 1);
    checkScratch(4 * words + 7 * open.length + 5 * this.lines.count);
    const offsets = DX.map((dx, direction) => DY[direction] * stride + dx);
    this.plain = { open, steps: new Uint8Array(open.length), offsets, costs: null, usual: costSummary(terrain).usual };
    this.records = new Int32Array(words);
    this.firsts = new Int32Array(this.lines.count);
    this.layOut();
    this.build();
  }

  /** The depth of a cut follows from the usual cost. */
  get needsRebuild(): boolean {
    return this.rules.depth > 0 && costSummary(this.terrain).usual !== this.plain.usual;
  }

  bitOf(direction: number, x: number, y: number): number {
    const along = DY[direction] === 0 ? Math.imul(DX[direction], x) : Math.imul(DY[direction], y);
    return (this.firsts[this.lines.through(direction, x, y)] + along) | 0;
  }

  repair(edited: number): void {
    const { terrain, rules } = this;
    const { x, y } = terrain.pointOf(edited);
    const ground = { ...this.plain, costs: terrain.costs };
    this.around(x, y, 1, (cell) => this.refreshSteps(cell));
    this.around(x, y, rules.radius, (cell) => this.refresh(cell, ground, true));
    // The planes of turns aren't kept up for a wall, so a cell that has opened needs them even if no corner has changed.
    for (let direction = 0; direction < 8; direction += rules.gentle) {
      for (let side = 0; side < 2; side++) this.markTurnsToward(x, y, direction, side);
    }
  }

  /** Puts the lines end to end. */
  private layOut(): void {
    const { width, height } = this.terrain;
    for (let direction = 0, bit = 0; direction < 8; direction += this.rules.gentle) {
      const [dx, dy] = [DX[direction], DY[direction]];
      const [entryX, entryY] = [dx > 0 ? 0 : width - 1, dy > 0 ? 0 : height - 1];
      const begin = (x: number, y: number): void => {
        this.firsts[this.lines.through(direction, x, y)] = bit - (dy === 0 ? dx * x : dy * y);
        const across = dx === 0 ? height : dx > 0 ? width - x : x + 1;
        bit += Math.min(across, dy === 0 ? width : dy > 0 ? height - y : y + 1);
      };
      for (let x = 0; x < width && dy !== 0; x++) begin(x, entryY);
      for (let y = 0; y < height && dx !== 0; y++) if (dy === 0 || y !== entryY) begin(entryX, y);
    }
  }

  private build(): void {
    const { terrain, rules, plain } = this;
    const near = new Uint8Array(terrain.open.length);
    const stepsAmong = new Uint8Array(512).map((_, cells) => {
      const sample = plainSample((dx, dy) => (cells >> (4 + 3 * dx + dy)) & 1);
      return (cells >> 4) & 1 ? legalSteps(sample, rules.movement, sample.cellAt(1, 1)) : 0;
    });
    for (let y = 0; y < terrain.height; y++) this.buildRow(y, stepsAmong, near);
    const markIrregular = (cell: number): void => {
      const { x, y } = terrain.pointOf(cell);
      this.refreshSteps(cell);
      this.markNear(x, y, near, NEAR_IRREGULAR);
    };
    irregularCellsOf(terrain)?.forEach(markIrregular);
    costSummary(terrain).cheapCells.forEach(markIrregular);
    const withCosts = { ...plain, costs: terrain.costs };
    for (let cell = 0; cell < near.length; cell++) {
      if (near[cell] === 0 || terrain.open[cell] === 0) continue;
      if (near[cell] === NEAR_WALLS && terrain.costOf(cell) === plain.usual) this.refresh(cell, plain, false);
      else this.refresh(cell, withCosts, true);
    }
  }

  /**
   * Fills in a row's steps and last cells as if all were regular, and marks the cells near each wall that has open cells
   * on two adjacent sides. The first wall that a slide or a cut meets is such a one.
   */
  private buildRow(y: number, stepsAmong: Uint8Array, near: Uint8Array): void {
    const { steps } = this.plain;
    const { open, stride, width } = this.terrain;
    const all = stepsAmong[511];
    let cell = this.terrain.cellAt(0, y);
    // `cells` has a bit for each open cell of a 3 × 3 window, down the columns from the top left.
    for (let x = 0, cells = withColumn(0, open, cell, stride); x < width; x++, cell++) {
      cells = withColumn(cells, open, cell + 1, stride);
      steps[cell] = stepsAmong[cells];
      if (cells === 511) continue;
      if (open[cell] === 1) {
        for (let ends = all & ~steps[cell]; ends !== 0; ends &= ends - 1) {
          this.write(this.bitOf(31 - Math.clz32(ends & -ends), x, y), LAST, 1);
        }
      } else if (cells & 0b010000010 && cells & 0b000101000) {
        this.markNear(x, y, near, NEAR_WALLS);
      }
    }
  }

  private markNear(x: number, y: number, near: Uint8Array, mark: number): void {
    this.around(x, y, this.rules.radius, (cell) => {
      near[cell] |= mark;
    });
  }

  private around(x: number, y: number, radius: number, visit: (cell: number) => void): void {
    const { terrain } = this;
    const [left, right] = [Math.max(0, x - radius), Math.min(terrain.width - 1, x + radius)];
    for (let row = Math.max(0, y - radius); row <= y + radius && row < terrain.height; row++) {
      for (let cell = terrain.cellAt(left, row), last = cell + right - left; cell <= last; cell++) visit(cell);
    }
  }

  private refreshSteps(cell: number): void {
    const { terrain } = this;
    this.plain.steps[cell] = terrain.open[cell] === 1 ? legalSteps(terrain, this.rules.movement, cell) : 0;
  }

  /** Applies the rules to one cell, and follows up what changes. Unless `whole`, its planes hold only `LAST` so far. */
  private refresh(cell: number, ground: Ground, whole: boolean): void {
    const { rules, planes, terrain } = this;
    const { steps, offsets, costs } = ground;
    const { gentle } = rules;
    const { x, y } = terrain.pointOf(cell);
    const atLink = whole && terrain.links !== null && terrain.links.ends[cell] !== 0;
    const nearLink = whole && this.isNearLink(x, y);
    for (let direction = 0; direction < 8; direction += gentle) {
      let sharp = 0;
      let corners = 0;
      if ((steps[cell - offsets[direction]] >> direction) & 1) {
        for (let turn = 2; TURN + turn < planes; turn++) {
          const to = (direction + TURNS[turn]) & 7;
          if ((steps[cell] >> to) & 1 && (nearLink || rules.isTight(ground, cell, direction, to))) sharp |= 1 << turn;
        }
        for (let side = 0; side < 2; side++) {
          const from = (direction - TURNS[side] * gentle) & 7;
          if (sharp !== 0 || atLink || rules.stopsSlide(ground, cell, from, direction)) corners |= 1 << side;
        }
      }
      if (!whole && corners === 0) continue;
      const bit = this.bitOf(direction, x, y);
      const goesOn = (steps[cell] >> direction) & 1;
      for (let turn = 2; TURN + turn < planes; turn++) this.write(bit, TURN + turn, (sharp >> turn) & 1);
      this.refreshAnyTurn(bit, cell);
      this.write(bit, COST_CHANGE, goesOn & +(costs !== null && costs[cell] !== costs[cell + offsets[direction]]));
      const endChanged = this.write(bit, LAST, goesOn ^ 1);
      for (let side = 0; side < 2; side++) {
        if (this.write(bit, CORNER + side, (corners >> side) & 1) || endChanged)
          this.markTurnsToward(x, y, direction, side);
      }
    }
  }

  /** Whether an end of a link is too near for a sharp turn here to be cut. */
  private isNearLink(x: number, y: number): boolean {
    const { links } = this.terrain;
    if (links === null) return false;
    let ends = 0;
    this.around(x, y, this.rules.depth - 1, (cell) => {
      ends |= links.ends[cell];
    });
    return ends !== 0;
  }

  /** Goes back along a line from a cell that has changed, and notes at each cell whether a turn onto it finds a corner. */
  private markTurnsToward(x: number, y: number, direction: number, side: number): void {
    const { open } = this.terrain;
    const from = (direction - TURNS[side] * this.rules.gentle) & 7;
    const dx = DX[direction];
    const dy = DY[direction];
    const first = this.bitOf(direction, x, y);
    let cell = this.terrain.cellAt(x, y);
    let finds = 0;
    if (this.read(first, LAST) === 0 && open[cell] === 1) {
      finds = this.read(first + 1, CORNER + side) | this.read(this.bitOf(from, x + dx, y + dy), TURN + side);
    }
    for (let bit = first; ; bit--) {
      const turning = this.bitOf(from, x, y);
      if (this.write(turning, TURN + side, finds)) this.refreshAnyTurn(turning, cell);
      else if (bit !== first) return;
      x -= dx;
      y -= dy;
      cell -= this.plain.offsets[direction];
      if (open[cell] === 0) return;
      finds = (finds | this.read(bit, CORNER + side)) & ~this.read(bit - 1, LAST);
    }
  }

  private refreshAnyTurn(bit: number, cell: number): void {
    const { links } = this.terrain;
    let any = +(links !== null && links.ends[cell] !== 0);
    for (let plane = TURN; plane < this.planes && any === 0; plane++) any = this.read(bit, plane);
    this.write(bit, ANY_TURN, any);
  }

  private read(bit: number, plane: number): number {
    return (this.records[(bit >> 5) * this.planes + plane] >> ~bit) & 1;
  }

  /** Returns whether that changed it. */
  private write(bit: number, plane: number, value: number): boolean {
    const change = this.read(bit, plane) ^ value;
    if (change === 1) this.records[(bit >> 5) * this.planes + plane] ^= 1 << ~bit;
    return change === 1;
  }
}

/** Moves a 3 × 3 window one cell to the right, where it takes in this cell with those above and below it. */
function withColumn(cells: number, open: Uint8Array, cell: number, stride: number): number {
  return (cells >> 3) | (open[cell - stride] << 6) | (open[cell] << 7) | (open[cell + stride] << 8);
}

export const turnTableOf: (terrain: Terrain, rules: CornerRules) => TurnTable = /* @__PURE__ */ tableBy(
  (terrain, rules: CornerRules) => new TurnTable(terrain, rules),
);
