import { expect, test } from "vitest";
import { Grid } from "../../src/index.ts";
import { failure } from "../support/product.js";

const W = Infinity;
const picture = (grid) =>
  Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => grid.costAt(x, y)).join());
const like = (...rows) => rows.map((row) => row.join());

test("a new grid is open at cost 1, with walls all around it", () => {
  const grid = new Grid(3, 2);
  expect(picture(grid)).toEqual(like([1, 1, 1], [1, 1, 1]));
  expect([grid.costAt(-1, 0), grid.costAt(3, 0), grid.costAt(0, 2), grid.costAt(7, -9)]).toEqual([W, W, W, W]);
});

test.each(["..#\n#..", "\ufeff..#\r\n#..\r\n", "\n..#\n#..\n  ", "..#\r#..\r\r"])("reads the text %j", (text) => {
  expect(picture(Grid.fromText(text))).toEqual(like([1, 1, W], [W, 1, 1]));
});

test.each([
  [{ walls: [4, 7], costs: { 2: 5 } }, [1, 1, 5, W]],
  [{ open: [1], costs: { 2: 0.5 } }, [W, 1, 0.5, W]],
  [{ costs: { 2: 5, 4: W } }, [1, W, 5, W]],
  [{ costs: { 1: 3, 2: 5, 4: 6 } }, [1, 3, 5, 6]],
  [{ walls: ["0"], open: [1, 2, 4] }, [W, 1, 1, 1]],
  [{ walls: [] }, [1, 1, 1, 1]],
])("reads rows by the legend %j", (legend, costs) => {
  expect(picture(Grid.fromRows([[0, 1, 2, 4]], legend))).toEqual(like(costs));
  expect(picture(Grid.fromRows([Uint8Array.of(0, 1, 2, 4)], legend))).toEqual(like(costs));
});

test("a legend for text takes any character, a space or an emoji too", () => {
  expect(picture(Grid.fromText("   \n🌲~ ", { walls: "🌲", costs: { "~": 3 } }))).toEqual(like([1, 1, 1], [W, 3, 1]));
});

test.each([
  ["\n    ..#\n    #..\n  ", {}],
  ["\n   ..#\n   #..\n   ", {}],
  ["\r\n\t\t..#\r\n\t\t#..\r\n\t", {}],
  ["\n\n\t ..#\n\t #..\n\n\t      ", {}],
  ["  ..#\n  #..", { costs: { "~": 3 } }],
  ["\n  ..🌲\n  🌲..\n", { walls: "🌲", open: "." }],
  ["\n\t\t  #\n\t\t#  \n\t", { walls: "#", open: " " }],
])("ignores the indentation of %j under the legend %j", (text, legend) => {
  expect(picture(Grid.fromText(text, legend))).toEqual(like([1, 1, W], [W, 1, 1]));
});

test.each([
  ["\n .#\n #.\n", { walls: "#", open: ". " }, like([1, 1, W], [1, W, 1])],
  ["\n .#\n #.\n", { walls: " #" }, like([W, 1, W], [W, W, 1])],
  ["\n .#\n #.\n", { open: ".", costs: { " ": 2 } }, like([2, 1, W], [2, W, 1])],
  ["\n\t #\n\t  \n\t", { walls: "#", open: " " }, like([1, W], [1, 1])],
  ["\n# #\n  #\n  ", { walls: "#" }, like([W, 1, W], [1, 1, W])],
  ["   \n # \n   ", { walls: "#" }, like([1, 1, 1], [1, W, 1], [1, 1, 1])],
  [" . \n ..\n", { open: "." }, like([W, 1, W], [W, 1, 1])],
])("keeps the spaces of %j as cells under the legend %j", (text, legend, costs) => {
  expect(picture(Grid.fromText(text, legend))).toEqual(costs);
});

test.each([
  "\n  ..#\n  #..\n",
  "\n\t..#\n\t#..",
  "  ..#\n  #..",
  "  . #\n  # .\n  ",
  "\n  # #\n  #  \n",
  "\n..\n#.\n  ",
])('refuses %j where "all else" would make cells of what may be indentation', (text) => {
  for (const legend of [{ walls: "#" }, { open: "." }]) {
    expect(failure(() => Grid.fromText(text, legend))).toMatch(/^BAD_MAP.*indentation or cells.*both `walls` and/);
  }
});

test("keeps each cost exactly, through edits", () => {
  const grid = Grid.from(3, 1, (x) => [0.1, W, 1e9][x]);
  grid.setCost(1, 0, 1e-6);
  grid.setCost(2, 0, W);
  expect(picture(grid)).toEqual(like([0.1, 1e-6, W]));
});

test("keeps a cell's exits", () => {
  const grid = new Grid(2, 1);
  grid.setExits(0, 0, ["west", "north"]);
  expect(grid.exitsAt(0, 0)).toEqual(["north", "west"]);
  expect(grid.exitsAt(1, 0)).toHaveLength(8);
});

test.each([
  [() => new Grid(0, 3), /^BAD_MAP.*0 × 3/],
  [() => new Grid(2.5, 3), /^BAD_MAP.*whole/],
  [() => new Grid("2", 3), /^BAD_MAP.*"2"/],
  [() => new Grid(2 ** 14, 2 ** 14 + 1), /^TOO_LARGE/],
  [() => Grid.fromText(""), /^BAD_MAP.*empty/],
  [() => Grid.fromText(null), /^BAD_MAP.*null/],
  [() => Grid.fromText("\n...\n..\n"), /^BAD_MAP: Line 3 has 2 cells, but line 2 has 3/],
  [() => Grid.fromText("..\n.\x1b"), /^BAD_MAP.*"\\u001b" at line 2, column 2/],
  [() => Grid.fromText("\n  ..\n  .?"), /^BAD_MAP.*"\?" at line 3, column 4/],
  [() => Grid.fromText("\n  ...\n   .."), /^BAD_MAP.*" " at line 3, column 3/],
  [() => Grid.fromText("\n  ..\n\t.."), /^BAD_MAP: Line 3 has 3 cells/],
  [() => Grid.fromText("\n  ..\n\n  .."), /^BAD_MAP: Line 3 has 0 cells/],
  [() => Grid.fromText("\n   \n  "), /^BAD_MAP.*empty/],
  [() => Grid.fromRows([[0, 2]]), /^BAD_MAP.* 2 at \(1, 0\)/],
  [() => Grid.fromRows([0, 1]), /^BAD_MAP: Row 0 must be an array/],
  [() => Grid.fromRows([[0, Number.NaN]], { walls: [1] }), /^BAD_MAP.*NaN at \(1, 0\)/],
  [() => Grid.fromRows([[0, 3]], { walls: [1], open: [0] }), /^BAD_MAP.* 3 at/],
  [() => Grid.fromRows([[0]], { wall: [1] }), /^BAD_OPTION.*Did you mean "walls"/],
  [() => Grid.fromRows([[0]], { walls: 1 }), /^BAD_OPTION.*array/],
  [() => Grid.fromRows([[0]], { walls: [1], costs: { 1: 2 } }), /^BAD_OPTION.*both/],
  [() => Grid.fromRows([[0]], { costs: { 1: 0 } }), /^BAD_MAP.*can't be 0/],
  [() => Grid.from(2, 2, () => true), /^BAD_MAP.*\(0, 0\) can't be true/],
])("refuses bad map %#", (call, message) => {
  expect(failure(call)).toMatch(message);
});

test.each([
  [(grid) => grid.setCost(0, 0, Number.NaN), /^BAD_MAP.*NaN/],
  [(grid) => grid.setCost(0, 0, -1), /^BAD_MAP.*-1.*Infinity for a wall/],
  [(grid) => grid.setCost(0, 0, 2e9), /^TOO_LARGE/],
  [(grid) => grid.setCost(0, 0, 1e-7), /^TOO_LARGE/],
  [(grid) => grid.setCost(0.5, 0, 2), /^BAD_POINT.*Math.floor/],
  [(grid) => grid.setCost(0, 2, 2), /^OUTSIDE_GRID.*swapped/],
  [(grid) => grid.costAt(Number.NaN, 0), /^BAD_POINT/],
  [(grid) => grid.setExits(0, 0, ["east", "nort"]), /^BAD_OPTION.*Did you mean "north"/],
  [(grid) => grid.setExits(0, 0, "east"), /^BAD_OPTION.*array/],
])("refuses bad edit %#, and stays as it was", (edit, message) => {
  const grid = new Grid(3, 1);
  expect(failure(() => edit(grid))).toMatch(message);
  expect(picture(grid)).toEqual(like([1, 1, 1]));
  expect(grid.exitsAt(0, 0)).toHaveLength(8);
});

test.each([
  [{ open: [0] }, [1, W]],
  [{ walls: [1] }, [1, W]],
  [{ open: [1] }, [W, 1]],
  [{ walls: [1], costs: { 0: 3 } }, [3, W]],
  [{ open: [0, true] }, [W, 1]],
])("under the legend %j, false and true cost %j", (legend, costs) => {
  const grid = Grid.fromRows([[false, true]], legend);
  expect([grid.costAt(0, 0), grid.costAt(1, 0)]).toEqual(costs);
});
