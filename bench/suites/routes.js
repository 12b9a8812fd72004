import assert from "node:assert/strict";
import { atLeast, digits, geometricMean, milliseconds, race, table, times } from "../measure.js";
import * as peers from "../peers.js";
import { dijkstra, flat } from "../plain.js";
import { costOf } from "../reference.js";
import { costsOf, MAPS, sample } from "../six-maps.js";

const blind = { "PathFinding.js A*": peers.pathFindingAStar4, EasyStar: peers.easyStar };

const JOBS = [
  {
    title: "8-way",
    target: 50,
    options: { piece: "8-way" },
    rivals: { "PathFinding.js A*": peers.pathFindingAStar8, "PathFinding.js JPS": peers.pathFindingJump8 },
    others: { "ngraph.path": peers.ngraph(true) },
  },
  {
    title: "4-way",
    target: 50,
    rivals: blind,
    others: { "ngraph.path": peers.ngraph(false), "l1-path-finder": peers.l1 },
  },
  { title: "4-way over terrain costs of 1 to 5", target: 15, patch: 1, rivals: { EasyStar: peers.easyStar } },
];

function measure(job, map) {
  const costs = costsOf(map, job.patch);
  const queries = sample(map);
  const plain = flat(costs);
  const right = queries.map(({ from, to, distance }) =>
    job.options?.piece ? distance : dijkstra(plain, from, 4)[to.y * costs[0].length + to.x],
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
  const results = race(3, ...planners.map(({ timed }) => timed));
  return Object.fromEntries(planners.map(({ name, setUp, wrong }, i) => [name, { setUp, wrong, ms: results[i] }]));
}

for (const job of JOBS) {
  const results = MAPS.map((map) => measure(job, map));
  const names = Object.keys(results[0]);
  const against = (...rivals) => results.map((of) => Math.min(...rivals.map((name) => of[name].ms)) / of.turnwise.ms);
  const ratios = against(...Object.keys(job.rivals));
  const cell = ({ ms, wrong }) => `${digits(ms)}${wrong ? ` (${wrong} not shortest)` : ""}`;
  table(
    `${job.title}: ms a query`,
    ["map", ...names, "ratio", "set-up and first query, ms, in the same order"],
    results.map((of, i) => [
      MAPS[i],
      ...names.map((name) => cell(of[name])),
      times(ratios[i]),
      names.map((name) => digits(of[name].setUp)).join(" / "),
    ]),
  );
  atLeast(`Against the faster of ${Object.keys(job.rivals).join(" and ")}`, geometricMean(ratios), job.target);
  for (const name of Object.keys(job.others ?? {})) {
    console.log(`Against ${name}: ${times(geometricMean(against(name)))}`);
  }
}
