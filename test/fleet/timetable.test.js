import { expect, test } from "vitest";
import { Timetable } from "../../src/fleet/index.ts";
import { Grid } from "../../src/index.ts";
import { randomPoint } from "../support/cases.js";
import { anyDice, dice, holds, openCells } from "../support/generate.js";
import { failure } from "../support/product.js";
import { reactivity } from "../support/reactive.js";
import { tickRulesOf } from "../support/ticks.js";
import { randomPatrol, randomTickWorld } from "../support/timed-cases.js";
import { checkTimedRoute, earliestArrival } from "../support/timed-oracle.js";
import { World } from "../support/worlds.js";

const at = (x, y) => ({ x, y });
const row = (...columns) => columns.map((x) => at(x, 0));
const corridor = (length, options) => new Timetable(new Grid(length, 1), options);

test("the arrival is that of a search of every cell, heading and tick, through bookings, cancellations and edits", () => {
  holds(300, anyDice, (roll) => {
    const { world, options } = randomTickWorld(roll, 6);
    const { map, grid } = world;
    const timetable = new Timetable(grid, options);
    const booked = [];
    const anywhere = () => randomPoint(roll, map.costs);
    const patrol = () => booked.push(timetable.book(randomPatrol(roll, map, options, anywhere())));
    const close = () => {
      const fromTick = roll.between(0, roll.pick([12, 40]));
      booked.push(timetable.close(anywhere(), fromTick, fromTick + roll.pick([0, 1, 2, 5, 25, Infinity])));
    };
    const cancel = () => booked.splice(roll.between(0, booked.length), 1).forEach(timetable.cancel, timetable);
    const ask = () => {
      const open = openCells(map.costs);
      if (open.length === 0) return;
      const [from, to] = [roll.pick(open), roll.chance(0.9) ? roll.pick(open) : anywhere()];
      const asked = {
        heading: roll.chance(0.5) ? roll.pick(tickRulesOf(map, options).headings) : undefined,
        startTick: roll.pick([undefined, roll.between(0, 6)]),
        stay: roll.pick([undefined, true, false, false]),
      };
      const route = timetable.findRoute(from, to, asked);
      expect(route?.arrival ?? null).toBe(earliestArrival(map, options, booked, from, to, asked));
      if (route === null) return;
      checkTimedRoute(map, options, booked, from, to, asked, route);
      if (roll.chance(0.4)) booked.push(timetable.book(route));
    };
    roll.some(5, 25, () => roll.pick([patrol, patrol, close, cancel, ask, ask, ask, () => world.edit(roll, 1)])());
  });
});

test("the arrival is the earliest in a maze, where the search changes to true distances", () => {
  const roll = dice(5);
  const world = new World({ costs: roll.list(18, () => Array(18).fill(1)) });
  world.addMaze(roll, 0.03);
  for (const options of [{ turnTicks: 0 }, { turnTicks: 1 }]) {
    const timetable = new Timetable(world.grid, options);
    const booked = [];
    for (let i = 0; i < 4; i++) {
      const [from, to, asked] = [at(i % 2 ? 17 : 0, i), at(i % 2 ? 0 : 17, 17 - i), { stay: false }];
      const route = timetable.findRoute(from, to, asked);
      expect(route?.arrival ?? null).toBe(earliestArrival(world.map, options, booked, from, to, asked));
      if (route !== null) booked.push(timetable.book(route));
    }
    expect(booked.length).toBeGreaterThan(1);
  }
});

test("a grid too large for a table of steps keeps the same rules", () => {
  holds(12, anyDice, (roll) => {
    const { world, options } = randomTickWorld(roll, 6);
    const { map, grid } = world;
    const large = Grid.from(730, 730, (x, y) => map.costs[y]?.[x] ?? Infinity, { layout: map.layout });
    for (const { x, y } of map.costs.flatMap((cells, y) => cells.map((_, x) => at(x, y)))) {
      large.setExits(x, y, grid.exitsAt(x, y));
      for (const side of grid.fencesAt(x, y)) large.setFence(x, y, side, true);
      for (const { to, cost } of grid.linksAt(x, y)) large.setLink(at(x, y), to, cost);
    }
    const [timetable, open] = [new Timetable(large, options), openCells(map.costs)];
    for (const to of open) {
      const arrival = timetable.findRoute(open[0], to)?.arrival ?? null;
      expect(arrival).toBe(earliestArrival(map, options, [], open[0], to));
    }
  });
});

test("a unit turns while it waits for a link, which keeps its heading", () => {
  const grid = Grid.fromText(".#..");
  grid.setLink(at(0, 0), at(2, 0), 1);
  const timetable = new Timetable(grid, { turnTicks: 1 });
  timetable.close(at(2, 0), 0, 3);
  expect(timetable.findRoute(at(0, 0), at(3, 0), { heading: "west" }).arrival).toBe(4);
});

test("thousands of links leave the arrival exact", () => {
  const grid = new Grid(80, 60);
  for (let y = 0; y < 60; y++) for (let x = 1; x < 80; x++) grid.setLink(at(x, y), at(0, 0), 1);
  expect(new Timetable(grid).findRoute(at(0, 59), at(0, 1)).arrival).toBe(3);
});

test("a wait of a million ticks is written out, each stop an object of its own", () => {
  const timetable = corridor(3);
  timetable.close(at(1, 0), 0, 1e6);
  const { arrival, stops } = timetable.findRoute(at(0, 0), at(2, 0));
  expect([arrival, stops.length, stops[999_999].x, stops[1e6].x]).toEqual([1_000_001, 1_000_002, 0, 1]);
  expect(stops[0]).not.toBe(stops[1]);
});

test("two long patrols of the same cells are booked, passed and cancelled", () => {
  const timetable = new Timetable(new Grid(3, 3));
  const stops = Array.from({ length: 200_000 }, (_, tick) => at([0, 1, 2, 1][tick % 4], 1));
  const guards = [0, 2].map((startTick) => timetable.book({ startTick, stops, stay: false }));
  const arrivalOn = (goal) => timetable.findRoute(at(1, 0), goal, { startTick: 100 }).arrival;
  expect([arrivalOn(at(1, 2)), arrivalOn(at(1, 1))]).toEqual([103, 200_002]);
  timetable.cancel(guards[1]);
  expect(arrivalOn(at(1, 1))).toBe(200_000);
  timetable.cancel(guards[0]);
  expect(arrivalOn(at(1, 1))).toBe(101);
});

test("a short trip, a late goal and a goal that is walled in need no search of a huge grid", () => {
  const grid = new Grid(8192, 8192);
  for (const [x, y] of [
    [0, 1],
    [1, 0],
  ])
    grid.setCost(x, y, Infinity);
  const timetable = new Timetable(grid, { turnTicks: 1 });
  timetable.close(at(4010, 4000), 0, 50_000);
  expect(timetable.findRoute(at(4000, 4000), at(4005, 4005)).arrival).toBe(11);
  expect(timetable.findRoute(at(4000, 4000), at(4010, 4000), { stay: false }).arrival).toBe(50_000);
  expect(timetable.findRoute(at(4000, 4000), at(0, 0))).toBe(null);
});

test("ticks are exact up to the last, and a route past a limit is refused", () => {
  const [timetable, last] = [corridor(3), 2 ** 31 - 1];
  timetable.close(at(1, 0), last - 10, last - 1);
  expect(timetable.findRoute(at(0, 0), at(2, 0), { startTick: last - 5 }).arrival).toBe(last);
  expect(failure(() => timetable.findRoute(at(0, 0), at(2, 0), { startTick: last - 1 }))).toMatch(
    /^TOO_LARGE.*last tick/,
  );
  timetable.close(at(1, 0), 0, 2 ** 22);
  expect(failure(() => timetable.findRoute(at(0, 0), at(2, 0)))).toMatch(/^TOO_LARGE.*4194306 stops/);
});

test("a derived grid follows its base", () => {
  const base = new Grid(3, 2);
  const timetable = new Timetable(base.derive((cost) => cost));
  base.setCost(1, 0, Infinity);
  expect(timetable.findRoute(at(0, 0), at(2, 0)).arrival).toBe(4);
});

test("a booking holds as it was when booked, and may have properties of the caller's own", () => {
  const timetable = corridor(3);
  const guard = timetable.book({ name: "east gate", stops: row(1) });
  guard.stops[0].x = 0;
  expect(timetable.findRoute(at(0, 0), at(0, 0)).arrival).toBe(0);
  expect(timetable.findRoute(at(0, 0), at(2, 0))).toBe(null);
  expect(structuredClone(guard)).toStrictEqual({ name: "east gate", stops: row(0) });
  timetable.cancel(guard);
  expect(timetable.findRoute(at(0, 0), at(2, 0)).arrival).toBe(2);
});

test.each([
  [null, /^BAD_OPTION: A booking can't be null.*findRoute gives null/],
  [row(1, 2), /^BAD_OPTION: A booking can't be \[.*\{ startTick, stops \}/],
  [{ stops: [] }, /^BAD_OPTION: `stops` can't be \[\]/],
  [{ stops: row(1, 2, 4) }, /^BAD_POINT: stops\[2\]: The booking jumps from \(2, 0\) to \(4, 0\)/],
  [{ stops: [at(1, 0), at(2, 1)] }, /^BAD_POINT: stops\[1\].*"8-way"/],
  [{ stops: row(1, 0, -1) }, /^OUTSIDE_GRID: stops\[2\]: The stop \(-1, 0\)/],
  [{ stops: [at(1, 0), undefined] }, /^BAD_POINT: stops\[1\]: The stop must be a point/],
  [{ stops: row(1, 1.5) }, /^BAD_POINT: stops\[1\].*whole numbers/],
  [{ stops: row(1), startTick: -1 }, /^BAD_OPTION: `startTick` can't be -1/],
  [{ stops: row(1), startTick: "3" }, /^BAD_OPTION: `startTick` can't be "3"/],
  [{ stops: row(1), starttick: 3 }, /^BAD_OPTION: Unknown "starttick".*"startTick"/],
  [{ stops: row(1, 2), startTick: 5, arrival: 4 }, /^BAD_OPTION: The booking runs backward in time.*Use 6/],
  [{ stops: row(1, 2), arrival: 9 }, /^BAD_OPTION: `arrival` can't be 9. Use 1/],
  [{ stops: row(1), stay: "no" }, /^BAD_OPTION: `stay` can't be "no"/],
  [{ stops: row(1, 2), startTick: 2 ** 31 - 1 }, /^TOO_LARGE.*last tick/],
  [{ stops: new Array(2 ** 22 + 1) }, /^TOO_LARGE.*2\^22/],
])("bad booking %# is refused, and nothing of it is booked", (booking, message) => {
  const timetable = new Timetable(new Grid(5, 2));
  expect(failure(() => timetable.book(booking))).toMatch(message);
  expect(timetable.findRoute(at(0, 0), at(4, 0)).arrival).toBe(4);
});

const walled = new Timetable(Grid.fromText("..#"));
test.each([
  [() => new Timetable({}), /^BAD_MAP/],
  [() => corridor(3, { turnticks: 1 }), /^BAD_OPTION.*"turnTicks"/],
  [() => corridor(3, { piece: "knight" }), /^BAD_PIECE/],
  [() => walled.findRoute(at(2, 0), at(0, 0)), /^START_ON_WALL: The start \(2, 0\) is on a wall/],
  [() => walled.findRoute(at(0, 0), at(3, 0)), /^OUTSIDE_GRID: The goal/],
  [() => walled.findRoute(at(0, 0), at(1, 0), { heading: "northeast" }), /^BAD_OPTION: `heading`/],
  [() => walled.findRoute(at(0, 0), at(1, 0), { startTick: 2 ** 31 }), /^TOO_LARGE: `startTick`/],
  [() => walled.findRoute(at(0, 0), at(1, 0), { turnTicks: 1 }), /^BAD_OPTION.*Give it to new Timetable/],
  [() => walled.findRoute(at(0, 0), at(1, 0), {}, () => {}), /^BAD_OPTION: Unknown argument a function/],
  [() => walled.book({ stops: row(0) }, { stay: false }), /^BAD_OPTION: Unknown argument/],
  [() => walled.close(at(0, 0), 5, 4), /^BAD_OPTION: The closure runs backward in time/],
  [() => walled.close(at(0, 0), 5), /^BAD_OPTION: `untilTick` can't be undefined.*Infinity/],
  [() => walled.close(at(0, 1), 0, 1), /^OUTSIDE_GRID: The closed cell/],
  [() => walled.cancel(undefined), /^BAD_OPTION: This timetable has no booking undefined/],
])("bad call %# is refused", (call, message) => {
  expect(failure(call)).toMatch(message);
});

test("an object is booked once and cancelled once, in each timetable, frozen or not", () => {
  const [one, other] = [corridor(3), corridor(3)];
  for (const guard of [{ stops: row(1) }, Object.freeze({ stops: row(1) })]) {
    [guard].forEach(one.book, one);
    expect(failure(() => one.book(guard))).toMatch(/^BAD_OPTION: This route is booked already/);
    expect(failure(() => one.cancel({ ...guard }))).toMatch(/^BAD_OPTION.*the very object/);
    expect(failure(() => other.cancel(guard))).toMatch(/^BAD_OPTION.*no booking/);
    other.book(guard);
    for (const timetable of [one, other]) timetable.cancel(guard);
    expect(failure(() => one.cancel(guard))).toMatch(/^BAD_OPTION.*no booking/);
  }
});

test("a framework sees each booking, and cancel takes an object or its proxy alike", () => {
  const { reactive, watch } = reactivity();
  const timetable = reactive(new Timetable(reactive(new Grid(3, 1))));
  const arrivals = watch(() => timetable.findRoute(reactive(at(0, 0)), at(2, 0))?.arrival);
  timetable.cancel(reactive(timetable.close(at(1, 0), 0, 5)));
  const guard = { stops: row(1) };
  timetable.book(reactive(guard));
  timetable.cancel(guard);
  expect(arrivals).toEqual([2, 6, 2, undefined, 2]);
});

test("a timetable, a route and a closure show only what is declared", () => {
  const timetable = corridor(3);
  expect(Reflect.ownKeys({ ...timetable })).toEqual([]);
  expect(Reflect.ownKeys(Timetable.prototype).sort().join(" ")).toBe("book cancel close constructor findRoute");
  expect({ ...timetable.close(at(2, 0), 1, Infinity) }).toStrictEqual({ x: 2, y: 0, fromTick: 1, untilTick: Infinity });
  const stops = row(1, 0).map((stop) => ({ ...stop, heading: "west" }));
  expect({ ...timetable.book(timetable.findRoute(at(1, 0), at(0, 0))) }).toStrictEqual({
    startTick: 0,
    arrival: 1,
    stay: true,
    stops,
  });
});
