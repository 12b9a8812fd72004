import type { Grid } from "../../../model/grid.js";
import type { Point } from "../../../model/point.js";
import type { Route } from "../../../model/route.js";
import { findRoute } from "../../../search/find-route.js";
import type { RouteOptions } from "../../../search/problem/options.js";
import type { World } from "../state/world.js";

/** The most cells that a building or two is likely to wall in. */
const SMALL = 64;

/** What a fleet asks `findRoute`. */
export class Ways {
  private readonly grid: Grid;
  private readonly world: World;
  /** For each move that can't be retraced in one, whether any way leads back. */
  private readonly returns = new Map<string, boolean>();

  constructor(grid: Grid, world: World) {
    this.grid = grid;
    this.world = world;
  }

  /** A route of least cost, with turns free unless the options say otherwise. It may start on a wall. */
  find(from: number, to: number, options: RouteOptions = {}): Route | null {
    const { rules } = this.world;
    return findRoute(this.grid, rules.pointOf(from), rules.pointOf(to), {
      piece: rules.piece,
      openEnds: rules.terrain.open[from] === 0 && "start",
      ...options,
    });
  }

  /** A route's cells, last first. */
  cellsOf(route: Route | null): number[] | null {
    const { terrain } = this.world.rules;
    if (route === null) return null;
    return route
      .cells()
      .map(({ x, y }) => terrain.cellOfGrid(x, y) | 0)
      .reverse();
  }

  /** Whether either end is in a small part of the map that lacks the other. That is far quicker than a search that fails. */
  isWalledIn(from: number, to: number): boolean {
    return from !== to && (this.isShutOff(to, from, -1) || this.isShutOff(from, to, 1));
  }

  /** Where the held units stand, but for one on this cell. */
  heldPoints(except: number): Point[] {
    const { agents, rules } = this.world;
    return [...agents].filter(({ isHeld, cell }) => isHeld && cell !== except).map(({ cell }) => rules.pointOf(cell));
  }

  /** Whether a unit that makes this move could ever come back. */
  mayUndo(from: number, to: number): boolean {
    if (this.world.joins(to, from)) return true;
    const key = `${from} ${to}`;
    if (!this.returns.has(key)) this.returns.set(key, this.find(to, from) !== null);
    return this.returns.get(key) as boolean;
  }

  /** Call after an edit of the grid. */
  forget(): void {
    this.returns.clear();
  }

  private isShutOff(start: number, other: number, sign: 1 | -1): boolean {
    const { marks, rules } = this.world;
    const cells = [start];
    marks.clear();
    marks.set(start, 0);
    for (let at = 0; at < cells.length && at < SMALL; at++) {
      for (const next of this.world.neighbours(cells[at], sign))
        if (!marks.has(next)) marks.set(next, cells.push(next));
    }
    // Steps in reverse don't come from a wall, where a unit may stand.
    return cells.length <= SMALL && !marks.has(other) && (sign > 0 || rules.terrain.open[other] === 1);
  }
}
