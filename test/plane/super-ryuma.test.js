import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { planeRoute } from "../../src/index.ts";
import { failure } from "../support/product.js";

const options = { piece: "super-ryuma" };
const isMove = (dx, dy) => dx === dy || dx === -dy || Math.abs(Number(dx)) + Math.abs(Number(dy)) <= 3;

function checkedMoves(from, to) {
  const { moves, legs } = planeRoute(from, to, options);
  const sum = (part) => legs.reduce((total, leg) => total + part(leg) * leg.times, 0n);
  assert(legs.every(({ dx, dy, times }) => isMove(dx, dy) && times > 0n));
  assert.deepEqual(
    [sum(({ dx }) => dx), sum(({ dy }) => dy), sum(() => 1n)],
    [BigInt(to.x) - BigInt(from.x), BigInt(to.y) - BigInt(from.y), moves],
  );
  return Number(moves);
}

test("agrees with breadth-first search on every offset within ±30", () => {
  const moves = [];
  for (let dx = -70; dx <= 70; dx++) for (let dy = -70; dy <= 70; dy++) if (isMove(dx, dy)) moves.push([dx, dy]);
  const fewest = new Map([["0,0", 0]]);
  for (const [key, count] of fewest) {
    const [x, y] = key.split(",").map(Number);
    for (const [dx, dy] of moves) {
      if (Math.max(Math.abs(x + dx), Math.abs(y + dy)) > 35 || fewest.has(`${x + dx},${y + dy}`)) continue;
      fewest.set(`${x + dx},${y + dy}`, count + 1);
    }
  }
  for (let x = -30; x <= 30; x++) {
    for (let y = -30; y <= 30; y++) {
      assert.equal(checkedMoves({ x: 4, y: -7 }, { x: x + 4, y: y - 7 }), fewest.get(`${x},${y}`), `${x},${y}`);
    }
  }
});

test("is exact at 30 digits", () => {
  const far = 10n ** 30n;
  const movesTo = (x, y) => checkedMoves({ x: 0, y: 0 }, { x, y });
  expect([movesTo(far, -far), movesTo(far, 0), movesTo(far, far + 3n), movesTo(far, far + 5n)]).toEqual([1, 2, 2, 3]);
});

test.each([2 ** 53, 0.5, Number.NaN, "3"])("refuses the coordinate %j, and advises a bigint", (x) => {
  expect(failure(() => planeRoute({ x: 0, y: 0 }, { x, y: 0 }, options))).toMatch(/^BAD_POINT.*bigint/);
});
