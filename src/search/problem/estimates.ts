import type { Movement } from "../../model/movement.js";
import { leastDistance } from "../../model/norm.js";
import { FREE } from "../../model/turning.js";
import { type Goals, gap } from "./goals.js";
import { type Guide, guideOf } from "./guide.js";
import { LinkBound } from "./link-bound.js";
import type { Measure } from "./options.js";
import type { Problem } from "./problem.js";

// Lower bounds on what it takes to cover `across` columns and `down` rows. One hop lowers each by at most its own
// measure, so a search that follows them never has to reopen a cell.

/** No move leaves the octagon that holds all of the piece's moves. */
export class MoveBound {
  private readonly across: number = 1;
  private readonly down: number = 1;
  private readonly both: number = 1;
  /** 1 where every move changes the colour of the cell, so that the goal's colour fixes the count's parity. */
  private readonly parity: number;

  constructor({ hops }: Movement, oneGoal: boolean) {
    for (const { dx, dy, range } of hops) {
      // Best-first order may scan a cell once for each unit of range, so long slides get no bound, and go breadth first.
      const times = range <= 4 ? range : Infinity;
      this.across = Math.max(this.across, Math.abs(dx) * times || times);
      this.down = Math.max(this.down, Math.abs(dy) * times || times);
      this.both = Math.max(this.both, (Math.abs(dx) + Math.abs(dy)) * times);
    }
    this.parity = oneGoal && hops.every(({ dx, dy, range }) => range === 1 && ((dx + dy) & 1) === 1) ? 1 : 0;
  }

  /** The bound to a problem's goals by way of its links, or null where there are none. A link keeps no parity. */
  static throughLinks({ view, movement, goals }: Problem): LinkBound | null {
    if (view.links === null) return null;
    const bound = new MoveBound(movement, false);
    return new LinkBound(view.terrain, view.links, goals, {
      key: `moves ${bound.across} ${bound.down} ${bound.both}`,
      walk: (across, down) => bound.leastMoves(across, down),
      link: () => 1,
    });
  }

  leastMoves(across: number, down: number): number {
    const moves = Math.ceil(Math.max(across / this.across, down / this.down, (across + down) / this.both));
    return moves + ((moves ^ across ^ down) & this.parity);
  }
}

/** The least that each measure still takes from a cell to some ends. With no ends, nothing. */
export class Estimates {
  /** It starts as a fraction, so that V8 makes the field a double. */
  cost: number = 0.5;
  turns: number = 0;
  moves: number = 0;
  private readonly problem: Problem;
  private readonly ends: Goals;
  private readonly way: number;
  private readonly moveBound: MoveBound | null;
  private readonly guide: Guide | null;
  private readonly movesByLinks: LinkBound | null;

  /** `way` is -1 for a search in reverse, which travels against the piece's directions. */
  constructor(problem: Problem, ends: Goals, way: 1 | -1) {
    this.cost = 0;
    this.problem = problem;
    this.ends = ends;
    this.way = way;
    this.movesByLinks =
      problem.counts.moves && way > 0 && ends.cells.length > 0 ? MoveBound.throughLinks(problem) : null;
    this.guide = way > 0 ? guideOf(problem) : null;
    this.moveBound = problem.counts.moves ? new MoveBound(problem.movement, ends.cells.length === 1) : null;
  }

  of(measure: Measure): number {
    return measure === "cost" ? this.cost : measure === "turns" ? this.turns : this.moves;
  }

  /** `midMove` is whether the last move can be carried on. */
  set(x: number, y: number, facing: number, midMove: boolean): void {
    const { ends, moveBound, guide, way } = this;
    if (ends.cells.length === 0) return;
    const { view, movement, turning, cheapest } = this.problem;
    if (view.links !== null) {
      this.cost = guide?.at(view.cellAt(x, y), 0) ?? 0;
      this.moves = Math.max(0, (this.movesByLinks?.at(x, y) ?? 0) - +midMove);
      return;
    }
    const across = gap(x, ends.left, ends.right);
    const down = gap(y, ends.top, ends.bottom);
    this.turns =
      ends.cells.length === 1
        ? this.leastTurns(Math.imul(way, ends.left - x), Math.imul(way, ends.top - y), facing)
        : 0;
    this.cost = cheapest * leastDistance(movement.norm, across, down);
    if (this.turns > 0) this.cost += this.turns * turning.least;
    if (guide !== null && facing !== FREE) this.cost = Math.max(this.cost, guide.at(view.cellAt(x, y), facing));
    if (moveBound !== null) this.moves = Math.max(0, moveBound.leastMoves(across, down) - +midMove);
  }

  private leastTurns(x: number, y: number, facing: number): number {
    if (facing === FREE || (x === 0 && y === 0)) return 0;
    const { directions, straight } = this.problem.movement;
    const { dx, dy } = directions[facing];
    const ahead = x * dx + y * dy;
    if (x * dy === y * dx && ahead > 0) return 0;
    // Along rows and columns, a goal off both axes takes two directions, and this may be neither.
    return straight && x !== 0 && y !== 0 && (ahead < 0 || dx * dy !== 0) ? 2 : 1;
  }
}
