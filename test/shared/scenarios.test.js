import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { findRoute, prepare } from "../../src/index.ts";
import { gridOf } from "../support/product.js";
import { dataPath, movingAiCosts, readScenarios } from "../support/shared-data.js";
import { walk } from "../support/walk.js";

const files = readdirSync(dataPath("movingai")).filter((name) => name.endsWith(".scen"));
const options = { piece: "8-way" };

test("the scenario files hold 17,919 queries", () => {
  expect(files.flatMap(readScenarios)).toHaveLength(17_919);
});

test.each(files)("%s: every published distance matches, prepared or not, and every route can be walked", (file) => {
  const scenarios = readScenarios(file);
  const costs = movingAiCosts(`movingai/${basename(scenarios[0].map)}`);
  const grid = gridOf(costs);
  const planner = prepare(gridOf(costs), options);
  for (const { from, to, distance } of scenarios) {
    for (const route of [findRoute(grid, from, to, options), planner.findRoute(from, to)]) {
      // Where there is no route, the files give 0.
      assert(Math.abs((route?.distance ?? 0) - distance) <= 0.01, JSON.stringify({ from, to, distance }));
      if (route) walk({ costs, from, to, options }, route);
    }
  }
});
