import { DX, DY } from "../../../model/direction.js";
import { checkScratch } from "../../../model/limits.js";
import type { Terrain } from "../../../model/terrain.js";
import { costSummary } from "../../view/cost-summary.js";
import { legalSteps } from "../../view/hops.js";
import { irregularCellsOf } from "../../view/irregular.js";
import { type Table, tableBy } from "../../view/table.js";
import { Lines } from "./lines.js";
import { type CellSet, Planes } from "./planes.js";
import { type CornerRules, type Surroundings, TIGHT } from "./rules.js";

// A record has a word of each plane, for the same 32 cells of a line.
/** No step goes on from this cell. */
export const LAST = 0;
/** Some turn is worth making here, or a link begins here. */
export const ANY_TURN = 1;
/** A corner for a run that began with a gentle turn to the right, or in the next plane to the left. */
export const CORNER = 2;
/** The step on has a toll, or the next cell has another cost. */
export const COST_CHANGE = 4;
/** The gentle turn to the right, or in the next plane to the left, leads to a corner. The four sharp turns follow. */
export const TURN = 5;
/** The turns of those planes, clockwise, in gentle turns. */
export const TURNS: Int32Array = /* @__PURE__ */ Int32Array.of(1, -1, 2, -2, 3, -3);

/** For each direction, what x adds to a bit's number. What y adds is in `DY`. */
export const ALONG_X: Int32Array = /* @__PURE__ */ Int32Array.of(0, 0, 1, 0, 0, 0, -1, 0);

/** In place of a direction. */
const IN_PLACE = -1;

/** For each direction of arrival, a bit for each plane of `CORNER`, and then the bit of each sharp turn that is needed. */
const FINDINGS = /* @__PURE__ */ new Uint8Array(8);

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
  private readonly steps: Uint8Array;
  private readonly offsets: Int32Array;
  private readonly usual: number;

  constructor(terrain: Terrain, rules: CornerRules) {
    const { open, stride, width, height } = terrain;
    this.terrain = terrain;
    this.rules = rules;
    this.lines = new Lines(terrain);
    this.planes = TURN + (rules.gentle === 2 ? 2 : 6);
    const words = this.planes * Math.ceil((width * height * 8) / rules.gentle / 32 + 1);
    checkScratch(4 * words + 7 * open.length + 5 * this.lines.count);
    this.offsets = DX.map((dx, direction) => DY[direction] * stride + dx);
    this.steps = new Uint8Array((open.length + 31) & ~31);
    this.usual = costSummary(terrain).usual;
    this.records = new Int32Array(words);
    this.firsts = new Int32Array(this.lines.count);
    this.layOut();
    this.buildAmongWalls();
    this.buildNearIrregular();
  }

  /** The depth of a cut follows from the usual cost. */
  get needsRebuild(): boolean {
    return this.rules.depth > 0 && costSummary(this.terrain).usual !== this.usual;
  }

  /** What cheap cells add to the rules' radius and depth. */
  get extraDepth(): number {
    return +(this.rules.depth > 0 && costSummary(this.terrain).cheapCells.length > 0);
  }

  bitOf(direction: number, x: number, y: number): number {
    const along = Math.imul(ALONG_X[direction], x) + Math.imul(DY[direction], y);
    return (this.firsts[this.lines.through(direction, x, y)] + along) | 0;
  }

  repair(edited: number): void {
    const { terrain, rules, surroundings } = this;
    const { x, y } = terrain.pointOf(edited);
    this.around(x, y, 1, (cell) => this.refreshSteps(cell));
    this.around(x, y, rules.radius + this.extraDepth, (cell) => this.refresh(cell, surroundings));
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

  private get surroundings(): Surroundings {
    const { terrain, steps, offsets, usual } = this;
    const prices = terrain.costs === null && terrain.tolls === null ? null : terrain;
    return { open: terrain.open, steps, offsets, prices, usual };
  }

  /** Fills in the table as if the terrain had only walls. */
  private buildAmongWalls(): void {
    const { gentle } = this.rules;
    const turns = Array.from(TURNS.subarray(0, this.planes - TURN), (turn) => turn * gentle);
    this.steps.set(this.terrain.open);
    const planes = new Planes(this.rules, this.offsets, this.steps);
    for (let direction = 0; direction < 8; direction += gentle) {
      this.mark(planes.ends(direction), direction, LAST, IN_PLACE);
      planes.forEachTurn(direction, turns, (cells, turn) => {
        this.mark(cells, direction, (turn < 2 ? CORNER : TURN) + turn, IN_PLACE);
        if (turn < 2) this.mark(cells, (direction - turns[turn]) & 7, TURN + turn, direction);
      });
    }
  }

  /**
   * Sets these cells in a plane of a new table. With a direction for `toward`, it sets instead each cell from which a run
   * that way leads to one of them. A last cell also loses its step. It is one loop with no rare branch, so that V8 compiles it once.
   */
  private mark({ words, numbers }: CellSet, direction: number, plane: number, toward: number): void {
    const { records, steps, firsts, planes } = this;
    const { stride } = this.terrain;
    const walks = +(toward !== IN_PLACE);
    const step = walks << (toward & 7);
    const offset = Math.imul(walks, this.offsets[toward & 7]);
    const [dx, dy] = [Math.imul(walks, DX[toward & 7]), Math.imul(walks, DY[toward & 7])];
    const [lineZero, lineX, lineY] = [this.lines.throughZero[direction], -DY[direction] | 0, DX[direction]];
    const [alongX, alongY] = [ALONG_X[direction], DY[direction]];
    const kept = ~(+(plane === LAST) << direction);
    const summary = plane >= TURN ? ANY_TURN : plane;
    for (let i = 0; i < numbers.length; i++) {
      for (let rest = words[i]; rest !== 0; rest &= (rest - 1) | 0) {
        let cell = ((numbers[i] << 5) + 31 - Math.clz32(rest & ~((rest - 1) | 0))) | 0;
        let y = (((cell / stride) | 0) - 1) | 0;
        let x = (cell - Math.imul(y + 1, stride) - 1) | 0;
        steps[cell] &= kept;
        while ((steps[cell - offset] & step) === step) {
          cell = (cell - offset) | 0;
          x = (x - dx) | 0;
          y = (y - dy) | 0;
          const line = (lineZero + Math.imul(lineX, x) + Math.imul(lineY, y)) | 0;
          const bit = (firsts[line] + Math.imul(alongX, x) + Math.imul(alongY, y)) | 0;
          const record = Math.imul(bit >> 5, planes);
          const before = records[record + plane];
          records[record + plane] = before | (1 << ~bit);
          records[record + summary] |= 1 << ~bit;
          if (((before >> ~bit) & 1) >= walks) break;
        }
      }
    }
  }

  /** Corrects the table around the irregular cells, the cheap ones, where cuts save less, and the ends of links. */
  private buildNearIrregular(): void {
    const { terrain, surroundings } = this;
    const { radius } = this.rules;
    const irregular = irregularCellsOf(terrain);
    if (irregular === null) return;
    const { open, stride } = terrain;
    const near = new Uint8Array(open.length);
    const markAround = (centre: number): void => {
      this.refreshSteps(centre);
      // A mark that runs over the edge onto another row only costs a look.
      for (let middle = centre - radius * stride; middle <= centre + radius * stride; middle += stride) {
        if (middle > 0) near.fill(1, Math.max(0, middle - radius), middle + radius + 1);
      }
    };
    irregular.forEach(markAround);
    costSummary(terrain).cheapCells.forEach(markAround);
    for (const { to } of terrain.links?.all() ?? []) markAround(to);
    for (let cell = near.indexOf(1); cell >= 0; cell = near.indexOf(1, cell + 1)) {
      if (open[cell] === 1) this.refresh(cell, surroundings);
    }
  }

  private around(x: number, y: number, radius: number, visit: (cell: number) => void): void {
    const { terrain } = this;
    const left = Math.max(0, x - radius);
    const right = Math.min(terrain.width - 1, x + radius);
    for (let row = Math.max(0, y - radius); row <= y + radius && row < terrain.height; row++) {
      for (let cell = terrain.cellAt(left, row), last = cell + right - left; cell <= last; cell++) visit(cell);
    }
  }

  private refreshSteps(cell: number): void {
    const { terrain } = this;
    this.steps[cell] = terrain.open[cell] === 1 ? legalSteps(terrain, this.rules.movement, cell) : 0;
  }

  /** Writes all the planes of one cell afresh. */
  private refresh(cell: number, surroundings: Surroundings): void {
    const { terrain, steps, offsets } = this;
    const { costs } = terrain;
    const { x, y } = terrain.pointOf(cell);
    this.applyRules(cell, surroundings);
    const atLink = terrain.links?.has(cell);
    for (let direction = 0; direction < 8; direction += this.rules.gentle) {
      const bit = this.bitOf(direction, x, y);
      const goesOn = (steps[cell] >> direction) & 1;
      const changes = costs?.[cell] !== costs?.[cell + offsets[direction]] || terrain.tollOf(cell, direction) > 0;
      this.write(bit, COST_CHANGE, goesOn & +changes);
      this.store(x, y, direction, FINDINGS[direction] | (atLink ? 3 : 0), this.write(bit, LAST, goesOn ^ 1));
    }
  }

  /** Fills `FINDINGS`. A run may end in a sharp turn, so where one is needed the cell counts as a corner, unless that run comes from a link. */
  private applyRules(cell: number, surroundings: Surroundings): void {
    const { rules, steps, offsets } = this;
    for (let direction = 0; direction < 8; direction += rules.gentle) {
      let found = 0;
      const arrives = (steps[cell - offsets[direction]] >> direction) & 1;
      for (let turn = 2; arrives && TURN + turn < this.planes; turn++) {
        const to = (direction + TURNS[turn]) & 7;
        if (((steps[cell] >> to) & 1) === 0) continue;
        const depth = rules.depthOfCut(surroundings, cell, direction, to);
        if (depth === TIGHT || this.isNearLink(cell, to, 1, depth)) found |= (1 << turn) | 3;
        else if (this.isNearLink(cell, direction, -1, depth)) found |= 1 << turn;
      }
      for (let side = 0; arrives && side < 2 && (found & 3) !== 3; side++) {
        if (rules.stopsSlide(surroundings, cell, (direction - TURNS[side] * rules.gentle) & 7, direction))
          found |= 1 << side;
      }
      FINDINGS[direction] = found;
    }
  }

  /** Whether a run from this cell comes to a link too soon for a turn here to be cut, or with -1 has just come from one. */
  private isNearLink(cell: number, direction: number, sign: 1 | -1, depth: number): boolean {
    const { links, open } = this.terrain;
    for (let steps = 1; links !== null && steps < depth; steps++) {
      cell += sign * this.offsets[direction];
      if (open[cell] === 0) break;
      if (links.has(cell, sign)) return true;
    }
    return false;
  }

  /** Writes a cell's findings for one direction, and follows up what changes. */
  private store(x: number, y: number, direction: number, found: number, lastChanged: boolean): void {
    const bit = this.bitOf(direction, x, y);
    for (let turn = 2; TURN + turn < this.planes; turn++) this.write(bit, TURN + turn, (found >> turn) & 1);
    this.refreshAnyTurn(bit, this.terrain.cellAt(x, y));
    for (let side = 0; side < 2; side++) {
      if (this.write(bit, CORNER + side, (found >> side) & 1) || lastChanged)
        this.markTurnsToward(x, y, direction, side);
    }
  }

  /** Goes back along a line from a cell that has changed, and notes at each cell whether a turn onto it finds a corner. */
  private markTurnsToward(x: number, y: number, direction: number, side: number): void {
    const { steps, records, planes } = this;
    const from = (direction - TURNS[side] * this.rules.gentle) & 7;
    const dx = DX[direction];
    const dy = DY[direction];
    const first = this.bitOf(direction, x, y);
    let cell = this.terrain.cellAt(x, y);
    let finds = (steps[cell] >> direction) & 1;
    if (finds) finds = this.read(first + 1, CORNER + side) | this.read(this.bitOf(from, x + dx, y + dy), TURN + side);
    for (let bit = first; ; bit--) {
      const turning = this.bitOf(from, x, y);
      const changed = this.write(turning, TURN + side, finds);
      if (!changed && bit !== first) return;
      if (finds) records[Math.imul(turning >> 5, planes) + ANY_TURN] |= 1 << ~turning;
      else if (changed) this.refreshAnyTurn(turning, cell);
      x -= dx;
      y -= dy;
      cell -= this.offsets[direction];
      if (((steps[cell] >> direction) & 1) === 0) return;
      finds ||= this.read(bit, CORNER + side);
    }
  }

  private refreshAnyTurn(bit: number, cell: number): void {
    const { records, planes } = this;
    const { links } = this.terrain;
    const record = Math.imul(bit >> 5, planes);
    let any = links?.has(cell) ? -1 : 0;
    for (let plane = TURN; plane < planes; plane++) any |= records[record + plane];
    records[record + ANY_TURN] ^= (records[record + ANY_TURN] ^ any) & (1 << ~bit);
  }

  private read(bit: number, plane: number): number {
    return (this.records[Math.imul(bit >> 5, this.planes) + plane] >> ~bit) & 1;
  }

  /** Returns whether that changed it. */
  private write(bit: number, plane: number, value: number): boolean {
    const at = Math.imul(bit >> 5, this.planes) + plane;
    const change = ((this.records[at] >> ~bit) & 1) ^ value;
    this.records[at] ^= change << ~bit;
    return change === 1;
  }
}

export const turnTableOf: (terrain: Terrain, rules: CornerRules) => TurnTable = /* @__PURE__ */ tableBy(
  (terrain, rules: CornerRules) => new TurnTable(terrain, rules),
);
