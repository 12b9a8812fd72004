import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Landmarks } from "../../src/search/planner/landmarks.ts";
import { cli } from "../support/product.js";

const map = "S....\n..#..\n.....\n...#G\n";
const json = async (args, input = map) => JSON.parse((await cli(`${args} --json`, input)).out);

test.each([
  ["", { cost: 7 }],
  ["--minimize cost,turns", { cost: 7, turns: 1 }],
  ["--piece 8-way", { moves: 6 }],
  ["--piece N --minimize moves", { moves: 3 }],
  ["--piece R2 --minimize moves", { moves: 4 }],
  ["--turn-cost 2.5", { cost: 9.5 }],
  ["--turn-cost 1 --heading west --arrive north", { cost: 10, turns: 3 }],
  ["--turn-cost 90=1,180=Infinity --heading west", { cost: 10, turns: 3 }],
  ["--max-cost 6.5", null],
  ["--max-turns 0", null],
  ["--max-moves 6", null],
  ["--max-moves 4 --nearest", { moves: 4, reached: false }],
  ["--min-run 3 --minimize cost,turns", { cost: 7, turns: 1 }],
  ["--min-run 4", null],
  ["--max-run 2 --to 4,0", { cost: 8 }],
  ["--size 2 --to 0,2", { cost: 2 }],
  ["--size 2 --to 3,0", null],
  ["--avoid 1,0 --avoid 0,1", null],
  ["--to 2,1 --open-ends goal", { cost: 3, reached: true }],
  ["--from 2,1 --to 3,3 --open-ends both", { cost: 3 }],
  ["--from 0,0 --from 4,0 --to 0,3 --to 4,2", { cost: 2 }],
  ['--piece {"moves":[{"dx":1,"dy":0,"range":"Infinity"}],"symmetric":false} --to 4,0', { moves: 1 }],
])("route %s", async (flags, expected) => {
  expect(await json(`route - ${flags}`.trim())).toEqual(expected && expect.objectContaining(expected));
});

test.each([
  [
    "--size 2",
    /^turnwise: The goal \(4, 3\) puts a piece of 2 × 2 cells on a wall or over the edge. Move it, or add --nearest/,
  ],
  ["--size 2 --to 1,1 --to 2,1", /goal \(1, 1\) puts a piece.*No other goal/],
  ["--avoid 4,3", /goal \(4, 3\) is blocked by --avoid/],
  ["--size 2 --to 4,3 --to 0,2 --avoid 1,3", /goal \(0, 2\) is blocked by --avoid/],
  ["--size 2 --to 4,3 --to 3,0", /No way is wide enough for a piece of 2 × 2 cells/],
  ["--max-cost 1", /--max-cost is too low.* is 7\./],
])("route %s finds no route, and says why", async (flags, reason) => {
  const err = expect.stringMatching(reason);
  expect(await cli(`route - ${flags}`, map)).toEqual({ status: 1, out: expect.stringMatching(/No route.\n$/), err });
  expect(await cli(`route - ${flags} --json`, map)).toEqual({ status: 1, out: "null\n", err });
});

test("route folds equal moves into one line", async () => {
  const { out } = await cli("route - --piece W2 --minimize moves", `S${".".repeat(20)}G`);
  expect(out).toContain("From (0, 0)\n  10 × (+2, 0) to (20, 0)\n  1 × (+1, 0) to (21, 0)\n");
});

test("reach lists each cell in reach with its value, or draws them", async () => {
  const values = [
    [0, 0, 0],
    [1, 0, 1],
    [0, 1, 1],
  ].map(([x, y, value]) => ({ x, y, value }));
  expect(await json("reach - --max-cost 1")).toEqual(values);
  expect((await cli("reach - --max-cost 2", "S...\n.#..")).out).toBe(
    "S 1 2 ·\n1 ██· ·\n4 cells in reach, with cost up to 2\n",
  );
});

test("reach keeps to the limits on runs", async () => {
  expect((await json("reach - --min-run 3 --max-run 3", "S....")).map(({ x }) => x)).toEqual([0, 3]);
});

test.each([
  ["route - --turn-cost -1", /--turn-cost can't be -1/],
  ["route - --turn-cost much", /--turn-cost can't be "much"/],
  ["route - --turn-cost 90=1", /ending with 180/],
  ["route - --max-turns 1.5", /--max-turns can't be 1.5/],
  ["route - --min-run 0", /--min-run can't be 0/],
  ["route - --max-run far", /--max-run can't be "far"/],
  ["reach - --min-run 3 --max-run 2", /--min-run is 3 and --max-run is 2/],
  ["route - --heading up", /--heading can't be "up".*"north"/],
  ["route - --piece knigt", /Did you mean "knight"/],
  ["route - --piece {moves}", /not valid JSON/],
  ["route - --open-ends middle", /--open-ends can't be "middle"/],
  ["route - --from 2,1", /on a wall.*--open-ends/],
  ["reach - --open-ends goal", /--open-ends can't be "goal"/],
  ["reach - --nearest", /unknown option/],
])("%s is refused", async (args, message) => {
  expect(await cli(args, map)).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
});

const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "my yard.map"), "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");

function scenarios(text, flags = [], screen = {}) {
  writeFileSync(join(folder, "yard.scen"), text);
  return cli(["scenarios", join(folder, "yard.scen"), ...flags], "", screen);
}

const row = (ends, distance) => `0\tmaps\\old/my yard.map\t4\t2\t${ends}\t${distance}\r\n`;

test("scenarios matches distances, takes 0 for no route, and skips ends on walls", async () => {
  const text = `version 1.0\r\n${row("0 0 1 1", 1.41)}${row("0 0 3 0", 0)}${row("0 0 2 0", 2)}`;
  expect(await scenarios(text, ["--json"])).toEqual({
    status: 0,
    out: '{"total":3,"matched":2,"skipped":1}\n',
    err: "",
  });
  expect((await scenarios(text, [], { watched: true })).err).toMatch(/^\r░+ 0% of 3\r█+░+ 33%/);
});

test("scenarios --prepare prepares a map once, and reports as it does without", async () => {
  const text = row("0 0 1 1", 1.41) + row("0 0 3 0", 0) + row("0 0 2 0", 2) + row("0 0 1 0", 5);
  const follow = vi.spyOn(Landmarks.prototype, "follow");
  onTestFinished(() => follow.mockRestore());
  const plain = await scenarios(text);
  expect(plain).toMatchObject({ status: 1, out: expect.stringContaining("2 matched, 1 differed, 1 skipped") });
  expect(follow).not.toHaveBeenCalled();
  expect(await scenarios(text, ["--prepare"])).toEqual(plain);
  expect([follow.mock.calls.length, new Set(follow.mock.contexts).size]).toEqual([3, 1]);
});

test("scenarios names a row that differs, and exits with 1", async () => {
  const out = expect.stringContaining("Line 1 gives 2, but the shortest is 1.414.");
  expect(await scenarios(row("0 0 1 1", 2))).toMatchObject({ status: 1, out });
});

test.each([
  ["version 1\n", /no scenarios/],
  [row("0 0 1", 1), /Line 1 is .*columns/],
  [row("0 0 9 1", 1), /line 1: The goal \(9, 1\) is outside/],
  ["0 other.map 4 2 0 0 1 1 1.41", /"other.map".*--map/],
])("scenarios refuses %j", async (text, message) => {
  expect(await scenarios(text)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
});
