// Limits close to what the best routes need, so that some bind and some just don't.
import { afterEach, expect, test, vi } from "vitest";
import { findRoute, flowTo, Grid, reach } from "../../../src/index.ts";
import { FASTEST_FIRST } from "../../../src/search/algorithms/fastest-first.ts";
import { FLOODS_FASTEST_FIRST } from "../../../src/search/algorithms/floods.ts";
import { assertAgrees, explained, runs } from "../../support/agree.js";
import { randomPiece, withEnds, withGoals, withStarts } from "../../support/cases.js";
import { assertField } from "../../support/field.js";
import { byFlood } from "../../support/floods.js";
import { assertFlow, pointsOf, unitsOf } from "../../support/flow.js";
import { anyDice, holds, randomCosts } from "../../support/generate.js";
import { COMPASS } from "../../support/rules.js";
import { randomWorld, World } from "../../support/worlds.js";

afterEach(() => vi.restoreAllMocks());

const DIRECTIONS = Object.keys(COMPASS);
const OPTION_OF = { cost: "maxCost", turns: "maxTurns", moves: "maxMoves" };
const maybe = (roll, name, values) => (roll.chance(0.4) ? { [name]: roll.pick(values) } : {});

/** Limits on later measures, close to the most that these routes have, and limits on runs. */
function limitsNear(roll, routes, first) {
  const later = Object.keys(OPTION_OF).filter((measure) => measure !== first);
  const most = (measure) => Math.max(0, ...routes.map((route) => route?.[measure] ?? 0));
  const limitOn = (measure) => [OPTION_OF[measure], Math.max(0, most(measure) - roll.pick([-2, -1, 0, 1, 1, 2]))];
  const limited = roll.pick([later, [later[0]], [later[1]], []]);
  const maxRun = limited.length === 0 || roll.chance(0.2) ? { maxRun: roll.between(1, 4) } : {};
  return { ...Object.fromEntries(limited.map(limitOn)), ...maxRun };
}

function floodOptions(roll) {
  return {
    piece: roll.pick(["4-way", "4-way", "8-way", "rook", "knight"]),
    minimize: roll.pick(["cost", "cost", "turns", "moves"]),
    ...maybe(roll, "turnCost", [0.5, 3, (degrees) => (degrees > 90 ? Infinity : 1)]),
  };
}

test("a field under limits that nearly bind agrees with the oracle", () => {
  holds(80, anyDice, (roll) => {
    const { grid, map } = randomWorld(roll, roll.pick([[], [], ["links"]]), 6, 0.6);
    const free = withStarts(roll, map, { ...floodOptions(roll), ...maybe(roll, "heading", DIRECTIONS) });
    if (free === null) return;
    const routes = pointsOf(map.costs).map(reach(grid, free.from, free.options).routeTo);
    const problem = { ...free, options: { ...free.options, ...limitsNear(roll, routes, free.options.minimize) } };
    explained(problem, "reach", () => assertField(problem, reach(grid, problem.from, problem.options)));
  });
});

test("a flow under limits that nearly bind agrees with the oracle, for any heading", () => {
  holds(50, anyDice, (roll) => {
    const { grid, map } = randomWorld(roll, roll.pick([[], [], ["links"]]), 4, 0.6);
    const free = withGoals(roll, map, { ...floodOptions(roll), ...maybe(roll, "arrive", DIRECTIONS) });
    if (free === null) return;
    const flow = flowTo(grid, free.to, free.options);
    const routes = pointsOf(map.costs).flatMap((point) => DIRECTIONS.map((way) => flow.routeFrom(point, way)));
    const problem = { ...free, options: { ...free.options, ...limitsNear(roll, routes, free.options.minimize) } };
    explained(problem, "flowTo", () => assertFlow(flowTo(grid, problem.to, problem.options), unitsOf(problem)));
  });
});

test("a flow under a loose limit has no route for a heading whose turn passes maxCost", () => {
  const options = { minimize: ["cost", "moves"], maxCost: 1, maxTurns: 1, turnCost: 1e9 };
  const piece = { moves: [{ dx: 1, dy: 0, range: 2 }], symmetric: false };
  const flow = flowTo(new Grid(3, 1), { x: 2, y: 0 }, { ...options, piece });
  expect(["east", "north"].map((heading) => flow.valueAt(1, 0, heading))).toEqual([1, Infinity]);
});

test("a flow with one price agrees with the oracle from every cell, with links, fences and goal costs", () => {
  holds(40, anyDice, (roll) => {
    const { grid, map } = randomWorld(roll, roll.pick([[], ["links"], ["links", "fences"]]), 6, 0.6);
    const problem = withGoals(
      roll,
      map,
      {
        piece: roll.pick(["4-way", "8-way", "king"]),
        turnCost: roll.pick([0.25, 1, 3, 40, 1e100]),
        openEnds: roll.chance(0.2),
        ...maybe(roll, "arrive", DIRECTIONS),
      },
      0.4,
    );
    if (problem === null) return;
    const flow = byFlood("priceFlood", () => flowTo(grid, problem.to, problem.options));
    const units = unitsOf(problem, undefined, [undefined, roll.pick(DIRECTIONS)]);
    explained(problem, "priceFlood", () => assertFlow(flow, units));
  });
});

test("a slide's moves and cost agree with the oracle as a pair, with links", () => {
  const before = runs.headingSearch;
  holds(30, anyDice, (roll) => {
    const { grid, map } = randomWorld(roll, ["links"], 5, 0.6);
    const options = {
      piece: roll.pick(["rook", "queen"]),
      minimize: roll.pick([
        ["moves", "cost"],
        ["cost", "moves"],
      ]),
    };
    const [route, toGoals] = [withEnds(roll, map, options), withGoals(roll, map, options)];
    if (route === null) return;
    assertAgrees(route, grid);
    const units = unitsOf(toGoals, undefined, [undefined, roll.pick(DIRECTIONS)]);
    explained(toGoals, "flowTo", () => assertFlow(flowTo(grid, toGoals.to, options), units));
  });
  expect(runs.headingSearch - before).toBeGreaterThan(15);
});

test("a trade-off between cost and a count agrees with the oracle, with links", () => {
  const before = runs.roundSearch;
  holds(60, anyDice, (roll) => {
    const costs = randomCosts(roll, roll.between(5, 12), roll.between(3, 8), roll.pick([0, 0.2]), [1, 1, 2, 9]);
    const world = new World({ costs }, ["links"]);
    world.addLinks(roll, roll.between(0, 6), [0, 1, 4, 30]);
    const free = withEnds(roll, world.map, {
      piece: roll.pick(["4-way", "8-way", "rook"]),
      ...maybe(roll, "turnCost", [0.5, (degrees) => degrees / 90]),
      ...maybe(roll, "heading", DIRECTIONS),
      ...maybe(roll, "arrive", DIRECTIONS),
    });
    const count = roll.pick(["turns", "turns", "moves"]);
    const ask = (minimize) => free && findRoute(world.grid, free.from, free.to, { ...free.options, minimize });
    const [cheap, short] = [ask("cost"), ask(count)];
    if (cheap === null) return;
    const tradeOff = roll.pick([
      { minimize: count, maxCost: (cheap.cost + short.cost) / 2 },
      { minimize: roll.pick(["cost", ["cost", count]]), [OPTION_OF[count]]: (cheap[count] + short[count]) >> 1 },
    ]);
    assertAgrees({ ...free, options: { ...free.options, ...tradeOff } }, world.grid);
  });
  expect(runs.roundSearch - before).toBeGreaterThan(20);
});

const rough = () => Grid.from(40, 40, (x, y) => 1 + (((x * 7 + y * 13) ^ (x * y)) % 9));
const [corner, farCorner] = [0, 39].map((at) => ({ x: at, y: at }));

test.each([
  [{ maxTurns: 1e6 }],
  [{ maxTurns: 70 }],
  [{ turnCost: 2, maxMoves: 150 }],
  [{ minimize: "turns", maxCost: 1000 }],
])("a flood with %j, which changes nothing, weighs no trade-off", (options) => {
  const slow = ["roundFlood", "headingFlood", "labelFlood"].map((name) =>
    vi.spyOn(FLOODS_FASTEST_FIRST[name], "solve"),
  );
  const { maxTurns, maxMoves, maxCost, ...free } = options;
  const grid = rough();
  expect(reach(grid, corner, options).valueAt(39, 39)).toBe(reach(grid, corner, free).valueAt(39, 39));
  const flow = flowTo(grid, farCorner, options);
  expect(flow.valueAt(0, 0, "west")).toBe(flowTo(grid, farCorner, free).valueAt(0, 0, "west"));
  expect(() => flow.next(corner)).toThrow("routeFrom");
  for (const solve of slow) expect(solve).not.toHaveBeenCalled();
});

test("a loose limit or a useless link beside a binding limit doesn't need the label search", () => {
  const labels = vi.spyOn(FASTEST_FIRST.labelSearch, "solve");
  const grid = rough();
  const costWith = (options) => findRoute(grid, corner, farCorner, { maxTurns: 6, ...options }).cost;
  const cost = costWith({});
  expect(cost).toBeGreaterThan(findRoute(grid, corner, farCorner).cost);
  expect([costWith({ maxMoves: 100 }), costWith({ maxRun: 38 })]).toEqual([cost, cost]);
  grid.setLink({ x: 5, y: 5 }, { x: 6, y: 5 }, 400);
  expect(costWith({})).toBe(cost);
  expect(labels).not.toHaveBeenCalled();
});

test("nearest agrees with the oracle where there are many targets", () => {
  holds(30, anyDice, (roll) => {
    const costs = randomCosts(roll, roll.between(8, 16), roll.between(4, 12), roll.pick([0, 0.3]), [1, 3]);
    for (const row of costs) row[4] = Infinity;
    costs[0][0] = 1;
    const to = pointsOf(costs).filter(({ x }) => x >= 4 && roll.chance(0.3));
    if (to.length === 0) return;
    assertAgrees({ costs, from: corner, to, options: { nearest: true, ...maybe(roll, "maxCost", [2, 6]) } });
  });
});

test("turns under maxRun, alone or in a pair, agree with the oracle on open maps", () => {
  holds(40, anyDice, (roll) => {
    const costs = randomCosts(
      roll,
      roll.between(4, 11),
      roll.between(2, 8),
      roll.pick([0, 0.1]),
      roll.pick([[1], [1, 3]]),
    );
    const problem = withEnds(
      roll,
      { costs },
      {
        piece: roll.pick(["4-way", "8-way", "knight", randomPiece(roll, [1], 2)]),
        minimize: roll.pick(["turns", ["turns", "cost"], ["cost", "turns"], ["turns", "moves"]]),
        maxRun: roll.between(1, 4),
        ...maybe(roll, "heading", DIRECTIONS),
      },
    );
    if (problem !== null) assertAgrees(problem);
  });
});
