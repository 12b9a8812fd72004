import { expect, test } from "vitest";
import { readBigNumber } from "../../playground/board/big-number.ts";
import { nameOf, pieceSource, withMove } from "../../playground/board/piece.ts";
import { History } from "../../playground/page/history.ts";

test("a gesture is one step to undo, and an edit after an undo drops what was undone", () => {
  const history = new History({ n: 0 });
  const drag = {};
  for (const n of [1, 2, 3]) history.change({ n }, drag);
  history.change({ n: 4 });
  history.change({ n: 4 });
  const seen = ["undo", "undo", "undo", "redo"].map((action) => history[action]() ?? history.state.n);
  expect(seen).toEqual([3, 0, 0, 3]);
  history.change({ n: 9 }, drag);
  expect(history.canRedo).toBe(false);
  history.undo();
  expect(history.state.n).toBe(3);
});

test("an abandoned gesture leaves no trace, and takes no other step with it", () => {
  const history = new History({ n: 0 });
  const pinch = {};
  history.change({ n: 1 });
  history.abandon(pinch);
  history.change({ n: 2 }, pinch);
  history.abandon(pinch);
  expect([history.state.n, history.canRedo]).toEqual([1, false]);
});

test("the last 200 steps can be undone", () => {
  const history = new History({ n: 0 });
  for (let n = 1; n <= 250; n++) history.change({ n });
  while (history.canUndo) history.undo();
  expect(history.state.n).toBe(50);
});

test.each([
  [" -40 ", -40n],
  ["−7", -7n],
  ["1,000,000", 1_000_000n],
  ["12 345", 12_345n],
  ["1e18", 1_000_000_000_000_000_000n],
  ["2.5E+3", 2500n],
  ["-2^64", -18_446_744_073_709_551_616n],
  ["9007199254740993", 9_007_199_254_740_993n],
])("the target %j is read exactly", (text, value) => {
  expect(readBigNumber(text)).toBe(value);
});

test.each(["", "-", "1.5", "1,5", "2.55e1", "1.5^2", "1e-3", "ten", "1e200", "9^999999999"])(
  "the target %j is refused",
  (text) => {
    expect(() => readBigNumber(text)).toThrow(/whole number|200 digits/);
  },
);

test("a designed piece is named where it has a name, and otherwise written as briefly as it can be", () => {
  const knight = withMove([], -1, 2, 1, true);
  expect([knight.length, nameOf(knight)]).toEqual([8, "knight"]);
  expect(pieceSource(withMove(knight, 0, -1, Infinity, true))).toBe(
    "definePiece({ moves: [{ dx: 2, dy: 1 }, { dx: 1, dy: 0, range: Infinity }] })",
  );
  expect(nameOf(withMove(knight, 1, 2, 0, false))).toBe(undefined);
  expect(pieceSource(withMove([], 0, -1, 1, false))).toBe(
    "definePiece({ moves: [{ dx: 0, dy: -1 }], symmetric: false })",
  );
});

test("an abandoned gesture gives back the steps that could be redone", () => {
  const history = new History({ n: 0 });
  const pinch = {};
  history.change({ n: 1 });
  history.undo();
  for (const n of [2, 3]) history.change({ n }, pinch);
  history.abandon(pinch);
  history.redo();
  expect(history.state.n).toBe(1);
});
