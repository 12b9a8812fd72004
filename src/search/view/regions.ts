import type { Movement } from "../../model/movement.js";
import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { Joins } from "./hops.js";
import { type Table, tableBy } from "./table.js";

const MOST_REGIONS = 0xffff;

/**
 * Connected components, labelled once searches have failed in them. It only ever proves "no route", so it
 * is the one table that a search may add to.
 *
 * Nothing joins an open cell of a valid region to an open cell outside it. A new wall keeps that true, and a new opening
 * that would break it makes the regions involved invalid. Region 0 is all the rest.
 */
class Regions implements Table {
  readonly ignoresCosts: boolean = true;
  private regions: Uint16Array | null = null;
  private valid: boolean[] = [false];
  /** An edit may have split the regions below this. */
  private staleBelow: number = 0;
  private cellsSeen: number = 0;
  private readonly terrain: Terrain;
  private readonly joins: Joins;

  constructor(terrain: Terrain, movement: Movement) {
    this.terrain = terrain;
    this.joins = new Joins(terrain, movement);
  }

  /** A test that is false for each open cell known to be out of reach of all these starts. */
  mayReach(starts: readonly Point[]): (cell: number) => boolean {
    const regions = new Set(this.openAround(starts).map((cell) => this.regionOf(cell)));
    const [first] = regions;
    return regions.size === 1 ? (cell) => this.regionOf(cell) === first : (cell) => regions.has(this.regionOf(cell));
  }

  separates(starts: readonly Point[], goals: readonly Point[]): boolean {
    if (this.regions === null) return false;
    if (starts.length === 1 && goals.length === 1 && this.terrain.isOpen(starts[0]) && this.terrain.isOpen(goals[0])) {
      const [start, goal] = [starts[0], goals[0]];
      return (
        this.regionOf(this.terrain.cellAt(start.x, start.y)) !== this.regionOf(this.terrain.cellAt(goal.x, goal.y))
      );
    }
    // One hop may join two walls, with no open cell between them.
    const isWall = (point: Point): boolean => !this.terrain.isOpen(point);
    if (starts.some(isWall) && goals.some(isWall)) return false;
    return !this.openAround(goals).some(this.mayReach(starts));
  }

  /**
   * Notes that a search from these starts has failed, after it saw about this many cells. Their regions are found once
   * such searches have seen as many cells as the map has, so that finding them takes no longer than those did.
   */
  learn(starts: readonly Point[], cellsSeen: number): void {
    this.cellsSeen += cellsSeen;
    if (this.cellsSeen < this.terrain.open.length) return;
    this.cellsSeen = 0;
    for (const cell of this.openAround(starts)) {
      if (this.regionOf(cell) < Math.max(1, this.staleBelow)) this.label(cell);
    }
  }

  /** Finds every region now, or as many as can be numbered. */
  learnAll(): void {
    const { open } = this.terrain;
    for (let cell = 0; cell < open.length && this.valid.length <= MOST_REGIONS; cell++) {
      if (open[cell] === 1 && this.regionOf(cell) < Math.max(1, this.staleBelow)) this.label(cell);
    }
  }

  repair(cell: number): void {
    if (this.regions === null) return;
    // The edit may have been a new wall or fence, or the end of a link.
    this.staleBelow = this.valid.length;
    if (this.terrain.open[cell] === 0) return;
    const around = new Set<number>();
    this.joins.forEach(cell, (neighbour) => around.add(this.regionOf(neighbour)));
    if (around.size > 1) for (const region of around) this.valid[region] = false;
    // A cell that was a wall may still bear the number of a region that it is no longer part of.
    if (around.size > 0) this.regions[cell] = around.size === 1 ? [...around][0] : 0;
  }

  private regionOf(cell: number): number {
    return this.regions !== null && this.valid[this.regions[cell]] ? this.regions[cell] : 0;
  }

  private label(source: number): void {
    if (this.regions === null || this.valid.length > MOST_REGIONS) {
      this.regions = new Uint16Array(this.terrain.open.length);
      this.valid = [false];
      this.staleBelow = 0;
    }
    const { regions } = this;
    const region = this.valid.push(false) - 1;
    let next: number[] = [];
    const claim = (cell: number): void => {
      if (regions[cell] !== region) next.push(cell);
      regions[cell] = region;
    };
    claim(source);
    while (next.length > 0) {
      const frontier = next;
      next = [];
      for (const cell of frontier) this.joins.forEach(cell, claim);
    }
    this.valid[region] = true;
  }

  /** Each open point itself, and for each wall the open cells one hop away. */
  private openAround(points: readonly Point[]): number[] {
    const cells: number[] = [];
    for (const { x, y } of points) {
      const cell = this.terrain.cellAt(x, y);
      if (this.terrain.open[cell] === 1) cells.push(cell);
      else this.joins.forEach(cell, (neighbour) => cells.push(neighbour));
    }
    return cells;
  }
}

export const regionsOf: (terrain: Terrain, movement: Movement) => Regions = /* @__PURE__ */ tableBy(
  (terrain, movement: Movement) => new Regions(terrain, movement),
);
