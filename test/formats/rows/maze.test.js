import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { findRoute } from "../../../src/index.ts";
import { postMaze, SAVES, sketch } from "../../support/files.js";
import { anyDice, holds } from "../../support/generate.js";
import { failure } from "../../support/product.js";

const MAZE = "+--+--+--+\n|S       |\n+--+--+  +\n|G |     |\n+--+--+--+\n";
const FENCES = "nsw ns ne/nesw nsw es";
const lines = (change) => MAZE.replace(/^.+$/gm, change);

/** The first letters of each cell's fences. */
function fences({ grid }) {
  const cell = (x, y) =>
    grid
      .fencesAt(x, y)
      .map((side) => side[0])
      .join("");
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => cell(x, y)).join(" "),
  ).join("/");
}

test.each([
  ...Object.entries(SAVES).map(([how, save]) => [how, save(MAZE)]),
  ["under a title", `Maze 7: a 3 x 2 test\n--------\n\n${MAZE}`],
  ["under a title that begins like a post", `o - one of a pair\n+ other notes\n${MAZE}`],
  ["under its size", `3 2\n${MAZE}`],
  ["with spaces after every line", lines("$&  ")],
  ["indented", lines("\t  $&")],
  ["with no-break spaces", MAZE.replaceAll(" ", "\u00a0")],
  ["with a blank line in it", MAZE.replace("|\n", "|\n\n")],
  ["with no posts along a straight wall", MAZE.replace("+--+--+--+", "+--------+")],
  ["with a solution drawn in", MAZE.replace("S       ", "S ..*...").replace("+  +", "+ .+")],
])("a maze reads the same %s", (_, file) => {
  const map = parseMap(file);
  expect([map.format, sketch(map), fences(map), map.warnings]).toEqual(["maze", ".../...", FENCES, []]);
  expect([map.starts, map.goals]).toEqual([[{ x: 0, y: 0 }], [{ x: 0, y: 1 }]]);
});

test("any maze, with posts of any kind and spacing, has exactly the fences and marks that were drawn", () => {
  holds(300, anyDice, (roll) => {
    const size = { width: roll.between(2, 7), height: roll.between(1, 6) };
    const walls = new Map();
    const hasWall = (x, y, side) => {
      const key = `${x} ${y} ${side}`;
      if (!walls.has(key)) walls.set(key, (side === "west" ? x === 0 : x + y === 0) || roll.chance(0.6));
      return walls.get(key);
    };
    const [start, goal] = [0, 1].map((x) => ({ x, y: roll.between(0, size.height - 1) }));
    const markAt = (x, y) => (x === 0 && y === start.y ? "S" : x === 1 && y === goal.y ? "G" : " ");
    const style = { post: roll.pick(["+", "o"]), wide: roll.between(1, 5), tall: roll.between(1, 3), markAt };
    const { grid, starts, goals } = parseMap(postMaze(size, hasWall, style));
    assert.deepEqual([grid.width, grid.height, starts, goals], [size.width, size.height, [start], [goal]]);
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        const drawn = {
          north: hasWall(x, y, "north"),
          east: hasWall(x + 1, y, "west"),
          south: hasWall(x, y + 1, "north"),
          west: hasWall(x, y, "west"),
        };
        assert.deepEqual(
          grid.fencesAt(x, y),
          Object.keys(drawn).filter((side) => drawn[side]),
        );
      }
    }
  });
});

test.each([
  ["two gaps in the outer wall", "+  +--+\n|  |  |\n+  +  +\n|\n+--+--+"],
  ["marks in such gaps", "+S +--+\n|  |  |\n+  +  +\n|     E\n+--+--+"],
])("%s are a maze's ends", (_, file) => {
  const { grid, starts, goals } = parseMap(file);
  expect([starts, goals, findRoute(grid, starts, goals).distance]).toEqual([[{ x: 0, y: 0 }], [{ x: 1, y: 1 }], 2]);
});

test("a legend keeps a maze plain text, and so does a map of characters under a framed title", () => {
  expect(sketch(parseMap("+-+\n|S|\n+-+", { walls: "+-|" }))).toBe("###/#.#/###");
  expect(sketch(parseMap("+----+\n|Maze|\n+----+\n\n#.#\n..."))).toBe("#.#/...");
});

test.each([
  [/Line 6, "by the club", is below the maze/, `${MAZE}by the club`],
  [/has 3 gaps.*cut short/, "+-+-+-+\n|S   G|\n+ + + +"],
  [/Line 4 is blank/, "+-+-+\n|S G|\n+ +-+\n\n+-+-+"],
])("a maze warns with %s", (warning, file) => {
  expect(parseMap(file).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  [/Line 4 has no whole line of posts below it/, MAZE.slice(0, -11)],
  [/Line 1 has no whole line of posts above it/, MAZE.slice(11)],
  [/Line 5 ends at column 7, but line 1 at column 10/, MAZE.slice(0, -4)],
  [/row of cells is missing between the posts of lines 1 and 2/, MAZE.replace("|S       |\n", "")],
  [/2 lines between the posts of lines 5 and 8.*lost/, `${MAZE}|        |\n|        |\n+--+--+--+`],
  [/ends at line 5, and another begins at line 7/, `${MAZE}\n${MAZE}`],
  [/post at line 3, column 3 is out of step/, MAZE.replace("+--+--+  +", "+-+---+  +")],
  [/wall at line 4, column 5 is not in line/, MAZE.replace("G | ", "G  |")],
  [/"- " at line 3, column 8 is neither/, MAZE.replace("+  +", "+- +")],
  [/"#" at line 2, column 2 has no place.*`walls`/, MAZE.replace("S", "#")],
  [/mark at line 2, column 4 is between two cells/, MAZE.replace("S  ", "  S")],
  [/"G" at line 2, column 12 is outside/, MAZE.replace("|\n", "| G\n")],
  [/on only some lines/, "+-+-+\n| | |\n|   |\n+-+-+"],
  [/maze of one cell.*`walls`/, "+-----+\n|S...G|\n+-----+"],
  [/no line of posts/, "#.#", { format: "maze" }],
  [/^BAD_OPTION: `walls` is for/, MAZE, { format: "maze", walls: "-" }],
])("refuses a maze with %s", (message, file, options = {}) => {
  expect(failure(() => parseMap(file, options))).toMatch(message);
});

const GAPS = "+  +--+\n|     |\n+--+  +\n|     |\n+--+  +";
const [TOP_LEFT, BOTTOM_RIGHT] = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
];

test.each([
  ["above and below", ` G\n${GAPS}\n    S\n`],
  ["above, with the other gap unmarked", ` G\n${GAPS}`],
  ["to the left and the right", "  +--+--+\nG       |\n  +--+  +\n  |       S\n  +--+--+"],
  ["above, with the other in a cell", " G\n+  +--+\n|     |\n+--+  +\n|   S |\n+--+--+"],
])("a mark just outside a gap belongs to the cell behind it: %s", (_, text) => {
  expect(parseMap(text)).toMatchObject({ format: "maze", starts: [BOTTOM_RIGHT], goals: [TOP_LEFT], warnings: [] });
});

test("a mark above a wall is left out, with a warning", () => {
  const { starts, warnings } = parseMap(`    S\n${GAPS}`);
  expect(starts).toEqual([TOP_LEFT]);
  expect(warnings).toEqual(["The mark at line 1, column 5 is outside the maze and at no gap, and was not read."]);
});

test("a title in a frame is skipped", () => {
  for (const gap of ["", "\n"]) {
    expect(fences(parseMap(`+---------+\n| Level 1 |\n+---------+\n${gap}${MAZE}`))).toBe(FENCES);
  }
});

test("a tab may indent a maze, and is refused inside it", () => {
  expect(fences(parseMap(lines("\t$&")))).toBe(FENCES);
  expect(() => parseMap("+---+---+---+\n| S\t    |\n+---+---+---+")).toThrow(/tab at line 2, column 4/);
});
