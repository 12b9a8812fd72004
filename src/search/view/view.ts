import type { Lattice } from "../../model/layout.js";
import { withinMemory } from "../../model/limits.js";
import type { Links } from "../../model/links.js";
import type { Hop } from "../../model/movement.js";
import type { Point } from "../../model/point.js";
import type { Ground } from "../../model/route.js";
import type { Terrain } from "../../model/terrain.js";
import type { Tolls } from "../../model/tolls.js";
import { type Cells, costOfHop } from "./hops.js";
import { type Table, table } from "./table.js";

const NONE: readonly number[] = [];

/** The terrain as one query sees it: the positions of its piece, with the avoided ones as walls. It is never written. */
export class View implements Cells, Ground {
  /** What tables and scratch space are kept by. It lacks the avoided walls, and numbers its cells as the view does. */
  readonly terrain: Terrain;
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly open: Uint8Array;
  /** The price of entering each cell that may be entered. A goal on a wall has 1. Null where all are 1. */
  readonly costs: Float64Array | null;
  readonly closedExits: Uint8Array | null;
  readonly fences: Uint8Array | null;
  readonly links: Links | null;
  readonly tolls: Tolls | null;
  readonly lattice: Lattice;
  /** The cells that are walls here and open in `terrain`, each once. */
  readonly avoided: readonly number[];

  constructor(terrain: Terrain, open: Uint8Array, costs: Float64Array | null, avoided: readonly number[]) {
    this.terrain = terrain;
    this.width = terrain.width;
    this.height = terrain.height;
    this.stride = terrain.stride;
    this.open = open;
    this.costs = costs;
    this.closedExits = terrain.oneWayCells > 0 ? terrain.closedExits : null;
    this.fences = terrain.fencedCells > 0 ? terrain.fences : null;
    this.links = terrain.links;
    this.tolls = terrain.tolls;
    this.lattice = terrain.lattice;
    this.avoided = avoided;
  }

  get isUniform(): boolean {
    return this.costs === null && this.tolls === null;
  }

  cellAt(x: number, y: number): number {
    return this.terrain.cellAt(x, y);
  }

  pointOf(cell: number): Point {
    return this.terrain.pointOf(cell);
  }

  isOpen({ x, y }: Point): boolean {
    return this.open[this.cellAt(x, y)] === 1;
  }

  hopsAlike(x: number, y: number, { dx, dy, direction }: Hop, count: number): number {
    const { costs, tolls } = this;
    const first = this.cellAt(x, y);
    const step = dy * this.stride + dx;
    let alike = 1;
    for (let cell = first + step; alike < count; alike++, cell += step) {
      if (costs !== null && costs[cell + step] !== costs[cell]) break;
      if (tolls !== null && tolls.at(cell, direction) !== tolls.at(first, direction)) break;
    }
    return alike;
  }

  costOfHop(x: number, y: number, hop: Hop): number {
    return costOfHop(this, this.cellAt(x, y), this.cellAt(x + hop.dx, y + hop.dy), hop);
  }
}

/** What a query lays over its terrain. */
export interface Overlay {
  /** The positions of the piece: for one larger than a cell, the grid eroded. */
  readonly terrain: Terrain;
  readonly size: number;
  /** Points of the grid. Each is a wall for every position that covers it, unless one of those is a start. */
  readonly avoid: readonly Point[];
  readonly starts: readonly Point[];
  /** The goals that may be walls. */
  readonly openGoals: readonly Point[];
}

/** A private copy of one of a terrain's arrays, which a view changes and then restores. */
class Copy<Values extends Uint8Array | Float64Array> implements Table {
  readonly values: Values;
  private readonly source: Values;

  constructor(source: Values) {
    this.source = source;
    this.values = source.slice() as Values;
  }

  repair(cell: number): void {
    this.values[cell] = this.source[cell];
  }
}

const openCopyOf = /* @__PURE__ */ table((terrain) => new Copy(terrain.open));
const costsCopyOf = /* @__PURE__ */ table((terrain) => new Copy(terrain.costs as Float64Array));

/** The view is good while `use` runs. It costs a write for each avoided position, and the terrain sees none of them. */
export function withView<Result>(overlay: Overlay, use: (view: View) => Result): Result {
  return withinMemory(() => withOverlay(overlay, use));
}

function withOverlay<Result>(overlay: Overlay, use: (view: View) => Result): Result {
  const { terrain, avoid, openGoals } = overlay;
  if (avoid.length === 0) return use(new View(terrain, terrain.open, terrain.costs, NONE));
  const open = openCopyOf(terrain).values;
  const avoided: number[] = [];
  let costs: Copy<Float64Array> | null = null;
  const goals = openGoals.map(({ x, y }) => terrain.cellAt(x, y));
  try {
    shut(overlay, open, avoided);
    for (const cell of goals) {
      if (open[cell] === 1 || terrain.costs === null || terrain.costs[cell] === 1) continue;
      costs ??= costsCopyOf(terrain);
      costs.values[cell] = 1;
    }
    return use(new View(terrain, open, costs?.values ?? terrain.costs, avoided));
  } finally {
    for (let i = 0; i < avoided.length; i++) open[avoided[i]] = 1;
    for (const cell of goals) costs?.repair(cell);
  }
}

/** A view in which these cells are open, whatever they are in the terrain. */
export function withOpenCells<Result>(terrain: Terrain, cells: readonly number[], use: (view: View) => Result): Result {
  const open = openCopyOf(terrain);
  try {
    for (const cell of cells) open.values[cell] = 1;
    return use(new View(terrain, open.values, terrain.costs, NONE));
  } finally {
    for (const cell of cells) open.repair(cell);
  }
}

/** Makes walls of the positions that cover an avoided point, and lists those that were open. */
function shut({ terrain, size, avoid, starts }: Overlay, open: Uint8Array, avoided: number[]): void {
  const START = 2;
  const startCells = starts.map(({ x, y }) => terrain.cellAt(x, y));
  for (const cell of startCells) open[cell] |= START;
  for (const { x, y } of avoid) {
    const left = Math.max(0, x - size + 1);
    const top = Math.max(0, y - size + 1);
    let seen = 0;
    for (let row = top; row <= y; row++) {
      for (let cell = terrain.cellAt(left, row), last = cell + x - left; cell <= last; cell++) seen |= open[cell];
    }
    if (seen !== 1) continue;
    for (let row = top; row <= y; row++) {
      for (let cell = terrain.cellAt(left, row), last = cell + x - left; cell <= last; cell++) {
        if (open[cell] === 1) avoided.push(cell);
        open[cell] = 0;
      }
    }
  }
  for (const cell of startCells) open[cell] &= ~START;
}
