// Building a table takes time in the size of the map, so a query that lost one would be right, and slow.
import { expect, test } from "vitest";
import { definePiece, findRoute, reach } from "../../../src/index.ts";
import { terrainOf } from "../../../src/model/grid.ts";
import { bitboardOf } from "../../../src/search/algorithms/block-fill/bitboard.ts";
import { jumpTableOf } from "../../../src/search/algorithms/jump-search/jump-table.ts";
import { jumpRulesOf } from "../../../src/search/algorithms/jump-search/rules.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { regionsOf } from "../../../src/search/view/regions.ts";
import { assertValues } from "../../support/agree.js";
import { costsOfText } from "../../support/generate.js";
import { oracle } from "../../support/oracle.js";
import { gridOf } from "../../support/product.js";

const SIDE = 64;
const from = { x: 0, y: 0 };
const to = { x: 20, y: 0 };
const walledIn = { x: 60, y: 60 };

/** Open, but for a ring of walls too thick for a knight. `walls` are more of them. */
function costsWith(walls = []) {
  const costs = costsOfText(Array(SIDE).fill(".".repeat(SIDE)));
  for (let y = 58; y <= 62; y++) costs[y].fill(Infinity, 58, 63);
  costs[walledIn.y][walledIn.x] = 1;
  for (const { x, y } of walls) costs[y][x] = Infinity;
  return costs;
}

/** A block between the ends, and all the map below them: over 3,000 points, where the log holds about 100 edits. */
const avoid = Array.from({ length: SIDE * SIDE }, (_, i) => ({ x: i % SIDE, y: Math.floor(i / SIDE) })).filter(
  ({ x, y }) => y >= 12 || (y < 8 && x >= 6 && x < 15),
);

function tablesOf(grid, options) {
  const { terrain, movement } = readQuery(grid, from, to, options);
  const regions = regionsOf(terrain, movement);
  return {
    terrain,
    regions,
    jumps: jumpTableOf(terrain, jumpRulesOf(movement, Math.SQRT2)),
    bitboard: bitboardOf(terrain),
  };
}

function expectSame(tables, before) {
  for (const name of Object.keys(before)) expect(tables[name] === before[name], name).toBe(true);
}

test.each([
  {},
  { piece: "8-way" },
  { minimize: "turns" },
  { turnCost: 3 },
  { piece: "8-way", turnCost: 1, heading: "south" },
  { piece: "queen", minimize: "moves" },
  { piece: "knight", minimize: "moves" },
  { size: 2 },
])("thousands of avoided points leave the terrain and its tables alone, with %j", (options) => {
  const grid = gridOf(costsWith());
  const plain = findRoute(grid, from, to, options);
  const before = tablesOf(grid, options);
  const contents = () => structuredClone([terrainOf(grid).revision, before.terrain.revision, before.terrain.open]);
  const contentsBefore = contents();

  const { values } = oracle({ costs: costsWith(avoid), from, to, options });
  assertValues(findRoute(grid, from, to, { ...options, avoid }), options.minimize, values);
  const [first] = values;
  expect(reach(grid, from, { ...options, avoid }).valueAt(to.x, to.y)).toBeCloseTo(first, 9);

  expect(contents()).toEqual(contentsBefore);
  expectSame(tablesOf(grid, options), before);
  expect(findRoute(grid, from, to, options).cells()).toEqual(plain.cells());
});

test("a goal is still known to be walled in after thousands of points were avoided", () => {
  const grid = gridOf(costsWith());
  const isKnown = () => tablesOf(grid, {}).regions.separates([from], [walledIn]);
  expect([isKnown(), findRoute(grid, from, walledIn), isKnown()]).toEqual([false, null, true]);
  findRoute(grid, from, to, { avoid });
  expect(isKnown()).toBe(true);
});

test("a goal that only avoided points cut off is found by the next query", () => {
  const grid = gridOf(costsWith());
  const fence = Array.from({ length: 12 }, (_, y) => ({ x: 10, y }));
  expect(findRoute(grid, from, to, { avoid: [...avoid, ...fence] })).toBeNull();
  expect(findRoute(grid, from, to).cost).toBe(20);
});

test("equal moves are one movement, however they are written", () => {
  const grid = gridOf(costsWith());
  const movementOf = (piece) => readQuery(grid, from, to, { piece }).movement;
  const knight = movementOf("knight");
  expect(movementOf({ moves: [{ dx: 1, dy: 2 }] })).toBe(knight);
  expect(movementOf({ moves: [{ dx: -2, dy: 1, range: 1 }], corners: "ignore" })).toBe(knight);
  expect(movementOf(structuredClone(definePiece("N")))).toBe(knight);
  expect(movementOf({ moves: [{ dx: 1, dy: 2, range: 2 }] })).not.toBe(knight);
  expect(movementOf({ moves: [{ dx: 1, dy: 2 }], symmetric: false })).not.toBe(knight);
});

test("a piece written anew in each call keeps its tables, and pushes out no other piece's", () => {
  const grid = gridOf(costsWith());
  const inline = () => ({ piece: { moves: [{ dx: 1, dy: 2 }] } });
  for (const options of [{}, inline()]) expect(findRoute(grid, from, walledIn, options)).toBeNull();
  const before = [tablesOf(grid, {}), tablesOf(grid, inline())];
  for (let call = 0; call < 20; call++) expect(findRoute(grid, from, walledIn, inline())).toBeNull();
  expectSame(tablesOf(grid, {}), before[0]);
  expectSame(tablesOf(grid, inline()), before[1]);
  expect(before[1].regions.separates([from], [walledIn])).toBe(true);
});

test("a definition that is changed between calls is read again", () => {
  const grid = gridOf(costsWith());
  const piece = { moves: [{ dx: 1, dy: 0 }] };
  const moves = () => findRoute(grid, from, to, { piece, minimize: "moves" }).moves;
  expect(moves()).toBe(20);
  piece.moves[0].range = 5;
  expect(moves()).toBe(4);
});
