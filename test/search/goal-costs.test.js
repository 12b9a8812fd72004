import { expect, test } from "vitest";
import { findRoute, Grid, lineOfSight, prepare, reach } from "../../src/index.ts";
import { withEnds } from "../support/cases.js";
import { anyDice, holds, openCells } from "../support/generate.js";
import { oracle } from "../support/oracle.js";
import { failure } from "../support/product.js";
import { isClose, rulesOf } from "../support/rules.js";
import { walk } from "../support/walk.js";
import { FEATURES, optionsFor, randomWorld } from "../support/worlds.js";

const at = (x, y) => ({ x, y });

test("a route with goalCosts is the best of the oracle's routes to each goal, from a planner too", () => {
  holds(250, anyDice, (roll) => {
    const features = FEATURES.filter(() => roll.chance(0.2));
    const world = randomWorld(roll, features, 6, 0.3);
    const { map, grid } = world;
    const { maxCost, maxTurns, maxMoves, nearest, ...drawn } = optionsFor(roll, world, 0.2);
    const minimize = roll.pick(["cost", "cost", ["cost", "turns"], ["cost", "moves"]]);
    const ends = withEnds(roll, map, { ...drawn, minimize });
    if (ends === null) return;
    // Goals that are worth more the further they are need the most searches.
    const to = [...ends.to, ...openCells(map.costs).filter(() => roll.chance(0.4))];
    const [{ x, y }, slope] = [ends.from[0], roll.pick([0, 1, 1.5])];
    const unit = 2 ** Math.round(Math.log2(map.palette[0]));
    const goalCosts = to.map(
      (goal) => unit * (roll.pick([0, 0, 2]) - slope * (Math.abs(goal.x - x) + Math.abs(goal.y - y))),
    );
    const problem = { ...ends, to, options: { ...ends.options, goalCosts } };
    const totalOf = (cost, goal) => cost + (rulesOf(problem).goalCost(goal.x, goal.y) - Math.min(...goalCosts));
    const each = to.flatMap((goal) => {
      const values = oracle({ ...ends, to: goal })?.values;
      return values ? [{ total: totalOf(values[0], goal), second: values[1] }] : [];
    });
    const least = Math.min(...each.map(({ total }) => total));
    const { piece, size, turnCost, minimize: _, ...others } = problem.options;
    const planner = prepare(grid, { piece, size, turnCost, minimize });
    for (const route of [findRoute(grid, ends.from, to, problem.options), planner.findRoute(ends.from, to, others)]) {
      expect(route === null).toBe(each.length === 0);
      if (route === null) continue;
      walk(problem, route);
      expect(isClose(totalOf(route.cost, route.waypoints.at(-1)), least)).toBe(true);
      // Where a turn's price dwarfs the steps, routes that the oracle tells apart for one goal tie over all.
      if (minimize === "cost" || least > 1e6 * unit) continue;
      const tied = each.filter(({ total }) => isClose(total, least));
      expect(route[minimize[1]]).toBe(Math.min(...tied.map(({ second }) => second)));
    }
  });
});

test("every cell of a map may be a goal, each better than the one before", () => {
  const goals = Array.from({ length: 50_000 }, (_, x) => at(x, 0));
  const goalCosts = goals.map(({ x }) => -2 * x);
  expect(findRoute(new Grid(50_000, 1), at(0, 0), goals, { goalCosts }).cost).toBe(49_999);
});

test("goalCosts are checked, and don't bear on the nearest cell", () => {
  const [grid, from, to] = [Grid.fromText("..#.."), at(0, 0), [at(3, 0), at(4, 0)]];
  expect(findRoute(grid, from, to, { goalCosts: [9, 0], nearest: true })).toMatchObject({ cost: 1, reached: false });
  expect(failure(() => findRoute(grid, from, to, { goalCosts: [1] }))).toMatch(/^BAD_OPTION.*a number for each goal/);
  expect(failure(() => findRoute(grid, from, to, { goalCosts: [1, 2], maxTurns: 1 }))).toMatch(/^BAD_OPTION.*maxTurns/);
  expect(failure(() => reach(grid, from, { goalCosts: [] }))).toMatch(/^BAD_OPTION.*findRoute and flowTo/);
});

test("options whose avoid is an iterator avoid the same points each time", () => {
  const options = { avoid: new Map([["guard", { x: 1, y: 0 }]]).values() };
  const cost = () => findRoute(new Grid(3, 2), { x: 0, y: 0 }, { x: 2, y: 0 }, options).cost;
  expect([cost(), cost()]).toEqual([4, 4]);
});

test("goals in a Set are refused with the way to pass them", () => {
  const goals = new Set([{ x: 1, y: 0 }]);
  expect(() => findRoute(new Grid(3, 1), { x: 0, y: 0 }, goals)).toThrow(/not \[object Set\].*\[\.\.\.points\]/);
});

test("avoid takes any iterable, and ignores points outside the grid", () => {
  const points = [at(1, 0), at(-1, 1), at(3, 0), at(0, 2 ** 40)];
  const forms = [() => points, () => new Set(points), () => new Map(points.entries()).values()];
  for (const form of forms) {
    expect(findRoute(new Grid(3, 2), at(0, 0), at(2, 0), { avoid: form() }).cost).toBe(4);
    expect(findRoute(new Grid(3, 2, { layout: "odd-r" }), at(0, 0), at(2, 0), { avoid: form() }).cost).toBe(3);
    expect(prepare(new Grid(3, 2)).findRoute(at(0, 0), at(2, 0), { avoid: form() }).cost).toBe(4);
    expect(lineOfSight(new Grid(3, 2), at(0, 0), at(2, 0), { avoid: form() })).toBe(false);
  }
  for (const avoid of ["1,0", 3, [[1, 0]], new Map(points.entries())]) {
    expect(failure(() => findRoute(new Grid(3, 2), at(0, 0), at(2, 0), { avoid }))).toMatch(/^BAD_POINT.*a point such/);
  }
});
