import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { bundle } from "../support/bundle.js";

test.each([
  ["Grid, findRoute", ["model", "queues", "search"]],
  ["Grid, prepare", ["model", "queues", "search"]],
  ["inflate, lineOfSight, smooth", ["geometry", "model", "search"]],
  ["Grid", ["model"]],
  ["planeRoute", ["model", "plane", "queues"]],
])("a bundle of %s holds modules of %j alone, and no package", async (names, folders) => {
  const { modules } = await bundle(`export { ${names} } from "./index.js";`);
  // The bundler's own helpers come from no file of src.
  const own = modules.filter((name) => name.endsWith(".ts") || name.includes("node_modules"));
  expect([...new Set(own.map((name) => name.replace(/^(\w+)\/.*/, "$1")))].sort()).toEqual(folders);
});

test("only a bundle with prepare holds landmark code", async () => {
  const plannerModulesOf = async (names) => {
    const { modules } = await bundle(`export { ${names} } from "./index.js";`);
    return modules.filter((name) => /^search\/(prepare|planner\/|algorithms\/jump-search\/events)/.test(name));
  };
  expect(await plannerModulesOf("Grid, findRoute, flowTo, reach")).toEqual([]);
  expect(await plannerModulesOf("prepare")).toContain("search/planner/landmarks.ts");
});

test.each([
  ["findTour", /^search\/(find-tour|tours\/)/],
  ["whyNoRoute", /^search\/why-no-route/],
  ["goalsNear", /^geometry\/goals-near/],
])("only a bundle with %s holds its code", async (name, own) => {
  const holdsIt = async (names) =>
    (await bundle(`export { ${names} } from "./index.js";`)).modules.some((module) => own.test(module));
  expect([await holdsIt("Grid, findRoute, flowTo, reach, smooth"), await holdsIt(name)]).toEqual([false, true]);
});

test("the pool leaves the searches to its workers' bundle", async () => {
  const { modules } = await bundle('export * from "./workers/index.js";');
  expect(modules).toContain("workers/web-thread.ts");
  expect(modules.filter((name) => /node-|serve|fastest-first|floods|-search\.ts|block-fill/.test(name))).toEqual([]);
});

test.each(["inflate", "lineOfSight", "smooth"])(
  "a bundle of %s holds neither of the other two, and no search",
  async (name) => {
    const { modules } = await bundle(`export { ${name} } from "./index.js";`);
    const calls = modules.filter((module) =>
      /^geometry\/(inflate|line-of-sight|smooth)\.|^search\/algorithms/.test(module),
    );
    expect(calls).toEqual([`geometry/${name.replace("OfSight", "-of-sight")}.ts`]);
  },
);

test("a bundle that only draws leaves behind what builds a grid", async () => {
  const { modules } = await bundle('export * from "./render/index.js";');
  expect(modules).not.toContain("model/rows.ts");
});

const IMPORTS = [
  ["TurnwiseError", "index.js"],
  ["Grid", "index.js"],
  ["Grid, findRoute", "index.js"],
  ["Grid, reach", "index.js"],
  ["planeRoute", "index.js"],
  ["svgPath", "connectors/index.js"],
  ["Fleet", "fleet/index.js"],
  ["renderSvg", "render/index.js"],
];

test.each(IMPORTS)(
  "%s takes no more from the built chunks than from the modules of the source",
  async (names, file) => {
    const source = `export { ${names} } from "./${file}";`;
    const [built, ideal] = [await bundle(source), await bundle(source, { from: "src" })];
    expect(built.minified).toBeLessThan(1.02 * ideal.minified + 200);
  },
);

test.each(IMPORTS)("webpack leaves out about as much as rolldown from a bundle of %s", async (names, file) => {
  const path = mkdtempSync(join(tmpdir(), "turnwise-webpack-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  const entry = join(path, "entry.mjs");
  writeFileSync(entry, `import { ${names} } from ${JSON.stringify(resolve("dist", file))}; console.log(${names});`);
  const stats = await promisify(webpack)({ entry, mode: "production", output: { path } });
  expect(stats.compilation.errors).toEqual([]);
  const { minified } = await bundle(`export { ${names} } from "./${file}";`, { from: "src" });
  expect(readFileSync(join(path, "main.js")).length).toBeLessThan(1.1 * minified + 1000);
});
