// Runs a manual as a reader would: each block by itself, in a project that has turnwise and a copy of examples/.
//   js  A whole program. A comment after a `console.log` gives what that line prints.
//   ts  The same, once it has compiled under `strict`.
//   tsx The React Flow recipe, which compiles under `strict` against that package, and is then rendered.
//   sh  One command to a line, which must succeed with no warning. `# prints X` gives its whole output.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const NOT_RUN = [
  /^npm (install|ci|pack|test|start|run build)\b/, // CI and other tests run these.
  /^(npx )?turnwise play\b/, // It never exits.
];

/** The libraries that the migration guide runs. `npm ci --prefix bench` installs those that the benchmarks own. */
const PEERS = [
  ...["pathfinding", "easystarjs"].map((name) => `node_modules/${name}`),
  ...["rot-js", "l1-path-finder", "ndarray"].map((name) => `bench/node_modules/${name}`),
];

const REACT = ["@xyflow", "@types", "react", "react-dom"].map((name) => `node_modules/${name}`);

/** Makes a project for the current test, and returns a function that runs a command there and gives its output. */
export function project(files = {}, packages = []) {
  const cwd = fs.mkdtempSync(join(tmpdir(), "turnwise-docs-"));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  const bin = join(cwd, "node_modules/.bin");
  fs.mkdirSync(bin, { recursive: true });
  fs.symlinkSync(resolve("dist/cli/main.cjs"), join(bin, "turnwise"));
  fs.symlinkSync(resolve("."), join(cwd, "node_modules/turnwise"));
  for (const peer of [...PEERS, ...packages]) fs.symlinkSync(resolve(peer), join(cwd, "node_modules", basename(peer)));
  fs.cpSync("examples", join(cwd, "examples"), { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(cwd, name), text);
  fs.writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');

  const PATH = bin + delimiter + process.env.PATH;
  // Offline, so that npx can't fetch some other package of this name.
  const env = { ...process.env, PATH, NO_COLOR: "1", FORCE_COLOR: "0", npm_config_offline: "true" };
  return (command, ...args) => {
    const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8", timeout: 120_000 });
    expect({ status, stderr }, `${command} ${args.join(" ")}\n${stdout}`).toEqual({ status: 0, stderr: "" });
    return stdout;
  };
}

function expectPromisedOutput(run, code) {
  const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => `${line}\n`).join("");
  expect(run("node", "block.js")).toBe(promised);
}

/** Declares a test for each block. `files` replace those of the project, by their paths. */
export function testBlocks(blocks, files = {}) {
  const blocksIn = (wanted) => blocks.filter((block) => block.language === wanted).map((block) => [block.place, block]);

  test.each(blocksIn("js"))("the program at %s prints what it says", (_, { code }) => {
    expectPromisedOutput(project({ "block.js": code }), code);
  });

  test.each(blocksIn("ts"))("the program at %s passes strict TypeScript, and prints what it says", (_, block) => {
    const run = project({ "block.ts": block.code });
    run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "block.ts");
    expectPromisedOutput(run, block.code);
  });

  test.each(blocksIn("tsx"))("the recipe at %s passes strict TypeScript, and routes a flow's edges", (_, { code }) => {
    const use = `
    import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    import { edgeTypes, useRoutedEdges } from "./block.js";
    const nodes = [0, 1].map((i) => ({ id: "n" + i, position: { x: 300 * i, y: 0 }, measured: { width: 100, height: 60 } }));
    const Flow = () => createElement(edgeTypes.routed, useRoutedEdges(nodes, [{ id: "e", source: "n0", target: "n1" }])[0]);
    console.log(renderToString(createElement(Flow)));`;
    const run = project({ "block.tsx": code, "use.js": use }, REACT);
    const flags = "--strict --skipLibCheck --module preserve --moduleResolution bundler --jsx react-jsx".split(" ");
    run(resolve("node_modules/.bin/tsc"), ...flags, "block.tsx");
    expect(run("node", "use.js")).toContain('d="M100 30 L300 30"');
  });

  test.each(blocksIn("sh"))("the commands at %s succeed", (_, { code }) => {
    const run = project(files);
    for (const line of code.trim().split("\n")) {
      if (NOT_RUN.some((pattern) => pattern.test(line.trim()))) continue;
      const printed = run("bash", "-o", "pipefail", "-c", line);
      const promised = line.match(/# prints (.*)/);
      if (promised) expect(printed).toBe(`${promised[1]}\n`);
    }
  });
}
