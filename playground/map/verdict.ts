import type { Point, Route } from "turnwise";
import { type Ground, kindAt } from "./ground.js";
import type { Query } from "./state.js";

/** What must be said beside the figures of a route that is missing, or that falls short of the goal. */
export function verdictOn(route: Route | null, query: Query, ground: Ground): string | undefined {
  if (route) return route.reached ? undefined : "No route. This is the nearest that it gets.";
  const { view, goals, size, openEnds, maxCost, maxTurns, maxMoves } = query;
  // Reach has no goal of its own: it shows the way to the first, and opens no wall for it.
  const [aims, opensGoals] = view === "reach" ? [[goals[0]], false] : [goals, openEnds];
  if (!opensGoals && !aims.some((goal) => fits(ground, goal, size))) {
    return size === 1
      ? "No route: the goal is on a wall."
      : `No route: a piece of ${size} × ${size} cells doesn't fit at the goal.`;
  }
  return (maxCost ?? maxTurns ?? maxMoves) === undefined ? "No route." : "No route within the limits.";
}

function fits(ground: Ground, { x, y }: Point, size: number): boolean {
  for (let dy = 0; dy < size; dy++) {
    for (let dx = 0; dx < size; dx++) if (kindAt(ground, { x: x + dx, y: y + dy }).cost === Infinity) return false;
  }
  return true;
}
