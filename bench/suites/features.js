// What a few special cells cost: the time of a question on a map with them, against the same map without.
// ONLY=pattern picks questions, and KINDS=pattern picks columns.
import assert from "node:assert/strict";
import { findRoute, Grid, reach } from "../../dist/index.js";
import { atMost, digits, geometricMean, sum, table, timeQueries } from "../measure.js";
import { MAPS, paintedGrid, sample } from "../six-maps.js";

const piece = "8-way";
const QUESTIONS = {
  "4-way": {},
  "8-way": { piece },
  "4-way, turnCost 3": { turnCost: 3 },
  "8-way, turnCost 1": { piece, turnCost: 1 },
  turns: { minimize: "turns" },
  "8-way, cost then turns": { piece, minimize: ["cost", "turns"] },
  "turns then cost": { minimize: ["turns", "cost"] },
};
const FIVE = ["dear", "cheap", "one-way", "fence", "link"];
const PAINTED = {
  ...Object.fromEntries([...FIVE, "toll"].map((kind) => [`ten ${kind}`, [kind]])),
  "ten of each": FIVE,
  "sixty of each": Array(6).fill(FIVE).flat(),
};
const matching = (all, pattern = "") => Object.keys(all).filter((name) => new RegExp(pattern).test(name));
const [questions, kinds] = [matching(QUESTIONS, process.env.ONLY), matching(PAINTED, process.env.KINDS)];

/** A flood shares no fast path with a route, so it checks one answer on each grid. */
function check(grid, { from, to }, options) {
  const [route, best] = [findRoute(grid, from, to, options), reach(grid, from, options).routeTo(to)];
  for (const measure of [options.minimize ?? "cost"].flat()) {
    assert(route === best || Math.abs(route[measure] - best[measure]) <= 1e-9 * best[measure]);
  }
}

/** For each kind, its ratio on each map. */
function ratiosOf(options) {
  const byMap = MAPS.map((map) => {
    const queries = sample(map);
    const grids = [[], ...kinds.map((kind) => PAINTED[kind])].map((painted) => paintedGrid(Grid, map, painted));
    const solvers = grids.map((grid) => (query) => findRoute(grid, query.from, query.to, options));
    const [plain, ...others] = timeQueries(queries, ...solvers).map(sum);
    return {
      ratios: others.map((ms) => ms / plain),
      checks: () => grids.map((grid) => check(grid, queries[12], options)),
    };
  });
  for (const { checks } of byMap) checks();
  return kinds.map((_, kind) => byMap.map(({ ratios }) => ratios[kind]));
}

const results = questions.map((name) => ratiosOf(QUESTIONS[name]));
const cell = (ratios) => `${digits(geometricMean(ratios))} (${digits(Math.max(...ratios))})`;
table(
  "Time against the plain map: the mean of six maps, and the worst",
  ["question", ...kinds],
  results.map((row, i) => [questions[i], ...row.map(cell)]),
);
const entries = results.flat().map(geometricMean);
atMost("Greatest entry", Math.max(...entries), 3);
atMost("Geometric mean", geometricMean(entries), 2);
