import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { usePackedProject } from "../support/packed.js";

const project = usePackedProject();
const read = (...path) => readFileSync(join(...path), "utf8");

function node(code, ...flags) {
  writeFileSync(join(project, "main.js"), code);
  return spawnSync(process.execPath, [...flags, "main.js"], { cwd: project, encoding: "utf8" });
}

test("every packed source map holds the text of its sources", () => {
  const dist = join(project, "node_modules/turnwise/dist");
  const maps = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith(".map"));
  expect(maps).toEqual(expect.arrayContaining([join("chunks", "core.js.map"), join("cli", "main.cjs.map")]));
  for (const name of maps) {
    const { sources, sourcesContent } = JSON.parse(read(dist, name));
    for (const [i, source] of sources.entries()) {
      if (source.includes("/src/")) expect(sourcesContent[i], source).toBe(read("dist", dirname(name), source));
    }
  }
});

test("with source maps, Node shows the line of TypeScript that threw", () => {
  const { stderr } = node('import { Grid } from "turnwise"; new Grid(0, 0);', "--enable-source-maps");
  const [, file, line] = /at .*turnwise[\\/](src.*\.ts):(\d+)/.exec(stderr);
  const text = read(file).split("\n")[line - 1];
  expect(text).toContain("new TurnwiseError(");
  expect(stderr).toContain(text);
});

test("the entry points share one core, and bundling renames no export", () => {
  const code = `
    import * as core from "turnwise";
    import * as connectors from "turnwise/connectors";
    import * as workers from "turnwise/workers";
    const renamed = Object.entries({ ...core, ...connectors, ...workers }).filter(([key, { name }]) => key !== name);
    const refuses = (call) => { try { call(); } catch (error) { return error instanceof core.TurnwiseError; } };
    console.log(JSON.stringify([renamed, refuses(() => new connectors.Diagram(5)), refuses(() => new workers.Pool())]));`;
  expect(JSON.parse(node(code).stdout)).toEqual([[], true, true]);
});

test("the core is one chunk, whose classes and constants V8 may take as fixed", () => {
  const core = read("dist/chunks/core.js");
  expect(core).not.toMatch(/^import .*(?<!rolldown-runtime\.js";)$/m);
  expect(core).not.toMatch(/^var \S+ = .*\bclass\b/m);
});
