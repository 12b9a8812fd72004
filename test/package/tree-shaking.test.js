import { expect, test } from "vitest";
import { bundle } from "../support/bundle.js";

test.each([
  ["Grid, findRoute", ["model", "queues", "search"]],
  ["Grid, prepare", ["model", "queues", "search"]],
  ["inflate, lineOfSight, smooth", ["geometry", "model", "search"]],
  ["Grid", ["model"]],
  ["planeRoute", ["model", "plane", "queues"]],
])("a bundle of %s holds modules of %j alone, and no package", async (names, folders) => {
  const { modules } = await bundle(`export { ${names} } from "./index.js";`);
  // The bundler's own runtime has a name that begins with a null.
  const own = modules.filter((name) => !name.startsWith("\0"));
  expect([...new Set(own.map((name) => name.replace(/^(\w+)\/.*/, "$1")))].sort()).toEqual(folders);
});

test("only a bundle with prepare holds landmark code", async () => {
  const plannerModulesOf = async (names) => {
    const { modules } = await bundle(`export { ${names} } from "./index.js";`);
    return modules.filter((name) => /^search\/(prepare|planner\/|algorithms\/jump-search\/events)/.test(name));
  };
  expect(await plannerModulesOf("Grid, findRoute, flowTo, reach")).toEqual([]);
  expect(await plannerModulesOf("prepare")).toContain("search/planner/landmarks.js");
});

test("the pool leaves the searches to its workers' bundle", async () => {
  const { modules } = await bundle('export * from "./workers/index.js";');
  expect(modules).toContain("workers/web-thread.js");
  expect(modules.filter((name) => /node-|serve|fastest-first|floods|-search\.js|rook-fill/.test(name))).toEqual([]);
});

test.each(["inflate", "lineOfSight", "smooth"])(
  "a bundle of %s holds neither of the other two, and no search",
  async (name) => {
    const { modules } = await bundle(`export { ${name} } from "./index.js";`);
    const calls = modules.filter((module) =>
      /^geometry\/(inflate|line-of-sight|smooth)\.|^search\/algorithms/.test(module),
    );
    expect(calls).toEqual([`geometry/${name.replace("OfSight", "-of-sight")}.js`]);
  },
);

test("a bundle that only draws leaves behind what builds a grid", async () => {
  const { modules } = await bundle('export * from "./render/index.js";');
  expect(modules).not.toContain("model/rows.js");
});
