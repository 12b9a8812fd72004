import assert from "node:assert/strict";
import { describe, test } from "vitest";
import { definePiece, planeRoute } from "../../src/index.ts";
import { anyDice, holds } from "../support/generate.js";
import { searchSquare, walkPlane } from "../support/plane-oracle.js";
import { randomMoves, SHAPES } from "../support/plane-pieces.js";

const ORIGIN = { x: 0, y: 0 };

/** A function from x and y to the fewest moves, or null. It walks each route. */
function solver(moves) {
  const piece = definePiece({ moves, symmetric: false });
  return (x, y) => {
    const route = planeRoute(ORIGIN, { x, y }, { piece });
    if (route !== null) walkPlane(moves, ORIGIN, { x, y }, route);
    return route?.moves ?? null;
  };
}

/** Calls `check` with the product's answer and the oracle's, on points near the start and up to `reach` away. */
function compare(roll, moves, reach, radius, check) {
  const [ours, oracle] = [solver(moves), searchSquare(moves, radius)];
  for (let i = 0; i < 40; i++) {
    const most = roll.pick([4, reach >> 1, reach]);
    let [x, y] = [roll.between(-most, most), roll.between(-most, most)];
    // A random point is seldom in reach of a narrow piece, so half of them come from a walk.
    if (i % 2 === 0) [x, y] = wander(roll, moves, most);
    const found = ours(x, y);
    check(found === null ? null : Number(found), oracle(x, y), `${JSON.stringify(moves)} to ${x},${y}`);
  }
}

function wander(roll, moves, most) {
  let [x, y] = [0, 0];
  for (const { dx, dy } of roll.some(1, 2 * most, () => roll.pick(moves))) {
    if (Math.abs(x + dx) <= most && Math.abs(y + dy) <= most) [x, y] = [x + dx, y + dy];
  }
  return [x, y];
}

/** A point at up to 25 digits, often on or beside the line of one move, where routes have the least freedom. */
function farPoint(roll, moves) {
  let [x, y] = [0n, 0n];
  for (const { dx, dy } of roll.some(1, 4, () => roll.pick(moves))) {
    const times = roll.pick([0n, 0n, 10n ** 24n]) + BigInt(roll.between(0, roll.pick([3, 200])));
    [x, y] = [x + times * BigInt(dx), y + times * BigInt(dy)];
  }
  return roll.chance(0.5) ? [x, y] : [x + BigInt(roll.between(-3, 3)), y + BigInt(roll.between(-3, 3))];
}

describe.each(Object.keys(SHAPES))("pieces %s", (shape) => {
  // Leaps have an order that stays within two leaps of the straight line, so a margin of three is ample.
  test("agree with breadth-first search, with no slides", () => {
    holds(25, anyDice, (roll) => {
      const size = roll.pick([2, 3, 4, 5, 7, 7, 12, 32]);
      const reach = Math.min(8 * size, 70);
      compare(roll, randomMoves(roll, shape, size, 0), reach, reach + 3 * size, assert.equal);
    });
  });

  // Two slides that are nearly opposite go out up to 2 × size² times as far as the point that they reach.
  test("agree with breadth-first search, with slides", () => {
    holds(20, anyDice, (roll) => {
      const [size, reach] = roll.pick([
        [2, 16],
        [3, 7],
      ]);
      const moves = randomMoves(roll, shape, size, roll.pick([0.3, 0.6, 1]));
      compare(roll, moves, reach, 2 * size ** 2 * (reach + size), assert.equal);
    });
  });

  // No affordable square holds every best route of these. But a route that was walked can't be too short.
  test("are never beaten by breadth-first search, with long slides", () => {
    holds(8, anyDice, (roll) => {
      const moves = randomMoves(roll, shape, roll.pick([5, 8, 15, 32]), roll.pick([0.3, 0.6, 1]));
      compare(roll, moves, 60, 150, (ours, oracle, what) => assert((ours ?? Infinity) <= (oracle ?? Infinity), what));
    });
  });

  test("satisfy Bellman's equation at any distance", () => {
    holds(25, anyDice, (roll) => {
      const moves = randomMoves(roll, shape, roll.pick([3, 6, 12, 32]), roll.pick([0, 0, 0.3, 0.8]));
      const [fewest, [x, y]] = [solver(moves), farPoint(roll, moves)];
      if (x === 0n && y === 0n) return;
      const route = planeRoute(ORIGIN, { x, y }, { piece: { moves, symmetric: false } });
      // A slide has endless lengths, so it is tried at a few, and at the one that the route takes.
      const lastMoves = moves.flatMap(({ dx, dy, range }) => {
        const lengths = range === Infinity ? [1, 2, roll.between(3, 40)] : [1, roll.between(1, range)];
        return [...new Set(lengths)].map((hops) => ({ dx: BigInt(dx * hops), dy: BigInt(dy * hops) }));
      });
      const before = lastMoves.concat(route?.legs ?? []).flatMap(({ dx, dy }) => fewest(x - dx, y - dy) ?? []);
      assert.equal(fewest(x, y), before.length === 0 ? null : 1n + before.sort((a, b) => Number(a - b))[0]);
    });
  });
});

test("pieces with hundreds of vectors agree with breadth-first search", () => {
  holds(2, anyDice, (roll) => {
    const moves = roll.some(30, 70, () => randomMoves(roll, "scattered", 32, 0)).flat();
    compare(roll, moves, 40, 40 + 2 * 32, assert.equal);
  });
});
