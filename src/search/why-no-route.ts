import { copyFeatures, copyTerrain } from "../model/copy-features.js";
import type { Grid } from "../model/grid.js";
import { readMovement } from "../model/movement.js";
import type { Point } from "../model/point.js";
import { Terrain } from "../model/terrain.js";
import { FREE, Turning } from "../model/turning.js";
import { ALGORITHMS, answer } from "./find-route.js";
import { misfitOn } from "./problem/blocked-start.js";
import { NO_LIMITS } from "./problem/limits.js";
import type { Measure, RouteOptions } from "./problem/options.js";
import { checkCall, positioned, type Query, readArguments } from "./problem/query.js";
import { MEASURES } from "./problem/settings.js";
import { table } from "./view/table.js";
import { withView } from "./view/view.js";

/** The rules that can leave no route, in the order in which they are imposed. */
export type Cause = "goal-on-wall" | "walled-off" | "piece" | "one-way" | "size" | "avoid" | "turns" | "runs" | "limit";

/** Why there is no route. */
export interface NoRoute {
  /** The first rule that leaves no route. Branch on this. */
  readonly cause: Cause;
  /** The same for people. For a limit, it gives the least value that would do. Its wording may change. */
  readonly message: string;
}

/** The parts of that, so that the command line can put them in other units. */
export interface Reason {
  readonly cause: Cause;
  /** A point of the grid. Where there is one, `words` is what follows its name. */
  readonly goal?: Point;
  readonly words: string;
  /** The measure whose limit is too low. */
  readonly measure?: Measure;
}

const LIMIT_NAMES = { cost: "maxCost", turns: "maxTurns", moves: "maxMoves" };

/**
 * Why `findRoute` reaches no goal with these arguments, or `null` where it does. `nearest` makes no difference.
 * It imposes the rules one at a time, with a search for each that is in play, and names the first that leaves no route.
 * @throws as `findRoute` does.
 */
export function whyNoRoute(
  grid: Grid,
  from: Point | readonly Point[],
  to: Point | readonly Point[],
  options?: RouteOptions,
): NoRoute | null;
export function whyNoRoute(
  grid: Grid,
  from: Point | readonly Point[],
  to: Point | readonly Point[],
  options: RouteOptions = {},
  ...extra: unknown[]
): NoRoute | null {
  checkCall(from, options, extra, "whyNoRoute(grid, from, to, options)");
  return explain(readArguments(grid, from, to, options));
}

/** For a query that is not yet positioned. */
export function explain(asked: Query): NoRoute | null {
  const reason = diagnose(asked);
  if (reason === null) return null;
  const { cause, goal, words } = reason;
  return { cause, message: goal ? `The goal (${goal.x}, ${goal.y}) ${words}` : words };
}

export function diagnose(asked: Query): Reason | null {
  const { terrain, size, avoid, turning, minRun, maxRun } = positioned(asked);
  let query: Query = {
    ...asked,
    size: 1,
    avoid: [],
    turning: new Turning(asked.movement, 0, FREE, FREE),
    minRun: 1,
    maxRun: Infinity,
    limits: NO_LIMITS,
    measures: ["cost"],
    goalCosts: null,
    nearest: false,
  };
  const failsWith = (rule: Partial<Query>): boolean => {
    query = { ...query, ...rule };
    return !hasRoute(query);
  };
  if (!hasGoal(query)) return { cause: "goal-on-wall", ...aboutGoals(query, misfitOn(terrain, 1)) };
  if (!hasRoute(query)) return explainGrid(query);
  if (size > 1 && failsWith({ size, terrain })) {
    if (!hasGoal(query)) return { cause: "size", ...aboutGoals(query, misfitOn(terrain, size)) };
    return { cause: "size", words: `No way is wide enough for a piece of ${size} × ${size} cells.` };
  }
  if (avoid.length > 0 && failsWith({ avoid })) {
    if (!hasGoal(query)) return { cause: "avoid", ...aboutGoals(query, "is blocked by `avoid`") };
    return { cause: "avoid", words: "Every way is blocked by `avoid`." };
  }
  if (turning.most === Infinity && failsWith({ turning })) {
    return { cause: "turns", words: "Every way needs a turn that `turnCost` forbids." };
  }
  if ((minRun > 1 || maxRun < Infinity) && failsWith({ minRun, maxRun })) {
    const faults = [minRun > 1 && "shorter than `minRun`", maxRun < Infinity && "longer than `maxRun`"];
    return { cause: "runs", words: `Every way has a run that is ${faults.filter(Boolean).join(" or ")}.` };
  }
  return explainLimits({ ...query, turning }, asked);
}

/** For a query with no rules but the grid's and the piece's, and no route. */
function explainGrid(query: Query): Reason {
  const { terrain, movement } = query;
  const twoWay = terrain.oneWayCells > 0 ? { ...query, terrain: withoutExits(terrain).terrain } : query;
  if (twoWay !== query && hasRoute(twoWay)) {
    return { cause: "one-way", words: "Every way leaves a one-way cell in a direction that it doesn't allow." };
  }
  const king = readMovement(terrain.lattice.isSquare ? "king" : "6-way", terrain.lattice);
  if (king !== movement && hasRoute({ ...twoWay, movement: king, turning: new Turning(king, 0, FREE, FREE) })) {
    const other = "One that steps in every direction, even between the corners of two walls, could.";
    return { cause: "piece", words: `This piece's moves can't get there. ${other}` };
  }
  const obstacles = terrain.fencedCells > 0 ? "walls and fences" : "walls";
  return { cause: "walled-off", ...aboutGoals(query, `is cut off from the start by ${obstacles}`) };
}

/** The query has a route, and no limits yet. Each limit is set against the least value under those before it. */
function explainLimits(query: Query, { limits }: Query): Reason | null {
  const imposed = { ...NO_LIMITS };
  for (const measure of MEASURES.filter((each) => limits[each] < Infinity)) {
    const least = answer({ ...query, measures: [measure], limits: { ...imposed } }, ALGORITHMS)?.[measure] ?? Infinity;
    if (least > limits[measure]) {
      const others = MEASURES.filter((each) => imposed[each] < Infinity).map((each) => `\`${LIMIT_NAMES[each]}\``);
      const within = others.length > 0 ? ` within ${others.join(" and ")}` : "";
      // Twelve digits are within the tolerance of a limit on cost, so the value shown can be passed back.
      const value = Number(least.toPrecision(12));
      const words = `\`${LIMIT_NAMES[measure]}\` is too low. The least that allows a route${within} is ${value}.`;
      return { cause: "limit", words, measure };
    }
    imposed[measure] = limits[measure];
  }
  return null;
}

function hasRoute(query: Query): boolean {
  return answer(query, ALGORITHMS) !== null;
}

function hasGoal(query: Query): boolean {
  return query.openGoals.length > 0 || withView(query, (view) => query.goalPoints.some((goal) => view.isOpen(goal)));
}

/** Of several goals, some may be walls while the others fail for this reason. */
function aboutGoals({ goalPoints, terrain }: Query, predicate: string): Pick<Reason, "goal" | "words"> {
  if (goalPoints.length === 0) return { words: "There is no goal." };
  const goal = terrain.lattice.outward(goalPoints.find((point) => terrain.isOpen(point)) ?? goalPoints[0]);
  return { goal, words: `${predicate}.${goalPoints.length > 1 ? " No other goal will do either." : ""}` };
}

const withoutExits = /* @__PURE__ */ table((source) => {
  const terrain = copyTerrain(source, new Terrain(source.width, source.height, source.lattice));
  for (let cell = 0; cell < terrain.open.length; cell++) terrain.setClosedExits(cell, 0);
  const repair = (cell: number): void => {
    terrain.setCost(cell, source.costOf(cell));
    copyFeatures(source, terrain, cell);
    terrain.setClosedExits(cell, 0);
  };
  return { terrain, repair };
});
