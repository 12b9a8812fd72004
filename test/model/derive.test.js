import { expect, test } from "vitest";
import { findRoute, Grid, prepare } from "../../src/index.ts";
import { assertValues } from "../support/agree.js";
import { randomPoint, withEnds } from "../support/cases.js";
import { anyDice, holds } from "../support/generate.js";
import { directionsOf } from "../support/geometry.js";
import { oracle } from "../support/oracle.js";
import { gridOfMap } from "../support/product.js";
import { walk } from "../support/walk.js";
import { FEATURES, optionsFor, randomWorld } from "../support/worlds.js";

const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });
const [west, east] = [0, 2].map((x) => ({ x, y: 0 }));

function contentsOf(grid) {
  return Array.from({ length: grid.width * grid.height }, (_, i) => {
    const [x, y] = [i % grid.width, Math.floor(i / grid.width)];
    const tolls = directionsOf(grid.layout).map((direction) => grid.tollAt(x, y, direction));
    return [grid.costAt(x, y), grid.exitsAt(x, y), grid.fencesAt(x, y), grid.linksAt(x, y), tolls];
  });
}

const someWorld = (roll) =>
  randomWorld(
    roll,
    FEATURES.filter(() => roll.chance(0.5)),
    6,
    0.4,
  );

test("a grid derived from a derived grid agrees with the oracle, through edits and refreshes", () => {
  holds(150, anyDice, (roll) => {
    const world = someWorld(roll);
    const { map, grid } = world;
    const danger = map.costs.map((row) => row.map(() => 0));
    const fly = (cost, x) => (cost === Infinity && x % 2 === 0 ? 2 : Math.min(cost, cost / 2 + 1));
    const fear = (cost, x, y) => cost + danger[y][x];
    const derived = grid.derive(fly).derive(fear);
    for (let round = 0; round < 3; round++) {
      // More than 64 edits overflow the log.
      world.edit(roll, roll.pick([0, 1, 4, 150]));
      world.setExits(
        randomPoint(roll, map.costs),
        directionsOf(map.layout).filter(() => roll.chance(0.8)),
      );
      const { x, y } = randomPoint(roll, map.costs);
      danger[y][x] = roll.pick([0, 3, Infinity]);
      derived.refresh(roll.pick([undefined, { x, y, width: 1, height: 1 }]));
      world.edit(roll, roll.pick([0, 2]));
      const expected = { ...map, costs: map.costs.map((row, y) => row.map((cost, x) => fear(fly(cost, x), x, y))) };
      const problem = withEnds(roll, expected, optionsFor(roll, world, 0.15));
      const route = problem && findRoute(derived, problem.from, problem.to, problem.options);
      expect(contentsOf(derived)).toEqual(contentsOf(gridOfMap(expected)));
      if (problem === null) continue;
      const best = oracle(problem);
      expect(route?.reached).toBe(best?.reached);
      if (route === null) continue;
      walk(problem, route);
      assertValues(route, problem.options.minimize, best.values);
    }
  });
});

test("a clone has all of its grid, and neither sees the other's edits", () => {
  holds(60, anyDice, (roll) => {
    const world = someWorld(roll);
    const before = contentsOf(world.grid);
    const copy = roll.pick([world.grid, world.grid.derive((cost) => cost)]).clone();
    world.edit(roll, 10);
    expect([copy.layout, contentsOf(copy)]).toEqual([world.map.layout, before]);
    copy.setCost(0, 0, 77);
    copy.setLink(west, west, 77);
    expect(contentsOf(world.grid)).toEqual(contentsOf(gridOfMap(world.map)));
  });
});

test("the function is called for an edited cell at the next read, and for a rectangle at its refresh", () => {
  const base = new Grid(4, 3);
  const calls = [];
  const derived = base.derive((cost, x, y) => calls.push([cost, x, y]) && cost);
  expect(calls.splice(0)).toHaveLength(12);
  base.setCost(1, 2, 5);
  base.setCost(1, 2, 6);
  expect(calls).toEqual([]);
  findRoute(derived, west, east);
  expect(calls.splice(0)).toEqual([[6, 1, 2]]);
  derived.refresh({ x: 2, y: 1, width: 2, height: 1 });
  expect(calls.join(" ")).toBe("1,2,1 1,3,1");
});

test("a planner follows the base, even where a new link makes a limit on runs matter", () => {
  const base = new Grid(5, 1);
  const planner = prepare(base.derive((cost) => 2 * cost));
  expect(planner.findRoute(west, east).cost).toBe(4);
  base.setCost(1, 0, 3);
  expect(planner.findRoute(west, east).cost).toBe(8);
  base.setLink({ x: 4, y: 0 }, west, 0);
  const options = { heading: "east", minRun: 5, maxRun: 5 };
  expect(planner.findRoute(west, east, options)).toEqual(findRoute(base, west, east, options));
});

test.each([
  ["an edit of the base", (base) => base.setCost(0, 0, 2)],
  ["a refresh", (_, derived) => expect(() => derived.refresh()).toThrow(refusal("BAD_MAP", "(0, 0)"))],
])("after a bad answer to %s, every read throws until the answer is good", (_, provoke) => {
  const base = new Grid(3, 1);
  const costs = [1, 1, 1];
  const derived = base.derive((_, x) => costs[x]);
  costs.splice(0, 2, Number.NaN, Infinity);
  provoke(base, derived);
  base.setCost(1, 0, 2);
  for (const read of [() => derived.costAt(2, 0), () => findRoute(derived, west, east), () => derived.clone()]) {
    expect(read).toThrow(refusal("BAD_MAP", "can't be NaN"));
  }
  costs[0] = 1;
  expect(findRoute(derived, west, east)).toBeNull();
});

test("bad calls say what would be right, and change nothing", () => {
  const base = new Grid(3, 2);
  let extra = 0;
  const derived = base.derive((cost) => cost + extra);
  const before = contentsOf(derived);
  extra = 1;
  for (const setter of Object.getOwnPropertyNames(Grid.prototype).filter((name) => name.startsWith("set"))) {
    expect(() => derived[setter](0, 0, 2)).toThrow(refusal("BAD_MAP", "Edit its base"));
  }
  expect(() => derived.refresh({ x: 2, y: 0, width: 2, height: 1 })).toThrow(refusal("OUTSIDE_GRID", "at most 3"));
  expect(() => derived.refresh({ x: -1, y: 0, width: 2, height: 1 })).toThrow(refusal("OUTSIDE_GRID", "at least 0"));
  for (const area of [west, null, 3, { x: 0, y: 0, width: -1, height: 1 }, { x: 0.5, y: 0, width: 1, height: 1 }]) {
    expect(() => derived.refresh(area)).toThrow(refusal("BAD_OPTION", "{ x, y, width, height }"));
  }
  expect(() => base.refresh()).toThrow(refusal("BAD_MAP", "derive"));
  expect(() => base.derive({})).toThrow(refusal("BAD_MAP", "(cost, x, y) => cost"));
  expect(() => base.derive(() => 0)).toThrow(refusal("BAD_MAP", "from 1e-6 to 1e9"));
  expect(contentsOf(derived)).toEqual(before);
});

test("a function that reads its own grid is refused", () => {
  let derived;
  derived = new Grid(2, 1).derive((cost) => derived?.costAt(0, 0) ?? cost);
  expect(() => derived.refresh()).toThrow(refusal("BAD_MAP", "inside its own function"));
});
