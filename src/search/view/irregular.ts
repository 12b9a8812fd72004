import type { Terrain } from "../../model/terrain.js";
import { type Table, table } from "./table.js";

/**
 * The open cells whose 3 × 3 neighbourhood holds more than walls and one cost: a second cost, a toll, a closed exit, a
 * fence, or at its centre the start of a link. A search that skips over plain ground must look closer at these.
 */
class IrregularCells implements Table {
  count: number = 0;
  private readonly bits: Int32Array;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    const { open, costs, closedExits, fences, links, tolls, stride } = terrain;
    this.terrain = terrain;
    this.bits = new Int32Array((open.length >> 5) + 1);
    for (let row = stride; costs !== null && row < open.length - stride; row += stride) this.scanRow(costs, row);
    for (const marks of [closedExits, fences, links?.ends, tolls?.rowAt]) {
      for (let cell = 0; marks && cell < marks.length; cell++) if (marks[cell] !== 0) this.repair(cell);
    }
  }

  has(cell: number): boolean {
    return ((this.bits[cell >> 5] >> cell) & 1) === 1;
  }

  forEach(visit: (cell: number) => void): void {
    const { bits } = this;
    for (let word = 0; word < bits.length; word++) {
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) visit(32 * word + 31 - Math.clz32(rest & -rest));
    }
  }

  repair(edited: number): void {
    const { stride } = this.terrain;
    for (let middle = edited - stride; middle <= edited + stride; middle += stride) {
      for (let cell = middle - 1; cell <= middle + 1; cell++) this.set(cell, this.isIrregular(cell));
    }
  }

  /** Compares each cell with the four neighbours that come after it. A wall's entry in `costs` is 1, and must not count as a second cost. */
  private scanRow(costs: Float64Array, first: number): void {
    const { open, stride } = this.terrain;
    for (let cell = first + 1; cell < first + stride - 1; cell++) {
      const cost = costs[cell];
      const below = cell + stride;
      const isEven = cost === costs[cell + 1] && cost === costs[below - 1] && cost === costs[below];
      if ((isEven && cost === costs[below + 1]) || open[cell] === 0) continue;
      for (let other = cell + 1; other <= below + 1; other = other === cell + 1 ? below - 1 : other + 1) {
        if (open[other] === 0 || costs[other] === cost) continue;
        this.set(cell, true);
        this.set(other, true);
      }
    }
  }

  private isIrregular(centre: number): boolean {
    const { terrain } = this;
    const { open, stride, links } = terrain;
    if (open[centre] === 0) return false;
    for (let middle = centre - stride; middle <= centre + stride; middle += stride) {
      for (let cell = middle - 1; cell <= middle + 1; cell++) {
        // A diagonal step that ignores corners passes the fences of a wall too.
        if (terrain.hasRulesAt(cell)) return true;
        if (open[cell] === 1 && terrain.costOf(cell) !== terrain.costOf(centre)) return true;
      }
    }
    return links?.has(centre) === true;
  }

  private set(cell: number, isIrregular: boolean): void {
    if (this.has(cell) === isIrregular) return;
    this.bits[cell >> 5] ^= 1 << cell;
    this.count += isIrregular ? 1 : -1;
  }
}

const tableOf = /* @__PURE__ */ table((terrain) => new IrregularCells(terrain));

/** Null where the terrain has nothing but walls and a cost of 1. */
export function irregularCellsOf(terrain: Terrain): IrregularCells | null {
  const { costs, closedExits, fences, links, tolls } = terrain;
  return (costs ?? closedExits ?? fences ?? links ?? tolls) === null ? null : tableOf(terrain);
}
