import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseXml } from "@rgrove/parse-xml";
import { expect, onTestFinished, test } from "vitest";
import { flowTo, Grid } from "../../src/index.ts";
import { renderPng } from "../../src/render/index.ts";
import { cli } from "../support/product.js";

const map = "S....\n..#..\n.....\n...#G\n";
const json = async (args, input = map) => JSON.parse((await cli(`${args} --json`, input)).out);

test("flow draws an arrow in each cell that has a route to the map's goal", async () => {
  const out = "→ → ↓ ██·\n████G ██·\n4 cells in the flow, with cost from 0 to 3\n";
  expect(await cli("flow -", "S..#.\n##G#.")).toEqual({ status: 0, out, err: "" });
});

test("flow lists each cell with its value and its next stop", async () => {
  expect(await json("flow - --to 1,0", "..#G")).toEqual([
    { x: 0, y: 0, value: 1, next: { x: 1, y: 0, heading: "east" } },
    { x: 1, y: 0, value: 0, next: null },
  ]);
  expect((await json("flow - --piece knight --minimize moves", "...\n..G"))[0].next).toEqual({ x: 2, y: 1 });
});

test.each([
  ["", { value: 7, cost: 7 }],
  ["--minimize turns,cost", { value: 1, cost: 7 }],
  ["--piece N --minimize moves", { value: 3 }],
  ["--turn-cost 1 --heading west --arrive north", { value: 10, turns: 3 }],
  ["--min-run 3", { value: 7, turns: 1 }],
  ["--max-run 2 --to 4,0", { value: 8 }],
  ["--size 2 --to 0,2", { value: 2 }],
  ["--to 2,1 --open-ends", { value: 3 }],
  ["--to 2,1 --to 1,0", { value: 1 }],
  ["--to 1,0 --to 4,0 --goal-costs -1,-10", { value: -6, cost: 4 }],
  ["--to 1,0 --to 4,0 --goal-costs -10 --goal-costs -1", { value: -9, cost: 1 }],
  ["--max-cost 6", null],
  ["--min-run 4", null],
])("flow --from 0,0 %s", async (flags, expected) => {
  const { status, out, err } = await cli(`flow - --json --from 0,0 ${flags}`.trim(), map);
  expect([status, JSON.parse(out), err === ""]).toEqual([
    expected ? 0 : 1,
    expected && expect.objectContaining(expected),
    expected !== null,
  ]);
});

test("a unit's route is printed as route prints it, with its value", async () => {
  const input = "S.#\n#.G";
  expect(await json("flow - --from 0,0", input)).toEqual({ value: 3, ...(await json("route -", input)) });
  expect((await cli("flow - --from 1,0 --goal-costs 0,-5", "G..G")).out).toBe(
    "G S───G\n4 cells in the flow, with cost from -5 to -2\nValue -3 at (1, 0).\n0 turns, 2 moves, distance 2, cost 2\n(1, 0) → (3, 0)\n",
  );
  expect((await cli("flow - --from 0,0", ".#G")).out).toMatch(/\nNo route from \(0, 0\).\n$/);
});

test("--world reads and prints the file's units", async () => {
  const flow = "flow examples/maps/village.tmx --max-moves 1 --minimize moves";
  const [cells, pixels] = [await json(`${flow} --to 2,7`), await json(`${flow} --world --to 40,120`)];
  const centre = ({ x, y }) => ({ x: 16 * x + 8, y: 16 * y + 8 });
  expect(pixels).toEqual(
    cells.map((cell) => ({ ...cell, ...centre(cell), next: cell.next && { ...cell.next, ...centre(cell.next) } })),
  );
});

test.each([
  ["--size 2", "[]", /goal \(4, 3\) puts a piece of 2 × 2 cells on a wall/],
  ["--avoid 4,3", "[]", /goal \(4, 3\) is blocked by --avoid/],
  ["--from 0,0 --avoid 0,0", "null", /start \(0, 0\) is blocked by --avoid/],
  ["--from 1,0 --to 0,0 --size 2", "null", /start \(1, 0\) puts a piece/],
])("flow %s finds no route, and says why", async (flags, data, reason) => {
  const err = expect.stringMatching(reason);
  expect(await cli(`flow - ${flags} --json`, map)).toEqual({ status: 1, out: `${data}\n`, err });
  expect(await cli(`flow - ${flags}`, map)).toEqual({
    status: 1,
    out: expect.stringMatching(/\nNo (cell|route)/),
    err,
  });
});

test.each([
  ["--to 2,1", /goal \(2, 1\) is on a wall.*--open-ends goal/],
  ["--to 5,0", /goal \(5, 0\) is outside/],
  ["--from 5,0", /start \(5, 0\) is outside/],
  ["--from 2,1", /start \(2, 1\) is on a wall/],
  ["--from 0,0 --from 1,0", /one --from, not 2/],
  ["--heading east", /--heading .*--from X,Y/],
  ["--from 0,0 --heading up", /--heading can't be "up"/],
  ["--goal-costs 1,2", /2 numbers, and the map marks 1 goal\./],
  ["--to 0,0 --to 1,0 --goal-costs 1", /1 number, and --to gives 2 goals/],
  ["--goal-costs much", /--goal-costs can't be "much"/],
  ["--goal-costs 1e13", /--goal-costs can't be .*1e12/],
  ["--goal-costs 1 --minimize turns", /--goal-costs .*"cost" first in --minimize/],
  ["--goal-costs 1 --max-cost 5", /--goal-costs can't be combined with --max-cost/],
  ["--min-run 3 --max-run 2", /--min-run is 3 and --max-run is 2/],
  ["--open-ends both", /--open-ends can't be "both".*no start/],
  ["--nearest", /unknown option/],
])("flow %s is refused", async (flags, message) => {
  expect(await cli(`flow - ${flags}`, map)).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
});

test("flow needs a goal", async () => {
  expect(await cli("flow -", "S..")).toMatchObject({ status: 2, err: expect.stringMatching(/no goal.*--to/) });
});

test("flow saves the library's picture, and a failure leaves it as it was", async () => {
  const folder = fs.mkdtempSync(join(tmpdir(), "turnwise-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const [input, svg, png] = ["a&b.txt", "flow.svg", "flow.png"].map((name) => join(folder, name));
  fs.writeFileSync(input, "..G");
  const save = (...flags) => cli(["flow", input, "--png", png, ...flags]);
  expect((await save("--svg", svg)).status).toBe(0);
  expect(parseXml(fs.readFileSync(svg, "utf8")).root.text.trim()).toBe("a&b.txt");
  for (const flags of [
    ["--from", "9,9"],
    ["--to", "0,0", "--svg", input],
  ]) {
    expect(await save(...flags)).toMatchObject({ status: 2, out: "" });
  }
  const [grid, goals] = [new Grid(3, 1), [{ x: 2, y: 0 }]];
  const picture = renderPng({ grid, flow: flowTo(grid, goals), goals }, { title: "a&b.txt" });
  expect(fs.readFileSync(png).equals(picture)).toBe(true);
  expect(fs.readFileSync(input, "utf8")).toBe("..G");
});
