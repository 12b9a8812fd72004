// A new table is built 32 cells at a time, and an edited one is repaired cell by cell. The two must agree, or a route
// would depend on how its grid came about.
import assert from "node:assert/strict";
import { test } from "vitest";
import { Grid } from "../../../src/index.ts";
import { terrainOf } from "../../../src/model/grid.ts";
import { cornerRulesOf } from "../../../src/search/algorithms/corner-search/rules.ts";
import { TurnTable } from "../../../src/search/algorithms/corner-search/turn-table.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { randomExits, randomPoint } from "../../support/cases.js";
import { anyDice, holds, openCells, randomCosts } from "../../support/generate.js";
import { gridOf } from "../../support/product.js";

/** For each open cell and direction, its bit of each plane. */
function bitsOf(table, cells) {
  const { records, planes, rules } = table;
  return cells.map(({ x, y }) => {
    let text = `${x},${y}:`;
    for (let direction = 0; direction < 8; direction += rules.gentle) {
      const bit = table.bitOf(direction, x, y);
      text += " ";
      for (let plane = 0; plane < planes; plane++) text += (records[(bit >> 5) * planes + plane] >> ~bit) & 1;
    }
    return text;
  });
}

test.each(["4-way", "8-way", "8-way-cut", "king"])(
  "a new %s table equals one that was repaired at every cell",
  (piece) => {
    const { movement } = readQuery(
      Grid.from(1, 1, () => 1),
      { x: 0, y: 0 },
      { x: 0, y: 0 },
      { piece },
    );
    holds(6, anyDice, (roll) => {
      const [width, height] = roll.pick([
        [70, 9],
        [5, 40],
        [1, 9],
        [9, 1],
        [30, 20],
      ]);
      const costs = randomCosts(roll, width, height, roll.pick([0.01, 0.05, 0.2, 0.4]));
      const [swamp, radius] = [randomPoint(roll, costs), roll.pick([0, 0, 7])];
      const cells = openCells(costs);
      for (const { x, y } of cells) if (Math.hypot(x - swamp.x, y - swamp.y) < radius) costs[y][x] = 3;
      const grid = gridOf(costs);
      for (const { x, y } of roll.list(roll.pick([0, 2]), () => randomPoint(roll, costs))) {
        const edits = [
          () => grid.setExits(x, y, randomExits(roll)),
          () => grid.setCost(x, y, grid.costAt(x, y) / 2),
          () => grid.setFence(x, y, "east", true),
          () => grid.setToll(x, y, "south", 2),
          () =>
            grid.setLink(
              { x, y },
              { x: width - 1 - x, y: y === height - 1 - y ? (y + 1) % height : height - 1 - y },
              1,
            ),
        ];
        roll.pick(height > 1 ? edits : edits.slice(0, -1))();
      }
      const terrain = terrainOf(grid);
      const table = new TurnTable(terrain, cornerRulesOf(movement, roll.pick([0, 0.7, 1, 1.5, 3])));
      const built = bitsOf(table, cells);
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) table.repair(terrain.cellAt(x, y));
      assert.deepEqual(built, bitsOf(table, cells));
    });
  },
);
