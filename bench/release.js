// node bench/release.js [pattern]: the build in dist beside the released commit, on the questions whose names match.
// Each question has a process of its own. The builds take turns, each asking all the queries for a hundredth of a
// second or more. A query counts at its fastest, and the builds must agree on its measures.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as current from "../dist/index.js";
import { digits, geometricMean, here, milliseconds, race, runNode, times } from "./measure.js";
import { QUESTIONS } from "./questions.js";
import { MAPS, paintedGrid, sample } from "./six-maps.js";

const RELEASE = "a17a49a";
const ROUNDS = Number(process.env.ROUNDS ?? 3);

/** Milliseconds a query for each build. */
function compare(builds, map, { options, patch, terrain, flood, prepared }) {
  const grids = builds.map(({ Grid }) => paintedGrid(Grid, map, terrain ? [terrain] : [], patch));
  const queries = sample(map, flood ? 2 : Number(process.env.QUERIES ?? 20));
  const planners = builds.map((build, which) => prepared && build.prepare(grids[which], options));
  const solve = (which, from, to) => {
    const [build, grid] = [builds[which], grids[which]];
    if (prepared) return planners[which].findRoute(from, to);
    if (flood === undefined) return build.findRoute(grid, from, to, options);
    if (flood === "flowTo") return { cost: build.flowTo(grid, to, options).valueAt(from.x, from.y) };
    return { cost: build.reach(grid, from, options).valueAt(to.x, to.y) };
  };
  const least = builds.map(() => queries.map(() => Infinity));
  const routes = builds.map(() => []);
  const pass = (which) => {
    for (const [i, { from, to }] of queries.entries()) {
      const ms = milliseconds(() => (routes[which][i] = solve(which, from, to)));
      least[which][i] = Math.min(least[which][i], ms);
    }
  };
  for (let round = 0, began = performance.now(); round < ROUNDS || performance.now() - began < 120 * ROUNDS; round++) {
    for (const which of builds.keys()) {
      for (const turn = performance.now(); performance.now() - turn < 10; ) pass(which);
    }
  }
  for (const measure of [options.minimize ?? "cost"].flat()) {
    for (const i of queries.keys()) {
      const [theirs, ours] = routes.map((each) => each[i]?.[measure] ?? -1);
      assert(Math.abs(theirs - ours) <= 1e-9 * Math.abs(theirs), `${map}, query ${i}: ${ours}, not ${theirs}`);
    }
  }
  return least.map((each) => each.reduce((sum, ms) => sum + ms) / queries.length);
}

const buildIn = (folder) => import(pathToFileURL(join(folder, "dist/index.js")));

/** Prints the milliseconds of this process's first query, which is one of middling length. */
async function askFirst(name, folder, map) {
  const { Grid, findRoute } = await buildIn(folder);
  const [grid, { from, to }] = [paintedGrid(Grid, map), sample(map)[10]];
  console.log(milliseconds(() => findRoute(grid, from, to, QUESTIONS[name].options)));
}

function compareFirst(name, folder, map) {
  const timed = (build) => () => Number(runNode([here("release.js"), "--first", name, build, map]).out);
  return race(ROUNDS, timed(folder), timed(here("..")));
}

async function ask(name, folder) {
  const release = await buildIn(folder);
  const { maps = MAPS, target = 0.9, fresh } = QUESTIONS[name];
  const timesOn = (map) =>
    fresh ? compareFirst(name, folder, map) : compare([release, current], map, QUESTIONS[name]);
  // The first map would otherwise be timed while the code is still being compiled.
  timesOn(maps[0]);
  const results = maps.map(timesOn);
  const mean = geometricMean(results.map(([theirs, ours]) => theirs / ours));
  const cells = MAPS.map((map) => results[maps.indexOf(map)]).map((ms) =>
    ms ? `${digits(ms[1])} (${times(ms[0] / ms[1])})` : "",
  );
  console.log(`| ${name} | ${times(mean)} | ${target}× ${mean >= target ? "met" : "MISSED"} | ${cells.join(" | ")} |`);
}

function askAll(pattern, folder) {
  console.log(`| question | times the release | at least | ${MAPS.map((map) => `${map}, ms`).join(" | ")} |`);
  for (const name of Object.keys(QUESTIONS).filter((name) => pattern.test(name))) {
    execFileSync(process.execPath, [here("release.js"), "--ask", name, folder], { stdio: "inherit" });
  }
}

const [first = "", ...rest] = process.argv.slice(2);
if (first === "--ask") {
  await ask(...rest);
} else if (first === "--first") {
  await askFirst(...rest);
} else if (process.env.BUILT) {
  askAll(new RegExp(first), process.env.BUILT);
} else {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-release-"));
  try {
    execFileSync("tar", ["-x", "-C", folder], {
      input: execSync(`git archive ${RELEASE}`, { cwd: here(".."), maxBuffer: 2 ** 28 }),
    });
    symlinkSync(here("../node_modules"), join(folder, "node_modules"));
    execSync("npx tsc -p tsconfig.build.json", { cwd: folder });
    askAll(new RegExp(first), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
