import { expect, test, vi } from "vitest";
import { planFleet, Timetable } from "../../src/fleet/index.ts";
import { Grid } from "../../src/index.ts";
import { anyDice, costsOfText, dice, holds } from "../support/generate.js";
import { failure, gridOfMap } from "../support/product.js";
import { reactivity } from "../support/reactive.js";
import { randomTickWorld } from "../support/timed-cases.js";
import { checkPlan, earliestArrival, hasPlan } from "../support/timed-oracle.js";
import { randomTrips } from "../support/trips.js";

const at = (x, y) => ({ x, y });
const trip = (x, y, toX, toY) => ({ from: at(x, y), to: at(toX, toY) });
const openMap = (width, height) => ({ costs: Array.from({ length: height }, () => Array(width).fill(1)) });
const sumAlone = (map, options, trips) =>
  trips.reduce((sum, { from, to, heading }) => sum + earliestArrival(map, options, [], from, to, { heading }), 0);

/** Runs a call under a clock that gains a millisecond at each reading, and gives the time that it took by that. */
function readingsOf(call) {
  let time = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => time++);
  try {
    call();
  } finally {
    clock.mockRestore();
  }
  return time;
}

test("a trip's own properties are ignored, unless one is a misspelt heading", () => {
  const plan = (extra) => planFleet(new Grid(2, 1), [{ from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, ...extra }]);
  expect(plan({ loading: true, pending: 3 }).totalTicks).toBe(1);
  expect(() => plan({ headng: "west" })).toThrow('Did you mean "heading"?');
});

test("there is a plan exactly when a search of all joint positions finds one", () => {
  holds(400, anyDice, (roll) => {
    const { world, options } = randomTickWorld(roll, 3);
    const trips = randomTrips(roll, world.map, options, roll.between(1, options.turnTicks ? 2 : 4));
    const plan = planFleet(world.grid, trips, { ...options, seed: roll.between(0, 9) });
    expect(plan !== null).toBe(hasPlan(world.map, options, trips));
    if (plan === null) return;
    checkPlan(world.map, options, trips, plan);
    expect(plan.lowerBound).toBe(sumAlone(world.map, options, trips));
  });
});

test.each([
  ["..\n..", 4],
  ["...\n#.#", 2],
  ["...\n...", 5],
  ["....\n#.##\n#.##", 3],
])("the crowded puzzle %j has a plan exactly when there is one, and for either turnTicks", (rows, units) => {
  const map = { costs: costsOfText(rows.split("\n")) };
  holds(8, anyDice, (roll) => {
    const options = { piece: roll.pick(["4-way", "8-way"]) };
    const trips = randomTrips(roll, map, options, units);
    const isPossible = hasPlan(map, options, trips);
    for (const turnTicks of [0, 1]) {
      const plan = planFleet(gridOfMap(map), trips, { ...options, turnTicks });
      expect(plan !== null).toBe(isPossible);
      if (plan !== null) checkPlan(map, { ...options, turnTicks }, trips, plan);
    }
  });
});

test("crowds get plans that keep every rule, in every kind of world and with time to improve", () => {
  let plans = 0;
  holds(40, anyDice, (roll) => {
    const { world, options } = randomTickWorld(roll, 12);
    const { map, grid } = world;
    const alone = new Timetable(grid, options);
    const isPossible = ({ from, to }) => alone.findRoute(from, to) && alone.findRoute(to, from);
    const trips = randomTrips(roll, map, options, Math.ceil(map.costs.flat().length * 0.4)).filter(isPossible);
    let plan = null;
    const call = () => {
      plan = planFleet(grid, trips, { ...options, timeLimit: 200, improveFor: roll.pick([0, 500]) });
    };
    expect(failure(() => readingsOf(call))).toMatch(/^no failure|^TIMED_OUT/);
    if (plan === null) return;
    checkPlan(map, options, trips, plan);
    plans += trips.length > 5 ? 1 : 0;
  });
  expect(plans).toBeGreaterThan(8);
});

test.each([
  { piece: "4-way", turnTicks: 0 },
  { piece: "4-way", turnTicks: 1 },
  { piece: "8-way", turnTicks: 1 },
  { piece: "6-way", turnTicks: 1 },
])("a room that is nine tenths full gets a plan with %j", (options) => {
  const map = { ...openMap(7, 7), layout: options.piece === "6-way" ? "odd-q" : "square" };
  const trips = randomTrips(dice(3), map, options, 44);
  checkPlan(map, options, trips, planFleet(gridOfMap(map), trips, options));
});

test.each([0, 1])("units reverse their order in a dead end, with turnTicks %i", (turnTicks) => {
  const map = { costs: costsOfText(["....########", "............", "....########"]) };
  const trips = Array.from({ length: 8 }, (_, i) => trip(4 + i, 1, 11 - i, 1));
  checkPlan(map, { turnTicks }, trips, planFleet(gridOfMap(map), trips, { turnTicks }));
});

test.each([0, 1])("a crowd on a grid too large for tables gets a plan, with turnTicks %i", (turnTicks) => {
  const rows = ["......#......", "......#......", "......#......", ".............", "......#......", "......#......"];
  const map = { costs: costsOfText(rows) };
  const grid = Grid.from(800, 800, (x, y) => map.costs[y]?.[x] ?? Infinity);
  const trips = randomTrips(dice(4), map, {}, 45);
  const plan = planFleet(grid, trips, { turnTicks, improveFor: 20 });
  checkPlan(map, { turnTicks }, trips, plan);
  expect(plan.lowerBound).toBe(sumAlone(map, { turnTicks }, trips));
});

test("a route longer than a table can count has the right bound", () => {
  const plan = planFleet(new Grid(70_000, 2), [trip(0, 0, 69_999, 0), trip(69_999, 0, 0, 0)]);
  expect([plan.lowerBound, plan.totalTicks]).toEqual([139_998, 140_000]);
});

test("50,000 units with short trips get a plan, and one more is refused", () => {
  const trips = Array.from({ length: 50_000 }, (_, i) =>
    trip(i % 500, 3 * Math.floor(i / 500), i % 500, 3 * Math.floor(i / 500) + 2),
  );
  const grid = new Grid(500, 300);
  expect(planFleet(grid, trips, { timeLimit: Infinity }).totalTicks).toBe(100_000);
  expect(failure(() => planFleet(grid, [...trips, trip(0, 1, 1, 1)]))).toMatch(/^TOO_LARGE.*50001 trips/);
});

test("a trip that is impossible even alone gives null, on a huge grid too", () => {
  for (const side of [40, 8192]) {
    const grid = new Grid(side, side);
    for (const [x, y] of [
      [0, 1],
      [1, 0],
    ])
      grid.setCost(x, y, Infinity);
    for (const last of [trip(9, 9, 0, 0), trip(0, 0, 9, 9), trip(9, 9, 1, 0)]) {
      expect(planFleet(grid, [trip(20, 20, 30, 30), last], { timeLimit: 5000 })).toBe(null);
    }
  }
});

const crowd = openMap(12, 12);
const crowdTrips = randomTrips(dice(2), crowd, {}, 80);

test("the same seed gives the same plan whatever the clock says, and another seed another", () => {
  const planWith = (seed) => planFleet(gridOfMap(crowd), crowdTrips, { seed, timeLimit: 1e9 });
  const first = planWith(7);
  let time = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (time += 1000));
  expect(planWith(7)).toEqual(first);
  clock.mockRestore();
  expect(planWith(8)).not.toEqual(first);
});

test("improveFor lowers the total, takes its time, and ends early at the lower bound", () => {
  const totals = [];
  const [plain, longer] = [0, 5000].map((improveFor) =>
    readingsOf(() => totals.push(planFleet(gridOfMap(crowd), crowdTrips, { improveFor }).totalTicks)),
  );
  expect(totals[1]).toBeLessThan(0.95 * totals[0]);
  expect(longer - plain).toBeGreaterThanOrEqual(5000);
  expect(longer - plain).toBeLessThan(5010);
  expect(planFleet(new Grid(3, 1), [trip(0, 0, 2, 0)], { improveFor: 1e9 }).totalTicks).toBe(2);
});

test("with neither a plan nor a proof, it throws TIMED_OUT at its time limit", () => {
  // Units can't pass in a corridor, and these have far too many positions to list.
  const trips = Array.from({ length: 20 }, (_, i) => trip(i, 0, 99 - i, 0));
  const call = () => planFleet(new Grid(100, 1), trips, { timeLimit: 200 });
  expect(readingsOf(() => expect(failure(call)).toMatch(/^TIMED_OUT: .*200 ms.*`timeLimit`/))).toBeLessThan(210);
});

const go = trip(0, 0, 1, 0);
test.each([
  [go, {}, /^BAD_OPTION: The trips can't be .*an array/],
  [[go, null], {}, /^BAD_OPTION: trips\[1\]: A trip can't be null/],
  [[{ start: at(0, 0), goal: at(1, 0) }], {}, /^BAD_OPTION: trips\[0\]: .*Use \{ from, to \}/],
  [[{ from: at(0, 0) }], {}, /^BAD_POINT: trips\[0\]: The goal must be a point/],
  [[go, trip(1, 0, 9, 0)], {}, /^OUTSIDE_GRID: trips\[1\]: The goal \(9, 0\)/],
  [[trip(3, 0, 0, 0)], {}, /^START_ON_WALL: trips\[0\]: The start \(3, 0\)/],
  [[go, trip(0, 0, 2, 0)], {}, /^BAD_POINT: trips\[0\] and trips\[1\] have the same start, \(0, 0\)/],
  [[go, trip(2, 0, 1, 0)], {}, /^BAD_POINT: trips\[0\] and trips\[1\] have the same goal, \(1, 0\)/],
  [[{ ...go, heading: "up" }], {}, /^BAD_OPTION: trips\[0\]: `heading`/],
  [[{ ...go, headng: "east" }], {}, /^BAD_OPTION: trips\[0\]: Unknown "headng"/],
  [[{ ...go, startTick: 4 }], {}, /^BAD_OPTION: trips\[0\].*use a Timetable/],
  [[go], { timelimit: 5 }, /^BAD_OPTION.*"timeLimit"/],
  [[go], { timeLimit: Number.NaN }, /^BAD_OPTION: `timeLimit`/],
  [[go], { timeLimit: "5" }, /^BAD_OPTION: `timeLimit`/],
  [[go], { improveFor: Infinity }, /^BAD_OPTION: `improveFor`/],
  [[go], { improveFor: -1 }, /^BAD_OPTION: `improveFor`/],
  [[go], { seed: 0.5 }, /^BAD_OPTION: `seed`/],
  [[go], { turnTicks: 2 }, /^BAD_OPTION: `turnTicks`/],
  [[go], { piece: "6-way" }, /^BAD_PIECE/],
  [[go], () => {}, /^BAD_OPTION: Expected an object/],
])("bad call %# is refused", (trips, options, message) => {
  expect(failure(() => planFleet(Grid.fromText("...#"), trips, options))).toMatch(message);
});

test("a plan is plain data, from input behind proxies and with properties of the caller's own", () => {
  const { reactive } = reactivity();
  const plan = planFleet(reactive(new Grid(2, 1)), reactive([{ ...go, id: "fork lift" }]), reactive({ seed: 1 }));
  const stops = [at(0, 0), at(1, 0)].map((stop) => ({ ...stop, heading: "east" }));
  const routes = [{ startTick: 0, arrival: 1, stay: true, stops }];
  expect(plan).toStrictEqual({ routes, totalTicks: 1, lowerBound: 1, makespan: 1 });
  expect(planFleet(new Grid(2, 1), [])).toStrictEqual({ routes: [], totalTicks: 0, lowerBound: 0, makespan: 0 });
  expect(failure(() => planFleet(new Grid(2, 1), [go], {}, () => {}))).toMatch(/^BAD_OPTION: Unknown argument/);
});
