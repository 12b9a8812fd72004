import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { packedIds, pgm, png, ROS, tmx } from "../support/files.js";
import { startPlayground } from "../support/play.js";

const scratch = mkdtempSync(join(tmpdir(), "turnwise-"));
const source = join(scratch, "source");
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

function pack() {
  run(".", "npm", "pack", "--pack-destination", scratch);
  return join(scratch, `turnwise-${JSON.parse(readFileSync("package.json", "utf8")).version}.tgz`);
}

/** A repository of the working tree, so that the check covers what isn't committed yet. */
function repository() {
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(source, file));
  run(source, "git", "init");
  run(source, "git", "add", ".");
  run(source, "git", "-c", "user.name=check", "-c", "user.email=check@example.com", "commit", "-m", "Check");
  return `git+${pathToFileURL(source)}`;
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.each([
  ["tarball", pack],
  ["git", repository],
])("installed from a %s", (name, specifier) => {
  const project = join(scratch, name);
  const turnwise = (input, ...args) =>
    spawnSync(join(project, "node_modules/.bin/turnwise"), args, { cwd: project, input, encoding: "utf8" });

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    writeFileSync(join(project, "matrix.csv"), '"0","1"');
    run(project, "npm", "install", "--no-audit", "--no-fund", specifier());
  });

  test("the command runs, and exits with 0, 1 or 2", () => {
    expect(turnwise("2 2\n1 1\n2 2\n..\n#.\n", "judge", "typical90-043")).toMatchObject({ status: 0, stdout: "1\n" });
    expect(turnwise("S#G", "route", "-", "--minimize", "turns", "--json")).toMatchObject({
      status: 1,
      stdout: "null\n",
    });
    expect(turnwise("", "route", "missing.txt")).toMatchObject({ status: 2, stdout: "" });
    expect(turnwise("", "--version").stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });

  test("the command finds the parser of each format, and saves pictures", () => {
    writeFileSync(join(project, "floor.pgm"), pgm(254, 0, 254));
    const tiled = tmx(
      `<layer><data encoding="base64" compression="zstd">${packedIds([1, 2, 2, 2, 2, 1], "zstd")}</data></layer>`,
    );
    for (const input of ['"0","1","0"', png([[[255], [0], [255]]]), ROS, tiled]) {
      expect(turnwise(input, "info", "-", "--json", "--png", "map.png").stdout).toContain('"open":2}');
    }
    expect(readFileSync(join(project, "map.png"), "latin1")).toMatch(/^.PNG/);
  });

  test("the command won't save a picture over the file that is its standard input", () => {
    writeFileSync(join(project, "maze.txt"), "S.G");
    const command = "node_modules/.bin/turnwise route - --svg maze.txt < maze.txt";
    const { status, stderr } = spawnSync(command, { cwd: project, shell: true, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/"maze.txt": it is also an input/)]);
    expect(readFileSync(join(project, "maze.txt"), "utf8")).toBe("S.G");
  });

  test("the command serves the playground, with all that the page refers to", async () => {
    const { address, stop } = await startPlayground(join(project, "node_modules/.bin/turnwise"), "--port", "0");
    onTestFinished(stop);
    const page = await (await fetch(address)).text();
    const paths = Array.from(page.matchAll(/(?:src|href)="(.*?)"/g), ([, path]) => path);
    expect(paths).toContainEqual(expect.stringMatching(/\.js$/));
    for (const path of paths) {
      expect([path.slice(0, 2), (await fetch(new URL(path, address))).status]).toEqual(["./", 200]);
    }
  });

  test("the library runs, and has types that pass strict TypeScript", () => {
    cpSync("test/package/consumer.ts", join(project, "consumer.ts"));
    run(project, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "consumer.ts");
    expect(run(project, "node", "consumer.js")).toBe("M0 0 L5 0\n2 turns, 2 moves, matrix, <svg\n");
  });

  test("the library loads through require", () => {
    expect(run(project, "node", "--input-type=commonjs", "-p", 'typeof require("turnwise").findRoute')).toBe(
      "function\n",
    );
  });
});
