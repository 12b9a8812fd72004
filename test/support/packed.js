import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";

/** The folder of a project that has the last build, packed, and the program `src/pool-tour.js`. It lacks the parsers. */
export function usePackedProject() {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "turnwise-pool-")));
  beforeAll(() => {
    // Packing the checkout itself would run `prepare`, and so rebuild it under other tests.
    const [staged, installed] = ["staged", "node_modules/turnwise"].map((name) => join(project, name));
    cpSync("dist", join(staged, "dist"), { recursive: true });
    cpSync("package.json", join(staged, "package.json"));
    const run = (command, ...args) => execFileSync(command, args, { cwd: staged, encoding: "utf8", stdio: "pipe" });
    run("npm", "pkg", "delete", "scripts");
    mkdirSync(installed, { recursive: true });
    run("tar", "-xzf", run("npm", "pack").trim(), "-C", installed, "--strip-components=1");
    rmSync(staged, { recursive: true });
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    for (const file of ["pool-tour.js", "long-search.js"]) cpSync(`test/support/${file}`, join(project, "src", file));
  }, 120_000);
  afterAll(() => rmSync(project, { recursive: true, force: true }));
  return project;
}

/** What each function of the tour gives. */
export const TOUR = {
  answers: { costs: [4, 6, 1], cells: 5, links: 1, field: [1, 1], next: { x: 4, y: 0, heading: "east" } },
  refusals: ["OUTSIDE_GRID", "START_ON_WALL"],
  aborts: ["before", "during", 2, 3],
  closing: ["AbortError", "AbortError", "AbortError"],
};
