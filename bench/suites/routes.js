import { measure } from "../beside-peers.js";
import { atLeast, digits, geometricMean, table, times } from "../measure.js";
import * as peers from "../peers.js";
import { costsOf, MAPS } from "../six-maps.js";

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
  {
    title: "4-way over terrain costs of 1 to 5",
    target: 15,
    costsOf: (map) => costsOf(map, 1),
    rivals: { EasyStar: peers.easyStar },
  },
];

for (const job of JOBS) {
  const results = MAPS.map((map) => measure({ costsOf, ...job }, map));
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
