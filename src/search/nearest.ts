import type { Point } from "../model/point.js";
import { buildRoute, type Route } from "../model/route.js";
import { floodLabels } from "./algorithms/label-search.js";
import { Label } from "./algorithms/labels.js";
import { type Algorithm, withProblem } from "./problem.js";
import type { Query } from "./query.js";
import { solve } from "./solve.js";
import { regionsOf } from "./tables/regions.js";

/** The best route to a position as close to a target as any in reach, for a query that has no route. */
export function solveNearest(asked: Query, algorithms: readonly Algorithm[]): Route {
  const query = { ...asked, turning: asked.turning.withoutArrival() };
  const { terrain, starts, limits } = query;
  // The closest open cells are often in reach, and if not, the failure teaches the regions which cells are.
  const plain =
    Math.min(limits.cost, limits.turns, limits.moves) === Infinity &&
    starts.every(({ x, y }) => terrain.open[terrain.cellAt(x, y)] === 1);
  for (let tries = 0; plain && tries < 2; tries++) {
    const route = solve({ ...query, targets: closestCandidates(query) }, algorithms);
    if (route !== null) return { ...route, reached: false };
  }
  return { ...closestInReach(query, algorithms), reached: false };
}

/** The closest cells not known to be out of reach. None, if finding them takes longer than a flood would. */
function closestCandidates({ terrain, movement, starts, targets, avoided, openGoals }: Query): Point[] {
  const mayReach = regionsOf(terrain, movement).mayReach(starts);
  const blocked = new Set(avoided);
  const { width, height } = terrain;
  let closest: Point[] = [];
  let least = Infinity;
  let budget = 2 * terrain.open.length;
  const consider = (target: Point, x: number, y: number): void => {
    const square = (x - target.x) ** 2 + (y - target.y) ** 2;
    const cell = terrain.cellAt(x, y);
    budget--;
    if (square > least || terrain.open[cell] === 0 || blocked.has(cell) || !mayReach(cell)) return;
    if (square < least) [closest, least] = [[], square];
    closest.push({ x, y });
  };
  // A wall that may be entered is closer than any open cell, and only a search can tell whether it is in reach.
  if (openGoals) return [];
  for (let radius = 0; radius * radius <= least; radius++) {
    for (const target of targets) {
      const [left, right, top, bottom] = [target.x - radius, target.x + radius, target.y - radius, target.y + radius];
      for (const y of [top, bottom]) {
        if (y >= 0 && y < height)
          for (let x = Math.max(0, left); x <= Math.min(width - 1, right); x++) consider(target, x, y);
      }
      for (const x of [left, right]) {
        if (x >= 0 && x < width)
          for (let y = Math.max(0, top + 1); y < Math.min(height, bottom); y++) consider(target, x, y);
      }
      if (--budget < 0) return [];
    }
  }
  return closest;
}

function closestInReach(query: Query, algorithms: readonly Algorithm[]): Route {
  const { terrain, movement, turning, targets, measures } = query;
  // Without `arrive` a goal itself may be in reach, and a flood never enters one that is a wall.
  const atGoal = query.openGoals ? solve(query, algorithms) : null;
  if (atGoal !== null) return atGoal;
  return withProblem({ ...query, targets: [] }, (problem) => {
    const { labels, ends } = floodLabels(problem);
    let closest: number[] = [];
    let least = Infinity;
    for (const label of ends) {
      const { x, y } = terrain.pointOf(labels.words[label + Label.Cell]);
      let square = Infinity;
      for (const target of targets) square = Math.min(square, (x - target.x) ** 2 + (y - target.y) ** 2);
      if (square < least) [closest, least] = [[], square];
      if (square === least) closest.push(label);
    }
    return buildRoute(terrain, movement.hops, turning, labels.pathTo(terrain, labels.bestOf(closest, measures)));
  });
}
