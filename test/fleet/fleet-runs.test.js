import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { randomPoint } from "../support/cases.js";
import { anyDice, dice, holds, openCells, randomCosts } from "../support/generate.js";
import { directionsOf } from "../support/geometry.js";
import { oracle } from "../support/oracle.js";
import { isClose } from "../support/rules.js";
import { isSameCell } from "../support/ticks.js";
import { reachable, WatchedFleet } from "../support/watched-fleet.js";
import { randomWorld, World } from "../support/worlds.js";

const keyOf = ({ x, y }) => `${x},${y}`;

function randomFleet(roll, side = 9) {
  const features = ["hexagons", "fences", "links", "tolls"].filter(() => roll.chance(0.3));
  const world = randomWorld(roll, features, side, 0.3);
  const piece = features.includes("hexagons") ? "6-way" : roll.pick(["4-way", "8-way"]);
  return new WatchedFleet(world, { piece, turnTicks: roll.between(0, 1), seed: roll.between(0, 9) });
}

function addSome(roll, watched, count, goal = () => randomPoint(roll, watched.world.map.costs)) {
  roll.list(count, () => {
    const free = openCells(watched.world.map.costs).filter((cell) => !watched.fleet.unitAt(cell));
    if (free.length > 0) watched.add(roll.pick(free), goal(), roll.pick(watched.rules.headings));
  });
}

/** One of all that a program may do between two ticks. */
function meddle(roll, watched) {
  const { world, fleet } = watched;
  const point = () => randomPoint(roll, world.map.costs);
  const unit = fleet.units.length > 0 && roll.pick(fleet.units);
  const orders = [
    () => watched.send(unit, point()),
    () => watched.send(unit, roll.pick([null, unit, roll.pick(fleet.units), roll.pick(fleet.units).goal])),
    () => fleet.hold(unit, !unit.held),
    () => fleet.hold(unit, false),
    () => fleet.remove(unit),
  ];
  roll.pick([
    () => world.edit(roll, roll.pick([1, 1, 3, 100])),
    () =>
      world.setExits(
        point(),
        directionsOf(world.map.layout).filter(() => roll.chance(0.7)),
      ),
    () => addSome(roll, watched, 1),
    ...(unit ? orders : []),
  ])();
}

test("no two units collide, and each keeps the rules, through edits, orders, holds and removals", () => {
  holds(250, anyDice, (roll) => {
    const watched = randomFleet(roll);
    addSome(roll, watched, roll.pick([1, 2, 5, 12, 40]));
    const share = roll.pick([0.1, 0.5, 1]);
    roll.list(40, () => {
      if (roll.chance(share)) roll.some(1, 3, () => meddle(roll, watched));
      for (const unit of watched.step()) {
        if (roll.chance(0.5)) watched.send(unit, randomPoint(roll, watched.world.map.costs));
      }
    });
    watched.settle(40);
  });
});

test("a unit at rest is in the state that its goal, the map and the held units call for", () => {
  let checked = 0;
  holds(250, anyDice, (roll) => {
    const watched = randomFleet(roll);
    addSome(roll, watched, roll.between(1, 5));
    roll.list(10, () => {
      meddle(roll, watched);
      watched.step();
    });
    if (watched.settle(120) === Infinity) return;
    const { rules, fleet } = watched;
    for (const unit of fleet.units.filter(({ goal, held }) => goal !== null && !held)) {
      const { goal, state } = unit;
      const isShut = (cell) => fleet.unitAt(cell)?.held && !isSameCell(cell, goal);
      const keeper = fleet.unitAt(goal);
      checked++;
      if (isSameCell(unit, goal)) expect(state).toBe("arrived");
      else if (!reachable(rules, unit).has(keyOf(goal))) expect(state).toBe("no-route");
      else if (!reachable(rules, unit, isShut).has(keyOf(goal))) expect(state).toBe("waiting");
      else expect([state, keeper?.held || keeper?.state === "arrived"]).toEqual(["waiting", true]);
    }
  });
  expect(checked).toBeGreaterThan(200);
});

test("a unit that is alone takes a best route, with each least turn priced at its ticks", () => {
  holds(300, anyDice, (roll) => {
    const watched = randomFleet(roll, 12);
    const { world, options } = watched;
    addSome(roll, watched, 1);
    const [unit] = watched.fleet.units;
    if (unit === undefined) return;
    roll.some(0, 3, () => watched.step());
    world.edit(roll, roll.between(0, 3));
    const { rules } = watched;
    const turnCost = (degrees) => (options.turnTicks * degrees * rules.headings.length) / 360;
    const question = { piece: options.piece, turnCost, heading: unit.heading, openEnds: "start" };
    const best = isSameCell(unit, unit.goal)
      ? { values: [0] }
      : oracle({ ...world.map, from: unit, to: unit.goal, options: question });
    let cost = 0;
    do {
      const ways = rules.successors(unit);
      watched.step();
      const taken = ways.filter((way) => isSameCell(way, unit) && way.heading === unit.heading);
      cost += Math.min(...taken.map((way) => way.cost));
    } while (unit.state === "moving" && watched.fleet.tick < 1000);
    expect(unit.state).toBe(best === null ? "no-route" : "arrived");
    if (best !== null) expect(isClose(cost, best.values[0]), `${cost} against ${best.values[0]}`).toBe(true);
  });
});

test("no unit is pushed to where it can't come back from, or can't reach its goal", () => {
  holds(200, anyDice, (roll) => {
    const watched = randomFleet(roll, 7);
    const { world, fleet } = watched;
    const someExits = () => directionsOf(world.map.layout).filter(() => roll.chance(0.5));
    roll.some(2, 15, () => world.setExits(randomPoint(roll, world.map.costs), someExits()));
    addSome(roll, watched, roll.between(2, 10), () => roll.chance(0.5) && randomPoint(roll, world.map.costs));
    const { rules } = watched;
    const homes = fleet.units.map((unit) =>
      unit.goal && reachable(rules, unit).has(keyOf(unit.goal)) ? unit.goal : unit,
    );
    const keys = homes.map(keyOf);
    roll.list(30, () => watched.step());
    for (const [i, unit] of fleet.units.entries()) expect(reachable(rules, unit)).toContain(keys[i]);
  });
});

test("where there is room, all units come to their goals and rest", () => {
  holds(60, anyDice, (roll) => {
    const layout = roll.pick(["square", "square", "odd-r", "even-q"]);
    const world = new World({
      costs: randomCosts(roll, 14, 14, roll.pick([0, 0.1]), roll.pick([[1], [1, 2, 5]])),
      layout,
    });
    const piece = layout === "square" ? roll.pick(["4-way", "8-way"]) : "6-way";
    const watched = new WatchedFleet(world, { piece, turnTicks: roll.between(0, 1) });
    const goals = openCells(world.map.costs);
    addSome(roll, watched, roll.between(2, 40), () => goals.splice(roll.between(0, goals.length - 1), 1)[0]);
    expect(watched.settle(400)).toBeLessThan(400);
    for (const { state } of watched.fleet.units) expect(["arrived", "no-route"]).toContain(state);
  });
});

test("units that share goals in a crowd come to rest, with one on each goal", () => {
  holds(12, anyDice, (roll) => {
    const watched = new WatchedFleet(new World({ costs: randomCosts(roll, 14, 14, 0) }), {
      piece: roll.pick(["4-way", "8-way"]),
      turnTicks: roll.between(0, 1),
    });
    addSome(roll, watched, 60);
    expect(watched.settle(300)).toBeLessThan(300);
    const { fleet } = watched;
    for (const { goal } of fleet.units) expect(fleet.unitAt(goal)).toMatchObject({ goal, state: "arrived" });
  });
});

test("a few units sort themselves out in a maze of corridors one cell wide", () => {
  const rows = readFileSync("examples/maps/maze.txt", "utf8").trim().split("\n");
  holds(16, anyDice, (roll) => {
    const watched = WatchedFleet.fromText(rows, { turnTicks: roll.between(0, 1) });
    const goals = openCells(watched.world.map.costs);
    addSome(roll, watched, 8, () => goals.splice(roll.between(0, goals.length - 1), 1)[0]);
    expect(watched.settle(500)).toBeLessThan(500);
    expect(watched.due.size).toBe(0);
  });
});

test("the same calls and seed give the same moves, and another seed gives others", () => {
  const movesOf = (seed) => {
    const roll = dice(5);
    const watched = new WatchedFleet(new World({ costs: randomCosts(roll, 12, 12, 0.1) }), { turnTicks: 1, seed });
    addSome(roll, watched, 50);
    return roll.list(30, () => {
      meddle(roll, watched);
      watched.step();
      return watched.fleet.units.map(keyOf).join(" ");
    });
  };
  expect(movesOf(1)).toEqual(movesOf(1));
  expect(movesOf(1)).not.toEqual(movesOf(2));
});
