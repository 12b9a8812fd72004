// What follows the manual of a release still compiles and runs. release-0.1/ holds that manual's code and examples, and
// programs for what its tables and its prose say, less the breaks that CHANGELOG.md lists. Where one fails, mend the
// package. The programs rely on no tie between equal routes, and allow new members, names and JSON keys.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { testBlocks } from "../support/manual.js";
import { blocksOf } from "../support/markdown.js";
import { startPlayground } from "../support/play.js";
import { ANSWERS, FILES, FLAGS, PICTURES, REFUSED } from "./release-0.1/commands.js";

const PROGRAMS = ["core", "searches", "worlds", "workers", "maps", "pictures", "connectors"];
const SIGNATURES = { svg: /^<svg/, png: /^.PNG/ };

const project = mkdtempSync(join(tmpdir(), "turnwise-release-"));
const command = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin.turnwise);
const node = (args, input = "") => spawnSync(process.execPath, args, { cwd: project, input, encoding: "utf8" });
const turnwise = (line, input) => node([command, ...line.split(" ")], input);

beforeAll(() => {
  cpSync("test/package/release-0.1", project, { recursive: true });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(resolve("."), join(project, "node_modules/turnwise"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
});

afterAll(() => rmSync(project, { recursive: true, force: true }));

describe("the manual of release 0.1", () => {
  const examples = ["diagram", "game", "robot"].map((name) => `examples/${name}.js`);
  const files = examples.map((path) => [path, readFileSync(`test/package/release-0.1/${path}`, "utf8")]);
  testBlocks(blocksOf("test/package/release-0.1/manual.md"), Object.fromEntries(files));
});

describe("the programs of release 0.1", () => {
  let compiled;
  beforeAll(() => {
    const flags = ["--strict", "--exactOptionalPropertyTypes", "--module", "nodenext"];
    const sources = PROGRAMS.map((name) => `${name}.ts`);
    compiled = node([resolve("node_modules/typescript/bin/tsc"), ...flags, ...sources]);
  });

  test("compile under strict TypeScript", () => {
    expect([compiled.stdout, compiled.status]).toEqual(["", 0]);
  });

  test.each(PROGRAMS)("%s runs, and gets its answers", (name) => {
    const { stderr, status } = node([`${name}.js`]);
    expect([stderr, status]).toEqual(["", 0]);
  });
});

describe("the command line of release 0.1", () => {
  test.each(ANSWERS.map(([line, json, more]) => ({ line, json, ...more })))(
    "answers $line",
    ({ line, json, input, status = 0 }) => {
      const result = turnwise(line, input);
      expect(result.status, result.stderr).toBe(status);
      expect({ json: JSON.parse(result.stdout) }).toMatchObject({ json });
    },
  );

  test.each(PICTURES)("%s saves %j", (line, kinds) => {
    const fileOf = (kind) => `${line.split(" ")[0]}.${kind}`;
    expect(turnwise(`${line} ${kinds.map((kind) => `--${kind} ${fileOf(kind)}`).join(" ")}`).status).toBe(0);
    for (const kind of kinds) expect(readFileSync(join(project, fileOf(kind)), "latin1")).toMatch(SIGNATURES[kind]);
  });

  test.each(REFUSED)("%s is bad input", (line) => {
    expect(turnwise(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/\w/) });
  });

  test.each(Object.entries(FLAGS))("%s keeps its flags", (name, flags) => {
    const listed = Array.from(
      turnwise(`${name} --help`).stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm),
      ([, flag]) => flag,
    );
    expect(listed).toEqual(expect.arrayContaining(flags.split(" ")));
  });

  test("prints its version", () => {
    expect(turnwise("--version").stdout).toMatch(/^\d+\.\d+\.\d+/);
  });

  test("serves the playground", async () => {
    const { address, stop } = await startPlayground(command, "--port", "0");
    onTestFinished(stop);
    expect((await fetch(address)).status).toBe(200);
  });
});
