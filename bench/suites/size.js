import assert from "node:assert/strict";
import { bundle } from "../../test/support/bundle.js";
import { digits, table } from "../measure.js";
import { importSource } from "../source.js";

const CORE = 'export { Grid, findRoute } from "./index.js";';
const SOURCES = {
  turnwise: 'export * from "./index.js";',
  "turnwise/connectors": 'export * from "./connectors/index.js";',
  "turnwise/fleet": 'export * from "./fleet/index.js";',
  "turnwise/formats": 'export * from "./formats/index.js";',
  "turnwise/node": 'export * from "./node/index.js";',
  "turnwise/render": 'export * from "./render/index.js";',
  "Grid and findRoute": CORE,
  "Grid and reach": 'export { Grid, reach } from "./index.js";',
  planeRoute: 'export { planeRoute } from "./index.js";',
};

const kilobytes = (bytes) => digits(bytes / 1000);

const sizes = [];
for (const [name, source] of Object.entries(SOURCES)) {
  const { minified, gzipped } = await bundle(source);
  sizes.push([name, kilobytes(minified), kilobytes(gzipped)]);
}
table("Bundles, with the packages that they import", ["import", "minified, kB", "gzipped, kB"], sizes);

const { FASTEST_FIRST } = await importSource('export * from "./search/algorithms/fastest-first.js";');
const NAMES = [...Object.keys(FASTEST_FIRST).filter((name) => !name.endsWith("PastLinks")), "idleLinks"];
const REDUCTIONS = ["looseLimits", "roundSearch", "idleLinks"];

const WITHOUT_FLOODS = {
  "search/nearest.ts": () => "export const solveNearest = () => null;",
  "search/best-goal.ts": () => "export const solveWithGoalCosts = () => null;",
};

/** The gzipped bytes of Grid and findRoute with these algorithms alone. */
async function coreWith(algorithms, withFloods = false) {
  const stubs = withFloods ? {} : WITHOUT_FLOODS;
  const list = NAMES.filter((name) => algorithms.includes(name))
    .map((name) => (REDUCTIONS.includes(name) ? `${name}: ${name}Over([])` : name))
    .join(", ");
  const edits = {
    ...stubs,
    "search/algorithms/fastest-first.ts": (code) =>
      code.replace(/const NARROW\b.*/s, `export const FASTEST_FIRST = { ${list} };`),
  };
  const edited = new Set();
  const edit = (name, code) => {
    const changed = edits[name]?.(code);
    if (changed !== undefined && changed !== code) edited.add(name);
    return changed;
  };
  const { gzipped } = await bundle(CORE, { from: "src", edit });
  for (const name of Object.keys(edits)) assert(edited.has(name), `${name} has moved, or changed its form`);
  return gzipped;
}

// Shared code counts toward the first part that uses it. An algorithm that calls another is the larger of the two
// when alone, so in order of size it comes later, and adds only its own code.
const alone = {};
for (const name of NAMES) alone[name] = await coreWith([name]);
const bySize = NAMES.toSorted((a, b) => alone[a] - alone[b]);

const checks = 'export { Grid } from "./index.js"; export { readQuery } from "./search/problem/query.js";';
const stages = {
  "the model and the checks": (await bundle(checks, { from: "src" })).gzipped,
  "the problem, views, regions and routes": await coreWith([]),
};
for (const [i, name] of bySize.entries()) stages[name] = await coreWith(bySize.slice(0, i + 1));
stages["the floods, for `nearest` and `goalCosts`"] = await coreWith(NAMES, true);
const totals = Object.values(stages);
assert(Math.abs(totals.at(-1) - (await bundle(CORE)).gzipped) < 300);
table(
  "Grid and findRoute, part by part, gzipped",
  ["part, with its tables", "adds, kB", "total, kB"],
  Object.keys(stages).map((name, i) => [name, kilobytes(totals[i] - (totals[i - 1] ?? 0)), kilobytes(totals[i])]),
);
