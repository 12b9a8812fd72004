import type { Grid } from "../../../model/grid.js";
import type { Point } from "../../../model/point.js";
import type { Route } from "../../../model/route.js";
import { findRoute } from "../../../search/find-route.js";
import type { RouteOptions } from "../../../search/problem/options.js";
import type { World } from "../state/world.js";
import { Enclosures } from "./enclosures.js";

/** What a fleet asks `findRoute`. */
export class Ways {
  private readonly grid: Grid;
  private readonly world: World;
  private readonly enclosures: Enclosures;
  /** For each move that can't be retraced in one, whether any way leads back. */
  private readonly returns = new Map<string, boolean>();

  constructor(grid: Grid, world: World) {
    this.grid = grid;
    this.world = world;
    this.enclosures = new Enclosures(world);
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

  /**
   * The cells of a route round the held units, last first, or what shuts every way. A unit that is held on the last cell
   * is left to the gathering there.
   */
  between(from: number, to: number): number[] | "walls" | "held units" {
    const { enclosures } = this;
    const { agents, held } = this.world;
    if (from === to) return [to];
    const plain = enclosures.isWalledIn(from, to) ? null : this.cellsBetween(from, to, []);
    if (plain === null) return "walls";
    if (plain.every((cell) => held[cell] === 0 || cell === to)) return plain;
    if (enclosures.isHeldIn(from, to)) return "held units";
    const avoid = [...agents].filter(({ isHeld, cell }) => isHeld && cell !== to).map(({ cell }) => cell);
    const round = this.cellsBetween(from, to, avoid);
    if (round !== null) return round;
    enclosures.learn(from);
    // To `avoid`, a held unit is a wall, whose corner a diagonal step can't pass. A unit can.
    return (enclosures.isHeldIn(from, to) ? null : this.fewestMoves(from, to)) ?? "held units";
  }

  /** Whether a unit that makes this move could ever come back. */
  mayUndo(from: number, to: number): boolean {
    if (this.world.joins(to, from)) return true;
    const key = `${from} ${to}`;
    if (!this.returns.has(key)) this.returns.set(key, this.find(to, from) !== null);
    return this.returns.get(key) as boolean;
  }

  /** Call after an edit of the grid, or a hold. */
  forget(): void {
    this.returns.clear();
    this.enclosures.forget();
  }

  /** Breadth first, round the held units. */
  private fewestMoves(from: number, to: number): number[] | null {
    const { marks, held } = this.world;
    marks.clear();
    marks.set(from, 0);
    const found = [from];
    for (let at = 0; at < found.length && !marks.has(to); at++) {
      for (const next of this.world.neighbours(found[at])) {
        if (marks.has(next) || (held[next] === 1 && next !== to)) continue;
        marks.set(next, at);
        found.push(next);
      }
    }
    if (!marks.has(to)) return null;
    const cells = [to];
    for (let cell = to; cell !== from; cells.push(cell)) cell = found[marks.get(cell)];
    return cells;
  }

  /** From a wall it starts on the cells beside it, since `openEnds` may take a search whose tables are yet to be built. */
  private cellsBetween(from: number, to: number, avoid: readonly number[]): number[] | null {
    const { rules } = this.world;
    const { terrain, piece } = rules;
    const isOnWall = terrain.open[from] === 0;
    const starts = isOnWall ? this.world.neighbours(from).filter((cell) => !avoid.includes(cell)) : [from];
    const pointsOf = (cells: readonly number[]): Point[] => cells.map((cell) => rules.pointOf(cell));
    const route =
      starts.length === 0
        ? null
        : findRoute(this.grid, pointsOf(starts), rules.pointOf(to), { piece, avoid: pointsOf(avoid) });
    if (route === null) return null;
    const cells: number[] = [];
    for (const { x, y } of route.cells().reverse()) cells.push(terrain.cellOfGrid(x, y) | 0);
    if (isOnWall) cells.push(from);
    return cells;
  }
}
