import assert from "node:assert/strict";
import { test } from "vitest";
import { BucketQueue } from "../../src/queues/bucket-queue.ts";
import { anyDice, holds } from "../support/generate.js";

test("the bucket queue pops a least key, whatever the steps between keys", () => {
  const queue = new BucketQueue();
  holds(200, anyDice, (roll) => {
    const steps = roll.some(1, 5, () => roll.pick([0, 0, 1, 2, 0.01, Math.SQRT2, 127.9, 128, 5000, 1e-6, 1e9, 1e60]));
    const waiting = new Map();
    queue.reset(roll.pick([1, 1e-6, 0.3, 1e9]));
    for (let turn = 0, item = 0, key = 0; turn < 300; turn++) {
      for (let count = roll.between(0, 3); count > 0; count--) {
        waiting.set(item, key + roll.pick(steps));
        queue.push(item, waiting.get(item++));
      }
      const popped = queue.pop();
      assert.equal(popped === -1, waiting.size === 0);
      if (popped === -1) continue;
      assert(waiting.get(popped) <= Math.min(...waiting.values()) * (1 + 1e-12));
      key = Math.max(key, waiting.get(popped));
      waiting.delete(popped);
    }
  });
});
