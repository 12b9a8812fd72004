import { expect, test } from "vitest";
import { cli } from "../support/product.js";
import { dataPath, readCase } from "../support/shared-data.js";

const cases = JSON.parse(readCase("maps.json"));
const run = (command, file, ...flags) => cli([command, dataPath(`../cases/${file}`), ...flags, "--json"]);
const place = ({ x, y }) => `${x},${y}`;

/** What the warning of each file must name. */
const CAUSES = {
  "maps/sparse.tmx": /no floor.*--empty/,
  "maps/impact-tilemap.json": /have no tile.*--empty/,
  "maps/offset-collides.tmx": /"Things" is drawn at an offset/,
  "maps/enter-from.tmx": /"enter_from" of tiles.*"exit_from" of tiles.*"enter_from" of objects/s,
  "maps/bare-slam.pgm": /grey 205.*--unknown/,
};

test.each(cases)("$file with $flags has the recorded size, open cells and warning", async (entry) => {
  const { file, flags, width, height, open = expect.any(Number), warns } = entry;
  const { out, err } = await run("info", file, ...flags);
  expect(err).toMatch(warns ? CAUSES[file] : /^$/);
  expect(JSON.parse(out)).toMatchObject({ width, height, open });
});

test.each(cases.filter(({ walls }) => walls))("$file has the recorded walls", async ({ file, flags, walls }) => {
  for (const wall of walls) {
    expect((await run("reach", file, ...flags, "--from", place(wall))).err).toMatch(/wall/);
  }
});

test.each(cases.filter(({ steps }) => steps))("$file has the recorded fewest steps and turns", async (entry) => {
  const { file, flags, from, to, steps, turns } = entry;
  const ends = from ? ["--from", place(from), "--to", place(to)] : [];
  const route = async (...more) => JSON.parse((await run("route", file, ...flags, ...ends, ...more)).out);
  expect([(await route()).distance, (await route("--minimize", "turns")).turns]).toEqual([steps, turns]);
});

test.each([
  ["scenarios", "maps/scaled.scen", /line 2: .*size 8 × 8, but the map is 4 × 4/],
  ["info", "maps/png-critical.png", /critical chunk/],
])("%s refuses %s with its cause", async (command, file, cause) => {
  expect(await run(command, file)).toEqual({ status: 2, out: "", err: expect.stringMatching(cause) });
});

test.each([
  [["--max-run", "3"], 102],
  [["--min-run", "4", "--max-run", "10"], 94],
])("the crucible's digits are costs, and with %j it loses %i", async (runs, cost) => {
  const flags = ["--values-as-costs", "--from", "0,0", "--to", "12,12", "--turn-cost", "90=0,180=Infinity", ...runs];
  expect(JSON.parse((await run("route", "maps/crucible.txt", ...flags)).out).cost).toBe(cost);
});
