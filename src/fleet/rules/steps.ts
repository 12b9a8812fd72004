import type { Hop, Movement } from "../../model/movement.js";
import type { Terrain } from "../../model/terrain.js";
import { letsLeave } from "../../search/view/hops.js";
import { type Table, tableBy } from "../../search/view/table.js";

/** A piece's single steps, clockwise from north. A heading is an index into them. */
export function stepsOf({ hops, steps }: Movement): Hop[] {
  return hops.length === 6 ? [...hops].sort((a, b) => a.direction - b.direction) : steps.flatMap((i) => hops[i] ?? []);
}

/** The steps that each cell allows, so that a hot loop reads one byte in place of walls, corners, exits and fences. */
export class StepTable implements Table {
  readonly ignoresCosts: true = true;
  /** For each cell, a bit for each heading in which a step leaves it for an open cell. A wall has them too. */
  readonly leaving: Uint8Array;
  /** For each cell, a bit for each heading in which a step comes to it from an open cell. */
  readonly entering: Uint8Array;
  private readonly terrain: Terrain;
  private readonly hops: readonly Hop[];

  constructor(terrain: Terrain, movement: Movement) {
    this.terrain = terrain;
    this.hops = stepsOf(movement);
    this.leaving = new Uint8Array(terrain.open.length);
    this.entering = new Uint8Array(terrain.open.length);
    for (let y = 0; y < terrain.height; y++) this.updateRow(0, terrain.width - 1, y);
  }

  repair(cell: number): void {
    const { width, height, lattice } = this.terrain;
    const { x, y } = this.terrain.pointOf(cell);
    const [across, down] = [1 << lattice.doublesX, 1 << lattice.doublesY];
    for (let row = Math.max(0, y - down); row <= Math.min(height - 1, y + down); row++) {
      this.updateRow(Math.max(0, x - across), Math.min(width - 1, x + across), row);
    }
  }

  private updateRow(left: number, right: number, y: number): void {
    const { terrain, hops, leaving, entering } = this;
    const { open, stride, width, height } = terrain;
    for (let x = left, cell = terrain.cellAt(x, y); x <= right; x++, cell++) {
      let steps = 0;
      for (let heading = 0; heading < hops.length; heading++) {
        const hop = hops[heading];
        if (x + hop.dx < 0 || x + hop.dx >= width || y + hop.dy < 0 || y + hop.dy >= height) continue;
        const to = cell + hop.dy * stride + hop.dx;
        const isLegal = open[to] === 1 && letsLeave(terrain, cell, hop) ? 1 : 0;
        steps |= isLegal << heading;
        entering[to] = (entering[to] & ~(1 << heading)) | ((isLegal & open[cell]) << heading);
      }
      leaving[cell] = steps;
    }
  }
}

export const stepTable: (terrain: Terrain, movement: Movement) => StepTable = tableBy(
  (terrain, movement: Movement) => new StepTable(terrain, movement),
);
