// The rules of a tick, which fleets, timetables and plans share. In a tick a unit waits, makes one step, takes a link,
// or makes one least turn. Two units collide if they share a cell, swap cells, or cross on the diagonals of one square.

import { DIRECTIONS, type Direction } from "../../model/direction.js";
import { badOption } from "../../model/error.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import { type Hop, type Movement, readMovement } from "../../model/movement.js";
import { readName } from "../../model/names.js";
import { type Point, readPoint } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { type StepTable, stepsOf, stepTable } from "./steps.js";

/** How units move. Each covers one cell. */
export interface TickOptions {
  /** `"4-way"` by default, and `"6-way"` on hexagons. */
  readonly piece?: "4-way" | "8-way" | "6-way" | undefined;
  /**
   * With 0, the default, a unit steps in any direction, and then faces that way. With 1, it steps only the way that it
   * faces, and each least turn (90, 45 or 60 degrees) takes a tick.
   */
  readonly turnTicks?: 0 | 1 | undefined;
}

export const TICK_OPTIONS: readonly string[] = ["piece", "turnTicks"];
export const MAX_UNITS: number = 50_000;

/** Cells are those of the terrain. A heading is an index into `hops`, so a least turn adds or takes away 1. */
export class TickRules {
  readonly terrain: Terrain;
  readonly piece: NonNullable<TickOptions["piece"]>;
  readonly movement: Movement;
  readonly turnTicks: 0 | 1;
  readonly hops: readonly Hop[];
  /** The number of headings: 4, 6 or 8. */
  readonly headings: number;
  /** What a step in each heading adds to a cell. */
  readonly offsets: Int32Array;
  readonly opposites: Int32Array;
  /** East, or south where there is no east. */
  readonly usualHeading: number;
  private readonly turnTable: Uint8Array;
  private readonly grid: Grid;
  private readonly directions: readonly Direction[];

  /** The caller has checked the names of the options. */
  constructor(grid: Grid, options: TickOptions) {
    const terrain = terrainOf(grid);
    const pieces = terrain.lattice.isSquare ? (["4-way", "8-way"] as const) : (["6-way"] as const);
    const what = `A fleet's piece on ${terrain.lattice.isSquare ? "squares" : "hexagons"}`;
    const turnTicks = options.turnTicks ?? 0;
    this.piece = readName(options.piece ?? pieces[0], pieces, what, "BAD_PIECE");
    this.movement = readMovement(this.piece, terrain.lattice);
    if (turnTicks !== 0 && turnTicks !== 1) throw badOption("turnTicks", turnTicks, "0 or 1");
    this.grid = grid;
    this.terrain = terrain;
    this.turnTicks = turnTicks === 1 ? 1 : 0;
    this.hops = stepsOf(this.movement);
    this.headings = this.hops.length;
    this.offsets = Int32Array.from(this.hops, ({ dx, dy }) => dy * terrain.stride + dx);
    this.opposites = this.offsets.map((offset) => this.offsets.indexOf(-offset));
    this.turnTable = new Uint8Array(64).map((_, i) => this.turnTicks * this.turnsBetween(i >> 3, i & 7));
    this.directions = this.hops.map(({ direction }) => DIRECTIONS[direction]);
    this.usualHeading = this.directions.indexOf(this.directions.includes("east") ? "east" : "south");
  }

  /** Brings the terrain up to date, which may call a derived grid's function. */
  update(): Terrain {
    return terrainOf(this.grid);
  }

  /** The steps that the terrain allows, once it is up to date. */
  steps(): StepTable {
    return stepTable(this.update(), this.movement);
  }

  /** The heading of the step between two cells, or -1 where they aren't neighbours. */
  headingOf(from: number, to: number): number {
    let heading = this.headings - 1;
    while (heading >= 0 && this.offsets[heading] !== to - from) heading--;
    return heading;
  }

  /** The least turns from one heading to another. */
  turnsBetween(from: number, to: number): number {
    const apart = Math.abs(from - to);
    return Math.min(apart, this.headings - apart);
  }

  /** The ticks that a unit spends turning, before it can step in another heading. */
  turnTicksBetween(from: number, to: number): number {
    return this.turnTable[(from << 3) | to];
  }

  /** The heading after some least turns: clockwise for a positive number, and the other way for a negative one. */
  turned(heading: number, side: number): number {
    const sum = heading + side;
    return sum < 0 ? sum + this.headings : sum < this.headings ? sum : sum - this.headings;
  }

  /** The heading after one least turn toward another. To turn right round, it is clockwise. */
  turnedToward(heading: number, wanted: number): number {
    const clockwise = this.turned(heading, 1);
    return this.turnsBetween(clockwise, wanted) < this.turnsBetween(heading, wanted)
      ? clockwise
      : this.turned(heading, -1);
  }

  /** The ticks that it takes to turn right round and then step. */
  get mostTicksToStep(): number {
    return 1 + (this.turnTicks * this.headings) / 2;
  }

  /** Whether any move may run along the diagonal of a square. */
  get mayCross(): boolean {
    return this.headings === 8 || this.terrain.links !== null;
  }

  /**
   * For a move along the diagonal of a square, one end of the other diagonal, and otherwise -1. The other end is
   * `from + to` less this one. A unit that moves between those two, either way, in the same tick collides with it.
   */
  crossed(from: number, to: number): number {
    const { stride, lattice } = this.terrain;
    const shift = Math.abs(to - from);
    if (!lattice.isSquare || (shift !== stride - 1 && shift !== stride + 1)) return -1;
    // The border keeps two cells of one row from being this far apart.
    return to > from ? from + stride : from - stride;
  }

  /** `role` opens the message for a point outside the grid, as in "The start". */
  readCell(point: Point, role: string): number {
    const { x, y } = readPoint(this.grid, point, role);
    return this.terrain.cellOfGrid(x, y) | 0;
  }

  pointOf(cell: number): Point {
    return this.terrain.lattice.outward(this.terrain.pointOf(cell));
  }

  readHeading(value: unknown, what: string): number {
    if (DIRECTIONS.includes(value as Direction) && this.terrain.lattice.isSquare) {
      return this.directions.indexOf(readName(value, this.directions, `${what} of a 4-way unit`));
    }
    return this.directions.indexOf(DIRECTIONS[this.terrain.lattice.readDirection(value, what, this.directions)]);
  }

  directionOf(heading: number): Direction {
    return this.directions[heading];
  }
}
