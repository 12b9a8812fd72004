import { expect, test } from "vitest";
import { codeOf } from "../../playground/map/code.ts";
import { EXAMPLES, makeExample } from "../../playground/map/examples.ts";
import { groundFrom, kindAt, OPEN, painted, WALL } from "../../playground/map/ground.ts";
import { readMapFiles } from "../../playground/map/read-files.ts";
import { BY_CONTENT, mapOptionsOf } from "../../playground/map/reading.ts";
import { solveMap } from "../../playground/map/solve.ts";
import { DEFAULTS } from "../../playground/map/state.ts";
import { verdictOn } from "../../playground/map/verdict.ts";
import * as turnwise from "../../src/index.ts";
import { randomExits, randomPoint } from "../support/cases.js";
import { pgm, ROS } from "../support/files.js";
import { anyDice, holds } from "../support/generate.js";
import { oracle, oracleField } from "../support/oracle.js";
import { groundOf, randomPlay } from "../support/playground-cases.js";
import { isClose } from "../support/rules.js";

/** Runs a program that the page shows, with only the names that it imports. Gives the measures that it prints. */
function run(code) {
  const [line, names] = /^import (\{.*\}) from "turnwise";/.exec(code);
  const printed = [];
  const log = (turns, moves, cost) => printed.push(turns === undefined ? null : { turns, moves, cost });
  new Function(names, "console", code.replace(line, ""))(turnwise, { log });
  return printed;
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
  });
});

test("the code keeps each of hundreds of costs apart", () => {
  const ground = groundFrom(300, 1, (x) => ({ cost: x + 0.5 }));
  const state = { ...DEFAULTS, ground, starts: [{ x: 0, y: 0 }], goals: [{ x: 299, y: 0 }] };
  expect(run(codeOf(state, true))).toEqual([{ turns: 0, moves: 299, cost: (299 * 300) / 2 + 299 / 2 }]);
});

test("a file's name stays a string in the code", () => {
  const name = '"); alert(`$`); //.txt';
  const code = codeOf({ ...makeExample("Town"), file: { name, options: { walls: [4] } } }, true);
  expect(code).toContain(`loadMap(${JSON.stringify(name)}, { walls: [4] })`);
});

test("a worker that is sent only changed rows answers as the oracle does for the whole map", async () => {
  const rounds = [];
  holds(60, anyDice, (roll) => {
    const { problem, state } = randomPlay(roll) ?? {};
    if (!problem) return;
    const options = { ...problem.options, openEnds: true, size: 1 };
    let { costs, exits } = problem;
    let { ground, ...query } = { ...state, openEnds: true, size: 1 };
    rounds.push([
      { map: ground, query },
      { ...problem, options },
    ]);
    for (let edit = 0; edit < 5; edit++) {
      const { x, y } = randomPoint(roll, costs);
      const kind = { cost: roll.pick([1, 4, Infinity]), exits: roll.chance(0.3) ? randomExits(roll) : undefined };
      ground = painted(ground, [{ x, y }], kind);
      costs = costs.with(y, costs[y].with(x, kind.cost));
      exits = { ...exits, [`${x},${y}`]: kind.exits };
      const map = { kinds: ground.kinds, rows: new Map([[y, ground.rows[y]]]) };
      rounds.push([
        { map, query },
        { ...problem, costs, exits, options },
      ]);
    }
  });
  for (const [message, problem] of rounds) {
    const { searches } = await solveMap(structuredClone(message));
    expectBest(searches[0].trace, oracle(problem)?.values, problem.options.minimize);
  }
});

test("painting leaves the earlier ground as it was, and shares the rows that it doesn't touch", () => {
  const before = groundOf({ costs: [[1], [1]] });
  const cell = { x: 0, y: 1 };
  const after = painted(before, [cell, { x: 5, y: -1 }], WALL);
  expect([kindAt(before, cell).cost, kindAt(after, cell).cost]).toEqual([1, Infinity]);
  expect(after.rows[0]).toBe(before.rows[0]);
  expect(painted(before, [cell], OPEN)).toBe(before);
});

test("a map too large to draw is refused before its cells are read", () => {
  expect(() => groundFrom(5000, 5000, expect.fail)).toThrow("5000 × 5000 is too large for this page");
  expect(() => groundFrom(20_000, 1, expect.fail)).toThrow("too large for this page");
});

test.each(Object.keys(EXAMPLES))("the example %s has a route", async (name) => {
  const { ground, ...query } = makeExample(name);
  const { searches } = await solveMap({ map: ground, query: { ...query, view: "route" } });
  expect(searches[0].trace.reached).toBe(true);
});

test("a legend is typed as values, ranges and pairs", () => {
  expect(mapOptionsOf({ ...BY_CONTENT, walls: "4, 54-56 #", costs: "2-3=5,~=0.5, ==2" })).toEqual({
    walls: [4, 54, 55, 56, "#"],
    costs: { 2: 5, 3: 5, "~": 0.5, "=": 2 },
  });
  expect(() => mapOptionsOf({ ...BY_CONTENT, costs: "2:5" })).toThrow("Give pairs such as");
  expect(() => mapOptionsOf({ ...BY_CONTENT, open: "1-9999999999" })).toThrow("must rise, by at most");
});

test.each([
  [{}, "No route."],
  [{ maxTurns: 0 }, "No route within the limits."],
  [{ size: 2 }, "No route: a piece of 2 × 2 cells doesn't fit at the goal."],
  [{ goals: [{ x: 1, y: 0 }] }, "No route: the goal is on a wall."],
  [{ goals: [{ x: 1, y: 0 }], openEnds: true }, "No route."],
  [{ goals: [{ x: 1, y: 0 }], openEnds: true, view: "reach" }, "No route: the goal is on a wall."],
])("with %j, the want of a route is put as %j", (options, verdict) => {
  const ground = groundOf({ costs: [[1, Infinity, 1]] });
  expect(verdictOn(null, { ...DEFAULTS, goals: [{ x: 2, y: 0 }], ...options }, ground)).toBe(verdict);
});

test("maps that were given but not opened are mentioned, and a map's own picture isn't one", async () => {
  const read = (files) =>
    readMapFiles({ files: Object.entries(files).map(([name, content]) => new File([content], name)), options: {} });
  const ros = { "floor.yaml": ROS, "floor.pgm": pgm(254, 0, 254, 254, 254, 254) };
  const several = [expect.stringContaining("more than one map")];
  expect((await read(ros)).warnings).toEqual([]);
  expect((await read({ ...ros, "a.txt": "S.G" })).warnings).toEqual(several);
  expect((await read({ "a.txt": "S.G", "b.txt": "G.S" })).warnings).toEqual(several);
  await expect(read({ "a.map.scen": "version 1" })).rejects.toThrow("a list of queries");
});
