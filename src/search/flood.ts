import type { Point } from "../model/point.js";
import { FLOODS_FASTEST_FIRST } from "./algorithms/floods.js";
import { firstAnswer } from "./problem/algorithm.js";
import { radiusOf } from "./problem/implied-limits.js";
import { problemOf } from "./problem/problem.js";
import type { Query } from "./problem/query.js";
import type { Tree } from "./trees/tree.js";
import { type View, withView } from "./view/view.js";
import { windowAround } from "./view/window.js";

const FLOODS = /* @__PURE__ */ Object.values(FLOODS_FASTEST_FIRST);

/**
 * The best route from the starts to every cell in reach, or where there is no start, from every cell to the goals.
 * Under tight limits it floods a copy of the part of the map that they allow, so that no table of the whole is built.
 */
export function flood(asked: Query, view: View): Tree {
  const query = asked.starts.length > 0 ? { ...asked, goalPoints: [], openGoals: [] } : asked;
  const window = windowAround(view, query.starts.length > 0 ? query.starts : query.goalPoints, radiusOf(query));
  if (window === null) return firstAnswer(FLOODS, problemOf(query, view));
  const { corner, terrain } = window;
  const shift = (points: readonly Point[]): Point[] => points.map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y }));
  const [starts, goalPoints, openGoals] = [query.starts, query.goalPoints, query.openGoals].map(shift);
  const local = { ...query, terrain, avoid: [], starts, goalPoints, openGoals };
  const tree = withView(local, (part) => firstAnswer(FLOODS, problemOf(local, part)));
  tree.cellIndex.shift(corner);
  return tree;
}
