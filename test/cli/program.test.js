import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../support/product.js";

const route = "route - --minimize turns";
const text = "S.#\n#.G\n";
const movingAi = "type octile\nheight 2\nwidth 3\nmap\nS.T\nW.G\n";
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test("route prints the route's properties, cells and stops as JSON", async () => {
  const cells = points([0, 0], [1, 0], [1, 1], [2, 1]);
  const json = { cost: 3, distance: 3, turns: 2, moves: 3, reached: true, waypoints: cells, cells, stops: cells };
  expect(JSON.parse((await cli(`${route} --json`, text)).out)).toEqual(json);
  expect(JSON.parse((await cli(`${route} --json --from 0,0 --to 2,1`, movingAi)).out)).toEqual(json);
});

test("route draws the map, in colour only on a screen that has it", async () => {
  expect((await cli(route, text)).out).toMatch(/^S─┐ ██\n██└─G\n2 turns, 3 moves, distance 3, cost 3\n/);
  expect((await cli(route, text, { colour: true })).out).toContain("\x1b[0;1;32mS");
});

test("route scales a large map down to the screen", async () => {
  const { out } = await cli(`${route} --from 0,0 --to 499,299`, `${".".repeat(500)}\n`.repeat(300), { columns: 50 });
  const [picture, rest] = out.split("Scaled down: ");
  expect(Math.max(...picture.split("\n").map((line) => line.length))).toBe(50);
  expect(rest).toMatch(/^a character is 10 × 20 cells.\n1 turn, 798 moves/);
});

test("route exits with 1 where there is no route", async () => {
  expect(await cli(`${route} --json`, "S#G")).toEqual({
    status: 1,
    out: "null\n",
    err: expect.stringMatching(/by walls/),
  });
  expect(await cli(route, "S#G")).toMatchObject({ status: 1, out: "S ██G\nNo route.\n" });
});

test("moves gives bigints as strings, for far and negative points", async () => {
  const far = `1${"0".repeat(29)}`;
  const { out } = await cli(`moves --piece super-ryuma --from -${far},0 --to 0,-${far} --json`);
  expect(JSON.parse(out)).toEqual({ moves: "1", legs: [{ dx: far, dy: `-${far}`, times: "1" }] });
});

test("moves draws the board and lists the moves", async () => {
  const { out } = await cli("moves --piece super-ryuma --from 1,1 --to 3,2");
  expect(out).toBe("· · · · ·\n· S · · ·\n· · · G ·\n· · · · ·\n1 move from (1, 1)\n  1 × (+2, +1) to (3, 2)\n");
});

test.each(["--help", "route --help", "flow --help", "moves --help", "judge --help"])(
  "%s has examples",
  async (args) => {
    expect(await cli(args)).toMatchObject({ status: 0, out: expect.stringMatching(/Examples:\n {2}turnwise /) });
  },
);

test("--version is the package's", async () => {
  expect((await cli("--version")).out).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});

test.each([
  [route, "S..\n..\n..G", /standard input: Line 2 has 2 cells/],
  [route, "S..\n.?G", /"\?" at line 2, column 2/],
  [route, "", /empty/],
  [route, "..G", /no start.*--from/],
  [route, "S..", /no goal.*--to/],
  [`${route} --to 2,0`, text, /goal \(2, 0\) is on a wall/],
  [`${route} --from 2,0`, text, /start \(2, 0\) is on a wall/],
  [`${route} --to 3,0`, text, /goal \(3, 0\) is outside/],
  [`${route} --to 1.5,0`, text, /--to can't be "1.5,0"/],
  ["route - --minimize bends", text, /--minimize can't be "bends"/],
  [`${route} --fast`, text, /unknown option '--fast'/],
  [route, movingAi.slice(0, -4), /Line 6 is missing/],
  [route, movingAi.replace("W.G", "W?G"), /"\?" at line 6, column 2/],
  [route, movingAi.replace("width 3", "width x"), /width is "x"/],
  [route, "type octile\nheight 99999\nwidth 99999\nmap\n", /past the limit/],
  ["route missing.txt", "", /missing.txt: .*no such file/],
  ["route test", "", /it is a folder/],
  ["moves --piece super-ryuma --from 0,0", "", /--to/],
  ["rout", "", /Did you mean route/],
])("%s refuses %j with status 2", async (args, input, message) => {
  expect(await cli(args, input)).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
});

test.each([["route", "\x1b[2J.txt"], ["\x1b[2J"], ["route", "-", "--\x9b2J"]])("%j stays text", async (...args) => {
  const { err } = await cli(args);
  expect(err).toMatch(/\\u00[19]b/);
  expect(err.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});
