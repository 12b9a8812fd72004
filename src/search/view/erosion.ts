import { EAST, SOUTH } from "../../model/direction.js";
import { checkScratch } from "../../model/limits.js";
import { Terrain } from "../../model/terrain.js";
import { type Table, tableBy } from "./table.js";

/** The width of the squares in which a whole terrain is eroded, so that the work space stays small. */
const BATCH = 256;

/**
 * A large piece's positions, as a terrain of their own. Each has the dearest cost and tolls of its cells, and all their
 * closed exits and fences. One with a fence inside it is a wall. Links join positions as they do cells.
 */
class Erosion implements Table {
  readonly positions: Terrain;
  private readonly cells: Terrain;
  private readonly size: number;
  private hadLinks: boolean;
  private readonly costs: Float64Array;
  /** Closed exits in the low byte, and fences in the high one. */
  private readonly blocked: Uint16Array;

  constructor(cells: Terrain, size: number) {
    const { width, height } = cells;
    const batch = Math.max(BATCH, size);
    const room = Math.min(width, batch + size) * Math.min(height, batch + size);
    checkScratch(10 * room + cells.open.length * (cells.costs === null ? 2 : 10));
    this.cells = cells;
    this.size = size;
    this.positions = new Terrain(width, height);
    this.costs = new Float64Array(room);
    this.blocked = new Uint16Array(room);
    this.positions.links = cells.links;
    this.hadLinks = cells.links !== null;
    for (let top = 0; top < height; top += batch) {
      for (let left = 0; left < width; left += batch) {
        this.refresh(left, top, Math.min(width, left + batch), Math.min(height, top + batch));
      }
    }
  }

  repair(cell: number): void {
    const { x, y } = this.cells.pointOf(cell);
    this.refresh(Math.max(0, x - this.size + 1), Math.max(0, y - this.size + 1), x + 1, y + 1);
    // The edit may have been of a link, even the last one.
    this.hadLinks ||= this.cells.links !== null;
    if (this.hadLinks) this.positions.noteEdit(cell);
    this.positions.links = this.cells.links;
  }

  /** Recomputes the positions from (left, top) up to, and not including, (right, bottom). */
  private refresh(left: number, top: number, right: number, bottom: number): void {
    const { cells, positions, size, costs, blocked } = this;
    const width = Math.min(cells.width, right + size - 1) - left;
    const height = Math.min(cells.height, bottom + size - 1) - top;
    for (let y = 0, i = 0; y < height; y++) {
      for (let cell = cells.cellAt(left, top + y), end = cell + width; cell < end; cell++, i++) {
        costs[i] = cells.costOf(cell);
        blocked[i] = cells.closedExitsOf(cell) | (cells.fencesOf(cell) << 8);
      }
    }
    // Two overlapping squares make one up to twice as wide, so a few passes reach any size. Fences are looked for in the
    // squares of 2 × 2, so where there are any, later squares overlap by a cell.
    const fenced = cells.fencedCells > 0;
    for (let covered = 1, shift = 1; covered < size; covered += shift) {
      shift = Math.min(covered - +(fenced && covered > 1), size - covered);
      const split = fenced && covered === 1 ? this.splitSquares(width, height) : [];
      this.merge(width, width - shift, height, shift);
      this.merge(width, width, height - shift, shift * width);
      for (const i of split) costs[i] = Infinity;
    }
    for (let y = top; y < bottom; y++) {
      for (let x = left, i = (y - top) * width; x < right; x++, i++) {
        const overhangs = x + size > cells.width || y + size > cells.height;
        positions.setCost(positions.cellAt(x, y), overhangs ? Infinity : costs[i]);
        positions.setClosedExits(positions.cellAt(x, y), blocked[i] & 255);
        positions.setFences(positions.cellAt(x, y), blocked[i] >> 8);
      }
    }
    if (cells.tolls === null && positions.tolls === null) return;
    for (let direction = 0; direction < 8; direction++) {
      this.mergeTolls(left, top, width, height, direction);
      for (let y = top; y < bottom; y++) {
        for (let x = left, i = (y - top) * width; x < right; x++, i++)
          positions.setToll(positions.cellAt(x, y), direction, costs[i]);
      }
    }
  }

  /** Leaves in `costs` the dearest toll of each position in one direction. */
  private mergeTolls(left: number, top: number, width: number, height: number, direction: number): void {
    const { cells, size, costs } = this;
    let most = 0;
    for (let y = 0, i = 0; y < height; y++) {
      for (let cell = cells.cellAt(left, top + y), end = cell + width; cell < end; cell++, i++) {
        costs[i] = cells.tollOf(cell, direction);
        most = Math.max(most, costs[i]);
      }
    }
    for (let covered = 1, shift = 1; covered < size && most > 0; covered += shift) {
      shift = Math.min(covered, size - covered);
      this.merge(width, width - shift, height, shift);
      this.merge(width, width, height - shift, shift * width);
    }
  }

  /** The squares of 2 × 2 cells that have a fence inside. */
  private splitSquares(width: number, height: number): number[] {
    const { blocked } = this;
    const split: number[] = [];
    for (let y = 0; y < height - 1; y++) {
      for (let i = y * width, end = i + width - 1; i < end; i++) {
        if (((blocked[i] | blocked[i + width]) >> 8) & EAST || ((blocked[i] | blocked[i + 1]) >> 8) & SOUTH)
          split.push(i);
      }
    }
    return split;
  }

  /** Gives each entry the greater cost, and the exits and fences, of the one at this offset too. */
  private merge(stride: number, columns: number, rows: number, offset: number): void {
    const { costs, blocked } = this;
    for (let y = 0; y < rows; y++) {
      for (let i = y * stride, end = i + columns; i < end; i++) {
        if (costs[i + offset] > costs[i]) costs[i] = costs[i + offset];
        blocked[i] |= blocked[i + offset];
      }
    }
  }
}

const erosionOf = /* @__PURE__ */ tableBy((cells, size: number) => new Erosion(cells, size));

/** The terrain of a square piece's positions. It is kept, and follows the edits of `cells`. */
export function erode(cells: Terrain, size: number): Terrain {
  // Any piece larger than the grid is like the smallest such piece.
  return size === 1 ? cells : erosionOf(cells, Math.min(size, Math.max(cells.width, cells.height) + 1)).positions;
}
