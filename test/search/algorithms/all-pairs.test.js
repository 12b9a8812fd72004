// These searches prune by rules that hold for some best route alone, so a flaw may show in just one pair of cells.
// Most of the maps here are plain, with patches of other costs and a few tolls, exits, fences and links.

import assert from "node:assert/strict";
import { describe, test } from "vitest";
import { cornerSearch, solveByCorners } from "../../../src/search/algorithms/corner-search/corner-search.ts";
import { corridorWalk, walkCorridors } from "../../../src/search/algorithms/corridor-walk/corridor-walk.ts";
import { headingSearch } from "../../../src/search/algorithms/heading-search/heading-search.ts";
import { jumpSearchWith } from "../../../src/search/algorithms/jump-search/jump-search.ts";
import { labelSearch } from "../../../src/search/algorithms/label-search/label-search.ts";
import { answer } from "../../../src/search/find-route.ts";
import { LandmarkGraph } from "../../../src/search/planner/graph.ts";
import { LandmarkChooser } from "../../../src/search/planner/heuristic.ts";
import { Landmarks } from "../../../src/search/planner/landmarks.ts";
import { searchByLookahead } from "../../../src/search/planner/lookahead-search.ts";
import { PASS } from "../../../src/search/problem/algorithm.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { assertValues, explained } from "../../support/agree.js";
import { randomExits, randomPoint } from "../../support/cases.js";
import { anyDice, holds, openCells, randomCosts } from "../../support/generate.js";
import { oracleField } from "../../support/oracle.js";
import { gridOfMap } from "../../support/product.js";
import { COMPASS } from "../../support/rules.js";
import { walk } from "../../support/walk.js";

const NEVER_PASSES = { handles: -1, solve: () => assert.fail("The algorithm passed") };
const SIDES = ["north", "east", "south", "west"];

/** Makes a few edits of these kinds to a map, and to its grid if it has one yet. */
function edit(roll, map, kinds, grid) {
  const { costs, palette } = map;
  const setCost = ({ x, y }, cost) => {
    costs[y][x] = cost;
    grid?.setCost(x, y, cost);
  };
  const edits = {
    wall: (point) => setCost(point, costs[point.y][point.x] === Infinity ? palette[0] : Infinity),
    speck: (point) => setCost(point, roll.pick(palette)),
    patch({ x, y }) {
      const [cost, radius] = [roll.pick(palette), roll.between(1, 4)];
      for (const cell of openCells(costs)) if (Math.hypot(cell.x - x, cell.y - y) <= radius) setCost(cell, cost);
    },
    exit({ x, y }) {
      map.exits[`${x},${y}`] = randomExits(roll);
      grid?.setExits(x, y, map.exits[`${x},${y}`]);
    },
    fence({ x, y }) {
      const side = roll.pick(SIDES);
      map.fences[`${x},${y}`] = [...(map.fences[`${x},${y}`] ?? []), side];
      grid?.setFence(x, y, side, true);
    },
    toll({ x, y }) {
      for (const direction of roll.some(1, 4, () => roll.pick(Object.keys(COMPASS)))) {
        const toll = palette[0] * roll.pick([0, 0.5, 1, 6]);
        map.tolls[`${x},${y}`] = { ...map.tolls[`${x},${y}`], [direction]: toll };
        grid?.setToll(x, y, direction, toll);
      }
    },
    link(from) {
      const [to, cost] = [randomPoint(roll, costs), palette[0] * roll.between(1, 4)];
      const isSame = (a, b) => a.x === b.x && a.y === b.y;
      if (isSame(from, to) || map.links.some((link) => isSame(link.from, from))) return;
      map.links.push({ from, to, cost });
      grid?.setLink(from, to, cost);
    },
  };
  roll.some(1, 5, () => edits[roll.pick(kinds)](randomPoint(roll, costs)));
}

function assertAllPairs(algorithm, map, options, grid) {
  const cells = openCells(map.costs).filter(({ x, y }) => !options.avoid?.some((at) => at.x === x && at.y === y));
  for (const from of cells) {
    const field = oracleField({ ...map, from, options });
    for (const to of cells) {
      const [problem, values] = [{ ...map, from, to, options }, field[to.y][to.x]];
      explained(problem, "a pair of cells", () => {
        const route = answer(readQuery(grid, from, to, options), [algorithm, NEVER_PASSES]);
        assert.equal(route === null, values === null);
        if (route === null) return;
        walk(problem, route);
        assertValues(route, options.minimize, values);
      });
    }
  }
}

function assertThroughEdits(roll, algorithm, options, palettes) {
  const palette = roll.pick(palettes);
  const wallShare = roll.pick([0, 0.05, 0.12, 0.2, 0.3]);
  const costs = randomCosts(roll, roll.between(3, 9), roll.between(3, 8), wallShare, [palette[0]]);
  const map = { costs, palette, exits: {}, fences: {}, links: [], tolls: {} };
  const kinds = roll.some(1, 3, () =>
    roll.pick(["wall", "speck", "patch", "patch", "toll", "toll", "exit", "fence", "link"]),
  );
  const avoid = !kinds.includes("link") && roll.chance(0.25) ? roll.some(1, 3, () => randomPoint(roll, costs)) : [];
  edit(roll, map, kinds);
  const grid = gridOfMap(map);
  assertAllPairs(algorithm, map, { ...options, avoid }, grid);
  edit(roll, map, [...kinds, "wall"], grid);
  assertAllPairs(algorithm, map, { ...options, avoid }, grid);
}

const PALETTES = [
  [1, 3],
  [1, 0.5],
  [2, 1, 5],
  [1, 0.25, 1.25, 4],
];
const withDiagonal = (length, corners) => ({
  moves: [
    { dx: 1, dy: 0 },
    { dx: 1, dy: 1, length },
  ],
  corners,
});

/** For one grid and piece. Its landmarks follow edits, and may then be stale. */
function preparedSearch() {
  let chooser;
  return (problem, table) => {
    const { view, movement, turning } = problem;
    chooser ??= new LandmarkChooser(new Landmarks(view.terrain, new LandmarkGraph(movement, turning)));
    if (chooser.landmarks.follow(view.terrain) > 0) chooser.landmarks.repair(Infinity, Infinity);
    return searchByLookahead(chooser, problem, table);
  };
}

describe.each(["4-way", "8-way", "8-way-cut", "king"])("%s agrees with the oracle on every pair of cells", (piece) => {
  test.each([
    ["the jump search", () => null],
    ["a planner's jump search", preparedSearch],
  ])("by %s", (_, prepared) => {
    holds(10, anyDice, (roll) => {
      const algorithm = jumpSearchWith(prepared(), () => true);
      const other = withDiagonal(roll.pick([1, 1.5, 1.9]), roll.pick(["block", "cut", "ignore"]));
      const palettes = [...PALETTES, [0.7, 0.1, 1.3], [1, 1 + 1e-12, Math.SQRT2], [1, 1e5]];
      assertThroughEdits(roll, algorithm, { piece: piece === "king" && roll.chance(0.5) ? other : piece }, palettes);
    });
  });

  test("by the corner search", () => {
    const algorithm = { handles: cornerSearch.handles, solve: (problem) => solveByCorners(problem, () => true) };
    holds(12, anyDice, (roll) => {
      const byAngle = (flat, slope) => (degrees) => flat + (slope * degrees) / 45;
      const options = roll.pick([
        ...[0.3, 0.5, 0.7, byAngle(0, 1), byAngle(0.5, 0.5)].map((turnCost) => ({ turnCost })),
        ...(piece === "4-way" ? [{ turnCost: 3 }, { turnCost: 40 }, { minimize: ["turns", "cost"] }] : []),
        ...[0, 0, 0.5].map((turnCost) => ({ turnCost, minimize: ["cost", "turns"] })),
      ]);
      const heading = roll.chance(0.4) ? roll.pick(Object.keys(COMPASS)) : undefined;
      assertThroughEdits(roll, algorithm, { piece, heading, ...options }, PALETTES);
    });
  });
});

test("the corridor walk agrees with the oracle on every pair of cells 8-way, or passes where a diagonal step may help", () => {
  const outcomes = new Set();
  const solve = (problem) => {
    const path = walkCorridors(problem);
    outcomes.add(path === PASS);
    return path === PASS ? labelSearch.solve(problem) : path;
  };
  holds(25, anyDice, (roll) => {
    const costs = randomCosts(roll, roll.between(3, 7), roll.between(3, 6), roll.pick([0.1, 0.3, 0.4]), [1]);
    const map = { costs, palette: [1], exits: {}, fences: {}, links: [], tolls: {} };
    roll.list(roll.pick([0, 3, 8]), () => edit(roll, map, ["fence"]));
    const options = { piece: "8-way", minimize: "turns" };
    assertAllPairs({ handles: corridorWalk.handles, solve }, map, options, gridOfMap(map));
  });
  assert.equal(outcomes.size, 2);
});

test("the corridor walk agrees with the oracle on every pair of cells of long corridors, through edits", () => {
  const algorithm = { handles: corridorWalk.handles, solve: walkCorridors };
  holds(8, anyDice, (roll) => {
    const [long, isTall] = [roll.between(4, 14), roll.chance(0.5)];
    const ring = [0, 1, 2].map((y) => roll.list(long, (_, x) => (y === 1 && x > 0 && x < long - 1 ? Infinity : 1)));
    const costs = isTall ? ring[0].map((_, x) => ring.map((row) => row[x])) : ring;
    const map = { costs, palette: [1], exits: {}, fences: {}, links: [], tolls: {} };
    const [grid, kinds] = [gridOfMap(map), roll.some(1, 2, () => roll.pick(["wall", "exit", "fence"]))];
    roll.list(3, () => {
      const avoid = roll.chance(0.3) ? [randomPoint(roll, costs)] : [];
      assertAllPairs(algorithm, map, { minimize: "turns", avoid }, grid);
      edit(roll, map, kinds, grid);
    });
  });
});

test("the heading search agrees with the oracle on every pair of cells, under limits on runs", () => {
  holds(12, anyDice, (roll) => {
    const costs = randomCosts(
      roll,
      roll.between(5, 7),
      roll.between(2, 5),
      roll.pick([0, 0.15]),
      roll.pick([[1], [1, 3]]),
    );
    const map = { costs, exits: {}, fences: {}, links: [], tolls: {} };
    const minRun = roll.pick([1, 1, 2]);
    const options = {
      piece: roll.pick(["4-way", "8-way", "rook"]),
      minRun,
      maxRun: minRun + roll.between(0, 2),
      turnCost: roll.pick([0, 0, 1, (degrees) => degrees / 45]),
      minimize: roll.pick(["cost", "cost", "turns", "moves", ["cost", "turns"], ["turns", "cost"]]),
    };
    assertAllPairs(headingSearch, map, options, gridOfMap(map));
  });
});
