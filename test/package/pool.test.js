import { spawnSync } from "node:child_process";
import { cpSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { TOUR, usePackedProject } from "../support/packed.js";

const project = usePackedProject();

/** What Node prints. It must exit by itself, with no warning. */
function node(...args) {
  return nodeWith({}, ...args);
}

function nodeWith({ NODE_OPTIONS = "", input, cwd = project }, ...args) {
  const options = { cwd, input, env: { ...process.env, NODE_OPTIONS }, encoding: "utf8", timeout: 120_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

function run(code, ...flags) {
  writeFileSync(join(project, "main.js"), code);
  return node(...flags, "main.js");
}

const OPENING = `
  import { Grid } from "turnwise";
  import { Pool } from "turnwise/workers";
  const pool = new Pool(new Grid(9, 1), { workers: 2 });
  const ask = (x, signal) => pool.findRoute({ x: 0, y: 0 }, { x, y: 0 }, { signal }).then(({ cost }) => String(cost));`;

test.each(Object.entries(TOUR))("the packed pool's %s are right in Node", (name, expected) => {
  const code = `import { ${name} } from "./src/pool-tour.js"; console.log(JSON.stringify(await ${name}()));`;
  expect(JSON.parse(run(code))).toEqual(expected);
});

test("a pool that is never closed keeps Node alive while it is busy, and no longer", () => {
  const code = `${OPENING}
    ask(3).then(console.log).then(() => setTimeout(() => ask(5).then(console.log)));`;
  expect(run(code)).toBe("3\n5\n");
});

test("a pool whose only call was aborted lets Node exit", () => {
  const code = `${OPENING}
    const controller = new AbortController();
    ask(3, controller.signal).catch(console.log);
    controller.abort("stop");`;
  expect(run(code)).toBe("stop\n");
});

test("workers start under flags that are the main thread's alone, and through require", () => {
  const code = `${OPENING} console.log(await ask(3));`;
  expect(run(code, "--expose-gc", "--max-old-space-size=500")).toBe("3\n");
  expect(node("--input-type=module", "-e", code)).toBe("3\n");
  const required = `new (require("turnwise/workers").Pool)(new (require("turnwise").Grid)(2, 1))
    .reach({ x: 0, y: 0 }).then((field) => console.log(String(field.valueAt(1, 0))));`;
  expect(node("-e", required)).toBe("1\n");
});

const ANY_TYPE = `Promise.all([import("turnwise"), import("turnwise/workers")])
  .then(([{ Grid }, { Pool }]) => new Pool(new Grid(2, 1)).reach({ x: 0, y: 0 }))
  .then((field) => console.log(String(field.valueAt(1, 0))));`;

test.each([
  "--input-type=module",
  "--input-type module",
  "--input-type=commonjs",
  "--input_type=module",
  "--input-type=module --max-old-space-size=500 --title=pool",
  "--input-type=module --enable-source-maps --unhandled-rejections=strict",
  "--disallow-code-generation-from-strings",
  "--preserve-symlinks --preserve-symlinks-main",
  "--conditions=browser",
])("workers start under %s, on the command line and in NODE_OPTIONS", (flags) => {
  const listed = flags.split(" ");
  expect([
    nodeWith({}, ...listed, "-e", ANY_TYPE),
    nodeWith({ NODE_OPTIONS: flags }, "-e", ANY_TYPE),
    nodeWith({ NODE_OPTIONS: flags, input: ANY_TYPE }, ...listed),
  ]).toEqual(["1\n", "1\n", "1\n"]);
});

test("workers start from a folder whose name a URL must escape", () => {
  const cwd = join(project, "50% #1 'é'");
  cpSync(join(project, "node_modules"), join(cwd, "node_modules"), { recursive: true });
  expect(nodeWith({ cwd }, "-e", ANY_TYPE)).toBe("1\n");
});

test("without the worker's script, calls reject and name it", () => {
  const script = join(project, "node_modules/turnwise/dist/workers/node-worker.js");
  renameSync(script, `${script}.away`);
  onTestFinished(() => renameSync(`${script}.away`, script));
  expect(run(`${OPENING} ask(3).catch((error) => console.log(error.message));`)).toMatch(
    /^A worker of the pool couldn't start\. .*node-worker\.js/,
  );
});
