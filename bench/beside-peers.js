// Races turnwise against a job's `rivals` and `others` on one of the six maps.
import assert from "node:assert/strict";
import { milliseconds, race } from "./measure.js";
import * as peers from "./peers.js";
import { dijkstra, flat } from "./plain.js";
import { costOf } from "./reference.js";
import { sample } from "./six-maps.js";

/** For each entrant, its milliseconds for a query and for setting up, and how many of its routes aren't the best. */
export function measure(job, map) {
  const costs = job.costsOf(map);
  const queries = sample(map, job.queries);
  const plain = flat(costs);
  const right = queries.map(
    ({ from, to }) => dijkstra(plain, from, job.options?.piece ? 8 : 4)[to.y * costs[0].length + to.x],
  );
  const entrants = Object.entries({ turnwise: peers.turnwise(job.options), ...job.rivals, ...job.others });
  const planners = entrants.map(([name, make]) => {
    let planner;
    const setUp = milliseconds(() => {
      planner = make(costs);
      planner.solve(queries[0].from, queries[0].to);
    });
    const wrong = queries.filter(({ from, to }, i) => {
      planner.reset?.();
      return !(Math.abs(costOf(costs, planner.corners(planner.solve(from, to))) - right[i]) <= 0.01);
    }).length;
    assert(name !== "turnwise" || wrong === 0);
    const pass = () =>
      queries.reduce((sum, { from, to }) => {
        planner.reset?.();
        return sum + milliseconds(() => planner.solve(from, to));
      }, 0);
    // A pass of a few milliseconds is over before the compiler has caught up, so the fast ones run for a while.
    const timed = () => {
      let least = Infinity;
      for (const began = performance.now(); performance.now() - began < 150; ) least = Math.min(least, pass());
      return least / queries.length;
    };
    return { name, setUp, wrong, timed };
  });
  const results = race(job.rounds ?? 3, ...planners.map(({ timed }) => timed));
  return Object.fromEntries(planners.map(({ name, setUp, wrong }, i) => [name, { setUp, wrong, ms: results[i] }]));
}
