// The fast algorithms work on words, runs and tables, whose edges only maps larger than a few cells reach.
import { expect, test } from "vitest";
import { findRoute, flowTo, reach } from "../../../src/index.ts";
import { assertAgrees, assertValues, explained, runs } from "../../support/agree.js";
import { randomPoint } from "../../support/cases.js";
import { assertFlow } from "../../support/flow.js";
import { anyDice, holds, openCells, randomCosts } from "../../support/generate.js";
import { HEXAGONAL } from "../../support/geometry.js";
import { oracleByGoal } from "../../support/oracle.js";
import { assertBest, plannerFor } from "../../support/planners.js";
import { rulesOf } from "../../support/rules.js";
import { walk } from "../../support/walk.js";
import { eightWay, lopsided, World } from "../../support/worlds.js";

const CORNERS = ["ignore", "cut", "block"];

function larger(roll, features, { palette = [1], walls = [0, 0.03, 0.1, 0.25] } = {}) {
  const sides = [roll.pick([33, 40, 60]), roll.between(30, 33)];
  if (roll.chance(0.5)) sides.reverse();
  const costs = randomCosts(roll, ...sides, roll.pick(walls), palette);
  return new World(
    { costs, palette, layout: features.includes("hexagons") ? roll.pick(HEXAGONAL) : "square" },
    features,
  );
}

/** A maker of larger worlds with these features, which `build` then furnishes. */
const furnished = (features, build, ground) => (roll) => {
  const world = larger(roll, features, ground);
  build(roll, world);
  return world;
};

const bare = (roll) => larger(roll, []);
const terrain = (roll) => larger(roll, [], { palette: [1, 2, 5] });
const hexagons = (roll) => larger(roll, ["hexagons"], { palette: roll.pick([[1], [1, 2, 5]]) });
const linked = (count, costs, ground) =>
  furnished(["links"], (roll, world) => world.addLinks(roll, count, costs), ground);
const fewLinks = (roll) => linked(roll.pick([1, 10]))(roll);
/** Edits add no others. */
const dearLinks = (ground) => furnished([], (roll, world) => world.addLinks(roll, 4, [15, 30, 60]), ground);
const wrapped = furnished(["links"], (roll, world) => world.wrapAround(roll.pick([0, 1, 1])));
const floors = furnished(["links"], (roll, world) => world.addFloors(roll, roll.pick([1, 4])));
const fenced = furnished(["fences"], (roll, world) => world.addFences(roll, roll.pick([10, 150, 600])));
const maze = (...more) =>
  furnished(
    ["fences", ...more],
    (roll, world) => {
      world.addMaze(roll, roll.pick([0, 0.03, 0.2]));
      if (more.includes("links")) world.addLinks(roll, 10);
    },
    { walls: [0] },
  );
const everything = furnished(["fences", "links"], (roll, world) => {
  world.addFences(roll, 100);
  world.addLinks(roll, 10);
});

const walker = (roll) => ({ piece: roll.pick(["4-way", "8-way", "8-way-cut", "king"]) });
const diagonals = (lengths) => (roll) => ({ piece: eightWay(roll.pick(lengths), roll.pick(CORNERS)) });
const priced = (make) => (roll) => ({ ...make(roll), turnCost: roll.pick([0.3, 1, 3]) });
const maybePriced = (make) => (roll) => (roll.chance(0.4) ? priced(make) : make)(roll);
const plain = () => ({});
const rook = () => ({ piece: "rook", minimize: "moves" });
const slider = (roll) => ({
  piece: roll.pick(["rook", "queen", "super-ryuma"]),
  minimize: roll.pick(["moves", ["moves", "cost"]]),
});
const counted = (roll) => ({
  piece: roll.pick(["4-way", "rook", "knight"]),
  minimize: roll.pick(["turns", "moves", ["cost", "turns"], ["turns", "cost"]]),
});

function openPositions(map, options) {
  const { isOpen } = rulesOf({ ...map, from: [], options });
  return openCells(map.costs).filter(({ x, y }) => isOpen(x, y));
}

/** Searches once in each way, so that the edits meet tables to repair. */
function buildTables(roll, { map, grid }, options, plan) {
  const open = openPositions(map, options);
  const [start, goal] = roll.list(2, () => roll.pick(open));
  findRoute(grid, start, goal, options);
  plan({ from: start, to: goal, options });
  reach(grid, start, options);
  flowTo(grid, goal, options);
}

/** One search of the oracle judges every algorithm, a planner, a field and a flow. */
function assertAllAgree(roll, { map, grid }, options, plan) {
  const open = openPositions(map, options);
  const from = roll.pick(open);
  const bestTo = oracleByGoal({ ...map, from, options });
  const field = reach(grid, from, options);
  roll.list(8, (_, i) => {
    const to = roll.list(i % 4 === 1 ? 3 : 1, () => roll.pick(open));
    const [problem, expected] = [{ ...map, from, to, options }, bestTo(to)];
    if (i < 2) assertAgrees(problem, grid, expected);
    explained({ from, to, options }, `goal ${i}`, () => {
      assertBest(problem, findRoute(grid, from, to, options), expected);
      assertBest(problem, plan(problem), expected);
      if (to.length === 1) assertBest(problem, field.routeTo(to[0]), expected);
      if (i < 2) assertFlow(flowTo(grid, to, options), [{ unit: problem, values: expected?.values ?? null }]);
    });
  });
}

const ROWS = [
  ...CORNERS.flatMap((corners) =>
    [1, 1.5, 2].map((length) => [
      "jumpSearch",
      `diagonals of ${length} that ${corners} corners`,
      bare,
      () => ({ piece: eightWay(length, corners) }),
    ]),
  ),
  ["jumpSearch", "a few links", fewLinks, walker],
  ["jumpSearch", "a few links and priced diagonals", fewLinks, diagonals([1, 1.5, 2])],
  ["jumpSearch", "two floors", floors, walker],
  ["cornerSearch", "a few links", fewLinks, priced(walker)],
  ["contourSearch", "a few links", fewLinks, () => ({ turnCost: 3 })],
  ["contourSearch", "dear links", dearLinks({ walls: [0.1, 0.25] }), () => ({ turnCost: 3 })],
  ["raysPastLinks", "dear links over terrain", dearLinks({ palette: [1, 2] }), priced(walker)],
  ["dialSearch", "a maze of fences", maze(), (roll) => ({ turnCost: roll.pick([0, 1, 3]) })],
  ["corridorWalk", "a maze of fences", maze(), rook],
  ["blockFill", "a few links and moves", fewLinks, slider],
  ["blockFill", "hundreds of links and moves", linked(200, [0, 3], { palette: [1, 2] }), slider],
  ["blockFill", "wrap-around edges and moves", wrapped, slider],
  ["hexagonDive", "hexagons at one cost", (roll) => larger(roll, ["hexagons"], { walls: [0, 0.03, 0.1] }), plain],
  ["labelSearch", "a maze of fences with links", maze("links"), (roll) => roll.pick([plain, rook, counted])(roll)],
  ["labelSearch", "scattered fences", fenced, maybePriced(walker)],
  ["labelSearch", "scattered fences and counts", fenced, counted],
  ["labelSearch", "hundreds of free links", linked(200, [0]), maybePriced(walker)],
  ["labelSearch", "hundreds of dear links", linked(300, [8, 15, 40]), maybePriced(walker)],
  ["labelSearch", "links over terrain", linked(10, undefined, { palette: [1, 2, 5] }), maybePriced(walker)],
  ["labelSearch", "links and counts", fewLinks, counted],
  ["labelSearch", "wrap-around edges", wrapped, maybePriced(walker)],
  ["labelSearch", "two floors and counts", floors, counted],
  ["labelSearch", "diagonals below 1 and above 2", bare, maybePriced(diagonals([0.1, 0.5, 0.9, 2.1, 3, 7.5]))],
  ["labelSearch", "priced diagonals and turns", bare, priced(diagonals([1, 1.5, 2]))],
  ["labelSearch", "priced diagonals over terrain", terrain, maybePriced(diagonals([0.5, 1, 1.5, 3]))],
  ["labelSearch", "a length for each direction", bare, maybePriced((roll) => ({ piece: lopsided(roll) }))],
  ["labelSearch", "hexagons", hexagons, maybePriced(plain)],
  [
    "labelSearch",
    "hexagons and counts",
    hexagons,
    (roll) => ({ ...counted(roll), piece: roll.pick(["6-way", "rook"]) }),
  ],
  ["labelSearch", "a maze of hexagons with links", maze("hexagons", "links"), maybePriced(plain)],
  ["labelSearch", "fences, links and a large piece", everything, (roll) => ({ ...walker(roll), size: 2 })],
];

test.each(ROWS)(
  "%s and all the others agree with the oracle, after edits, with %s",
  (name, what, makeWorld, makeOptions) => {
    const before = runs[name];
    holds(1, anyDice, (roll) => {
      // Every row is given the same dice, and would otherwise draw the same size and share of walls.
      roll.list(
        ROWS.findIndex((row) => row[0] === name && row[1] === what),
        () => roll.fraction(),
      );
      const [world, options] = [makeWorld(roll), makeOptions(roll)];
      const plan = plannerFor(world.grid, options);
      buildTables(roll, world, options, plan);
      world.edit(roll, roll.between(4, 20));
      assertAllAgree(roll, world, options, plan);
    });
    expect(runs[name]).toBeGreaterThan(before);
  },
);

test("a flood under a tight limit follows links out of the part of the map that hops could reach", () => {
  holds(8, anyDice, (roll) => {
    const world = larger(roll, roll.pick([[], [], ["hexagons"]]), { walls: [0, 0.1] });
    const end = roll.pick(openCells(world.map.costs));
    const near = (at, most) => Math.max(0, Math.min(most - 1, at + roll.between(-2, 2)));
    const nearEnd = () => ({ x: near(end.x, world.grid.width), y: near(end.y, world.grid.height) });
    roll.some(0, 12, () => world.setFence(nearEnd(), world.map.layout === "square" ? "east" : "northeast", true));
    roll.some(0, 4, () => {
      const [from, to] = [nearEnd(), roll.chance(0.3) ? nearEnd() : randomPoint(roll, world.map.costs)];
      world.setLink(...(roll.chance(0.5) ? [from, to] : [to, from]), roll.pick([0, 1, 9]));
    });
    const piece = world.map.layout === "square" ? roll.pick(["4-way", "king", eightWay(0.25, "cut")]) : "6-way";
    const options = { piece, ...roll.pick([{ maxCost: 3 }, { minimize: "moves", maxMoves: 3 }]) };
    const [field, flow] = [reach(world.grid, end, options), flowTo(world.grid, end, options)];
    const bestTo = oracleByGoal({ ...world.map, from: end, options });
    const open = openCells(world.map.costs);
    expect(field.cells()).toEqual(open.filter((to) => bestTo(to) !== null));
    for (const to of field.cells()) assertBest({ ...world.map, from: end, to, options }, field.routeTo(to), bestTo(to));
    expect(flow.cells()).toEqual(open.filter((from) => findRoute(world.grid, from, end, options) !== null));
    for (const from of flow.cells()) {
      const route = flow.routeFrom(from);
      walk({ ...world.map, from, to: end, options }, route);
      assertValues(route, options.minimize, [findRoute(world.grid, from, end, options)[options.minimize ?? "cost"]]);
    }
  });
});
