import { expect, test } from "vitest";
import { definePiece, planeRoute } from "../../src/index.ts";
import { knightMoves, walkPlane } from "../support/plane-oracle.js";
import { cli, failure } from "../support/product.js";

const ORIGIN = { x: 0, y: 0 };
const FAR = 10n ** 30n;
const leap = (dx, dy, range = 1) => ({ dx, dy, range });
const slide = (dx, dy) => leap(dx, dy, Infinity);
const oneWay = (...moves) => definePiece({ moves, symmetric: false });

function movesTo(piece, x, y) {
  const route = planeRoute(ORIGIN, { x, y }, { piece });
  if (route !== null) walkPlane(definePiece(piece).moves, ORIGIN, { x, y }, route);
  return route?.moves ?? null;
}

test("the piece is 4-way by default, and equal moves make one leg", () => {
  const route = {
    moves: 7n,
    legs: [
      { dx: 0n, dy: -1n, times: 4n },
      { dx: 1n, dy: 0n, times: 3n },
    ],
  };
  for (const options of [undefined, {}, { piece: undefined }]) {
    expect(planeRoute({ x: -1, y: 2n }, { x: 2n, y: -2 }, options)).toEqual(route);
  }
});

test("staying put takes no moves, even for a piece that can't come back", () => {
  expect(planeRoute({ x: FAR, y: 3 }, { x: FAR, y: 3n }, { piece: oneWay(leap(1, 0)) })).toEqual({
    moves: 0n,
    legs: [],
  });
});

test("a knight follows its closed formula, near and far, on and off the lines of its moves", () => {
  for (const scale of [0n, 500n, FAR, FAR ** 20n]) {
    for (const { dx, dy } of [leap(1n, 0n), leap(2n, 1n), leap(-1n, 1n), leap(-1n, -2n), leap(7n, -3n)]) {
      for (let i = 0n; i < 81n; i++) {
        const [x, y] = [scale * dx + (i % 9n) - 4n, scale * dy + i / 9n - 4n];
        expect(movesTo("knight", x, y)).toBe(knightMoves(x, y));
      }
    }
  }
});

test.each([
  ["a king takes the longer side", "king", FAR, 5n - FAR, FAR],
  ["a rook takes two moves", "rook", FAR, -1n, 2n],
  ["a queen takes one along a diagonal", "queen", -FAR, FAR, 1n],
  ["a bishop keeps its colour", "bishop", FAR, 1n, null],
  ["a limited range rounds up", definePiece("R4"), FAR + 1n, -3n, FAR / 4n + 2n],
  ["a dabbaba keeps its lattice", definePiece("D"), FAR + 1n, 1n, null],
  ["a lance never goes back", oneWay(slide(0, -1)), 0n, FAR, null],
  ["a lance never leaves its file", oneWay(slide(0, -1)), 1n, -FAR, null],
  ["a shogi knight stays in its cone", oneWay(leap(1, -2), leap(-1, -2)), FAR + 2n, -2n * FAR, null],
  ["31 and 32 can't make 929", oneWay(leap(31, 0), leap(32, 0)), 929n, 0n, null],
  ["31 and 32 make 930", oneWay(leap(31, 0), leap(32, 0)), 930n, 0n, 30n],
  ["a gap runs all along the edge of a cone", oneWay(leap(1, 0), leap(0, 2), leap(0, 3)), FAR, 1n, null],
  ["two slides share a direction", oneWay(slide(2, 0), slide(3, 0)), FAR + 1n, 0n, 2n],
  ["three slides share a direction", oneWay(slide(6, 0), slide(10, 0), slide(15, 0)), 30n * FAR + 1n, 0n, 3n],
  ["a slide overshoots and a leap comes back", oneWay(slide(5, 0), leap(-1, 0)), FAR + 1n, 0n, 5n],
  ["three slides reach what no two can", oneWay(slide(4, 0), slide(0, 9), slide(1, 1)), FAR + 2n, 2n * FAR + 5n, 3n],
  ["six slides are all needed", oneWay(...[6, 10, 15].flatMap((n) => [slide(n, 0), slide(0, n)])), 31n, 31n, 6n],
])("%s", (_, piece, x, y, moves) => {
  expect(movesTo(piece, x, y)).toBe(moves);
});

test("a piece at every limit at once is answered", () => {
  const leaps = Array.from({ length: 1008 }, (_, i) => leap(1 + (i % 32), 32 - Math.floor(i / 32)));
  const slides = Array.from({ length: 16 }, (_, i) => slide(-32, i));
  expect(movesTo(oneWay(...leaps, ...slides), 32n * FAR + 1n, 32n * FAR)).toBe(FAR + 1n);
  expect(movesTo(definePiece("R32"), 65n, 0n)).toBe(3n);
});

test.each([
  [oneWay(leap(33, 0)), /^TOO_LARGE: The move \{ dx: 33, .* 32 cells along an axis for any move but a slide/],
  [definePiece("N17"), /^TOO_LARGE: .*range: 17.* 32 cells along an axis for any move but a slide/],
  [oneWay(leap(1, 0, 2 ** 50)), /^TOO_LARGE/],
  [oneWay(slide(1, -33)), /^TOO_LARGE: .* 32 cells along an axis for each hop of a slide/],
  [definePiece("QNNCC"), /^TOO_LARGE: The piece slides in 24 directions, .* 16/],
  ["knigt", /^BAD_PIECE: .*Did you mean "knight"/],
  [{ moves: [] }, /^BAD_PIECE/],
  [null, /^BAD_PIECE/],
])("refuses the piece %#, whatever the goal", (piece, message) => {
  for (const to of [ORIGIN, { x: 5, y: 1 }]) expect(failure(() => planeRoute(ORIGIN, to, { piece }))).toMatch(message);
});

test.each([{ peice: "rook" }, "rook", null])("refuses the options %j", (options) => {
  expect(failure(() => planeRoute(ORIGIN, ORIGIN, options))).toMatch(/^BAD_OPTION/);
});

test("moves takes Betza notation, and folds repeats", async () => {
  const { out, status } = await cli(`moves --piece R4 --from -${FAR},-2 --to 0,0`);
  expect(status).toBe(0);
  expect(out).toContain(`${FAR / 4n + 1n} moves from (-${FAR}, -2)\n  ${FAR / 4n} × (+4, 0) to (0, -2)\n`);
  expect(out).toContain("  1 × (0, +2) to (0, 0)\n");
});

test("moves exits with 1 where there is no route, and with 2 for a bad piece", async () => {
  expect(await cli("moves --piece bishop --from 0,0 --to 1,0 --json")).toEqual({ status: 1, out: "null\n", err: "" });
  for (const piece of ["knigt", "N99"])
    expect((await cli(`moves --piece ${piece} --from 0,0 --to 1,0`)).status).toBe(2);
});
