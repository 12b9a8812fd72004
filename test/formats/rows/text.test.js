import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { SAVES, sketch } from "../../support/files.js";
import { anyDice, holds } from "../../support/generate.js";
import { failure } from "../../support/product.js";

const MAP = "..#./#.../.#.#";
const text = "..#.\n#...\n.#.#\n";
const csv = "0,0,1,0\n1,0,0,0\n0,1,0,1\n";
const movingAi = "type octile\nheight 3\nwidth 4\nmap\n.G@S\nO...\n.T.W\n";
const json = "[[0,0,1,0],\n[1,0,0,0],\n[0,1,0,1]]\n";
const each = (source, change) => source.replace(/\d/g, change);
const lines = (source, change) => source.replace(/^.+$/gm, change);

const samples = [
  ["text", text],
  ["matrix", csv],
  ["matrix", json],
  ["matrix", "0010\n1000\n0101\n"],
  ["movingai", movingAi],
];

test.each(samples.flatMap((sample) => Object.keys(SAVES).map((how) => [...sample, how])))(
  "%s %j reads the same %s",
  (format, file, how) => {
    const map = parseMap(SAVES[how](file));
    expect([map.format, sketch(map), map.warnings]).toEqual([format, MAP, []]);
  },
);

test.each([
  ["semicolons", csv.replaceAll(",", ";")],
  ["tabs", csv.replaceAll(",", "\t")],
  ["aligned spaces", lines(csv.replaceAll(",", "   "), " $&")],
  ["commas and spaces", csv.replaceAll(",", ", ")],
  ["sep=;", `sep=;\n${csv.replaceAll(",", ";")}`],
  ["quoted cells", each(csv, '"$&"')],
  ["a trailing separator", lines(csv, "$&,")],
  ["Tiled's trailing separators", lines(csv, "$&,").slice(0, -2)],
  ["1.0", each(csv, "$&.0")],
  ["NumPy's exponents", each(csv, "$&.000e+00").replaceAll(",", " ")],
  ["decimal commas and semicolons", each(csv.replaceAll(",", ";"), "$&,0")],
  ["decimal commas and tabs", each(csv.replaceAll(",", "\t"), "$&,0")],
  ["decimal commas and spaces", each(csv.replaceAll(",", " "), "$&,0")],
  ["quoted decimal commas", each(csv, '"$&,0"')],
  ["empty rows and an empty column", `,,,,\n${lines(csv, ",$&")},,,,\n`],
  ["a title", `Level 1,,,\n\n${csv}`],
  ["a quoted title with separators", `"Cellar; north, 2"\n${csv}`],
  ["a comment", `# saved 2026\n${csv.replaceAll(",", " ")}`],
  ["a title and a header", `Level 1\nA,B,C,D\n${csv}`],
  ["a header that counts", `0,1,2,3\n${csv}`],
  ["a data frame's header and index", ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,1,0,1\n"],
  ["R's header and row names", '"V1" "V2" "V3" "V4"\n"1" 0 0 1 0\n"2" 1 0 0 0\n"3" 0 1 0 1\n'],
  ["a title above a block", "Level 1\n0010\n1000\n0101\n"],
  ["a title above text", `My first maze\n=============\n\n${text}`],
  ["a title as wide as the text", `Maze\n${text}`],
  ["indented text", lines(text, "    $&")],
  ["text with a space after every row", lines(text, "$& ")],
  ["a title above a MovingAI header", `Arena\n${movingAi}`],
])("reads a map with %s", (_, file) => {
  expect(sketch(parseMap(file))).toBe(MAP);
});

test("text has its walls, spaces and marks", () => {
  const map = parseMap("S @X\n █ G\n    \n#E S");
  expect(sketch(map)).toBe("..##/.#../..../#...");
  expect(map).toMatchObject({
    starts: [
      { x: 0, y: 0 },
      { x: 3, y: 3 },
    ],
    goals: [
      { x: 3, y: 1 },
      { x: 1, y: 3 },
    ],
  });
  expect([map.toCell({ x: 1.7, y: 0 }), map.toWorld({ x: 2, y: 1 })]).toEqual([
    { x: 1, y: 0 },
    { x: 2, y: 1 },
  ]);
});

test.each([
  ["ST#~\n..,G", { walls: "T", costs: { "~": 3 } }, ".#.3/...."],
  ["+-+-+\n|   |\n| | |\n|   |", { walls: "+-|" }, "#####/#...#/#.#.#/#...#"],
  ["abc\r\r\n###", { walls: "#" }, ".../###"],
  ["Map\n0,1\n1,0", {}, ".#/#."],
  ["My map\n0 1 0\n1 0 0", {}, ".#./#.."],
  ["Level 1\n5,6\n7,8", { walls: [5] }, "#./.."],
  [",Title\n5,6\n7,8", { walls: [5] }, "#./.."],
  ["id,a,b\n0,5,6\n1,7,8", { walls: [5] }, "#./.."],
  [",a,b\nnorth,0,1\nsouth,1,0", {}, ".#/#."],
  ["S.#E", { open: ".", walls: "#E" }, "..##"],
  ["7,-1,2\n0,1,4", { walls: [4, 7], costs: { 2: 5 } }, "#.5/..#"],
  ["1,2,3\n0,1,0", { walls: [2] }, ".#./..."],
  ["0,1,2,3\n1,1,1,2", { walls: [2], header: false }, "..#./...#"],
  ["9,9\n0,1", { header: true }, ".#"],
  ["rock,rock,rock\nrock,sand,rock\nsand,sand,rock", { open: ["sand"] }, "###/#.#/..#"],
  ["1163\n1381", { costs: { 1: 1, 3: 3, 6: 6, 8: 8 } }, "..63/.38."],
  ["01\n10", { format: "text", walls: "0" }, "#./.#"],
  [movingAi.replace("G", "E"), {}, MAP],
  [movingAi, { costs: { S: 4, W: 9 } }, "..#4/#.../.#.9"],
])("reads %j with the options %j", (file, options, expected) => {
  expect(sketch(parseMap(file, options))).toBe(expected);
});

test.each(
  [
    ["", {}, /^BAD_MAP.*empty/],
    [" \n\n", {}, /^BAD_MAP.*empty/],
    [",,\n,,\n", {}, /^BAD_MAP.*empty/],
    [csv.slice(0, -3), {}, /^BAD_MAP: Line 3 has 3 cells/],
    [`0,0\n${csv}`, {}, /^BAD_MAP: Line 2 has 4 cells, but line 1 has 2/],
    ["0,1,2\n0,0,0\n0,0,0", {}, /^BAD_MAP.* 2 at line 1, column 3.*`walls`/],
    [`0,o,1,0\n${csv}`, {}, /^BAD_MAP.*"o" at line 1, column 2/],
    [`x,x,x,x\n${csv}`, {}, /^BAD_MAP.*"x" at line 1, column 1/],
    [`x,0,0,0\n${csv}`, {}, /^BAD_MAP.*"x" at line 1, column 1/],
    [`0,,1,0\n${csv}`, { walls: [1] }, /^BAD_MAP: Line 1, column 2 is empty/],
    [`${csv},0,1,0`, {}, /^BAD_MAP: Line 4, column 1 is empty/],
    [`${csv}\n${csv}`, {}, /^BAD_MAP: Line 4 is blank/],
    [`1,2,3,4\n${csv}`, { walls: [1] }, /^BAD_MAP: Line 1 may be a header.*`header`/],
    ["mud,sand,ice\nrock,rock,grass", { walls: ["rock"] }, /^BAD_MAP: Line 1 may be a header/],
    [`${csv}0,"1,0,0`, {}, /^BAD_MAP: Line 4.*quotation/],
    [`TTTT\n${text}`, {}, /^BAD_MAP.*"T" at line 1, column 1/],
    [`..#\n${text}`, {}, /^BAD_MAP: Line 2 has 4 cells/],
    [json.slice(0, -3), {}, /^BAD_MAP: The JSON is not valid: .*position 31/],
    ["[[0,1],[0]]", {}, /^BAD_MAP: Row 1 has 1 cells/],
    ["[0,1]", {}, /^BAD_MAP: Row 0 must be an array/],
    ['{"name":"turnwise"}', {}, /^BAD_MAP.*unknown kind/],
    [Buffer.from([0xff, 0xd8, 0xff, 0xe0]), {}, /^BAD_MAP.*Save it as PNG/],
    [Buffer.from([0x50, 0x4b, 3, 4, 20, 0]), {}, /^BAD_MAP.*CSV/],
    [Buffer.alloc(64), {}, /^BAD_MAP.*unknown kind/],
    [7, {}, /^BAD_MAP.*string or bytes/],
    [new Uint8Array(2 ** 28 + 1), {}, /^TOO_LARGE.*256 MiB/],
    [text, { wall: "#" }, /^BAD_OPTION.*Did you mean "walls"/],
    [text, { format: "gif" }, /^BAD_OPTION.*"tiled"/],
    [text, { wallsLayer: "Walls" }, /^BAD_OPTION.*is for tiled, ldtk maps, and this is text/],
  ].map(([file, options, message]) => [message, options, () => file]),
)("refuses a file with %s", (message, options, file) => {
  expect(failure(() => parseMap(file(), options))).toMatch(message);
});

test("a matrix under any mix of titles, headers and spellings is read rightly or refused, never misread", () => {
  let read = 0;
  holds(3000, anyDice, (roll) => {
    const [width, height] = [roll.between(2, 6), roll.between(1, 5)];
    const [values, options] = roll.pick([
      [[0, 1], {}],
      [[0, 1], {}],
      [[0, 1, 7, 12, 54], { walls: [1] }],
    ]);
    const rows = roll.some(height, height, () => roll.some(width, width, () => roll.pick(values)));
    const separator = roll.pick([",", ";", "\t", " ", ", "]);
    const spell = roll.pick([
      String,
      (n) => `${n}.0`,
      (n) => `"${n}"`,
      (n) => (separator[0] === "," ? `"${n},0"` : `${n},0`),
    ]);
    const names = Array.from({ length: width }, (_, x) => `c${x}`);
    const indexed = roll.chance(0.2) && separator !== " ";
    const table = rows.map((row, y) => [...(indexed ? [y] : []), ...row.map(spell)]);
    if (indexed || roll.chance(0.4)) table.unshift(indexed ? ["", ...names] : names);
    const title = roll.pick([
      [],
      [],
      ["Map"],
      ["Level 1"],
      ["My first map", ""],
      ["Floor 2, east; draft"],
      ["# 3 by 4"],
    ]);
    const end = roll.pick(["", "", separator]);
    const file = [...title, ...table.map((cells) => cells.join(separator) + end)].join(roll.pick(["\n", "\r\n"]));
    if (failure(() => parseMap(file, options)) !== "no failure") return;
    read++;
    const expected = rows.map((row) => row.map((value) => (value === 1 ? "#" : ".")).join("")).join("/");
    assert.equal(sketch(parseMap(file, options)), expected, JSON.stringify(file));
  });
  expect(read).toBeGreaterThan(2800);
});
