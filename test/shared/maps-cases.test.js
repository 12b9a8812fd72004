import { expect, test } from "vitest";
import { cli } from "../support/product.js";
import { dataPath, readCase, withChanges } from "../support/shared-data.js";

const cases = withChanges(JSON.parse(readCase("maps.json")));
const run = (command, file, ...flags) => cli([command, dataPath(`../cases/${file}`), ...flags, "--json"]);
const place = ({ x, y }) => `${x},${y}`;

/** What the warning of each file must name. */
const CAUSES = {
  "maps/sparse.tmx": /no floor.*--empty/,
  "maps/impact-tilemap.json": /have no tile.*--empty/,
  "maps/enter-from.tmx": /"enter_from" of tiles.*"exit_from" of tiles.*"enter_from" of objects/s,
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

const defaults = JSON.parse(readCase("defaults.json"));

test.each(defaults.filter((entry) => !entry.refused))(
  "$file with $flags has a route of cost $cost, and no warning",
  async ({ file, flags, from, to, cost }) => {
    const { status, out, err } = await run("route", file, ...flags, "--from", place(from), "--to", place(to));
    expect([status, JSON.parse(out)?.cost ?? null]).toEqual([cost === null ? 1 : 0, cost]);
    expect(err).not.toMatch(/warning/);
  },
);

test.each(defaults.filter(({ refused }) => refused))("$file is refused with $refused", async (entry) => {
  const { file, flags, refused } = entry;
  expect(await run("info", file, ...flags)).toEqual({ status: 2, out: "", err: expect.stringContaining(refused) });
});

test.each([
  ["scenarios", "maps/scaled.scen", /line 2: .*size 8 × 8, but the map is 4 × 4/],
  ["info", "maps/png-critical.png", /critical chunk/],
  ["info", "defaults/cell-list.csv", /a row for each cell.*line 3/],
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
