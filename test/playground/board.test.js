import { definePiece, planeRoute } from "turnwise";
import { expect, test } from "vitest";
import { readBigNumber, writeBigNumber } from "../../playground/board/big-number.ts";
import { sketchOf, stopsOf } from "../../playground/board/course.ts";
import { solveBoard } from "../../playground/board/solve.ts";
import { KNIGHT } from "../../playground/board/state.ts";
import { betzaText, coordinateText, withBetza } from "../../playground/board/typing.ts";
import { Problem } from "../../playground/page/problem.ts";

const ORIGIN = { x: 0, y: 0 };

test.each(["R32", "R33", "N16", "N17", "QNN", "QNNDDAAHHGG", "QNNCC"])(
  "the page refuses %s in its own words exactly where the library would",
  (betza) => {
    const piece = definePiece(betza);
    const errorOf = (call) => {
      try {
        return void call();
      } catch (error) {
        return error;
      }
    };
    const isRefused = errorOf(() => planeRoute(ORIGIN, ORIGIN, { piece })) !== undefined;
    const error = errorOf(() => solveBoard({ ...KNIGHT, radius: 1, moves: piece.moves }));
    expect(error).toEqual(isRefused ? expect.any(Problem) : undefined);
  },
);

test("the field for Betza notation takes the characters that the library takes", () => {
  const takes = (call) => {
    try {
      return Boolean(call());
    } catch {
      return false;
    }
  };
  for (let code = 33; code < 127; code++) {
    for (const text of [String.fromCharCode(code), `N${String.fromCharCode(code)}`]) {
      expect(
        takes(() => withBetza(KNIGHT, text)),
        text,
      ).toBe(takes(() => definePiece(text)));
    }
  }
});

test("typed text that doesn't mean the value, as in a link that was tampered with, isn't shown", () => {
  const state = { ...KNIGHT, typed: { betza: "Q", "target.x": "9", "target.y": "<b>" } };
  const texts = [betzaText(state), coordinateText(state, "target", "x"), coordinateText(state, "target", "y")];
  expect(texts).toEqual(["", "8", "-5"]);
});

test.each([0n, -1000n, 10n ** 7n, -25n * 10n ** 190n, 10n ** 18n + 1n])("%s is read back as it is written", (value) => {
  expect(readBigNumber(writeBigNumber(value))).toBe(value);
});

test.each(["N", "B", "Q", "CZ", "R4", "NN"])("any route of %s is drawn within bounds", (betza) => {
  const piece = definePiece(betza);
  for (const to of [
    { x: 4n, y: -2n },
    { x: 11n, y: 1n },
    { x: 10n ** 199n + 1n, y: -3n },
  ]) {
    const { legs, moves } = planeRoute(ORIGIN, to, { piece });
    const target = { x: Number(to.x), y: Number(to.y) };
    const stops = stopsOf(legs, target, 10);
    const { x, y } = stops.at(-1);
    if (to.x <= 10n) expect([stops.length - 1, x, y]).toEqual([Number(moves), target.x, target.y]);
    else expect([Math.max(Math.abs(x), Math.abs(y)) > 10, Math.hypot(x, y) < 60]).toEqual([true, true]);
    for (const place of sketchOf(legs).flatMap(Object.values)) expect(Math.abs(place - 0.5)).toBeLessThan(0.5001);
  }
});
