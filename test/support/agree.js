import assert from "node:assert/strict";
import { inspect } from "node:util";
import { findRoute } from "../../src/index.ts";
import { blockFill, solveByBlocks } from "../../src/search/algorithms/block-fill/block-fill.ts";
import { contourSearch, solveByContours } from "../../src/search/algorithms/contour-search/contour-search.ts";
import { cornerSearch, solveByCorners } from "../../src/search/algorithms/corner-search/corner-search.ts";
import { corridorWalk, walkCorridors } from "../../src/search/algorithms/corridor-walk/corridor-walk.ts";
import { FASTEST_FIRST } from "../../src/search/algorithms/fastest-first.ts";
import { idleLinksOver } from "../../src/search/algorithms/idle-links/idle-links.ts";
import { jumpSearchWith } from "../../src/search/algorithms/jump-search/jump-search.ts";
import { answer } from "../../src/search/find-route.ts";
import { PASS } from "../../src/search/problem/algorithm.ts";
import { readQuery } from "../../src/search/problem/query.ts";
import { oracle, squaredGap } from "./oracle.js";
import { gridOfMap } from "./product.js";
import { isClose } from "./rules.js";
import { walk } from "./walk.js";

const ALGORITHMS = {
  ...FASTEST_FIRST,
  // These take only the maps where they pay off, and must be exact on any.
  contourSearch: { handles: contourSearch.handles, solve: solveByContours },
  raysPastLinks: idleLinksOver([FASTEST_FIRST.dialSearch, FASTEST_FIRST.raySearch], 0),
  blockFill: { handles: blockFill.handles, solve: solveByBlocks },
  jumpSearch: jumpSearchWith(null, () => true),
  corridorWalk: { handles: corridorWalk.handles, solve: walkCorridors },
  cornerSearch: { handles: cornerSearch.handles, solve: (problem) => solveByCorners(problem, () => true) },
};

/** How often each algorithm has answered, so that a test can show that it reached the one it is about. */
export const runs = Object.fromEntries(Object.keys(ALGORITHMS).map((name) => [name, 0]));

export function assertValues(route, minimize = "cost", values) {
  for (const [i, measure] of [minimize].flat().entries()) {
    assert(isClose(route[measure], values[i]), `${measure} is ${route[measure]}, and the best is ${values[i]}`);
  }
}

export function explained(problem, what, check) {
  try {
    check();
  } catch (cause) {
    const text = inspect(problem, { depth: 5, breakLength: 160, compact: 5 });
    throw new Error(`${what}: ${cause.message}\n${text}`, { cause });
  }
}

/** Every algorithm that may take a case agrees with the oracle, and `grid` gives the route that a fresh one does. */
export function assertAgrees(problem, grid = gridOfMap(problem), expected = oracle(problem)) {
  const { from, to, options } = problem;
  const check = (route) => {
    assert.equal(route?.reached, expected?.reached);
    if (route === null) return;
    walk(problem, route);
    assertValues(route, options.minimize, expected.values);
    assert.equal(squaredGap([to].flat(), route.waypoints.at(-1), problem.layout), expected.gap);
  };
  // What a grid learns from a failure would spare the next algorithm its search, so each has a fresh one.
  for (const [name, { handles, solve }] of Object.entries(ALGORITHMS)) {
    let ran = false;
    const counted = (posed) => {
      const path = solve(posed);
      ran = path !== PASS;
      return path;
    };
    const algorithms = [
      { handles, solve: counted },
      { handles: -1, solve: () => null },
    ];
    answer(readQuery(gridOfMap(problem), from, to, { ...options, nearest: false }), algorithms);
    if (!ran) continue;
    runs[name]++;
    const query = readQuery(gridOfMap(problem), from, to, options);
    explained(problem, name, () => check(answer(query, [ALGORITHMS[name], FASTEST_FIRST.labelSearch])));
  }
  explained(problem, "findRoute", () => {
    const route = findRoute(grid, from, to, options);
    check(route);
    const fresh = findRoute(gridOfMap(problem), from, to, options);
    assert.deepEqual([route?.cells(), route?.links], [fresh?.cells(), fresh?.links]);
  });
}
