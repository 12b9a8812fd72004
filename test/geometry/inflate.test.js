import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { findRoute, Grid, inflate } from "../../src/index.ts";
import { anyDice, holds, openCells } from "../support/generate.js";
import { gridOfMap } from "../support/product.js";
import { sightOf } from "../support/sight.js";
import { randomRadius, roomyWorld } from "../support/sight-cases.js";

const PENALTIES = [undefined, undefined, (d) => d, (d) => 3 / d, (d) => (d < 1.2 ? Infinity : 0), () => 0.5];
const at = (x, y) => ({ x, y });

function contentOf(grid) {
  const cellAt = (x, y) => ({
    cost: grid.costAt(x, y),
    exits: grid.exitsAt(x, y),
    fences: grid.fencesAt(x, y),
    links: grid.linksAt(x, y).sort((a, b) => a.to.y - b.to.y || a.to.x - b.to.x),
  });
  return Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => cellAt(x, y)));
}

test("it agrees with brute force, carries the rest over, and leaves its source alone", () => {
  const cells = { closed: 0, open: 0 };
  holds(300, anyDice, (roll) => {
    const { map, grid } = roomyWorld(roll, roll.pick([6, 16]));
    const radius = randomRadius(roll);
    const penalty = map.palette.includes(1e9) ? undefined : roll.pick(PENALTIES);
    const sight = sightOf(map);
    const costs = map.costs.map((row, y) =>
      row.map((cost, x) => {
        const isOpen = sight.sees(at(x, y), at(x, y), radius);
        if (cost < Infinity) cells[isOpen ? "open" : "closed"]++;
        const [over, under] = sight.clearance(at(x, y), at(x, y));
        return isOpen ? cost + (penalty?.(Math.sqrt(over / under) / 2) ?? 0) : Infinity;
      }),
    );
    const [inflated, expected] = [inflate(grid, radius.cells, { penalty }), gridOfMap({ ...map, costs })];
    assert.deepEqual(contentOf(inflated), contentOf(expected));
    assert.deepEqual(contentOf(grid), contentOf(gridOfMap(map)));

    const open = openCells(costs);
    if (open.length === 0) return;
    const ends = [roll.pick(open), roll.pick(open)];
    assert.deepEqual(findRoute(inflated, ...ends)?.cells(), findRoute(expected, ...ends)?.cells());
  });
  expect(Math.min(cells.closed, cells.open)).toBeGreaterThan(1000);
});

test("distances are exact far from any wall", () => {
  holds(6, anyDice, (roll) => {
    const costs = Array.from({ length: 120 }, () => new Array(150).fill(1));
    const walls = roll.list(4, () => at(roll.between(0, 149), roll.between(0, 119)));
    for (const { x, y } of walls) costs[y][x] = Infinity;
    const inflated = inflate(gridOfMap({ costs }), 0, { penalty: (distance) => distance });
    const gap = (a, b) => Math.max(0, Math.abs(a - b) - 0.5);
    for (const { x, y } of openCells(costs)) {
      const toWalls = walls.map((wall) => Math.sqrt(gap(x, wall.x) ** 2 + gap(y, wall.y) ** 2));
      assert.equal(inflated.costAt(x, y), 1 + Math.min(x + 0.5, y + 0.5, 149.5 - x, 119.5 - y, ...toWalls));
    }
  });
});

test("without fences, 4-way and 8-way routes on the result keep the radius between their cells too", () => {
  let steps = 0;
  holds(150, anyDice, (roll) => {
    const map = { costs: roomyWorld(roll, 20).map.costs };
    const [sight, radius] = [sightOf(map), randomRadius(roll)];
    const open = openCells(map.costs).filter((cell) => sight.sees(cell, cell, radius));
    if (open.length === 0) return;
    const options = { piece: roll.pick(["4-way", "8-way"]) };
    const route = findRoute(inflate(gridOfMap(map), radius.cells), roll.pick(open), roll.pick(open), options);
    route?.waypoints.slice(1).forEach((end, i) => {
      assert.ok(sight.sees(route.waypoints[i], end, radius));
      steps++;
    });
  });
  expect(steps).toBeGreaterThan(100);
});

test("the two grids share nothing", () => {
  const build = () => {
    const grid = Grid.from(3, 3, () => 2);
    grid.setExits(0, 0, ["east"]);
    grid.setFence(0, 0, "south", true);
    grid.setLink(at(0, 0), at(2, 2), 1);
    return grid;
  };
  const [first, second] = [build(), build()];
  const pairs = [
    [first, inflate(first, 0)],
    [inflate(second, 0), second],
  ];
  for (const [edited, other] of pairs) {
    edited.setCost(1, 1, 7);
    edited.setExits(0, 0, ["west"]);
    edited.setFence(0, 0, "south", false);
    edited.setLink(at(0, 0), at(2, 2), 5);
    expect(contentOf(other)).toEqual(contentOf(build()));
  }
});

test("the penalty is asked only about cells that stay open", () => {
  const asked = [];
  inflate(new Grid(3, 3), 0.5, { penalty: (...args) => asked.push(args) });
  expect(asked).toEqual([[1.5]]);
});

test.each([2.5, 1e200, Infinity])("a radius of %d closes a whole grid of 5 × 5", (radius) => {
  expect(
    contentOf(inflate(new Grid(5, 5), radius))
      .flat()
      .filter(({ cost }) => cost < Infinity),
  ).toEqual([]);
});
