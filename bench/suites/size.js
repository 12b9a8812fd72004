import assert from "node:assert/strict";
import { FASTEST_FIRST } from "../../dist/search/algorithms/fastest-first.js";
import { bundle } from "../../test/support/bundle.js";
import { digits, table } from "../measure.js";

const CORE = 'export { Grid, findRoute } from "./index.js";';
const SOURCES = {
  turnwise: 'export * from "./index.js";',
  "turnwise/connectors": 'export * from "./connectors/index.js";',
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

/** Grid and findRoute with these algorithms alone. */
function coreWith(algorithms, withNearest) {
  return bundle(CORE, (name, code) => {
    if (name === "search/nearest.js" && !withNearest) return "export const solveNearest = () => null;";
    if (name !== "search/algorithms/fastest-first.js") return undefined;
    return code.replace(/^ +(\w+),\n/gm, (line, algorithm) => (algorithms.includes(algorithm) ? line : ""));
  });
}

// The move search comes with `nearest`, whose flood asks what it handles.
const general = ["labelSearch"];
const fast = Object.keys(FASTEST_FIRST).filter((name) => !/^(label|leap|move)Search$/.test(name));
const withMoves = [...general, "leapSearch", "moveSearch"];
const stages = {
  "the model and the checks": await bundle(
    'export { Grid } from "./index.js"; export { readQuery } from "./search/query.js";',
  ),
  "the problem, regions and routes": await coreWith([], false),
  "labelSearch and the queues": await coreWith(general, false),
  "nearest and moveSearch": await coreWith(withMoves, true),
};
for (const [i, name] of fast.entries()) stages[name] = await coreWith([...withMoves, ...fast.slice(0, i + 1)], true);
const totals = Object.values(stages).map(({ gzipped }) => gzipped);
assert.equal(totals.at(-1), (await bundle(CORE)).gzipped);
table(
  "Grid and findRoute, part by part, gzipped",
  ["part, with its tables", "adds, kB", "total, kB"],
  Object.keys(stages).map((name, i) => [name, kilobytes(totals[i] - (totals[i - 1] ?? 0)), kilobytes(totals[i])]),
);
