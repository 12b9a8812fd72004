import { expect, test } from "vitest";
import { Fleet } from "../../src/fleet/index.ts";
import { Grid } from "../../src/index.ts";
import { failure } from "../support/product.js";
import { reactivity } from "../support/reactive.js";

const at = (x, y) => ({ x, y });
const run = (fleet, ticks) => Array.from({ length: ticks }, () => fleet.step());

test("a new unit is idle and faces east, or south where there is no east", () => {
  const unit = new Fleet(new Grid(3, 3)).add({ x: 1, y: 2, note: "the caller's own" });
  expect({ ...unit }).toEqual({ x: 1, y: 2, heading: "east", goal: null, state: "idle", held: false });
  expect(new Fleet(new Grid(3, 3, { layout: "odd-q" })).add(at(0, 0)).heading).toBe("south");
});

test("a unit turns a tick at a time, arrives once, and arrives again if sent to where it stands", () => {
  const fleet = new Fleet(new Grid(3, 1), { turnTicks: 1 });
  const unit = fleet.add(at(2, 0));
  fleet.send(unit, at(0, 0));
  expect([unit.state, unit.goal]).toEqual(["moving", at(0, 0)]);
  expect(run(fleet, 6)).toEqual([[], [], [], [unit], [], []]);
  expect([unit.x, unit.heading, unit.state, fleet.tick]).toEqual([0, "west", "arrived", 6]);
  fleet.send(unit, unit);
  expect(run(fleet, 2)).toEqual([[unit], []]);
});

test("an order that is repeated each tick changes no move", () => {
  const movesOf = (repeats) => {
    const fleet = new Fleet(new Grid(8, 3), { turnTicks: 1 });
    const units = [at(0, 1), at(7, 1)].map((cell) => fleet.add(cell));
    return Array.from({ length: 8 }, (_, tick) => {
      for (const [i, unit] of units.entries()) if (repeats || tick === 0) fleet.send(unit, at(7 - 7 * i, 1));
      fleet.step();
      return JSON.stringify(units);
    });
  };
  expect(movesOf(true)).toEqual(movesOf(false));
});

test("a write to a unit changes nothing, and the next step undoes it", () => {
  const fleet = new Fleet(new Grid(3, 1));
  const unit = fleet.add(at(0, 0));
  fleet.send(unit, at(2, 0));
  Object.assign(unit, { x: 2, held: true, goal: null });
  fleet.step();
  expect(unit).toMatchObject({ x: 1, held: false, goal: at(2, 0), state: "moving" });
});

test("an 8-way unit steps between two held ones that stand corner to corner", () => {
  const fleet = new Fleet(new Grid(4, 2), { piece: "8-way" });
  for (const cell of [at(2, 0), at(1, 1)]) fleet.hold(fleet.add(cell), true);
  const unit = fleet.add(at(0, 0));
  fleet.send(unit, at(3, 1));
  expect(run(fleet, 3)).toEqual([[], [], [unit]]);
});

test("the list of units keeps its order, and can be walked while they are removed", () => {
  const fleet = new Fleet(new Grid(4, 1));
  const units = [0, 1, 2].map((x) => fleet.add(at(x, 0)));
  fleet.remove(units[0]);
  const last = fleet.add(at(3, 0));
  expect(fleet.units.map(({ x }) => x)).toEqual([1, 2, 3]);
  expect([at(0, 0), at(3, 0), at(9, 9)].map((cell) => fleet.unitAt(cell))).toEqual([undefined, last, undefined]);
  fleet.units.forEach(fleet.remove, fleet);
  expect([fleet.units, fleet.step()]).toEqual([[], []]);
});

test("bad calls name their cause, and leave the fleet as it was", () => {
  const movesOf = (misuse) => {
    const grid = Grid.fromText("....#\n.....\n.....");
    const fleet = new Fleet(grid, { turnTicks: 1 });
    const [unit, other, gone] = [at(0, 0), at(4, 1), at(2, 2)].map((cell) => fleet.add(cell));
    fleet.remove(gone);
    fleet.send(unit, at(4, 2));
    fleet.send(other, at(0, 0));
    misuse({ fleet, unit, gone, foreign: new Fleet(grid).add(at(0, 0)) });
    return run(fleet, 10).map(() => JSON.stringify(fleet.units));
  };
  const misuse = ({ fleet, unit, gone, foreign }) => {
    const calls = [
      [() => fleet.add(at(4, 0)), /^START_ON_WALL: .*\(4, 0\).* wall/],
      [() => fleet.add(at(0, 0)), /^BAD_POINT: .*\(0, 0\).* another stands/],
      [() => fleet.add(at(5, 0)), /^OUTSIDE_GRID/],
      [() => fleet.add(at(1, 1), "northeast"), /^BAD_OPTION: .*4-way.*"northeast"/],
      [() => fleet.add(at(1, 1), at(2, 2)), /^BAD_OPTION: The heading can't be/],
      [() => fleet.send(foreign, at(1, 1)), /^BAD_UNIT: .* belongs to another fleet/],
      [() => fleet.send(gone, at(1, 1)), /^BAD_UNIT: .* was removed/],
      [() => fleet.send({ ...unit }, at(1, 1)), /^BAD_UNIT: Expected a unit/],
      [() => fleet.send(undefined, at(1, 1)), /^BAD_UNIT: Expected a unit/],
      [() => fleet.send(unit), /^BAD_POINT: The goal must be a point/],
      [() => fleet.send(unit, at(0.5, 1)), /^BAD_POINT/],
      [() => fleet.send(unit, at(0, 3)), /^OUTSIDE_GRID/],
      [() => fleet.send(unit, at(1, 1), { arrive: "east" }), /^BAD_OPTION: Unknown argument/],
      [() => fleet.hold(unit), /^BAD_OPTION: .*true or false/],
      [() => fleet.remove(gone), /^BAD_UNIT/],
      [() => fleet.unitAt(1, 1), /^BAD_POINT/],
      [() => fleet.step(10), /^BAD_OPTION: .*once for each tick/],
    ];
    for (const [call, message] of calls) expect(failure(call)).toMatch(message);
  };
  expect(movesOf(misuse)).toEqual(movesOf(() => {}));
});

test.each([
  [{ piece: "knight" }, /^BAD_PIECE: .*"4-way".*"8-way"/],
  [{ piece: "6-way" }, /^BAD_PIECE: .* on squares/],
  [{ turnTicks: 2 }, /^BAD_OPTION: `turnTicks` can't be 2/],
  [{ seed: 0.5 }, /^BAD_OPTION: `seed`/],
  [{ size: 2 }, /^BAD_OPTION: Unknown "size"/],
])("the options %j are refused", (options, message) => {
  expect(failure(() => new Fleet(new Grid(2, 2), options))).toMatch(message);
});

test("a fleet may have 50,000 units, and a grid too large for it is refused", () => {
  const fleet = new Fleet(new Grid(250, 201));
  for (let i = 0; i < 50_000; i++) fleet.add(at(i % 250, Math.floor(i / 250)));
  expect(failure(() => fleet.add(at(0, 200)))).toMatch(/^TOO_LARGE: .*50,000/);
  fleet.send(fleet.units.at(-1), at(249, 200));
  expect(fleet.step()).toEqual([fleet.units.at(-1)]);
  expect(failure(() => new Fleet(new Grid(6000, 6000)))).toMatch(/^TOO_LARGE/);
});

test("a fleet follows a derived grid, and a bad answer from its function moves no unit", () => {
  const base = new Grid(5, 1);
  let answer = 1;
  const fleet = new Fleet(base.derive((cost) => (cost === 2 ? answer : cost)));
  const unit = fleet.add(at(0, 0));
  fleet.send(unit, at(4, 0));
  answer = -1;
  base.setCost(3, 0, 2);
  expect(failure(() => fleet.step())).toMatch(/^BAD_MAP/);
  answer = Infinity;
  fleet.step();
  expect([fleet.tick, unit.x, unit.state]).toEqual([1, 0, "no-route"]);
});

test("a fleet works behind a proxy, which sees each step", () => {
  const { reactive, watch } = reactivity();
  const fleet = reactive(new Fleet(reactive(new Grid(3, 1))));
  fleet.send(fleet.add(at(0, 0)), reactive(at(2, 0)));
  const seen = [];
  watch(() => seen.push(fleet.units[0].x));
  run(fleet, 2);
  expect(seen).toEqual([0, 1, 2]);
});
