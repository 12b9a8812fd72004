import { expect, test } from "vitest";
import { makeExample } from "../../playground/map/examples/examples.ts";
import { fleetCodeOf } from "../../playground/map/fleet/code.ts";
import { advanceFleet } from "../../playground/map/fleet/simulation.ts";
import { selection, startPlacing, startSending } from "../../playground/map/fleet/tools.ts";
import { fenced, groundFrom, OPEN, painted, WALL } from "../../playground/map/ground.ts";
import { patchOf } from "../../playground/map/kept-grid.ts";
import { inForce } from "../../playground/map/options.ts";
import { DEFAULTS } from "../../playground/map/state.ts";
import { history } from "../../playground/map/store.ts";
import { randomPoint } from "../support/cases.js";
import { anyDice, holds } from "../support/generate.js";
import { sidesOf } from "../support/geometry.js";
import { linesOf, randomPlay } from "../support/playground-cases.js";

/** Starts a fleet as the page does. Gives a function that applies a change, takes some steps, and tells the story. */
function startRun(start) {
  let state = start;
  let tick = advanceFleet({ map: start.ground, query: inForce(start), steps: false });
  let script = tick.calls;
  return (steps, change = () => ({})) => {
    let known = state;
    state = { ...state, ...change(state) };
    for (let i = 0; i <= steps; i++, known = state) {
      tick = advanceFleet(
        structuredClone({ map: patchOf(state.ground, known.ground), query: inForce(state), steps: i > 0 }),
      );
      script += tick.calls;
    }
    return { ...tick, start, script };
  };
}

const at = (x, y) => ({ x, y });
const placesOf = (units) => units.map(({ x, y, heading }) => `${x},${y} ${heading}`).sort();

test("the code makes the page's moves, whatever is painted, placed and ordered on the way", () => {
  holds(100, anyDice, (roll) => {
    const { problem, state } = randomPlay(roll) ?? {};
    if (!problem) return;
    const advance = startRun({ ...state, view: "fleet", turnsSlowly: roll.chance(0.5), shuttles: roll.chance(0.5) });
    const cell = () => randomPoint(roll, problem.costs);
    let id = 100;
    const changes = [
      ({ ground }) => ({
        ground: painted(ground, [cell()], () => roll.pick([OPEN, WALL, { cost: 1, tolls: [["east", 2]] }])),
      }),
      ({ ground }) => ({ ground: fenced(ground, [{ cell: cell(), side: roll.pick(sidesOf(ground.layout)) }], true) }),
      ({ units }) => ({ units: [...units, { id: id++, ...cell(), goal: cell() }] }),
      ({ units }) => ({ units: units.slice(1) }),
      ({ units }) => ({ units: units.map((unit) => ({ ...unit, goal: roll.pick([unit.goal, cell(), undefined]) })) }),
    ];
    const story = roll.list(6, () => advance(roll.between(0, 4), roll.pick(changes))).at(-1);
    const placed = story.units.filter(({ state }) => state !== "unplaced");
    const [figures, [units]] = linesOf(`${fleetCodeOf(story, true)}console.log(fleet.units);`);
    expect([figures, placesOf(units)]).toEqual([[story.tick, placed.length, story.arrivals], placesOf(placed)]);
  });
});

test.each([false, true])("the two squads pass each other and come to rest, with slow turns %s", (turnsSlowly) => {
  const { units, arrivals, isAtRest } = startRun({ ...makeExample("Two squads in a corridor"), turnsSlowly })(400);
  expect([new Set(units.map(({ state }) => state)), arrivals, isAtRest]).toEqual([new Set(["arrived"]), 20, true]);
});

test("the warehouse's robots keep arriving, and less often with slow turns", () => {
  const [quick, slow] = [false, true].map((turnsSlowly) =>
    startRun({ ...makeExample("A fleet in a warehouse"), turnsSlowly })(200),
  );
  expect([quick.units.some(({ state }) => /unplaced|no-route/.test(state)), quick.isAtRest]).toEqual([false, false]);
  expect(slow.recent.reduce((sum, count) => sum + count)).toBeGreaterThan(30);
  expect(quick.arrivals).toBeGreaterThan(slow.arrivals);
});

test("a unit whose cell is taken comes on once it is free", () => {
  const units = [0, 1].map((id) => ({ id, ...at(0, 0), goal: at(2 - id, 0) }));
  const advance = startRun({
    ...DEFAULTS,
    view: "fleet",
    ground: groundFrom(3, 1, () => OPEN),
    starts: [],
    goals: [],
    units,
  });
  const states = (steps) => advance(steps).units.map(({ state }) => state);
  expect([states(0)[1], states(5)]).toEqual(["unplaced", ["arrived", "arrived"]]);
});

test("units are placed by a stroke, and sent all at once, by a selection or by a drag", () => {
  history.restart({ ...DEFAULTS, view: "fleet", ground: groundFrom(6, 6, () => OPEN), starts: [], goals: [] });
  startPlacing(at(0, 0), {}).move(at(3, 0));
  startPlacing(at(3, 0), {});
  const send = (from, to = from) => {
    const order = startSending(from, {});
    order.move(to);
    order.end();
    return history.state.units.map(({ goal }) => goal?.x).join("");
  };
  expect([send(at(5, 5)), send(at(1, 0), at(4, 4))]).toEqual(["555", "545"]);
  expect([send(at(1, 2), at(4, 0)), selection.value.size, send(at(3, 3))]).toEqual(["545", 2, "533"]);
  expect([send(at(2, 0)), send(at(0, 0)), send(at(1, 5))]).toEqual(["533", "533", "113"]);
});
