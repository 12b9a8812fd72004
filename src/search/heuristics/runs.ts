import type { Goals } from "../problem/goals.js";
import type { Problem } from "../problem/problem.js";

/** The most that one run, and two runs in a row, can gain along some axis. */
type Gains = readonly [one: number, two: number];

/**
 * An admissible heuristic for the runs from a cell to the goals under `maxRun`, on a terrain with no links.
 * Two runs in a row differ in direction, so together they gain no more than the two best directions do.
 */
export class RunHeuristic {
  private readonly goals: Goals;
  private readonly across: Gains;
  private readonly down: Gains;
  private readonly diagonal: Gains;

  constructor({ movement, goals, maxRun }: Problem) {
    /** The better of an axis's directions, whichever way the goals lie. */
    const gainsAlong = (x: number, y: number): Gains => {
      const ways = [x, -x].flatMap((east) => [y, -y].map((south) => [east, south]));
      const best = ways.map(([east, south]) =>
        [0, 0, ...movement.hops.map(({ dx, dy }) => maxRun * (east * dx + south * dy))].sort((a, b) => b - a),
      );
      return [Math.max(...best.map(([first]) => first)), Math.max(...best.map(([first, second]) => first + second))];
    };
    this.goals = goals;
    this.across = gainsAlong(1, 0);
    this.down = gainsAlong(0, 1);
    this.diagonal = gainsAlong(1, 1);
  }

  at(x: number, y: number): number {
    const columns = this.goals.columnsFrom(x);
    const rows = this.goals.rowsFrom(y);
    return Math.max(runsFor(columns, this.across), runsFor(rows, this.down), runsFor(columns + rows, this.diagonal));
  }
}

function runsFor(distance: number, gains: Gains): number {
  if (distance === 0) return 0;
  const pairs = Math.ceil(distance / gains[1]);
  // The last pair may need only its first run.
  return 2 * pairs - +((pairs - 1) * gains[1] + gains[0] >= distance);
}
