import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { intGrid, ldtk, SAVES, sketch } from "../../support/files.js";
import { failure } from "../../support/product.js";

const one = (...layers) => ldtk({ Cave: layers });
const ground = intGrid("Ground", "120/031", ["walls", "ladder", "mud"]);
const MAP = "#../..#";
const placed = (name, type, more) => ({ ...intGrid(name, "000/000"), __type: type, intGridCsv: [], ...more });
const tiles = placed("Walls", "Tiles", { gridTiles: [{ px: [16, 0] }] });
const crates = placed("Things", "Entities", {
  entityInstances: [{ __identifier: "SolidCrate", px: [32, 32], __pivot: [0.5, 1], width: 32, height: 16 }],
});
const text = `${JSON.stringify(one(ground), null, 1)}\n`;

test.each([
  ...Object.entries(SAVES).map(([how, save]) => [how, save(text)]),
  ["under a title", `My caves, version 2\n\n${text}`],
  ["already parsed", one(ground)],
])("an LDtk project reads the same %s", (_, file) => {
  const map = parseMap(file);
  expect([map.format, sketch(map), map.warnings]).toEqual(["ldtk", MAP, []]);
});

test.each([
  ["a layer's name", [intGrid("Collisions", "100/001")], {}, MAP],
  ["names, less those that deny", [intGrid("Solid", "120/021", ["wall", "non_solid"])], {}, MAP],
  ["names, and not their likenesses", [intGrid("G", "123/321", ["StoneWall", "wallpaper", "swallow"])], {}, MAP],
  ["no auto-layer", [placed("Wall_shadows", "AutoLayer", { autoLayerTiles: [{ px: [16, 0] }] }), ground], {}, MAP],
  ["tiles, where no IntGrid names walls", [tiles], {}, ".#./..."],
  ["walls", [ground], { walls: [2, 3] }, ".#./.#."],
  ["walls by name", [ground], { walls: ["mud"], costs: { ladder: 4 } }, ".4./.#."],
  ["open, which makes walls of empty cells", [ground], { open: [2, 3] }, "#.#/#.#"],
  ["a 0", [ground], { walls: [0] }, "..#/#.."],
  ["empty", [ground], { open: [2], empty: "open" }, "#../.##"],
  ["costs beside the names", [ground], { costs: { 3: 5, 0: 2 } }, "#.2/25#"],
  ["a cost for a value in a layer of walls", [intGrid("Collisions", "120/001")], { costs: { 2: 3 } }, "#3./..#"],
  ["a named layer", [ground, intGrid("Rocks", "001/000")], { wallsLayer: "Rocks" }, "..#/..."],
  ["a legend in a named layer", [ground, intGrid("B", "021/000")], { wallsLayer: "B", walls: [1] }, "..#/..."],
  ["named tiles and entities", [ground, tiles, crates], { wallsLayers: ["Walls", "Things"] }, ".#./.##"],
  [
    "the finest of two cell sizes",
    [intGrid("Walls", "10", [], { __gridSize: 32 }), intGrid("Solids", "0001/0000")],
    {},
    "##.#/##..",
  ],
  [
    "a layer shifted by a cell",
    [intGrid("Walls", "100/000"), intGrid("Solids", "000/101", [], { __pxTotalOffsetX: 16 })],
    {},
    "#../.#.",
  ],
  [
    "the list of cells that early versions wrote",
    [intGrid("G", "000/000", [], { intGridCsv: undefined, intGrid: [{ coordId: 4, v: 0 }] })],
    { walls: [1] },
    ".../.#.",
  ],
])("an LDtk level has walls by %s", (_, layers, options, expected) => {
  const map = parseMap(one(...layers), options);
  expect([sketch(map), map.warnings]).toEqual([expected, []]);
});

const two = ldtk({ Cave: [ground], Hill: [{ ...ground, intGridCsv: [0, 1, 0, 0, 0, 0] }] });
const worlds = { ...two, levels: [], worlds: ["A", "B"].map((identifier) => ({ identifier, levels: two.levels })) };
const apart = {
  ...two,
  levels: two.levels.map(({ identifier }) => ({
    identifier,
    layerInstances: null,
    externalRelPath: `caves/${identifier}.ldtkl`,
  })),
};

test.each([
  ["its name", two, { level: "Hill" }],
  ["its index", two, { level: 1 }],
  ["its index as text", two, { level: "1" }],
  ["its world and its name", worlds, { level: "B/Hill" }],
  ["its index among all worlds", worlds, { level: 3 }],
  ["its file, without the others", apart, { level: 1, files: { "Hill.ldtkl": JSON.stringify(two.levels[1]) } }],
  ["opening its own file", JSON.stringify(two.levels[1]), { walls: [1] }],
])("a level is found by %s", (_, file, options) => {
  const map = parseMap(file, options);
  expect([sketch(map), map.warnings]).toEqual([".#./...", []]);
});

test("an LDtk level's units are its pixels, past its layer's offset", () => {
  const map = parseMap(one({ ...ground, __gridSize: 8, __pxTotalOffsetX: 3, __pxTotalOffsetY: -2 }));
  expect([map.cellSize, map.toWorld({ x: 1, y: 1 }), map.toCell({ x: 10.9, y: 6 })]).toEqual([
    8,
    { x: 15, y: 10 },
    { x: 0, y: 1 },
  ]);
});

test.each([
  [/2 levels, and the first was read.*`level`: "Cave", "Hill"/, two],
  [/"Collisions" makes walls of 1 "dirt", 2 "ladder"/, one(intGrid("Collisions", "120", ["dirt", "ladder"]))],
  [/"Walls" is no IntGrid/, one(ground, tiles)],
  [/entity "SolidCrate" is no wall/, one(ground, crates)],
  [/value 1 is in the layers "Ground", "Sky"/, one(ground, intGrid("Sky", "010/000")), { walls: [1] }],
  [/"Solids" don't line up/, one(ground, intGrid("Solids", "000/100", [], { __pxTotalOffsetY: 5 }))],
  [/Nothing in the level is a wall.*1 "walls" \(2 times\)/, one(ground), { walls: [9] }],
])("an LDtk level warns with %s", (warning, file, options = {}) => {
  expect(parseMap(file, options).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  [
    /^BAD_MAP.*no value, group, tag or layer named.*"Map" has 2 "sea" \(2 times\), 1 "sand" \(once\).*`walls`/,
    one(intGrid("Map", "122", ["sand", "sea"])),
  ],
  [/^BAD_MAP.*no IntGrid.*`wallsLayer`, one of "Things"/, one(crates), { walls: [1] }],
  [/^BAD_OPTION.*Did you mean "Hill".*from 0 to 1/, two, { level: "hill" }],
  [/^BAD_OPTION: `level` can't be 2/, two, { level: 2 }],
  [/^BAD_OPTION: `level` can't be -1/, two, { level: -1 }],
  [/^BAD_OPTION: Several.*"A\/Hill", "B\/Hill"/, worlds, { level: "Hill" }],
  [/^BAD_MAP: The level "caves\/Cave.ldtkl" is missing.*"files"/, apart],
  [/^BAD_MAP: The level.*isn't an LDtk level/, apart, { files: { "Cave.ldtkl": "{}" } }],
  [/^BAD_OPTION.*"lava", which is no IntGrid value.*"mud"/, two, { walls: ["lava"] }],
  [/^BAD_OPTION.*Did you mean "Ground"/, two, { wallsLayers: ["ground"] }],
  [/^BAD_OPTION: Both `empty` and the 0/, two, { walls: [0], empty: "wall" }],
  [/^BAD_MAP: Nothing explains the value 3 of the layer "Ground"/, two, { walls: [1], open: [0, 2] }],
  [/^BAD_MAP.*has 2 values.*call for 6/, one({ ...ground, intGridCsv: [1, 0] })],
  [/^BAD_MAP.*"x" at \(1, 1\)/, one({ ...ground, intGridCsv: [1, 0, 0, 0, "x", 0] })],
  [/^BAD_MAP.*"intgrid" for "__type"/, one({ ...ground, __type: "intgrid" })],
  [/^BAD_MAP: The JSON is not valid/, text.slice(0, -30)],
  [/^BAD_MAP: The names of values are in the project.*`walls`/, one(ground, intGrid("Solids", "000/100")).levels[0]],
  [/^BAD_MAP.*no levels/, { ...two, levels: [] }],
  [/^TOO_LARGE/, one({ ...ground, __cWid: 99_999, __cHei: 99_999 })],
  [/^TOO_LARGE/, one({ ...tiles, __cWid: 99_999, __cHei: 99_999 })],
])("refuses an LDtk project with %s", (message, file, options = {}) => {
  expect(failure(() => parseMap(file, options))).toMatch(message);
});

test("a level's file that holds another level is refused", () => {
  const levels = [{ identifier: "Cave", layerInstances: null, externalRelPath: "0001.ldtkl" }];
  const files = { "0001.ldtkl": { identifier: "Town", layerInstances: [] } };
  expect(() => parseMap({ jsonVersion: "1.5.3", levels }, { files })).toThrow(/level "Town", and not "Cave"/);
});

test("the data.json of a Super Simple Export is refused by name", () => {
  const data = { identifier: "Cave", uniqueIdentifer: "a1", width: 64, height: 32, layers: ["Walls.png"] };
  for (const given of [data, JSON.stringify(data)]) expect(() => parseMap(given)).toThrow(/Super Simple Export/);
});
