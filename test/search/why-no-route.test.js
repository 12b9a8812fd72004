import { expect, test } from "vitest";
import { findRoute, Grid, whyNoRoute } from "../../src/index.ts";
import { withEnds } from "../support/cases.js";
import { anyDice, holds } from "../support/generate.js";
import { oracle } from "../support/oracle.js";
import { failure } from "../support/product.js";
import { isClose, rulesOf } from "../support/rules.js";
import { FEATURES, optionsFor, randomWorld } from "../support/worlds.js";

const at = (x, y) => ({ x, y });
const RULES = [
  ["one-way"],
  ["size", "size"],
  ["avoid", "avoid"],
  ["turns", "turnCost", "heading", "arrive"],
  ["runs", "minRun", "maxRun"],
];

/** The cause, and for a limit its option and least value, by the oracle. */
function expectedOf(problem) {
  const { piece, openEnds } = problem.options;
  const options = { piece, openEnds };
  const best = (more, exits = problem.exits) => oracle({ ...problem, exits, options: { ...options, ...more } });
  if (rulesOf({ ...problem, options }).goals.length === 0) return ["goal-on-wall"];
  if (!best({}, {}))
    return [best({ piece: problem.layout === "square" ? "king" : "6-way" }, {}) ? "piece" : "walled-off"];
  for (const [cause, ...names] of RULES) {
    for (const name of names) options[name] = problem.options[name];
    if (!best({})) return [cause];
  }
  for (const [name, minimize] of Object.entries({ maxCost: "cost", maxTurns: "turns", maxMoves: "moves" })) {
    const [least] = best({ minimize }).values;
    options[name] = problem.options[name];
    if (!best({})) return ["limit", name, least];
  }
  return [];
}

test("it names the first rule that leaves the oracle no route, through edits", () => {
  const seen = new Set();
  holds(150, anyDice, (roll) => {
    const features = FEATURES.filter(() => roll.chance(0.2));
    const world = randomWorld(roll, features, 6, 0.5);
    for (let round = 0; round < 2; round++, world.edit(roll, 3)) {
      const problem = withEnds(roll, world.map, optionsFor(roll, world, 0.3));
      if (problem === null) continue;
      const { from, to, options } = problem;
      const why = whyNoRoute(world.grid, from, to, options);
      const [cause, limit, least] = expectedOf(problem);
      seen.add(cause);
      expect(why?.cause).toBe(cause);
      expect(why === null).toBe(findRoute(world.grid, from, to, options)?.reached === true);
      if (cause !== "limit") continue;
      const [, name, value] = why.message.match(/^`(\w+)`.* is (\S+)\.$/);
      expect([name, isClose(Number(value), least)]).toEqual([limit, true]);
    }
  });
  expect(seen.size).toBeGreaterThanOrEqual(7);
});

test.each([
  [".#\n##", {}, "goal-on-wall", "The goal (1, 1) is on a wall."],
  [".#.\n.#.", {}, "walled-off", "The goal (2, 1) is cut off from the start by walls."],
  [".#\n#.", {}, "piece", "This piece's moves can't get there."],
  ["..\n..", { size: 2 }, "size", "The goal (1, 1) puts a piece of 2 × 2 cells on a wall or over the edge."],
  ["...", { avoid: [at(1, 0)] }, "avoid", "Every way is blocked by `avoid`."],
  ["..\n..", { turnCost: Infinity }, "turns", "Every way needs a turn that `turnCost` forbids."],
  ["..\n..", { minRun: 2 }, "runs", "Every way has a run that is shorter than `minRun`."],
  [".#.\n...", { piece: "knight", maxMoves: 0 }, "limit", "`maxMoves` is too low. The least that allows a route is 1."],
])("on %j with %j the cause is %s", (text, options, cause, message) => {
  const grid = Grid.fromText(text);
  const why = whyNoRoute(grid, at(0, 0), at(grid.width - 1, grid.height - 1), options);
  expect(why).toEqual({ cause, message: expect.stringContaining(message) });
});

test("it refuses what findRoute does", () => {
  expect(failure(() => whyNoRoute(Grid.fromText("#."), at(0, 0), at(1, 0)))).toMatch(/^START_ON_WALL/);
  expect(failure(() => whyNoRoute(new Grid(2, 1), at(0, 0), at(1, 0), { maxcost: 1 }))).toMatch(/^BAD_OPTION/);
});
