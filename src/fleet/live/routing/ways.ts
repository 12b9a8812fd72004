import type { Grid } from "../../../model/grid.js";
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
    const { agents, held, rules } = this.world;
    if (from === to) return [to];
    const plain = enclosures.isWalledIn(from, to) ? null : this.cellsOf(this.find(from, to));
    if (plain === null) return "walls";
    if (plain.every((cell) => held[cell] === 0 || cell === to)) return plain;
    if (enclosures.isHeldIn(from, to)) return "held units";
    const avoid = [...agents]
      .filter(({ isHeld, cell }) => isHeld && cell !== to)
      .map(({ cell }) => rules.pointOf(cell));
    const round = this.cellsOf(this.find(from, to, { avoid }));
    if (round === null) enclosures.learn(from);
    return round ?? "held units";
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

  private cellsOf(route: Route | null): number[] | null {
    const { terrain } = this.world.rules;
    const cells = route?.cells().map(({ x, y }) => terrain.cellOfGrid(x, y) | 0);
    return cells?.reverse() ?? null;
  }
}
