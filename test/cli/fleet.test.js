import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { afterAll, expect, test } from "vitest";
import { regionsOf } from "../../src/cli/fleet/regions.ts";
import { TickRules } from "../../src/fleet/rules/tick.ts";
import { Grid } from "../../src/index.ts";
import { renderAnimationSvg } from "../../src/render/index.ts";
import { cli, gridOfMap } from "../support/product.js";
import { isSameCell, tickRulesOf } from "../support/ticks.js";

const folder = fs.mkdtempSync(join(tmpdir(), "turnwise-fleet-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** Its last column is cut off from the rest. */
const YARD = ".....#.\n.#...#.\n...#.#.\n.....#.\n";
const costs = YARD.split("\n", 4).map((row) => [...row].map((cell) => (cell === "#" ? Infinity : 1)));

const row = (ends, map = "yard.map 7 4") => `0 ${map} ${ends} 1`.replaceAll(" ", "\t");
function scenario(rows, save = (text) => text) {
  const path = join(folder, "units.scen");
  fs.writeFileSync(path, save(`version 1\n${rows.join("\n")}\n`));
  return path;
}
const fleet = (flags, map = YARD, screen = {}) => cli(["fleet", "-", ...flags.split(" ").filter(Boolean)], map, screen);
const withRows = (rows, flags = "", map = YARD) =>
  cli(["fleet", "-", "--scenario", scenario(rows), ...flags.split(" ").filter(Boolean)], map);
const stopAt = ({ stops, arrival }, tick) => stops[Math.min(tick, arrival)];

const MOVEMENTS = [
  ["square", "4-way", 0],
  ["square", "8-way", 1],
  ["odd-r", "6-way", 1],
  ["even-q", "6-way", 0],
];
test.each(MOVEMENTS.flatMap((movement) => ["", "--plan", "--endless --ticks 60"].map((mode) => [...movement, mode])))(
  "on %s, %s units with --turn-ticks %i %s make legal moves, and the counts are theirs",
  async (layout, piece, turnTicks, mode) => {
    const { status, out } = await fleet(
      `--units 5 --layout ${layout} --piece ${piece} --turn-ticks ${turnTicks} ${mode} --json`,
    );
    const { routes, goals, ticks, arrivals, totalTicks, lowerBound } = JSON.parse(out);
    const { checkTick } = tickRulesOf({ costs, layout }, { piece, turnTicks });
    let reached = 0;
    for (let tick = 1; tick <= ticks; tick++) {
      checkTick(routes.map((route) => [stopAt(route, tick - 1), stopAt(route, tick)]));
      const goalOf = (unit) => goals[unit].findLast((goal) => goal.tick < tick);
      reached += routes.filter((route, unit) => isSameCell(stopAt(route, tick), goalOf(unit))).length;
    }
    expect([status, routes.length]).toEqual([0, 5]);
    expect(totalTicks).toBe(routes.reduce((sum, { stops }) => sum + stops.length - 1, 0));
    expect(lowerBound === null).toBe(mode !== "--plan");
    if (mode.includes("endless")) {
      expect([ticks, arrivals, goals.flat().length]).toEqual([60, reached, reached + 5]);
      expect(reached).toBeGreaterThan(10);
    } else {
      expect(routes.map(({ stops }, unit) => isSameCell(stops.at(-1), goals[unit][0]))).toEqual(Array(5).fill(true));
      expect(arrivals).toBe(5);
    }
  },
);

test("random trips follow the seed, are the same in a plan, and keep to the largest region", async () => {
  const tripsOf = async (flags) => {
    const { routes, goals } = JSON.parse((await fleet(`--json ${flags}`)).out);
    return routes.map(({ stops: [{ x, y }] }, unit) => [`${x},${y}`, `${goals[unit][0].x},${goals[unit][0].y}`]);
  };
  expect(await tripsOf("--units 4 --seed 3 --plan")).toEqual(await tripsOf("--units 4 --seed 3"));
  expect(await tripsOf("--units 4 --seed 4")).not.toEqual(await tripsOf("--units 4 --seed 3"));
  const full = await tripsOf("--units 18 --ticks 1");
  expect([0, 1].map((end) => new Set(full.map((trip) => trip[end])).size)).toEqual([18, 18]);
  expect(full.filter(([from, to]) => from === to || from[0] === "6" || to[0] === "6")).toEqual([]);
});

test("a region ends at a one-way cell, unless a link leads back", () => {
  const map = { costs: [[1, 1, 1, 1, 1, 1]], exits: { "2,0": ["east"] } };
  const columnsOf = (links) => {
    const rules = new TickRules(gridOfMap({ ...map, links }), {});
    const { largest, around } = regionsOf(rules);
    const first = around(rules.readCell({ x: 0, y: 0 }, "The cell"));
    return [largest, first].map((cells) =>
      Array.from(cells, (cell) => rules.pointOf(cell).x)
        .sort()
        .join(""),
    );
  };
  expect(columnsOf([])).toEqual(["2345", "01"]);
  expect(columnsOf([{ from: { x: 5, y: 0 }, to: { x: 1, y: 0 }, cost: 1 }])).toEqual(["012345", "012345"]);
});

test("the terminal shows the end and the arrivals, or a plan's total beside its bound", async () => {
  const rows = [row("0 0 4 0"), row("6 0 6 3")];
  const picture = "· · · · → ██·\n· ██· · · ██·\n· · · ██· ██·\n· · · · · ██↓\n";
  expect(await withRows(rows)).toEqual({
    status: 0,
    err: "",
    out: `${picture}2 of 2 units arrived.\nAll rest at tick 4. Total 7 ticks.\n`,
  });
  expect((await withRows(rows, "--plan --turn-ticks 1")).out).toBe(
    `${picture}A plan for 2 units, of which the last arrives at tick 4.\nTotal 8 ticks, which is the lower bound of 8.\n`,
  );
  const swap = [row("0 0 2 0", "t.map 3 2"), row("2 0 0 0", "t.map 3 2")];
  expect((await withRows(swap, "--plan", "...\n#.#")).out).toMatch(/Total 7 ticks, 75% above the lower bound of 4\./);
});

test("with --endless, a scenario's unit gets new goals in its own region", async () => {
  const { goals, arrivals } = JSON.parse((await withRows([row("6 0 6 3")], "--endless --json")).out);
  expect(new Set(goals[0].map(({ x, y }) => `${x},${y}`))).toEqual(new Set(["6,0", "6,1", "6,2", "6,3"]));
  expect(arrivals).toBeGreaterThan(333);
});

test("rows that can't be units are skipped with a warning, and units with one goal gather", async () => {
  const rows = ["0 0 4 3", "1 1 0 3", "0 0 2 2", "2 0 4 3", "3 0 5 0", "0 3 2 0"].map((ends) => row(ends));
  const run = await withRows(rows);
  expect(run).toMatchObject({ status: 0, out: expect.stringMatching(/2 of 3 units arrived, and 1 waiting/) });
  expect(run.err).toMatch(/2 rows with an end on a wall, at lines 3, 6\.\n.*start of an earlier row, at line 4\.\n$/);
  const plan = await withRows(rows, "--plan");
  expect(plan).toMatchObject({ status: 0, out: expect.stringMatching(/A plan for 2 units/) });
  expect(plan.err).toMatch(/1 row with the goal of an earlier row, at line 5/);
  expect(await withRows(rows, "--units 1")).toMatchObject({ err: "", out: expect.stringMatching(/1 of 1 unit /) });
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark and spaces", (text) => `\ufeff${text.replaceAll("\t", "  ")}\n\n`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a scenario saved with %s gives the same run", async (_, save) => {
  const rows = [row("0 0 4 3"), row("4 3 0 0")];
  const clean = await withRows(rows, "--json");
  expect(await cli(["fleet", "-", "--json", "--scenario", scenario(rows, save)], YARD)).toEqual(clean);
});

const IMPASSE = [row("6 0 6 3"), row("6 3 6 0")];
test.each([
  [[row("0 0 6 0"), row("0 3 4 3")], "", /no route to the goal for 1 unit, at \(0, 0\)/, /1 of 2 units arrived/],
  [[row("0 0 6 0")], "--plan", /at \(0, 0\) has no route to \(6, 0\), even alone/, /No plan\.\n$/],
  [IMPASSE, "", /Still moving at tick \d+: .*None came nearer.*--plan/, /Stopped at tick/],
  [IMPASSE, "--plan --json", /can't all get past one another/, /^null\n$/],
  [[row("0 0 4 0")], "--ticks 2", /Still moving at tick 2: 1 unit, at \(2, 0\)\. Give more --ticks/, /→ · G/],
])("units that don't get there end with status 1: %j %s", async (rows, flags, reason, report) => {
  const [err, out] = [reason, report].map((pattern) => expect.stringMatching(pattern));
  expect(await withRows(rows, flags)).toEqual({ status: 1, err, out });
});

test("a long trip isn't taken for a fleet that is stuck", async () => {
  const { status, out } = await withRows([row("0 0 1999 0", "long.map 2000 1")], "", ".".repeat(2000));
  expect([status, out]).toEqual([0, expect.stringMatching(/All rest at tick 1999/)]);
});

test.each(["", "--plan", "--endless --ticks 30"])("--svg %s animates what --json prints", async (mode) => {
  const [svg, png] = ["svg", "png"].map((kind) => join(folder, `fleet.${kind}`));
  const flags = `--units 4 --json --ticks-per-second 2 ${mode}`.trim().split(" ");
  const { routes, goals } = JSON.parse((await cli(["fleet", "-", "--svg", svg, "--png", png, ...flags], YARD)).out);
  const options = { title: "standard input", ticksPerSecond: 2 };
  expect(fs.readFileSync(svg, "utf8")).toBe(renderAnimationSvg({ grid: Grid.fromText(YARD), routes, goals }, options));
  const { data, width } = decode(fs.readFileSync(png));
  const { x, y } = routes[0].stops.at(-1);
  const centre = 3 * ((14 + 48 * y + 24) * width + 14 + 48 * x + 24);
  expect([...data.subarray(centre, centre + 3)]).toEqual([0x16, 0x60, 0xe0]);
});

test("no picture replaces the scenario, and a bad path is refused before the run", async () => {
  const path = scenario([row("0 0 4 0")]);
  const endless = ["fleet", "-", "--scenario", path, "--endless", "--ticks", "2000000000"];
  expect((await cli([...endless, "--svg", path], YARD)).err).toMatch(/it is also an input/);
  expect((await cli([...endless, "--png", join(folder, "no/x.png")], YARD)).err).toMatch(/folder doesn't exist/);
  expect(fs.readFileSync(path, "utf8")).toMatch(/^version 1/);
});

test("progress shows only where a person is watching, and is erased", async () => {
  const watch = async (flags) => (await fleet(flags, YARD, { watched: true })).err;
  expect(await watch("--endless --ticks 10")).toContain("50% of 10");
  expect(await watch("--units 3")).toContain("0% of 3");
  expect(await watch("--plan --units 3")).toBe("Planning for 3 units…\r\x1b[K");
});

const unwritten = join(folder, "unwritten.svg");
test.each([
  ["--units 19", /no room for 19 units: .* has 18 cells/],
  ["--units 0", /--units can't be "0"/],
  ["--units 50001", /from 1 to 50000/],
  ["--ticks 1.5", /--ticks can't be "1.5"/],
  ["--turn-ticks 2", /--turn-ticks can't be 2/],
  ["--seed 0.5", /--seed can't be 0.5/],
  ["--piece knight", /piece on squares can't be "knight"/],
  ["--heading northeast", /--heading of a 4-way unit/],
  ["--plan --endless", /doesn't combine with --endless/],
  ["--plan --ticks 5", /doesn't combine with --ticks/],
  ["--time-limit 5", /--time-limit is for --plan/],
  ["--improve-for 5", /--improve-for is for --plan/],
  ["--plan --improve-for 3s", /milliseconds/],
  ["--plan --units 17 --time-limit 0.000001", /No plan was found .* Raise --time-limit/],
  ["--ticks-per-second 3", /Add --svg/],
  ["--scenario -", /both come from standard input/],
  [`--svg ${unwritten} --ticks-per-second 0`, /--ticks-per-second can't be 0/],
  [`--svg ${unwritten} --units 5 --endless --ticks 1000000`, /5000005 stops .* 2\^22/],
  ["--json --endless --ticks 2000000000", /--json would need .* 2\^24/],
])("fleet %s is refused", async (flags, message) => {
  expect(await fleet(flags)).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
  expect(fs.existsSync(unwritten)).toBe(false);
});

test.each([
  [[row("0 0 1 0", "yard.map 14 8")], "", /line 2: The row is for a map of size 14 × 8, but the map is 7 × 4/],
  [[row("0 0 1 0"), row("2 0 3 0", "hall.map 7 4")], "", /line 3: The row is for the map "hall.map"/],
  [[row("0 0 1 4")], "", /line 2: The goal \(1, 4\) is outside/],
  [[row("1 1 0 0")], "", /has 0 usable rows\./],
  [[row("0 0 1 0")], "--units 2", /has 1 usable row, and --units asks for 2/],
])("the scenario %j %s is refused", async (rows, flags, message) => {
  expect(await withRows(rows, flags)).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
});

test("a map with no room to move, and a scenario given as the map, are refused by name", async () => {
  expect((await fleet("", ".#.")).err).toMatch(/no two open cells that can be reached from each other/);
  expect((await cli("fleet units.scen")).err).toMatch(/MAP --scenario FILE/);
});
