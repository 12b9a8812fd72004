import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COLOUR } from "../../src/render/shapes/palette.ts";
import { hex } from "../../src/render/shapes/picture.ts";
import { cli } from "../support/product.js";

const at = (x, y) => ({ x, y });
const json = async (args, input) => JSON.parse((await cli(`${args} --json`, input)).out);
const room = ".........\n.S.......\n.........\n.......G.\n.........\n";
const pillar = ".........\n.........\n.S..#..G.\n.........\n.........\n.........\n";
const WAREHOUSE = "examples/maps/warehouse.yaml";

test("--smooth adds its points to the JSON, and changes nothing else", async () => {
  const plain = await json("route -", room);
  expect(plain).not.toHaveProperty("smoothed");
  expect(await json("route - --smooth", room)).toEqual({ ...plain, smoothed: [at(1, 1), at(7, 3)] });
  expect(await cli("route - --smooth --json", "S#G")).toEqual({
    status: 1,
    out: "null\n",
    err: expect.stringMatching(/by walls/),
  });
});

test("--smooth keeps to --avoid and --size", async () => {
  expect((await json("route - --smooth --avoid 4,2", room)).smoothed.length).toBeGreaterThan(2);
  const ledge = "S.#...\n......\n......\n......\n";
  expect((await json("route - --smooth --to 4,2", ledge)).smoothed).toHaveLength(2);
  expect((await json("route - --smooth --to 4,2 --size 2", ledge)).smoothed.length).toBeGreaterThan(2);
});

test("--smooth keeps the radius from the real walls, not from the inflated ones", async () => {
  // The line passes the corner of the wall at 1.5 / √5 = 0.67 cells, and crosses the closed cell above it.
  const map = ".......\n.S.....\n.......\n..#..G.\n.......\n";
  const countAt = async (radius) => (await json(`route - --smooth --radius ${radius}`, map)).smoothed.length;
  expect([await countAt(0.6), await countAt(0.7)]).toEqual([2, 3]);
});

test("the terminal shows the line, and the margin apart from walls", async () => {
  expect((await cli("route - --smooth --radius 0.5", room)).out).toMatch(
    /^:{18}\n::S \* · · · · · ::\n::· · \* \* \* · · ::\n::· · · · · \* G ::\n:{18}\nColons .*\nSmoothed to 2 points, distance 6.325\n\(1, 1\) → \(7, 3\)\n$/s,
  );
  expect((await cli("route - --radius 0.5", pillar)).out).toContain("::██::");
  expect((await cli("route - --radius 0", pillar)).out).toBe((await cli("route -", pillar)).out);
});

test("route, reach and flow plan on the inflated grid", async () => {
  expect([(await json("route -", pillar)).cost, (await json("route - --radius 0.5", pillar)).cost]).toEqual([8, 10]);
  expect(await json("reach - --radius 0.5", pillar)).toHaveLength(7 * 4 - 5);
  expect(await json("flow - --radius 0.5 --from 1,2", pillar)).toMatchObject({ value: 10 });
});

test.each(["route", "reach", "flow"])("the picture of %s has the walls and the margin", async (command) => {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await cli([command, "-", "--radius", "0.5", "--svg", join(folder, "map.svg")], pillar);
  const svg = readFileSync(join(folder, "map.svg"), "utf8");
  expect(svg).toContain(`fill="${hex(COLOUR.wall)}" d="M4 2h1v1h-1z"`);
  expect(svg).toContain(`fill="${hex(COLOUR.margin)}"`);
});

test("the radius is in the map's own units, and smoothed points follow --world", async () => {
  const { smoothed } = await json(`route ${WAREHOUSE} --world --from 0,0 --to 10.2,5.4 --radius 0.3 --smooth`);
  expect([smoothed[0], smoothed.at(-1)]).toEqual([at(0, 0), at(10.2, 5.4)]);
  // The centre of cell (3, 62) is 0.15 m from the west wall, and that of the village's (0, 7) 8 pixels from the edge.
  const statusOf = async (args) => (await cli(`reach ${args} --max-cost 0`)).status;
  const warehouse = [0.149, 0.15].map((radius) => statusOf(`${WAREHOUSE} --from 3,62 --radius ${radius}`));
  const village = [7.9, 8].map((radius) => statusOf(`examples/maps/village.tmx --from 0,7 --radius ${radius}`));
  expect(await Promise.all([...warehouse, ...village])).toEqual([0, 2, 0, 2]);
});

test("on oblong tiles the radius counts in the shorter side, with a warning", async () => {
  const layers = [{ type: "tilelayer", name: "collision", width: 5, height: 5, data: [1, ...new Array(24).fill(0)] }];
  const tilesets = [{ firstgid: 1, name: "all", tilecount: 1 }];
  const map = JSON.stringify({ width: 5, height: 5, tilewidth: 32, tileheight: 16, layers, tilesets });
  const { out, err } = await cli("reach - --from 2,2 --radius 8 --json", map);
  expect([JSON.parse(out).length, err]).toEqual([9, expect.stringMatching(/warning: Cells are 32 × 16 pixels/)]);
});

test.each([
  ["route - --from 3,2", 2, "start (3, 2)"],
  ["route - --from 1,2 --from 3,2", 2, "start (3, 2)"],
  ["route - --from 0,0 --open-ends start", 1, "start (0, 0)"],
  ["route - --from 2,1 --size 2", 2, "start (2, 1)"],
  ["route - --to 3,2", 1, "goal (3, 2)"],
  ["route - --to 4,2 --to 3,2", 1, "goal (3, 2)"],
  ["route - --to 0,0 --open-ends goal", 1, "goal (0, 0)"],
  ["reach - --from 3,2", 2, "start (3, 2)"],
  ["flow - --to 3,2", 1, "goal (3, 2)"],
  ["flow - --from 3,2", 1, "start (3, 2)"],
])("%s ends with %d, and blames the radius for the %s", async (args, status, end) => {
  const err = expect.stringContaining(
    `The ${end} is open, but too near a wall or the edge for --radius 0.5, in cells.`,
  );
  expect(await cli(`${args} --radius 0.5`, pillar)).toMatchObject({ status, err });
});

test.each([
  ["route - --from 4,2", 2, /start \(4, 2\) is on a wall/],
  ["route - --to 4,2", 2, /goal \(4, 2\) is on a wall/],
  ["route - --avoid 7,2", 1, /is blocked by --avoid/],
  ["route - --from 3,2 --open-ends start", 0, /^$/],
  ["route - --to 3,2 --nearest", 0, /^$/],
  ["route - --max-cost 1", 1, /--max-cost is too low/],
  ["route - --from 99,2", 2, /start \(99, 2\) is outside/],
  ["route - --size 0", 2, /--size can't be 0/],
])("%s ends with %d, and doesn't blame the radius", async (args, status, message) => {
  expect(await cli(`${args} --radius 0.5`, pillar)).toMatchObject({ status, err: expect.stringMatching(message) });
});

test.each([
  ["route - --radius -1", /--radius can't be "-1". Give a number of cells from 0/],
  ["reach - --radius 30cm", /--radius can't be "30cm"/],
  ["route - --radius \x1b[2J", /--radius can't be "\\u001b\[2J"/],
  ["flow - --radius 1 --layout odd-r", /--radius is for square cells/],
  ["route - --smooth --layout odd-q", /--smooth is for square cells/],
  ["reach - --smooth", /unknown option '--smooth'/],
])("%j is refused", async (args, message) => {
  expect(await cli(args, room)).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
});

test.each([
  ["--heading west", /--heading.*start in another direction/],
  ["--arrive north", /--arrive.*end in another direction/],
  ["--turn-cost Infinity", /--turn-cost.*forbidden turn/],
  ["--turn-cost 90=1,180=Infinity", /--turn-cost.*forbidden turn/],
  ["--turn-cost 30=Infinity,180=1", /--turn-cost.*forbidden turn/],
  ["--min-run 2", /--min-run.*shorter runs/],
  ["--max-run 2", /--max-run.*longer runs/],
])("--smooth is refused with %s, which its line could break", async (flags, reason) => {
  expect(await cli(`route - --smooth ${flags}`, "S...\n....\n...G")).toEqual({
    status: 2,
    out: "",
    err: expect.stringMatching(reason),
  });
});

test.each(["--turn-cost 5", "--turn-cost 90=1,180=9", "--min-run 1"])("--smooth takes %s", async (flags) => {
  const { out } = await cli(`route - --smooth --json ${flags}`, "S...\n....\n...G");
  expect(JSON.parse(out).smoothed).toEqual([
    { x: 0, y: 0 },
    { x: 3, y: 2 },
  ]);
});
