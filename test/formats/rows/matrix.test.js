import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { findRoute } from "../../../src/index.ts";
import { sketch } from "../../support/files.js";
import { failure } from "../../support/product.js";

const SEPARATORS = [",", ";", "\t", " ", ""];
const table = (rows, separator) =>
  rows
    .split("/")
    .map((row) => [...row].join(separator))
    .join("\n");
const read = (file, options) => {
  const map = parseMap(file, options);
  return [sketch(map), ...map.warnings];
};

test.each(
  ["S1G/010/000", "000/010/S1E"].flatMap((rows) => [
    ...SEPARATORS.map((separator) => table(rows, separator)),
    JSON.stringify(rows.split("/").map((row) => Array.from(row, (cell) => (cell > "9" ? cell : Number(cell))))),
  ]),
)("the marks of %j are its ends, under any legend", (file) => {
  for (const options of [{}, { walls: [1] }, { open: [0] }]) {
    const { format, grid, starts, goals, warnings } = parseMap(file, options);
    expect([format, grid.width, grid.height, warnings]).toEqual(["matrix", 3, 3, []]);
    expect(findRoute(grid, starts, goals).distance).toBe(6);
  }
});

test.each(SEPARATORS)("a row of marks alone is a row, first or last, with the separator %j", (separator) => {
  expect([read(table("SG/01", separator)), read(table("01/SE", separator))]).toEqual([["../.#"], [".#/.."]]);
});

test.each([
  ["a header that has E and G among its names", "A,B,C,D,E,F,G\n0,1,0,0,0,0,0", {}, ".#....."],
  ["a mark that the legend makes a wall", "S,0,E\n0,0,G", { walls: ["E"] }, "..#/..."],
  ["letters that are terrain", "S,G\nG,W", { open: ["G"] }, "#./.#"],
])("reads %s", (_, file, options, expected) => {
  expect(read(file, options)).toEqual([expected]);
});

test("a row of marks and numbers with a slip in it is refused, not dropped", () => {
  expect(failure(() => parseMap("S,NaN,G,0\n0,1,0,0"))).toMatch(/"NaN" at line 1, column 2/);
});

test.each([
  [/Line 1, "S,x,G", was taken for a title or a header/, "S,x,G\n0,1,0"],
  [/Line 1, "x y 0", was taken for/, "x y 0\n0 1 0"],
  [/Line 1, "###", was taken for/, "###\n010\n000"],
  [/Line 1, "0,1,2", was taken for a header/, "0,1,2\nsand,rock,sand", { walls: ["rock"] }],
  [/Column 1 could be cells/, ",Title\n0,1\n1,0"],
  [/Column 1 could be cells/, "My map\n1 0 0\n2 0 1", { walls: [1] }],
  [/Line 1 may give the map's size, and was taken for a row/, "2 1\n0 1", { walls: [1] }],
  [/"2024 12", is not the size.*title/, "2024 12\n0,1,0\n0,0,0"],
  [/"3 1", may be a title/, "3 1\n.#.", { walls: "#" }],
  [/Line 1 counts up by one, and was taken for a row/, "1,2,3,4\n5,6,7,8", { valuesAsCosts: true }],
])("a row or a column that could be read either way warns with %s", (warning, file, options = {}) => {
  expect(parseMap(file, options).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each(SEPARATORS.flatMap((separator) => ["3 2", "2 3", "3,2", "3 x 2"].map((size) => [size, separator])))(
  "the size line %j is read above a matrix with the separator %j, and a wrong one is refused",
  (size, separator) => {
    const rows = table("010/001", separator);
    for (const options of [{}, { walls: [1] }]) {
      expect([read(`${size}\n${rows}`, options), read(`Cellar\n${size}\n\n${rows}`, options)]).toEqual([
        [".#./..#"],
        [".#./..#"],
      ]);
    }
    expect(failure(() => parseMap(`${size.replace("2", "5")}\n${rows}`))).toMatch(/Line 1.*not the size.*3 × 2/);
  },
);

test.each([
  ["the side of a square", "2\n0 1\n0 0", ".#/.."],
  ["a matrix two cells wide", "3 2\n0 1\n0 0\n1 0", ".#/../#."],
  ["a header below it", "3 1\na,b,c\n0,1,0", ".#."],
  ["text of its own width", "3 2\n.#.\n..#", ".#./..#"],
])("a size line may have %s", (_, file, expected) => {
  expect(read(file)).toEqual([expected]);
});

test.each([
  ["241\n3S9", {}, "24./3.9"],
  ["2.5;0,5\ninf;3", {}, "2.50.5/#3"],
  ["2,0,-1\n3,7,x", { walls: [0, -1, "x"], costs: { 7: 4 } }, "2##/34#"],
  [
    [
      [2, "3"],
      [Infinity, 1],
    ],
    {},
    "23/#.",
  ],
])("valuesAsCosts reads %j with %j", (file, options, expected) => {
  expect(read(file, { valuesAsCosts: true, ...options })).toEqual([expected]);
});

test.each([
  [/^BAD_MAP: 0 at line 2, column 2 is no cost.*`walls`/, "12\n30"],
  [/^BAD_MAP: -2 at \(1, 0\) is no cost/, "[[1,-2]]"],
  [/^BAD_MAP: "n\/a" at line 2, column 1/, "5,2,2\nn/a,1,1", { walls: [0] }],
  [/^TOO_LARGE.*line 1, column 2/, "1,1e12\n1,1"],
  [/^BAD_OPTION: `open` doesn't combine/, "12", { open: [1] }],
  [/^BAD_OPTION: `valuesAsCosts` is for matrix maps/, "P2 1 1 9 9"],
])("valuesAsCosts refuses with %s", (message, file, options = {}) => {
  expect(failure(() => parseMap(file, { valuesAsCosts: true, ...options }))).toMatch(message);
});

test.each([
  ["###\n12#\n131", [Infinity, Infinity, Infinity, 1, 2, Infinity, 1, 3, 1]],
  ["Cave\n###\nS2#\n###", [Infinity, Infinity, Infinity, 1, 2, Infinity, Infinity, Infinity, Infinity]],
  ["1,2,3\n4,#,5\n#,#,#", [1, 2, 3, 4, Infinity, 5, Infinity, Infinity, Infinity]],
])("among costs, a row of listed symbols is a row: %j", (text, costs) => {
  const { grid, warnings } = parseMap(text, { valuesAsCosts: true, walls: "#" });
  expect([grid.width, grid.height, warnings]).toEqual([3, 3, []]);
  expect(costs.map((_, i) => grid.costAt(i % 3, Math.floor(i / 3)))).toEqual(costs);
});

test("numbers above rows of G are a header under a legend of words, and cells under one of numbers", () => {
  for (const legend of [{ walls: ["W"] }, { open: ["G"] }]) {
    const { grid, warnings } = parseMap("1,2\nG,G", legend);
    expect([grid.height, warnings]).toEqual([1, ['Line 1, "1,2", was taken for a header.']]);
  }
  expect(parseMap("1,2\nG,G", { walls: [1] }).grid.height).toBe(2);
});
