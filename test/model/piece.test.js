import { expect, test } from "vitest";
import { definePiece, planeRoute } from "../../src/index.ts";
import { failure } from "../support/product.js";

/** The moves in one eighth of the board, which stand for all of a symmetric piece's. */
const eighth = ({ moves }) =>
  moves
    .filter(({ dx, dy }) => dy >= 0 && dx >= dy)
    .map(({ dx, dy, range }) => `${dx}${dy}${range === 1 ? "" : `x${range}`}`)
    .sort()
    .join(" ");

test.each([
  ["WFDNAHCZG", "10 11 20 21 22 30 31 32 33", 48],
  ["K", "10 11", 8],
  ["Q", "10xInfinity 11xInfinity", 8],
  ["NR3", "10x3 21", 12],
  ["NN", "21xInfinity", 8],
  ["W0F12", "10xInfinity 11x12", 8],
  ["RW2", "10xInfinity", 4],
  ["knight", "21", 8],
  ["super-ryuma", "10 11xInfinity 20 21 30", 24],
])("%s has the moves %s", (text, moves, count) => {
  expect([eighth(definePiece(text)), definePiece(text).moves.length]).toEqual([moves, count]);
});

test("a piece that isn't symmetric has only the vectors given", () => {
  expect(definePiece({ moves: [{ dx: 0, dy: -1 }], symmetric: false }).moves).toEqual([{ dx: 0, dy: -1, range: 1 }]);
});

test("a piece survives cloning, and later changes to its definition", () => {
  const definition = { moves: [{ dx: 1, dy: 1, range: Infinity }], corners: "cut" };
  const piece = definePiece(definition);
  definition.moves[0].dx = 5;
  expect(definePiece(structuredClone(piece))).toEqual({ ...definePiece("B"), corners: "cut" });
});

test("a piece shows a length only where one was given, on every image of that move", () => {
  const piece = definePiece({
    moves: [
      { dx: 1, dy: 0 },
      { dx: 1, dy: 1, length: 1.5 },
    ],
  });
  expect(piece.moves).toHaveLength(8);
  for (const { dx, dy, ...rest } of piece.moves) {
    expect(rest).toStrictEqual(dx * dy === 0 ? { range: 1 } : { range: 1, length: 1.5 });
  }
  expect(definePiece(structuredClone(piece))).toEqual(piece);
});

test("a vector that is given twice with one length keeps it, and the longer range", () => {
  const moves = [2, 5].map((range) => ({ dx: 1, dy: 0, range, length: 3 }));
  expect(definePiece({ moves, symmetric: false }).moves).toEqual([{ dx: 1, dy: 0, range: 5, length: 3 }]);
});

test("planeRoute counts moves, so it ignores lengths", () => {
  const moves = [
    { dx: 1, dy: 0, length: 0.1 },
    { dx: 1, dy: 1, length: 100 },
  ];
  expect(planeRoute({ x: 0, y: 0 }, { x: 5, y: 3 }, { piece: { moves } }).moves).toBe(5n);
});

test.each([
  [{ moves: [] }, /^BAD_PIECE.*at least one move/],
  [{}, /^BAD_PIECE.*at least one move/],
  [{ moves: [{ dx: 0, dy: 0 }] }, /^BAD_PIECE.*goes nowhere/],
  [{ moves: [{ dx: 0.5, dy: 1 }] }, /^BAD_PIECE.*0\.5.*whole/],
  [{ moves: [{ dx: 1 }] }, /^BAD_PIECE.*whole/],
  [{ moves: [[1, 2]] }, /^BAD_PIECE.*object/],
  ...[0, -1, 1.5, Number.NaN, "2", null].map((range) => [{ moves: [{ dx: 1, dy: 0, range }] }, /^BAD_PIECE.*range/]),
  ...[0, -1, Infinity, Number.NaN, "2", null].map((length) => [
    { moves: [{ dx: 1, dy: 0, length }] },
    /^BAD_PIECE.*length/,
  ]),
  ...[1e-7, 2e9].map((length) => [{ moves: [{ dx: 1, dy: 0, length }] }, /^TOO_LARGE.*1e-6 to 1e9/]),
  [{ moves: [1, 2].map((length) => ({ dx: 1, dy: 1, length })) }, /^BAD_PIECE.*two lengths, 1 and 2/],
  [
    {
      moves: [
        { dx: 1, dy: 0 },
        { dx: 0, dy: -1, length: 2 },
      ],
    },
    /^BAD_PIECE.*two lengths, 1 and 2/,
  ],
  [{ moves: [{ dx: 1, dy: 0, rang: 2 }] }, /^BAD_PIECE.*Did you mean "range"/],
  [{ moves: [{ dx: 1, dy: 1 }], corners: "blocked" }, /^BAD_PIECE.*Did you mean "block"/],
  [{ moves: [{ dx: 1, dy: 1 }], symmetric: "no" }, /^BAD_PIECE.*true or false/],
  ["knigth", /^BAD_PIECE.*Did you mean "knight".*"super-ryuma"/],
  ["NX", /^BAD_PIECE.*W F D N A H C Z G K R B Q.*"X" \(character 2\)/],
  ["fW", /^BAD_PIECE.*"f" \(character 1\)/],
  ["3W", /^BAD_PIECE.*"3"/],
  ["constructor", /^BAD_PIECE/],
  ["", /^BAD_PIECE/],
  [undefined, /^BAD_PIECE/],
])("refuses the piece %j", (definition, message) => {
  expect(failure(() => definePiece(definition))).toMatch(message);
});

test("takes 1,024 vectors and no more", () => {
  const moves = Array.from({ length: 128 }, (_, i) => ({ dx: i + 2, dy: 1 }));
  expect(definePiece({ moves }).moves).toHaveLength(1024);
  expect(failure(() => definePiece({ moves: [...moves, { dx: 1, dy: 0 }] }))).toMatch(/^TOO_LARGE/);
});
