import { describe, expect, test, vi } from "vitest";
import { flowTo, Grid, reach } from "../../src/index.ts";
import { CellIndex } from "../../src/search/trees/cell-index.ts";
import { explained } from "../support/agree.js";
import { randomExits, randomMap, randomOptions, randomPoint, withGoals, withStarts } from "../support/cases.js";
import { assertField } from "../support/field.js";
import { byFlood, FLOODS } from "../support/floods.js";
import { assertCells, assertFindRouteAgrees, assertFlow, HEADINGS, pointsOf, unitsOf } from "../support/flow.js";
import { anyDice, holds, randomCosts } from "../support/generate.js";
import { failure, gridOf } from "../support/product.js";
import { walk } from "../support/walk.js";

const at = (x, y) => ({ x, y });
const flowOf = ({ costs, exits, to, options }) => flowTo(gridOf(costs, exits), to, options);
const twoHeadings = (roll) => [undefined, roll.pick(HEADINGS.slice(1))];

function assertWholeFlow(problem, flow, units, what = "flowTo") {
  explained(problem, what, () => {
    assertFlow(flow, units);
    assertCells(flow, units);
  });
}

describe("generated flows", () => {
  test.each([
    ["few options", 0.08, 0],
    ["many options", 0.35, 0],
    ["goalCosts", 0.2, 1],
  ])("agree with the oracle and findRoute from every cell and heading, with %s", (_, share, goalCostShare) => {
    holds(40, anyDice, (roll) => {
      const map = randomMap(roll, 4, 0.4);
      const problem = withGoals(roll, map, randomOptions(roll, map, share), goalCostShare);
      if (problem === null) return;
      const [flow, units] = [flowOf(problem), unitsOf(problem)];
      assertWholeFlow(problem, flow, units);
      explained(problem, "findRoute", () => assertFindRouteAgrees(flow, units));
    });
  });

  test("agree with the oracle from each flood on its own", () => {
    const answered = new Set();
    holds(100, anyDice, (roll) => {
      const map = randomMap(roll, 5, 0.2);
      const options = roll.chance(0.1) ? { turnCost: 3 } : randomOptions(roll, map, roll.pick([0.03, 0.1, 0.3]));
      const problem = withGoals(roll, map, options, 0.15);
      if (problem === null) return;
      const units = unitsOf(problem, undefined, twoHeadings(roll));
      for (const name of FLOODS) {
        const flow = byFlood(name, () => flowOf(problem));
        if (flow === null) continue;
        answered.add(name);
        assertWholeFlow(problem, flow, units, name);
      }
    });
    expect(answered).toEqual(
      new Set(["stepFlood", "rayFlood", "priceFlood", "levelFlood", "headingFlood", "labelFlood", "looseFlood"]),
    );
  });

  test("agree with the oracle at a few cells of larger maps", () => {
    holds(25, anyDice, (roll) => {
      const palette = roll.pick([[1], [1, 2, 5], [0.1, 0.7, 1.3]]);
      const map = { costs: randomCosts(roll, roll.between(14, 24), roll.between(3, 8), 0.15, palette), palette };
      const problem = withGoals(roll, map, randomOptions(roll, map, 0.1), 0.25);
      if (problem === null) return;
      const units = unitsOf(
        problem,
        roll.list(2, () => randomPoint(roll, map.costs)),
        twoHeadings(roll),
      );
      explained(problem, "flowTo", () => assertFlow(flowOf(problem), units));
    });
  });

  test("keep their answers through later edits and searches", () => {
    holds(50, anyDice, (roll) => {
      const map = randomMap(roll, 5, 0.6);
      const problem = withGoals(roll, map, randomOptions(roll, map, 0.15), 0.3);
      if (problem === null) return;
      const grid = gridOf(map.costs, map.exits);
      const flow = flowTo(grid, problem.to, problem.options);
      for (const { x, y } of pointsOf(map.costs)) {
        grid.setCost(x, y, roll.pick([1, 7, Infinity]));
        if (roll.chance(0.1)) grid.setExits(x, y, randomExits(roll));
      }
      flowTo(
        grid,
        problem.to.map(() => randomPoint(roll, map.costs)),
        { ...problem.options, goalCosts: undefined },
      );
      assertWholeFlow(problem, flow, unitsOf(problem, undefined, twoHeadings(roll)));
    });
  });
});

describe("a small part of a large map", () => {
  /** A map's cells at `corner` of an open grid, inside walls that no generated piece can hop. */
  function roomIn(grid, corner, map) {
    const [right, bottom] = [corner.x + map.costs[0].length, corner.y + map.costs.length];
    for (let y = Math.max(0, corner.y - 3); y < Math.min(grid.height, bottom + 3); y++) {
      for (let x = Math.max(0, corner.x - 3); x < Math.min(grid.width, right + 3); x++) {
        grid.setCost(x, y, map.costs[y - corner.y]?.[x - corner.x] ?? Infinity);
      }
    }
    const move = ({ x, y }) => at(x + corner.x, y + corner.y);
    const exits = {};
    for (const [index, ways] of Object.entries(map.exits)) {
      const { x, y } = move(at(...index.split(",").map(Number)));
      exits[`${x},${y}`] = ways;
      grid.setExits(x, y, ways);
    }
    // No route leaves the room, so the oracle may take all else for walls.
    const costs = [...Array(corner.y).fill([]), ...map.costs.map((row) => [...Array(corner.x).fill(Infinity), ...row])];
    const moved = ({ from, to, options }) => ({
      costs,
      exits,
      from: from.map(move),
      to: to.map(move),
      options: { ...options, avoid: options.avoid?.map(move) },
    });
    return { moved, points: pointsOf(map.costs).map(move) };
  }

  function assertRoom(roll, grid, map, options) {
    const edge = (room) => roll.pick([0, room, roll.between(0, room)]);
    const corner = at(edge(grid.width - map.costs[0].length), edge(grid.height - map.costs.length));
    const { moved, points } = roomIn(grid, corner, map);
    const inward = withGoals(roll, map, options, 0.2);
    if (inward === null) return;
    const toward = moved(inward);
    const flow = flowTo(grid, toward.to, toward.options);
    assertWholeFlow({ ...inward, corner }, flow, unitsOf(toward, points, twoHeadings(roll)));
    const outward = withStarts(roll, map, options);
    const away = moved(outward);
    explained({ ...outward, corner }, "reach", () => assertField(away, reach(grid, away.from, away.options)));
  }

  test("a closed room has the oracle's flow and field", () => {
    holds(50, anyDice, (roll) => {
      const map = randomMap(roll, 5, 0.3);
      assertRoom(roll, new Grid(roll.between(30, 50), 40), map, randomOptions(roll, map, roll.pick([0.05, 0.2])));
    });
  });

  test.each([
    {},
    { piece: "8-way" },
    { piece: "8-way", openEnds: true },
    { turnCost: 2 },
    { minimize: "turns" },
    { maxCost: 4 },
    { minRun: 2 },
  ])("so has one on a map of over 2^21 cells, with %j", (options) => {
    holds(1, anyDice, (roll) => {
      const palette = [1, 2, 5];
      const map = { costs: randomCosts(roll, 5, 4, 0.15, palette), palette, exits: {} };
      assertRoom(roll, new Grid(1500, 1400), map, options);
    });
  });

  test("a flood under tight limits, which sees only a window, misses no cell", () => {
    const shifted = vi.spyOn(CellIndex.prototype, "shift");
    holds(30, anyDice, (roll) => {
      const palette = roll.pick([[1], [1, 2, 5], [0.3, 0.7], [3, 4]]);
      const costs = randomCosts(roll, roll.between(38, 44), 40, roll.pick([0, 0.2]), palette);
      const exits = roll.chance(0.3) ? roll.list(200, () => [randomPoint(roll, costs), randomExits(roll)]) : [];
      const map = { costs, palette, exits: Object.fromEntries(exits.map(([{ x, y }, ways]) => [`${x},${y}`, ways])) };
      const centre = at(roll.pick([0, 17, costs[0].length - 1]), roll.pick([0, 22, 39]));
      const near = () => at(Math.abs(centre.x - roll.between(0, 1)), Math.abs(centre.y - roll.between(0, 1)));
      const { heading, arrive, nearest, openEnds, ...others } = randomOptions(roll, map, 0.15);
      const limits = roll.pick([
        { maxCost: roll.between(0, 3) * palette[0] },
        { maxMoves: roll.between(0, 2), piece: roll.pick(["4-way", "8-way", "knight"]) },
        { maxTurns: roll.between(0, 1), minRun: 1, maxRun: 2, piece: roll.pick(["4-way", "queen"]) },
      ]);
      const options = { ...others, ...limits, avoid: roll.some(0, 1, near) };
      const [grid, ends] = [gridOf(costs, map.exits), roll.some(1, 2, near)];

      const away = { ...map, from: ends, options: { ...options, heading, openEnds: "start" } };
      explained(away, "reach", () => assertField(away, reach(grid, ends, away.options)));

      const toward = {
        ...map,
        from: [],
        to: ends,
        options: { ...options, arrive, openEnds: roll.pick(["goal", false]) },
      };
      // Within these limits no route crosses more than 6 columns or rows.
      const around = pointsOf(costs).filter(({ x, y }) => Math.abs(x - centre.x) <= 7 && Math.abs(y - centre.y) <= 7);
      assertWholeFlow(toward, flowTo(grid, ends, toward.options), unitsOf(toward, around, twoHeadings(roll)));
    });
    expect(shifted.mock.calls.length).toBeGreaterThan(20);
    shifted.mockRestore();
  });
});

test.each([254, 255, 256, 257, 300])("routes have their true cost on a map of %i different costs", (kinds) => {
  const costs = Array.from({ length: 15 }, (_, y) =>
    Array.from({ length: 20 }, (_, x) => 2 + (((20 * y + x) * 7) % kinds) / 8),
  );
  const [grid, ends] = [gridOf(costs), [at(3, 4), at(19, 14)]];
  for (const options of [{ minimize: "moves" }, { minimize: "turns" }, { goalCosts: [0, -5] }]) {
    const problem = { costs, from: [], to: ends, options };
    const flow = flowTo(grid, ends, options);
    for (const from of pointsOf(costs)) walk({ ...problem, from }, flow.routeFrom(from));
    assertFlow(flow, unitsOf(problem, [at(12, 14)], [undefined]));
  }
  const away = { costs, from: ends, options: { minimize: "moves" } };
  assertField(away, reach(grid, ends, away.options));
});

describe("a corridor", () => {
  const grid = Grid.fromText(".....#.");
  const values = (flow) => Array.from({ length: 7 }, (_, x) => flow.valueAt(x, 0));

  test("a unit passes a poor goal for a better one, and its route's cost leaves the goal's out", () => {
    const flow = flowTo(grid, [at(1, 0), at(4, 0)], { goalCosts: Float32Array.of(2, -3) });
    expect(values(flow)).toEqual([1, 0, -1, -2, -3, Infinity, Infinity]);
    expect([flow.next(at(1, 0)), flow.next(at(4, 0))]).toEqual([{ x: 2, y: 0, heading: "east" }, null]);
    expect(flow.routeFrom(at(0, 0)).cost).toBe(4);
  });

  test("the cost of a goal on a wall is skipped with it", () => {
    const flow = flowTo(grid, [at(5, 0), at(0, 0)], { goalCosts: [-100, 0.5] });
    expect(values(flow)).toEqual([0.5, 1.5, 2.5, 3.5, 4.5, Infinity, Infinity]);
  });

  test.each([
    {},
    { goalCosts: [] },
    { maxCost: 1 },
    { turnCost: 1 },
    { minimize: "turns" },
    { minRun: 2, maxMoves: 3 },
  ])("with no goal nothing has a route, under %j", (options) => {
    const flow = flowTo(grid, [], options);
    expect([flow.cells(), flow.routeFrom(at(0, 0))]).toEqual([[], null]);
    if (options.minRun === undefined) expect(flow.next(at(0, 0))).toBeNull();
    expect(values(flow)).toEqual(Array(7).fill(Infinity));
  });

  test("outside the grid the value is Infinity", () => {
    const flow = flowTo(grid, at(0, 0));
    for (const [x, y] of [
      [-1, 0],
      [7, 0],
      [9, -1],
      [-9, 1],
      [2 ** 32, 0],
    ])
      expect(flow.valueAt(x, y)).toBe(Infinity);
  });

  test("a flow copies its arguments, and its methods work apart from it", () => {
    const [to, goalCosts] = [[at(2, 0)], [1]];
    const { valueAt, next, routeFrom } = flowTo(grid, to, { goalCosts });
    to[0].x = 0;
    goalCosts[0] = 9;
    expect(valueAt(0, 0)).toBe(3);
    expect([at(0, 0), at(4, 0)].map(next).map(({ x }) => x)).toEqual([1, 3]);
    expect([at(0, 0), at(3, 0)].map(routeFrom).map(({ cost }) => cost)).toEqual([2, 1]);
  });

  test.each([
    [{ goalCosts: [1] }, /^BAD_OPTION.*goalCosts.*length of 1.*has 2/],
    [{ goalCosts: [1, 2, 3] }, /^BAD_OPTION.*goalCosts.*length of 3.*has 2/],
    [{ goalCosts: 5 }, /^BAD_OPTION.*goalCosts.*an array/],
    [{ goalCosts: "12" }, /^BAD_OPTION.*goalCosts.*an array/],
    [{ goalCosts: [1, Number.NaN] }, /^BAD_OPTION.*goalCosts\[1\].*NaN/],
    [{ goalCosts: ["1", 2] }, /^BAD_OPTION.*goalCosts\[0\].*"1"/],
    [{ goalCosts: [1, Infinity] }, /^BAD_OPTION.*goalCosts\[1\].*Infinity/],
    [{ goalCosts: [-1e13, 0] }, /^TOO_LARGE.*goalCosts\[0\].*-1e12/],
    [{ goalCosts: [0, -1e12], minimize: ["cost", "turns"] }, /^TOO_LARGE.*goalCosts.*differ by 1000000000000/],
    [{ goalCosts: [1, 2], maxCost: 9 }, /^BAD_OPTION.*goalCosts.*maxCost/],
    [{ goalCosts: [1, 2], maxTurns: 9 }, /^BAD_OPTION.*goalCosts.*maxTurns/],
    [{ goalCosts: [1, 2], maxMoves: 9 }, /^BAD_OPTION.*goalCosts.*maxMoves/],
    [{ goalCosts: [1, 2], minimize: ["turns", "cost"] }, /^BAD_OPTION.*goalCosts.*"cost" first/],
    [{ goalCost: [1, 2] }, /^BAD_OPTION.*Did you mean "goalCosts"/],
    [{ heading: "east" }, /^BAD_OPTION.*no `heading`.*valueAt/],
    [{ nearest: true }, /^BAD_OPTION.*nearest.*flowTo/],
    [{ openEnds: true }, /^BAD_OPTION.*openEnds.*no start/],
    [{ openEnds: "start" }, /^BAD_OPTION.*openEnds.*no start/],
    ["turns", /^BAD_OPTION.*object/],
  ])("flowTo refuses %o", (options, message) => {
    expect(failure(() => flowTo(grid, [at(0, 0), at(4, 0)], options))).toMatch(message);
  });

  test.each([
    [() => flowTo([[0]], at(0, 0)), /^BAD_MAP/],
    [() => flowTo(grid), /^BAD_POINT: The goal/],
    [() => flowTo(grid, 0, 0), /^BAD_POINT.*flowTo\(grid, to, options\)/],
    [() => flowTo(grid, at(7, 0)), /^OUTSIDE_GRID: The goal/],
    [() => reach(grid, at(0, 0), { goalCosts: [1] }), /^BAD_OPTION.*goalCosts/],
    [(flow) => flow.valueAt(at(1, 0)), /^BAD_POINT.*Pass x and y apart/],
    [(flow) => flow.valueAt(0.5, 0), /^BAD_POINT.*0\.5/],
    [(flow) => flow.valueAt(1, 0, "up"), /^BAD_OPTION.*heading.*"up"/],
    [(flow) => flow.next(at(1, 0), "East"), /^BAD_OPTION.*Did you mean "east"/],
    [(flow) => flow.next(1, 0), /^BAD_POINT.*\{ x: 3, y: 0 \}/],
    [(flow) => flow.next(at(7, 0)), /^OUTSIDE_GRID/],
    [(flow) => flow.routeFrom(1, 0), /^BAD_POINT.*\{ x: 3, y: 0 \}/],
    [(flow) => flow.routeFrom(at(0, -1)), /^OUTSIDE_GRID/],
    [(flow) => flow.routeFrom(at(1, 0), { heading: "east" }), /^BAD_OPTION.*heading/],
  ])("the wrong call %# gets an error that names the cause", (call, message) => {
    expect(failure(() => call(flowTo(grid, at(0, 0))))).toMatch(message);
  });
});

test.each([
  [{ minRun: 2 }, "`minRun`"],
  [{ maxRun: 3 }, "`maxRun`"],
  [{ maxTurns: 1 }, "`maxTurns`"],
  [{ minimize: "turns", maxCost: 30 }, "`maxCost`"],
  [{ piece: "knight", turnCost: 1 }, "no compass name"],
  [{ piece: "knight", minimize: "turns" }, "no compass name"],
])("next is refused with %o, and routeFrom still leads to the goal", (options, cause) => {
  const flow = flowTo(new Grid(9, 9), { x: 4, y: 4 }, options);
  const refusal = failure(() => flow.next({ x: 0, y: 0 }));
  expect(refusal).toMatch(/^BAD_OPTION: .*routeFrom/);
  expect(refusal).toContain(cause);
  expect(flow.routeFrom({ x: 0, y: 0 }).waypoints.at(-1)).toEqual({ x: 4, y: 4 });
});
