import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { bundle, bundleScript } from "../support/bundle.js";

const modulesOf = async (names, file) => (await bundle(`export ${names} from "./${file}";`)).modules;

test("a bundle of turnwise/fleet holds no package", async () => {
  const modules = await modulesOf("*", "fleet/index.js");
  expect(modules).toContain("fleet/live/fleet.ts");
  const own = modules.filter((name) => name.endsWith(".ts") || name.includes("node_modules"));
  expect(own.filter((name) => !/^(fleet|model|queues|search)\//.test(name))).toEqual([]);
});

test("a fleet, a timetable, a plan and their animation run with nothing but the web's globals", async () => {
  const { code } = await bundleScript("test/package/fleet-entry.js");
  const globals = { performance, TextDecoder, TextEncoder, btoa };
  expect(runInNewContext(`${code};entry.cross()`, globals)).toBe("3 3 3 <svg");
});

test.each(["index.js", "connectors/index.js", "formats/index.js", "render/index.js", "workers/index.js"])(
  "a bundle of all of %s holds nothing of turnwise/fleet",
  async (file) => {
    expect((await modulesOf("*", file)).filter((name) => name.startsWith("fleet/"))).toEqual([]);
  },
);

test.each([
  ["Fleet", "fleet/index.js", /^fleet\/(plans|timetable)\//],
  ["Timetable", "fleet/index.js", /^fleet\/(live|plans)\//],
  ["planFleet", "fleet/index.js", /^fleet\/live\//],
  ["renderSvg", "render/index.js", /^render\/animation\//],
])("a bundle of %s from %s holds nothing of %s", async (name, file, others) => {
  expect((await modulesOf(`{ ${name} }`, file)).filter((module) => others.test(module))).toEqual([]);
});
