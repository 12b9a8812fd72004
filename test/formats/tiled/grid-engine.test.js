import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { findRoute } from "../../../src/index.ts";
import { sketch, tile, tileLayer, tmj } from "../../support/files.js";
import { failure } from "../../support/product.js";

const SIDES = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
const from = (sides, cost) => Object.fromEntries(sides.map((side) => [`ge_cost_${side}`, cost]));

test.each([
  [[{ ge_cost: 0.25 }], 1],
  [[{ ge_cost: 0 }], 1],
  [[{ ge_cost: -3 }], 1],
  [[{ ge_cost: "4" }], 4],
  [[{ ge_cost_left: 9 }], 1],
  [[{ ge_cost: 5, ge_cost_left: 9 }], 5],
  [[{ ge_cost: 5, ge_cost_left: 2 }], 2],
  [[{ ge_cost: 5, ge_cost_left: 0.5 }], 1],
  [[{ ge_cost: 5, ge_cost_left: 0 }], 5],
  [[from(SIDES, 6)], 6],
  [[{ ge_cost: 5, ge_cost_left: 2 }, { ge_cost: 3 }], 3],
  [[from(SIDES.slice(0, 4), 7), from(SIDES.slice(4), 4)], 4],
])("a stack of tiles with %j costs %d, its cheapest side", (stack, cost) => {
  const tilesets = [{ firstgid: 1, tiles: stack.map((properties, id) => tile(id, properties)) }];
  const layers = stack.map((_, id) => tileLayer("Ground", Array(6).fill(id + 1)));
  expect(parseMap(tmj(layers, { tilesets })).grid.costAt(1, 1)).toBe(cost);
  expect(parseMap(tmj(layers, { tilesets }), { costs: { 1: 8 } }).grid.costAt(1, 1)).toBe(8);
});

test("entry from each side costs that side's own, along a diagonal too", () => {
  const tiles = [tile(1, { ge_cost: 2, ge_cost_left: 9, "ge_cost_down-right": 5 })];
  const { grid, warnings } = parseMap(
    tmj([tileLayer("Ground", [1, 2, 1, 1, 1, 1])], { tilesets: [{ firstgid: 1, tiles }] }),
  );
  const entryFrom = (x, y) => findRoute(grid, { x, y }, { x: 1, y: 0 }, { piece: "king", maxMoves: 1 }).cost;
  expect([entryFrom(0, 0), entryFrom(2, 0), entryFrom(1, 1), warnings]).toEqual([9, 2, 2, []]);
  expect(entryFrom(2, 1)).toBeCloseTo(5 * Math.SQRT2, 12);
});

const level = (name, data) => tileLayer(name, data, { properties: [{ name: "ge_charLayer", value: name }] });
const storeys = [
  tileLayer("Soil", [2, 1, 1, 1, 1, 1]),
  level("ground", [0, 0, 0, 0, 3, 0]),
  { type: "group", layers: [tileLayer("Planks", [1, 1, 1, 1, 0, 0]), level("bridge", [0, 2, 0, 0, 1, 0])] },
  tileLayer("Clouds", [2, 2, 2, 2, 2, 2]),
  { type: "objectgroup", name: "Collision", objects: [{ x: 32, width: 16, height: 16 }] },
];

test.each([
  [{}, "#.#/.3."],
  [{ level: "ground" }, "#.#/.3."],
  [{ level: "bridge" }, ".##/..#"],
  [{ level: 1, empty: "open" }, ".##/..."],
  [{ level: "bridge", walls: [2] }, ".#./..."],
  [{ wallsLayer: "Planks" }, "###/#3."],
])("with %j, the tile layers of one level count, and all object layers", (options, expected) => {
  const map = parseMap(tmj(storeys), options);
  expect([sketch(map), map.warnings]).toEqual([expected, []]);
});

test("a level with no walls is read where another level has some", () => {
  const layers = [level("ground", Array(6).fill(1)), level("bridge", [2, 0, 0, 0, 0, 0])];
  expect(sketch(parseMap(tmj(layers)))).toBe(".../...");
  expect(failure(() => parseMap(tmj(layers.slice(0, 1))))).toMatch(/Nothing in the map is a wall/);
  expect(failure(() => parseMap(tmj(layers), { level: "brige" }))).toMatch(/^BAD_OPTION.*Did you mean "bridge"/);
});
