// Small maps with hexagons, fences, links, tolls and lengths, alone and mixed, under all the options.
import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { flowTo, reach } from "../../../src/index.ts";
import { assertAgrees, explained, runs } from "../../support/agree.js";
import { withEnds, withGoals, withStarts } from "../../support/cases.js";
import { assertField } from "../../support/field.js";
import { byFlood, FLOODS } from "../../support/floods.js";
import { assertCells, assertFlow, unitsOf } from "../../support/flow.js";
import { anyDice, holds, randomCosts } from "../../support/generate.js";
import { directionsOf } from "../../support/geometry.js";
import { oracle, oracleField } from "../../support/oracle.js";
import { assertBest, overflowLog, partOptions, plannerFor } from "../../support/planners.js";
import { gridOfMap } from "../../support/product.js";
import { FEATURES, optionsFor, randomWorld, World } from "../../support/worlds.js";

/** With few options the fast algorithms run, and with many the general ones. */
const anyShare = (roll) => roll.pick([0.03, 0.1, 0.1, 0.3, 0.5]);

const routesOf = (field, routeAt) => field.cells().map((point) => routeAt(point).cells());

describe.each([
  ...FEATURES.map((feature) => [feature, () => [feature]]),
  ["mixes of all five", (roll) => FEATURES.filter((feature) => roll.chance(feature === "hexagons" ? 0.3 : 0.75))],
])("with %s", (_, featuresOf) => {
  const worldOf = (roll, side) => randomWorld(roll, featuresOf(roll), side, 0.25);

  test("every algorithm agrees with the oracle, with edits between queries", () => {
    const before = runs.labelSearch;
    holds(45, anyDice, (roll) => {
      const world = worldOf(roll, 7);
      const first = optionsFor(roll, world, anyShare(roll));
      // The same options come again, to meet the tables that the edits have made stale.
      for (const options of [first, first, optionsFor(roll, world, anyShare(roll))]) {
        const problem = withEnds(roll, world.map, options);
        if (problem) assertAgrees(problem, world.grid);
        world.edit(roll, roll.between(1, 5));
      }
    });
    expect(runs.labelSearch - before).toBeGreaterThan(50);
  });

  test("a planner agrees with the oracle, with edits between queries", () => {
    holds(30, anyDice, (roll) => {
      const world = worldOf(roll, 8);
      const [prepared] = partOptions(optionsFor(roll, world, 0.3));
      if (roll.chance(0.8)) prepared.minimize = roll.pick(["cost", "cost", ["cost", "turns"]]);
      const plan = plannerFor(world.grid, prepared);
      roll.list(4, () => {
        const problem = withEnds(roll, world.map, { ...optionsFor(roll, world, roll.pick([0, 0.15])), ...prepared });
        if (problem) explained(problem, "planner", () => assertBest(problem, plan(problem), oracle(problem)));
        world.edit(roll, roll.between(0, 4));
      });
    });
  });

  test("reach agrees with the oracle from each flood, and keeps its answers through edits", () => {
    holds(30, anyDice, (roll) => {
      const world = worldOf(roll, 6);
      const options = optionsFor(roll, world, anyShare(roll));
      roll.list(2, () => {
        const problem = withStarts(roll, structuredClone(world.map), options);
        if (problem === null) return;
        const flood = (grid = world.grid) => reach(grid, problem.from, problem.options);
        const fields = [["reach", flood()], ...FLOODS.map((name) => [name, byFlood(name, flood)])];
        world.edit(roll, roll.between(1, 5));
        const expected = oracleField(problem);
        for (const [name, field] of fields) {
          if (field) explained(problem, name, () => assertField(problem, field, expected));
        }
        const [kept, fresh] = [fields[0][1], flood(gridOfMap(problem))].map((field) => routesOf(field, field.routeTo));
        explained(problem, "a fresh grid", () => assert.deepEqual(kept, fresh));
      });
    });
  });

  test("flowTo agrees with the oracle from each flood, leads to a goal, and keeps its answers through edits", () => {
    holds(20, anyDice, (roll) => {
      const world = worldOf(roll, 4);
      const options = optionsFor(roll, world, anyShare(roll));
      roll.list(2, () => {
        const problem = withGoals(roll, structuredClone(world.map), options, 0.2);
        if (problem === null) return;
        const flood = (grid = world.grid) => flowTo(grid, problem.to, problem.options);
        const flows = [["flowTo", flood()], ...FLOODS.map((name) => [name, byFlood(name, flood)])];
        world.edit(roll, roll.between(1, 5));
        const units = unitsOf(problem, undefined, [undefined, roll.pick(directionsOf(problem.layout))]);
        for (const [name, flow] of flows.filter(([, flow]) => flow)) {
          explained(problem, name, () => {
            assertFlow(flow, units);
            assertCells(flow, units);
          });
        }
        const [kept, fresh] = [flows[0][1], flood(gridOfMap(problem))].map((flow) => routesOf(flow, flow.routeFrom));
        explained(problem, "a fresh grid", () => assert.deepEqual(kept, fresh));
      });
    });
  });
});

test("a piece of any size keeps off fences, takes links and pays tolls, through few edits and more than the log holds", () => {
  holds(15, anyDice, (roll) => {
    const size = roll.between(2, 6);
    const costs = randomCosts(roll, size + roll.between(1, 4), size + roll.between(1, 4), 0);
    const world = new World({ costs }, ["fences", "links", "tolls"]);
    const options = { piece: roll.pick(["4-way", "4-way", "8-way", "king"]), size, openEnds: roll.chance(0.3) };
    roll.list(3, () => {
      world.edit(roll, roll.between(1, 3));
      if (roll.chance(0.3)) overflowLog(world.grid);
      const problem = withStarts(roll, world.map, options);
      if (problem === null) return;
      explained(problem, "reach", () => assertField(problem, reach(world.grid, problem.from, problem.options)));
    });
  });
});

test("following `next` arrives from each flood, through cycles of free links", () => {
  holds(60, anyDice, (roll) => {
    const world = randomWorld(roll, roll.pick([[], [], ["hexagons"], ["fences"]]), 4, 0.2);
    world.addLinks(roll, roll.between(1, 8), [0]);
    for (const { from, to } of world.map.links) if (roll.chance(0.5)) world.setLink(to, from, 0);
    const minimize = roll.pick(["cost", "turns", "turns", ["cost", "turns"], ["turns", "cost"]]);
    const problem = withGoals(roll, world.map, { ...optionsFor(roll, world, 0.1), minimize }, 0.2);
    if (problem === null) return;
    const units = unitsOf(problem, undefined, [undefined, roll.pick(directionsOf(problem.layout))]);
    for (const name of FLOODS) {
      const flow = byFlood(name, () => flowTo(world.grid, problem.to, problem.options));
      if (flow) explained(problem, name, () => assertFlow(flow, units));
    }
  });
});
