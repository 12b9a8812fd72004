import assert from "node:assert/strict";
import { test } from "vitest";
import { RectIndex } from "../../src/connectors/spatial/rect-index.ts";
import { anyDice, holds } from "../support/generate.js";

test("an index finds each item that meets an area once, however the items are sized and spread", () => {
  holds(80, anyDice, (roll) => {
    const [extent, largest] = [roll.pick([0, 10, 300]), roll.pick([0, 8, 200])];
    const rectOf = (most) => {
      const [x, y] = [roll.between(-extent, extent), roll.between(-extent, extent)];
      return [x, y, x + roll.between(0, most), y + roll.between(0, most)];
    };
    const index = new RectIndex();
    const items = [];
    for (let round = 0; round < 3; round++) {
      const added = roll.some(0, roll.pick([5, 300]), () => rectOf(largest));
      if (roll.chance(0.1)) added.push([1e12, -1e12, 1e12, 0]);
      for (const rect of added) index.add(items[items.push({ id: items.length, rect, gone: false }) - 1]);
      for (const item of items) if (!item.gone && item.id % 7 === round) index.remove(item);
      for (const area of [rectOf(0), rectOf(20), rectOf(600), [-Infinity, -Infinity, Infinity, Infinity]]) {
        const meets = ({ rect }) =>
          [0, 1].every((axis) => rect[axis] <= area[axis + 2] && rect[axis + 2] >= area[axis]);
        const found = index.near(area, 0).sort((a, b) => a.id - b.id);
        assert.deepEqual(
          found,
          items.filter((item) => !item.gone && meets(item)),
        );
      }
    }
  });
});
