import { type Area, areaAround } from "./area.js";
import { copyAllFeatures, copyFeatures } from "./copy-features.js";
import { TurnwiseError } from "./error.js";
import { costError, isCost } from "./limits.js";
import type { Terrain } from "./terrain.js";

export type CostRule = (cost: number, x: number, y: number) => number;

/**
 * Keeps a derived grid's terrain in step with its base. It reads the base's log of edits when it is itself read, so the
 * base knows nothing of it. Work is marked as done only once it has succeeded, so after a bad cost each read tries again.
 */
export class Derivation {
  private readonly readBase: () => Terrain;
  private readonly terrain: Terrain;
  private readonly rule: CostRule;
  /** The base's revision that the terrain reflects. */
  private revision: number = -Infinity;
  /** The cells that a refresh has yet to finish. */
  private stale: Area | null = null;
  private isUpdating: boolean = false;

  constructor(readBase: () => Terrain, terrain: Terrain, rule: CostRule) {
    this.readBase = readBase;
    this.terrain = terrain;
    this.rule = rule;
  }

  refresh(area: Area): void {
    this.stale = this.stale === null ? area : areaAround(this.stale, area);
    this.update();
  }

  update(): void {
    const base = this.readBase();
    const { revision } = base;
    if (revision === this.revision && this.stale === null) return;
    if (this.isUpdating) {
      const advice = "Use the cost that it is given, or read the base.";
      throw new TurnwiseError("BAD_MAP", `A derived grid can't be used inside its own function. ${advice}`);
    }
    this.isUpdating = true;
    try {
      if (base.remembers(this.revision)) {
        this.followEdits(base);
      } else {
        copyAllFeatures(base, this.terrain);
        this.stale = { x: 0, y: 0, ...base.lattice.gridSize(base) };
      }
      this.revision = revision;
      if (this.stale !== null) this.deriveArea(base, this.stale);
      this.stale = null;
    } finally {
      this.isUpdating = false;
    }
  }

  private followEdits(base: Terrain): void {
    const cells = new Set<number>();
    for (let edit = this.revision; edit < base.revision; edit++) cells.add(base.editedAt(edit));
    for (const cell of cells) {
      const { x, y } = base.lattice.outward(base.pointOf(cell));
      copyFeatures(base, this.terrain, cell);
      this.deriveRow(base, x, x + 1, y);
    }
  }

  private deriveArea(base: Terrain, { x, y, width, height }: Area): void {
    for (let row = y; row < y + height; row++) this.deriveRow(base, x, x + width, row);
  }

  private deriveRow(base: Terrain, left: number, right: number, y: number): void {
    const { terrain, rule } = this;
    const { isSquare } = base.lattice;
    const rowStart = base.cellAt(0, y);
    for (let x = left; x < right; x++) {
      const cell = isSquare ? rowStart + x : base.cellOfGrid(x, y);
      const cost = rule(base.costOf(cell), x, y);
      if (cost === terrain.costOf(cell)) continue;
      if (!isCost(cost)) throw costError(cost, `(${x}, ${y}), from the function of a derived grid,`);
      terrain.setCost(cell, cost);
    }
  }
}
