import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { sketch, tile, tileLayer, tmj } from "../../support/files.js";
import { failure } from "../../support/product.js";

const floor = tileLayer("Ground", [1, 1, 1, 1, 1, 2]);
const marks = (name, more) => tileLayer(name, [7, 0, 0, 0, 0, 0], more);
const objects = (name, object) => ({ type: "objectgroup", name, objects: [{ width: 16, height: 16, ...object }] });
const read = (layers, options, more) => {
  const map = parseMap(tmj(layers, more), options);
  return [sketch(map), ...map.warnings];
};

const low = tileLayer("Low", [1, 2, 3, 0, 0x80000007, 1]);
const high = tileLayer("High", [7, 0, 0, 0, 0, 8]);

test.each([
  [{ walls: [7] }, "#.3/.#."],
  [{ walls: ["8", 0] }, "..3/#.#"],
  [{ walls: [8], empty: "wall" }, "..3/#.#"],
  [{ open: [1, 3, 8] }, "##3/##."],
  [{ open: [1, 3, 8], empty: "open" }, "##3/.#."],
  [{ walls: [7], open: [0, 1, 2, 3, 8] }, "#.3/.#."],
  [{ walls: [7], costs: { 3: 2, 8: 5, 0: 4 } }, "#.2/4#5"],
  [{ walls: [] }, "..3/..."],
  [{ walls: [7], wallsLayer: "High" }, "#.3/..."],
  [{ open: [8], wallsLayer: "High" }, "###/##."],
  [{ wallsLayers: ["High", "Low"] }, "###/.##"],
  [{ costs: { 2: 5, 7: 6 } }, "6#3/#6."],
])("the legend %j takes tile numbers", (options, expected) => {
  expect(read([low, high], options)).toEqual([expected]);
});

test("a legend replaces collision layers and objects, and leaves one-way tiles", () => {
  const layers = [tileLayer("Collision", [1, 5, 1, 1, 1, 9]), objects("Colliders", {})];
  const map = parseMap(tmj(layers), { walls: [9] });
  expect([sketch(map), map.grid.exitsAt(0, 0).includes("east")]).toEqual([".../..#", false]);
});

test("in a named layer a legend chooses among tile objects, and shapes stay walls", () => {
  const layer = objects("Things", {});
  layer.objects.push(...[8, 9].map((gid) => ({ gid, x: 16 * (gid - 7), y: 16, width: 16, height: 16 })));
  expect(read([floor, layer], { wallsLayer: "Things", walls: [9] })).toEqual(["#.#/..."]);
});

test.each([
  "NoCollision",
  "non-collidable",
  "no_collide",
  "NOCOLLISIONS",
  "Decor (not collidable)",
  "GroundNoCollision",
  "Uncollidable",
  "UnCollidable",
  "without collision",
  "w/o collisions",
  "Don't collide",
  "IgnoreCollision",
  "collisionless",
  "Collision-free decor",
  "CollisionOff",
])("%j names no walls, as a layer or as a class", (name) => {
  expect([read([floor, marks(name)]), read([floor, objects("Things", { type: name })])]).toEqual([
    [".../..#"],
    [".../..#"],
  ]);
});

test.each([
  "Piano Collision",
  "CannonCollider",
  "DINO_COLLISION",
  "colLision",
  "Collision (no shadows)",
  "un collider",
])("%j names walls", (name) => {
  expect(read([floor, marks(name)])).toEqual(["#../..#"]);
});

const sparse = tileLayer("Walls", [2, 0, 0, 0, 0, 0]);

test.each([
  ["#../...", /no floor.*`empty`/, [sparse]],
  ["#.#/###", /4 of the 6 cells have no tile.*`empty`/, [tileLayer("Walls", [2, 1, 0, 0, 0, 0])]],
  ["#../..#", /"No Player Collision" was taken for a name of walls/, [floor, marks("No Player Collision")]],
  ["#../..#", /in the group "Collision"/, [floor, { type: "group", name: "Collision", layers: [marks("NoCollide")] }]],
  [
    "#../..#",
    /"exit_from" of objects/,
    [floor, objects("Collision", { properties: { exit_from: "up", solid: true } })],
  ],
  ["#../..#", /false "collides" of the layer/, [floor, marks("Collision", { properties: { collides: false } })]],
  [".../...", /Nothing in the map is a wall.*1 \(5 times\), 2 \(once\)/, [floor], { walls: [6] }],
  ["5../...", /Nothing in the map is a wall/, [tileLayer("Low", [7, 1, 1, 1, 1, 1])], { costs: { 7: 5 } }],
])("the map %s comes with the warning %s", (expected, warning, layers, options = {}) => {
  expect(read(layers, options)).toEqual([expected, expect.stringMatching(warning)]);
});

test("what is said outright, or can't matter, gives no warning", () => {
  expect(read([sparse], { empty: "wall" })).toEqual(["###/###"]);
  expect(read([floor, marks("Clouds", { offsetx: 40 }), { ...sparse, offsetx: 7 }])).toEqual(["#../..#"]);
  const tilesets = [{ firstgid: 1, tiles: [tile(0, { center_from: 1, knowledge: 2, exitUrl: "a" })] }];
  expect(read([floor], { walls: [2] }, { tilesets })).toEqual([".../..#"]);
});

test("the refusal of a map with no walls has its warnings, its commonest tiles and the export option", () => {
  const tilesets = [{ firstgid: 1, tiles: [tile(6, { blocksMove: true })] }];
  expect(failure(() => parseMap(tmj([low, high], { tilesets })))).toMatch(
    /"blocksMove" of tiles.*`walls`.*1 \(2 times\), 7 \(2 times\), 2 \(once\).*"Low", "High".*Resolve object types and properties/,
  );
});

test.each([
  [/^BAD_OPTION: Both `empty` and the 0/, { walls: [0], empty: "open" }],
  [/^BAD_OPTION.*flip bits it is 7/, { walls: [0x80000007] }],
  [/^BAD_OPTION.*"-1", which is no tile number.*0 for a cell/, { open: [-1] }],
  [/^BAD_MAP: Nothing explains tile 2 in the layer "Low"/, { walls: [7], open: [1, 3] }],
  [/^BAD_MAP: Nothing explains 0/, { walls: [7], open: [1, 2, 3, 8] }],
  [/^BAD_OPTION: `wallsLayers` can't name "low". Did you mean "Low"/, { wallsLayers: ["High", "low"] }],
  [/^BAD_OPTION.*only one/, { wallsLayer: "Low", wallsLayers: ["High"] }],
  [/^BAD_OPTION: `wallsLayers` can't be \[\]/, { wallsLayers: [] }],
  [/^BAD_OPTION: `wallsLayers` can't be "Low"/, { wallsLayers: "Low" }],
  [/^BAD_OPTION: `level` picks a "ge_charLayer", and no tile layer/, { level: 0 }],
])("refuses options with %s", (message, options) => {
  expect(failure(() => parseMap(tmj([low, high]), options))).toMatch(message);
});

test("a string in a legend of tiles is refused, and not split into its digits", () => {
  const layers = [{ type: "tilelayer", name: "Maze", data: [1, 4, 14] }];
  const map = { width: 3, height: 1, tilewidth: 16, tileheight: 16, layers };
  for (const name of ["walls", "open"]) expect(() => parseMap(map, { [name]: "14" })).toThrow(/Use an array/);
});
