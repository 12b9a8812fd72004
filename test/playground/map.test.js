import { expect, test } from "vitest";
import { codeOf } from "../../playground/map/code.ts";
import { EXAMPLE_NAMES, makeExample } from "../../playground/map/examples/examples.ts";
import { fenced, groundFrom, kindAt, OPEN, painted, WALL } from "../../playground/map/ground.ts";
import * as layouts from "../../playground/map/layout.ts";
import { inForce } from "../../playground/map/options.ts";
import { ANGLES } from "../../playground/map/overlay.ts";
import { solveMap } from "../../playground/map/solve.ts";
import { DEFAULTS } from "../../playground/map/state.ts";
import { isByLink, lengthOf, pointOf } from "../../playground/map/trace.ts";
import { randomExits, randomPoint } from "../support/cases.js";
import { anyDice, holds } from "../support/generate.js";
import { directionsOf, HEXAGONAL, neighbour, sidesOf } from "../support/geometry.js";
import { oracle, oracleField, oracleFlow } from "../support/oracle.js";
import { groundOf, linesOf, randomPlay } from "../support/playground-cases.js";
import { isClose } from "../support/rules.js";
import { World } from "../support/worlds.js";

const solve = (state) => solveMap({ map: state.ground, query: inForce(state) });

/** The measures that a program prints. */
function run(code) {
  const measures = linesOf(code).filter((values) => values.length === 3);
  return measures.map(([turns, moves, cost]) => (turns === undefined ? null : { turns, moves, cost }));
}

/** What the page shows of a state, in the lines that its program prints. */
function shownLines(state) {
  const { searches, heat, order } = solve(state);
  const pointsOf = (trail) => Array.from({ length: lengthOf(trail) }, (_, i) => pointOf(trail, i));
  return searches.flatMap(({ trace }) => [
    [trace?.turns, trace?.moves, trace?.cost],
    ...(heat ? [[heat.count]] : []),
    ...(state.view === "tour" ? [[order]] : []),
    ...(trace?.smoothed ? [[expect.closeTo(trace.smoothed.distance, 9), pointsOf(trace.smoothed.line)]] : []),
  ]);
}

function expectBest(found, values, minimize) {
  expect(found === null).toBe(!values);
  for (const [i, value] of (values ?? []).entries()) expect(isClose(found[[minimize].flat()[i]], value)).toBe(true);
}

test("the code that is shown prints the oracle's answer, in each view", () => {
  holds(300, anyDice, (roll) => {
    const { problem, state } = randomPlay(roll) ?? {};
    if (!problem) return;
    const { options, to } = problem;
    expectBest(run(codeOf(state, true))[0], oracle(problem)?.values, options.minimize);

    const free = (degrees) => (degrees > state.sharpestTurn ? Infinity : 0);
    for (const [i, found] of run(codeOf({ ...state, view: "compare" }, true)).entries()) {
      const minimize = i === 0 ? ["cost", "turns"] : ["turns", "cost"];
      expectBest(found, oracle({ ...problem, options: { ...options, minimize, turnCost: free } })?.values, minimize);
    }

    const field = oracleField({ ...problem, options: { ...options, openEnds: options.openEnds && "start" } });
    expectBest(run(codeOf({ ...state, view: "reach" }, true))[0], field[to[0].y][to[0].x], options.minimize);

    const toGoals = { ...options, openEnds: options.openEnds && "goal", nearest: false };
    const [from] = problem.from;
    // In a flow the start is no start, so it is a wall like any other cell that is avoided.
    const costs = problem.costs.map((row, y) =>
      row.map((cost, x) => (options.avoid?.some((cell) => cell.x === x && cell.y === y) ? Infinity : cost)),
    );
    const best = oracleFlow({ ...problem, costs, from, options: toGoals });
    expectBest(run(codeOf({ ...state, view: "flow" }, true))[0], best, options.minimize);
  });
});

test("the code prints just what the page shows, in every view, with a radius and smoothing", () => {
  holds(300, anyDice, (roll) => {
    const play = randomPlay(roll);
    if (!play) return;
    const view = roll.pick(["route", "compare", "reach", "flow", "tour"]);
    const clearance = roll.pick([{}, { radius: 0.4 }, { radius: 0.06, metresPerCell: 0.1 }]);
    const layout = roll.pick([play.state.ground.layout, "square", "even-q"]);
    const state = {
      ...play.state,
      ...clearance,
      view,
      order: roll.pick(["best", "given"]),
      isRoundTrip: roll.chance(0.5),
      smooth: roll.chance(0.7),
      ground: { ...play.state.ground, layout },
    };
    const shown = shownLines(state);
    if (shown.length === 0) expect(() => run(codeOf(state, true))).toThrow("The start");
    else expect(linesOf(codeOf(state, true))).toEqual(shown);
  });
});

test.each(["square", ...HEXAGONAL])("%s cells have their neighbours", (layout) => {
  expect([layouts.directionsOf(layout), layouts.sidesOf(layout)]).toEqual([directionsOf(layout), sidesOf(layout)]);
  for (let i = 0; i < 16; i++) {
    const cell = { x: i % 4, y: i >> 2 };
    for (const side of sidesOf(layout)) {
      expect(layouts.neighbour(layout, cell, side)).toEqual(neighbour(layout, cell.x, cell.y, side));
    }
  }
});

test("the code keeps each of hundreds of costs apart", () => {
  const ground = groundFrom(300, 1, (x) => ({ cost: x + 0.5 }));
  const state = { ...DEFAULTS, ground, starts: [{ x: 0, y: 0 }], goals: [{ x: 299, y: 0 }] };
  expect(run(codeOf(state, true))).toEqual([{ turns: 0, moves: 299, cost: (299 * 300) / 2 + 299 / 2 }]);
});

test("a file's name stays a string in the code", () => {
  const name = '"); alert(`$`); //.txt';
  const town = makeExample("Town");
  const code = codeOf({ ...town, file: { ...town.ground, name, options: { walls: [4] } } }, true);
  expect(code).toContain(`loadMap(${JSON.stringify(name)}, { walls: [4] })`);
});

test("a worker that is sent only what changed answers as the oracle does for the whole map", () => {
  holds(100, anyDice, (roll) => {
    const { problem, state } = randomPlay(roll) ?? {};
    if (!problem) return;
    const options = { ...problem.options, openEnds: true, size: 1 };
    const query = inForce({ ...state, openEnds: true, size: 1 });
    const world = new World(structuredClone({ costs: problem.costs, layout: problem.layout }));
    const { map } = world;
    Object.assign(
      map,
      structuredClone({ exits: problem.exits, fences: problem.fences, links: problem.links, tolls: problem.tolls }),
    );
    let { ground } = state;
    solveMap({ map: ground, query });
    for (let edit = 0; edit < 5; edit++) {
      const [cell, other] = [0, 1].map(() => randomPoint(roll, map.costs));
      const [cost, side, isFenced] = [roll.pick([1, 4, Infinity]), roll.pick(sidesOf(map.layout)), roll.chance(0.5)];
      const ways = directionsOf(map.layout);
      const exits = roll.chance(0.3) ? randomExits(roll).filter((way) => ways.includes(way)) : undefined;
      world.setCost(cell, cost);
      world.setExits(cell, exits ?? ways);
      world.setFence(other, side, isFenced);
      if (map.links.length > 0 && roll.chance(0.5)) world.repriceLink(roll);
      else world.setLink(other, cell, 1);

      const toll = roll.pick([0, 3]);
      map.tolls = { ...map.tolls, [`${cell.x},${cell.y}`]: { [side]: toll } };

      const before = ground;
      ground = painted(ground, [cell], (kind) => ({ ...kind, cost, exits, tolls: toll ? [[side, toll]] : undefined }));
      ground = fenced(ground, [{ cell: other, side }], isFenced);
      const rows = new Map([...ground.rows.entries()].filter(([y, row]) => row !== before.rows[y]));
      const { searches } = solveMap(structuredClone({ map: { kinds: ground.kinds, rows, links: map.links }, query }));
      expectBest(searches[0].trace, oracle({ ...problem, ...map, options })?.values, options.minimize);
    }
  });
});

test("painting leaves the earlier ground as it was, and shares the rows that it doesn't touch", () => {
  const before = groundOf({ costs: [[1], [1]] });
  const cell = { x: 0, y: 1 };
  const after = painted(before, [cell, { x: 5, y: -1 }], () => WALL);
  expect([kindAt(before, cell).cost, kindAt(after, cell).cost]).toEqual([1, Infinity]);
  expect(after.rows[0]).toBe(before.rows[0]);
  expect(painted(before, [cell], () => OPEN)).toBe(before);
});

test("a map too large to draw is refused before its cells are read", () => {
  expect(() => groundFrom(5000, 5000, expect.fail)).toThrow("5000 × 5000 is too large for this page");
  expect(() => groundFrom(20_000, 1, expect.fail)).toThrow("too large for this page");
});

test.each(EXAMPLE_NAMES.filter((name) => !/fleet|squads/.test(name)))(
  "the example %s has a route, which its code prints",
  (name) => {
    const state = makeExample(name);
    expect(solve(state).searches[0].trace.reached).toBe(true);
    if (state.ground.width < 1000) expect(linesOf(codeOf(state, true))).toEqual(shownLines(state));
  },
);

test("a smoothed line's length leaves out its links, on the page and in the code", () => {
  const ground = {
    ...groundFrom(20, 5, () => OPEN),
    links: [{ from: { x: 3, y: 4 }, to: { x: 17, y: 0 }, cost: 1 }],
  };
  const state = { ...DEFAULTS, ground, starts: [{ x: 0, y: 0 }], goals: [{ x: 19, y: 0 }], smooth: true };
  expect(solve(state).searches[0].trace.smoothed.distance).toBe(5 + 2);
  expect(linesOf(codeOf(state, true))).toEqual(shownLines(state));
});

test("each example does what its note says", () => {
  const answer = (name, change) => solve({ ...makeExample(name), ...change });
  const trace = (name, change) => answer(name, change).searches[0].trace;
  const linkedAt = ({ waypoints }) =>
    pointOf(
      waypoints,
      [...Array(lengthOf(waypoints)).keys()].find((i) => isByLink(waypoints, i)),
    ).y;
  // Along the middle it is 23 across, and 1, 2, 2 and 1 round the baffles. Over the top it is 8, 4, 4 and 8.
  expect([trace("Pipe with straight runs", { minRun: undefined }).cost, trace("Pipe with straight runs").cost]).toEqual(
    [29, 47],
  );
  expect(linkedAt(trace("Two floors, with links"))).toBe(11);
  expect(linkedAt(trace("Two floors, with links", { goals: [{ x: 27, y: 3 }] }))).toBe(1);
  expect(trace("Robot in a warehouse", { radius: 0 }).distance).toBeLessThan(
    0.6 * trace("Robot in a warehouse").distance,
  );
  expect(trace("Smoothed route").smoothed.distance).toBeLessThan(0.95 * trace("Smoothed route").distance);
  expect(new Set(makeExample("A crowd and two gates").units.map(({ goal }) => goal.y))).toEqual(new Set([1, 18]));
  expect(trace("A tour of the town").cost).toBeLessThan(0.7 * trace("A tour of the town", { order: "given" }).cost);
  const { starts, goals } = makeExample("A river, with tolls");
  const [upstream, downstream] = [{}, { starts: goals, goals: starts }].map((ends) =>
    trace("A river, with tolls", ends),
  );
  expect([upstream.cost > upstream.distance * 0.8, downstream.cost < downstream.distance * 0.6]).toEqual([true, true]);
  const field = { ground: groundFrom(25, 15, () => OPEN), diagonal: 1 };
  expect(answer("Tabletop diagonals", field).heat.count).toBe(15 * 15);
});

const [WALLED, NEAR] = [3, 2].map((x) => ({ x, y: 1 }));
const CUT_OFF = "The goal (4, 1) is cut off from the start by walls.";
const TOO_DEAR = "“Most cost” is too low. The least that allows a route is 1.";
const GAP = { costs: [1, 1, 1, Infinity, 1, 1, 1].map((cost) => [cost, cost, 1, cost, cost]) };
const THROUGH_GAP = { ground: groundOf(GAP), starts: [{ x: 2, y: 1 }], goals: [{ x: 2, y: 5 }] };
test.each([
  [{}, `No route. ${CUT_OFF}`],
  [{ maxTurns: 0 }, `No route. ${CUT_OFF}`],
  [{ size: 2, minRun: 2 }, `No route. ${CUT_OFF}`],
  [{ radius: 0.6 }, `No route. ${CUT_OFF}`],
  [{ view: "compare", nearest: true }, `No route, so this is the nearest that it gets. ${CUT_OFF}`],
  [{ goals: [WALLED] }, "No route. The goal (3, 1) is on a wall."],
  [{ goals: [NEAR], avoid: [NEAR] }, "No route. The goal (2, 1) is blocked by “Avoid”."],
  [{ goals: [NEAR], radius: 1 }, "No route. The goal is in the margin that “Radius” closes."],
  [{ goals: [NEAR], maxCost: 0.5 }, `No route. ${TOO_DEAR}`],
  [{ goals: [NEAR], heading: "west", sharpestTurn: 45 }, "No route. Every way needs a turn past “Sharpest turn”."],
  [{ goals: [NEAR], minRun: 9 }, "No route. Every way has a run that is shorter than “Shortest run”."],
  [{ ...THROUGH_GAP, radius: 0.9 }, "No route. No way is wide enough for “Radius”."],
  [{ ...THROUGH_GAP, size: 2 }, "No route. No way is wide enough for a piece of 2 × 2 cells."],
  [
    { ...THROUGH_GAP, ground: groundOf({ ...GAP, exits: { "2,3": ["north"] } }) },
    "No route. Every way leaves a one-way cell in a direction that it doesn't allow.",
  ],
  [{ view: "reach", maxCost: 1 }, `5 cells are in reach, but not the goal. ${CUT_OFF}`],
  [
    { view: "reach", goals: [WALLED], openEnds: true },
    "9 cells are in reach, but not the goal. The goal (3, 1) is on a wall.",
  ],
  [{ view: "flow" }, `The flow covers 3 cells, but not the start. ${CUT_OFF}`],
  [{ view: "flow", goals: [NEAR], maxCost: 0 }, `The flow covers 1 cell, but not the start. ${TOO_DEAR}`],
  [{ view: "flow", starts: [WALLED] }, "The flow covers 3 cells, but not the start. The start is on a wall."],
  [{ view: "tour", goals: [NEAR, { x: 4, y: 1 }] }, `No route. The tour can't get to (4, 1). ${CUT_OFF}`],
  [{ starts: [WALLED] }, "The start is on a wall. Move the start, or tick “Ends may be walls”."],
  [{ view: "tour", starts: [WALLED], openEnds: true }, "The start is on a wall. Move the start."],
  [{ radius: 2 }, expect.stringMatching(/^The start is too near a wall.*“Radius”/)],
])("case %#: the want of a route gets its cause, in the page's own words", (options, verdict) => {
  const ground = groundOf({ costs: Array(3).fill([1, 1, 1, Infinity, 1]) });
  const state = { ...DEFAULTS, ground, starts: [{ x: 1, y: 1 }], goals: [{ x: 4, y: 1 }], ...options };
  expect(solve(state).verdict).toEqual(verdict);
});

test.each([{ heading: "west" }, { arrive: "north" }, { sharpestTurn: 90 }, { minRun: 2 }, { maxRun: 2 }])(
  "smoothing is set aside under %j",
  (rule) => {
    const state = { ...DEFAULTS, ground: groundFrom(5, 5, () => OPEN), starts: [], goals: [], smooth: true };
    expect([inForce(state).smooth, inForce({ ...state, ...rule }).smooth]).toEqual([true, false]);
  },
);

test("a flow under a shortest run has an arrow for each cell's own first move", () => {
  const ends = { starts: [{ x: 3, y: 0 }], goals: [{ x: 0, y: 0 }] };
  const { arrows } = solve({ ...DEFAULTS, ...ends, ground: groundFrom(4, 1, () => OPEN), view: "flow", minRun: 2 });
  const [east, west] = [1 + ANGLES / 4, 1 + (3 * ANGLES) / 4];
  expect([...arrows]).toEqual([0, east, west, west]);
});
