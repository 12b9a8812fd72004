import { expect, onTestFinished, test, vi } from "vitest";
import { makeExample } from "../../playground/map/examples/examples.ts";
import { fleetCodeOf } from "../../playground/map/fleet/code.ts";
import { lookOf } from "../../playground/map/fleet/picture.ts";
import { advanceFleet } from "../../playground/map/fleet/simulation.ts";
import { run } from "../../playground/map/fleet/store.ts";
import { selection, startPlacing, startSending } from "../../playground/map/fleet/tools.ts";
import { fenced, groundFrom, OPEN, painted, WALL } from "../../playground/map/ground.ts";
import { patchOf } from "../../playground/map/kept-grid.ts";
import { inForce } from "../../playground/map/options.ts";
import { DEFAULTS } from "../../playground/map/state.ts";
import { history } from "../../playground/map/store.ts";
import { setBrush } from "../../playground/map/tools/brush.ts";
import { startStroke } from "../../playground/map/tools/strokes.ts";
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
  const states = (steps) => advance(steps).units.map(lookOf);
  expect([states(0)[1], states(5)]).toEqual(["unplaced", ["arrived", "arrived"]]);
});

test("a unit whose removal is undone comes back where it stood", () => {
  const start = makeExample("Two squads in a corridor");
  const advance = startRun(start);
  const [{ x, y }] = advance(100).units;
  advance(1, ({ units }) => ({ units: units.slice(1) }));
  const story = advance(1, () => start);
  expect(story.units[0]).toMatchObject({ x, y, state: "arrived" });
  expect(linesOf(fleetCodeOf(story, true))).toEqual([[story.tick, 20, story.arrivals]]);
});

/** Opens 6 × 6 cells with a wall at (5, 0), and units in the top row at these columns. */
function openFleet(...columns) {
  const ground = painted(
    groundFrom(6, 6, () => OPEN),
    [at(5, 0)],
    () => WALL,
  );
  const units = columns.map((x) => ({ id: 1000 + x, ...at(x, 0) }));
  history.restart({ ...DEFAULTS, view: "fleet", ground, starts: [], goals: [], units });
}

/** Presses or drags with "Send", and gives the columns of the units' goals. */
function send(from, to = from) {
  const order = startSending(from, {});
  order.move(to);
  order.end();
  return history.state.units.map(({ goal }) => goal?.x).join("");
}

test("units are placed by a stroke, and sent all at once, by a selection or by a drag", () => {
  openFleet();
  startPlacing(at(0, 0), {}).move(at(3, 0));
  startPlacing(at(3, 0), {});
  expect([send(at(5, 5)), send(at(1, 0), at(4, 4))]).toEqual(["555", "545"]);
  expect([send(at(1, 2), at(4, 0)), selection.value.size, send(at(3, 3))]).toEqual(["545", 2, "533"]);
  for (const x of [0, 2, 1, 2]) send(at(x, 0));
  expect(send(at(1, 5))).toBe("113");
});

test("units that are pressed and sent in turn keep their own orders, which a press on a wall leaves alone", () => {
  openFleet(0, 1);
  const presses = [at(0, 0), at(3, 3), at(1, 0), at(4, 4), at(5, 0)];
  expect(presses.map((cell) => send(cell))).toEqual(["", "3", "3", "34", "34"]);
});

test("a press takes a gliding unit where it is drawn, and doesn't send the fleet there", () => {
  openFleet(0, 1);
  const units = history.state.units.map(({ id, x }) => ({ id, ...at(x + 1, 0), from: at(x, 0) }));
  vi.spyOn(performance, "now").mockReturnValue(10);
  vi.spyOn(run, "answer", "get").mockReturnValue({ units, tickedAt: 0 });
  onTestFinished(() => vi.restoreAllMocks());
  const taken = (x) => {
    selection.value = new Set();
    return [send(at(x, 0)), ...selection.value];
  };
  expect([0, 1, 2].map(taken)).toEqual([1000, 1001, 1001].map((id) => ["", id]));
});

test("a new unit isn't taken for the last one that was removed", () => {
  openFleet(4);
  startPlacing(at(4, 0), {});
  startPlacing(at(0, 0), {});
  expect(history.state.units[0].id).toBeGreaterThan(1004);
});

test("erasing a wall keeps the unit that it covered", () => {
  openFleet(4, 5);
  setBrush({ tool: "erase" });
  startStroke(at(5, 0), {})(at(4, 0));
  expect(history.state.units).toMatchObject([at(5, 0)]);
});
