import { describe, expect, test } from "vitest";
import { dice } from "../support/generate.js";
import { WatchedFleet } from "../support/watched-fleet.js";

const at = (x, y) => ({ x, y });
const cellOf = ({ x, y }) => at(x, y);
const range = (length) => Array.from({ length }, (_, i) => i);
const block = (x, y, width, height) => range(width * height).map((i) => at(x + (i % width), y + Math.floor(i / width)));
const draw = (width, height, isOpen) =>
  range(height).map((y) =>
    range(width)
      .map((x) => (isOpen(x, y) ? "." : "#"))
      .join(""),
  );
const statesOf = (units) => [...new Set(units.map(({ state }) => state))].sort();

const KINDS = ["4-way", "8-way"].flatMap((piece) => [0, 1].map((turnTicks) => ({ piece, turnTicks })));

describe.each(KINDS)("$piece, with turnTicks $turnTicks", (kind) => {
  const options = { ...kind, seed: Number(process.env.SEED ?? 0) };
  const fleetOn = (...map) => WatchedFleet.fromText(draw(...map), options);

  test.each([1, 10])("two squads of 20 swap rooms through a corridor of %i cells", (length) => {
    const watched = fleetOn(14 + length, 7, (x, y) => x < 7 || x >= 7 + length || y === 3);
    const [left, right] = [block(0, 1, 4, 5), block(10 + length, 1, 4, 5)];
    for (const i of range(20)) {
      watched.add(left[i], right[i]);
      watched.add(right[i], left[i]);
    }
    expect(watched.settle(600)).toBeLessThan(600);
    expect(statesOf(watched.fleet.units)).toEqual(["arrived"]);
  });

  test("two squads of 20 swap rooms that they fill to four fifths", () => {
    const watched = fleetOn(16, 5, (x, y) => x < 5 || x > 10 || y === 2);
    const [left, right] = [block(0, 0, 4, 5), block(12, 0, 4, 5)];
    for (const i of range(20)) {
      watched.add(left[i], right[i]);
      watched.add(right[i], left[i]);
    }
    expect(watched.settle(500)).toBeLessThan(500);
    expect(statesOf(watched.fleet.units)).toEqual(["arrived"]);
  });

  test("two squads that are each sent to one cell get through a corridor and gather", () => {
    const watched = fleetOn(24, 7, (x, y) => x < 7 || x > 16 || y === 3);
    for (const y of range(6)) {
      watched.add(at(0, y), at(18, 3));
      watched.add(at(23, y), at(5, 3));
    }
    expect(watched.settle(400)).toBeLessThan(400);
    expect(watched.fleet.units.filter(({ state }) => state === "arrived")).toHaveLength(2);
    for (const { x, goal } of watched.fleet.units) expect(Math.abs(x - goal.x)).toBeLessThan(6);
  });

  test("workers keep taking turns at a mine at the end of a passage", () => {
    const watched = fleetOn(11, 7, (x, y) => x < 9 || y === 3);
    const [mine, homes] = [at(10, 3), block(0, 0, 2, 5)];
    const units = homes.map((cell) => watched.add(cell, mine));
    const served = new Set();
    for (const tick of range(700)) {
      for (const unit of watched.step()) {
        if (unit.x === mine.x && tick > 200) served.add(unit);
        watched.send(unit, unit.x === mine.x ? homes[units.indexOf(unit)] : mine);
      }
    }
    expect(served.size).toBe(10);
  });

  test.each([
    [2, 2, 2],
    [5, 5, 3],
    [4, 12, 3],
    [10, 10, 5],
  ])("%i units reverse their order in a dead end of %i, with a room of side %i", (count, length, side) => {
    const watched = fleetOn(side + length, side, (x, y) => x < side || y === 1);
    const cells = block(side + length - count, 1, count, 1);
    for (const [i, cell] of cells.entries()) watched.add(cell, cells.at(-1 - i));
    expect(watched.settle(300)).toBeLessThan(300);
    expect(statesOf(watched.fleet.units)).toEqual(["arrived"]);
  });

  test("a unit gets to the far end of a dead end that idle units fill, and they go back", () => {
    const watched = fleetOn(10, 4, (x, y) => x < 4 || y === 1);
    const cells = block(4, 1, 5, 1);
    const idle = cells.map((cell) => watched.add(cell));
    const unit = watched.add(at(0, 0), at(9, 1));
    expect(watched.settle(300)).toBeLessThan(300);
    expect([unit.state, idle.map(cellOf)]).toEqual(["arrived", cells]);
  });

  test.each([
    [5, 5],
    [3, 8],
    [9, 9],
  ])("a unit passes through a crowd at rest that is %i wide and %i deep, and the crowd closes again", (wide, deep) => {
    const watched = fleetOn(deep + 10, wide, () => true);
    const cells = block(5, 0, deep, wide);
    const crowd = cells.map((cell) => watched.add(cell));
    const unit = watched.add(at(0, wide >> 1), at(deep + 9, wide >> 1));
    expect(watched.settle(400)).toBeLessThan(400);
    expect([unit.state, statesOf(crowd), crowd.map(cellOf)]).toEqual(["arrived", ["idle"], cells]);
  });

  test("200 units sent to one cell gather round it and stand still, and take it in turn as it is left", () => {
    const watched = fleetOn(48, 32, () => true);
    const goal = at(32, 16);
    const units = block(0, 6, 10, 20).map((cell) => watched.add(cell, goal));
    expect(watched.settle(300)).toBeLessThan(300);
    const distances = units.map(({ x, y }) => Math.hypot(x - goal.x, y - goal.y));
    expect([statesOf(units), watched.due.size]).toEqual([["arrived", "waiting"], 199]);
    // The tightest diamond of 200 has a radius of 10, and the tightest square has corners as far out.
    expect(Math.max(...distances)).toBeLessThanOrEqual(12);
    for (let taken = 1; taken <= 30; taken++) {
      watched.fleet.remove(watched.fleet.unitAt(goal));
      for (let tick = 0; tick < 12 && !watched.fleet.unitAt(goal); tick++) watched.step();
      expect(watched.due.size).toBe(199 - taken);
    }
  });

  test("units that are sent on from one goal all get there and leave", () => {
    const watched = fleetOn(20, 20, () => true);
    const starts = block(0, 0, 5, 8);
    const units = starts.map((cell) => watched.add(cell, at(14, 10)));
    for (let tick = 0; tick < 600 && watched.due.size > 0; tick++) {
      for (const unit of watched.step()) if (unit.x === 14) watched.send(unit, starts[units.indexOf(unit)]);
    }
    expect(watched.settle(300)).toBeLessThan(300);
    expect(units.map(cellOf)).toEqual(starts);
  });

  test("units queue for a goal at the end of a corridor", () => {
    const watched = fleetOn(16, 6, (x, y) => x < 6 || y === 2);
    const units = block(0, 0, 4, 5).map((cell) => watched.add(cell, at(15, 2)));
    expect(watched.settle(200)).toBeLessThan(200);
    expect([watched.due.size, units.filter(({ x }) => x >= 6).length]).toEqual([19, 10]);
  });

  test("a door shuts in front of a column, and opens again", () => {
    const watched = fleetOn(30, 5, (x, y) => x > 22 || y === 2);
    const goals = block(26, 0, 2, 5);
    const units = goals.map((goal, i) => watched.add(at(i, 2), goal));
    for (const _ of range(4)) watched.step();
    watched.world.setCost(at(15, 2), Infinity);
    const cells = units.map(cellOf);
    expect(watched.settle(5)).toBe(1);
    expect([statesOf(units), units.map(cellOf)]).toEqual([["no-route"], cells]);
    watched.world.setCost(at(15, 2), 1);
    watched.step();
    expect(statesOf(units)).toEqual(["moving"]);
    expect(watched.settle(100)).toBeLessThan(100);
    expect(statesOf(units)).toEqual(["arrived"]);
  });

  test("a column keeps its pace", () => {
    const watched = fleetOn(40, 1, () => true);
    for (const x of range(10)) watched.add(at(x, 0), at(x + 30, 0));
    expect(watched.settle(100)).toBe(30);
  });

  test("units go round a held one, wait where it shuts their way, and gather where it has their goal", () => {
    const watched = fleetOn(9, 5, (x, y) => x !== 4 || y === 0 || y === 4);
    const [top, bottom] = [at(4, 0), at(4, 4)].map((cell) => watched.add(cell));
    const unit = watched.add(at(0, 0), at(8, 0));
    for (const held of [top, bottom]) watched.fleet.hold(held, true);
    expect([watched.settle(50), unit.state, cellOf(unit)]).toEqual([1, "waiting", at(0, 0)]);
    watched.fleet.hold(bottom, false);
    watched.settle(100);
    expect([unit.state, cellOf(bottom)]).toEqual(["arrived", at(4, 4)]);
    watched.send(unit, top);
    watched.settle(50);
    expect([unit.state, cellOf(unit)]).toEqual(["waiting", at(5, 0)]);
    watched.fleet.hold(top, false);
    watched.settle(50);
    expect([unit.state, top.state]).toEqual(["arrived", "idle"]);
    watched.send(unit, at(8, 4));
    watched.settle(50);
    expect(cellOf(top)).toEqual(at(4, 0));
  });

  test("a unit that can't pass an idle one comes to rest short of a goal that a held unit has", () => {
    const watched = fleetOn(14, 3, (x, y) => y === 1 || x < 2 || x > 11);
    const [held, , , unit] = [3, 4, 8, 11].map((x) => watched.add(at(x, 1)));
    watched.fleet.hold(held, true);
    watched.send(unit, held);
    expect(watched.settle(200)).toBeLessThan(200);
    expect(unit.state).toBe("waiting");
  });

  test("a unit that a wall lands on leaves it, and an idle one goes the long way back round a one-way loop", () => {
    const watched = fleetOn(6, 3, (x, y) => y !== 1 || x === 0 || x === 5);
    for (const x of range(5)) watched.world.setExits(at(x, 0), ["east"]);
    const idle = watched.add(at(2, 0));
    const unit = watched.add(at(3, 2), at(4, 0));
    watched.world.setCost(unit, Infinity);
    watched.step();
    watched.step();
    watched.step();
    watched.world.setCost(at(3, 2), 1);
    watched.send(unit, at(1, 0));
    watched.settle(50);
    watched.send(unit, at(3, 0));
    expect(watched.settle(100)).toBeLessThan(100);
    expect([unit.state, cellOf(idle)]).toEqual(["arrived", at(2, 0)]);
  });

  test("units keep off dear cells where a cheap way is near", () => {
    const watched = fleetOn(20, 9, () => true);
    const swamp = block(8, 2, 4, 7);
    for (const cell of swamp) watched.world.setCost(cell, 50);
    for (const y of [3, 5, 7]) watched.add(at(0, y), at(19, y));
    do {
      watched.step();
      expect(swamp.filter((cell) => watched.fleet.unitAt(cell))).toEqual([]);
    } while (watched.isMoving);
  });

  test("a squad takes up a shuffled formation", () => {
    const roll = dice(options.seed + 1);
    const watched = fleetOn(24, 12, () => true);
    const goals = block(14, 3, 6, 6);
    for (const cell of block(1, 3, 6, 6)) watched.add(cell, goals.splice(roll.between(0, goals.length - 1), 1)[0]);
    expect(watched.settle(400)).toBeLessThan(400);
    expect(statesOf(watched.fleet.units)).toEqual(["arrived"]);
  });
});
