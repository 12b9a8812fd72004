// Routes that count turns, beside peers that ignore them.
import assert from "node:assert/strict";
import { digits, geometricMean, milliseconds, table, times } from "../measure.js";
import * as peers from "../peers.js";
import { dijkstraWithTurns, flat } from "../plain.js";
import { costOf } from "../reference.js";
import { costsOf, MAPS, sample } from "../six-maps.js";

const RIVALS = {
  4: [peers.pathFindingAStar4, peers.easyStar],
  8: [peers.pathFindingAStar8, peers.pathFindingJump8, peers.easyStar8],
};

/** For the check, a tiny price breaks ties by turns, and a huge one puts turns first. */
const QUESTIONS = [
  ["4-way, `turnCost: 3`", 4, { turnCost: 3 }, 3],
  ['4-way, `["cost", "turns"]`', 4, { minimize: ["cost", "turns"] }, 1e-6],
  ['4-way, `["turns", "cost"]`', 4, { minimize: ["turns", "cost"] }, 1e5],
  ["8-way, `turnCost: 1`", 8, { turnCost: 1 }, 1],
  ['8-way, `["cost", "turns"]`', 8, { minimize: ["cost", "turns"] }, 1e-6],
  ['8-way, `"turns"`', 8, { minimize: "turns" }, 1e5],
];

/** Milliseconds a query, at the best of the passes that fit in a third of a second, and of at least two. */
function timeOf(planner, queries) {
  let least = Infinity;
  for (let passes = 0, began = performance.now(); passes < 2 || performance.now() - began < 330; passes++) {
    const each = queries.map(({ from, to }) => {
      planner.reset?.();
      return milliseconds(() => planner.solve(from, to));
    });
    least = Math.min(least, each.reduce((sum, ms) => sum + ms) / queries.length);
  }
  return least;
}

function measure(map) {
  const costs = costsOf(map);
  const [plain, queries] = [flat(costs), sample(map)];
  const fastestPeer = (directions) => Math.min(...RIVALS[directions].map((make) => timeOf(make(costs), queries)));
  const theirs = { 4: fastestPeer(4), 8: fastestPeer(8) };
  return QUESTIONS.map(([name, directions, options, price]) => {
    const planner = peers.turnwise({ piece: `${directions}-way`, ...options })(costs);
    for (const { from, to } of queries) {
      const found = costOf(costs, planner.corners(planner.solve(from, to)), price);
      const excess = Math.abs(found - dijkstraWithTurns(plain, from, to, directions, price));
      assert(excess < (options.minimize === "turns" ? price / 2 : 1e-7), `${name} on ${map}`);
    }
    const ms = timeOf(planner, queries);
    return { ms, ratio: theirs[directions] / ms };
  });
}

const byMap = MAPS.map(measure);
table(
  "ms a query, and times the fastest peer",
  ["question", "mean", ...MAPS],
  QUESTIONS.map(([name], i) => [
    name,
    times(geometricMean(byMap.map((each) => each[i].ratio))),
    ...byMap.map((each) => `${digits(each[i].ms)} (${times(each[i].ratio)})`),
  ]),
);
