import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { RoughQueue } from "../../src/queues/rough-queue.ts";
import { anyDice, holds } from "../support/generate.js";

// In widths. The ring of buckets spans from 1,024 to 2,048 of them, and keys past it wait elsewhere.
const STEPS = [0, 0, 0.01, 0.5, 1, Math.SQRT2, 31, 1023.9, 1024, 2047, 2048, 2049, 5000, 1e9];

function drain(queue) {
  const items = [];
  for (let item = queue.pop(); item !== -1; item = queue.pop()) items.push(item);
  return items;
}

test("the rough queue pops each item once, within a width of the least key, whatever the steps between keys", () => {
  const queue = new RoughQueue();
  holds(200, anyDice, (roll) => {
    const width = roll.pick([1, 1e-6, 0.3, 3, 1e9]);
    const steps = roll.some(1, 5, () => width * roll.pick(STEPS));
    const waiting = new Map();
    let key = 0;
    const pop = () => {
      const popped = queue.pop();
      assert.equal(popped === -1, waiting.size === 0);
      if (popped === -1) return;
      assert(waiting.has(popped), "an item comes out once");
      const least = Math.min(...waiting.values());
      assert(waiting.get(popped) - least <= width, "within a width of the least key");
      assert(queue.floor <= least, "no key is below the floor");
      key = waiting.get(popped);
      waiting.delete(popped);
    };
    queue.reset(width);
    for (let turn = 0, item = 0; turn < 300; turn++) {
      for (let count = roll.between(0, 3); count > 0; count--) {
        waiting.set(item, key + roll.pick(steps));
        queue.push(item, waiting.get(item++));
      }
      pop();
    }
    // The other cases leave items behind for the next reset.
    if (roll.chance(0.5)) for (let left = waiting.size; left >= 0; left--) pop();
  });
});

test("far keys come out in order, even where a width is lost in their rounding", () => {
  const queue = new RoughQueue();
  const keys = [1e60, 3, 1e100, 2 ** 53, 5000, 1e18, 2048, 2 ** 31];
  queue.reset(1);
  for (const [item, key] of keys.entries()) queue.push(item, key);
  expect(drain(queue).map((item) => keys[item])).toEqual(keys.toSorted((a, b) => a - b));
});

test("a key below the floor comes out after the current round, and before any later bucket", () => {
  const queue = new RoughQueue();
  queue.reset(1);
  for (const [item, key] of [100, 100, 101].entries()) queue.push(item, key);
  const first = queue.pop();
  queue.push(3, 7);
  expect(drain(queue)).toEqual([1 - first, 3, 2]);
});

test("thousands of items in one bucket each come out once", () => {
  const queue = new RoughQueue();
  const items = Array.from({ length: 5000 }, (_, item) => item);
  queue.reset(1);
  for (const item of items) queue.push(item, 0.5);
  expect(drain(queue).sort((a, b) => a - b)).toEqual(items);
});
