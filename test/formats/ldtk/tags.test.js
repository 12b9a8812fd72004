import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { fences, intGrid, ldtk, sketch } from "../../support/files.js";

/** Its values are rock, brick and ladder, each in the group that `groups` names at its place. */
function grouped(layerName, groups) {
  const project = ldtk({ Cave: [intGrid(layerName, "123", ["rock", "brick", "ladder"])] });
  const [layer] = project.defs.layers;
  layer.intGridValuesGroups = [...new Set(groups)].map((identifier, i) => ({ uid: i + 1, identifier }));
  for (const [i, value] of layer.intGridValues.entries()) value.groupUid = [...new Set(groups)].indexOf(groups[i]) + 1;
  return project;
}

test.each([
  ["Terrain", ["walls", "walls"], {}, "##."],
  ["Collisions", ["Solid", null], {}, "#.."],
  ["Terrain", ["hard", "hard", "soft"], { walls: ["hard"], costs: { soft: 3 } }, "##3"],
  ["Terrain", ["hard", "hard"], { open: ["hard"] }, "..#"],
  ["Terrain", ["hard", "hard"], { walls: ["hard"], open: ["brick", 3] }, "#.."],
  ["Terrain", ["walls", "walls"], { costs: { brick: 4 } }, "#4."],
])("in the layer %s, the groups %j with %j give %s", (name, groups, options, expected) => {
  const map = parseMap(grouped(name, groups), options);
  expect([sketch(map), map.warnings]).toEqual([expected, []]);
});

test("a group that denies being solid is open in a layer of walls", () => {
  expect(sketch(parseMap(grouped("Collisions", ["hard", "hard", "non_solid"])))).toBe("##.");
});

const layer = (type, more) => ({ ...intGrid("Props", "000"), __type: type, __tilesetDefUid: 7, ...more });
const tiles = [5, 6].map((t, x) => ({ px: [16 * x, 0], t }));
const entity = (more) => layer("Entities", { entityInstances: [{ __identifier: "Crate", px: [0, 0], ...more }] });
function tagged(...layers) {
  const project = ldtk({ Cave: layers });
  const enumTags = [
    { enumValueId: "Solid", tileIds: [5] },
    { enumValueId: "NonSolid", tileIds: [6] },
  ];
  project.defs.tilesets = [{ uid: 7, enumTags }, { uid: 8 }];
  return project;
}
const named = intGrid("Map", "001", ["wall"]);

test.each([
  ["a tile's enum tag", layer("Tiles", { gridTiles: tiles })],
  ["the tag of an auto-layer's tile", layer("AutoLayer", { autoLayerTiles: tiles })],
  ["the tag of a tile that an IntGrid draws", layer("IntGrid", { autoLayerTiles: tiles })],
  [
    "the tag of a tile in a shifted layer",
    layer("Tiles", { gridTiles: [{ px: [16, 0], t: 5 }], __pxTotalOffsetX: -16 }),
  ],
  ["an entity's tag", entity({ __tags: ["prop", "solid"], px: [8, 16], __pivot: [0.5, 1] })],
  ["an entity that is called a wall", entity({ __identifier: "BreakableWall" })],
  ["a collision layer of tiles", layer("Tiles", { __identifier: "Collisions", gridTiles: [{ px: [0, 0], t: 1 }] })],
])("%s makes a wall beside those of an IntGrid, until a legend replaces it", (_, props) => {
  const map = parseMap(tagged(named, props));
  expect([sketch(map), map.warnings]).toEqual(["#.#", []]);
  expect(sketch(parseMap(tagged(named, props), { walls: [1] }))).toBe("..#");
});

test("tags alone name a level's walls, each in its own tileset", () => {
  expect(sketch(parseMap(tagged(layer("Tiles", { gridTiles: tiles }))))).toBe("#..");
  expect(sketch(parseMap(tagged(layer("Tiles", { gridTiles: tiles.slice(1) }))))).toBe("...");
  expect(sketch(parseMap(tagged(named, layer("Tiles", { gridTiles: tiles, __tilesetDefUid: 8 }))))).toBe("..#");
});

test("a thin solid entity is a fence", () => {
  const map = parseMap(tagged(entity({ __tags: ["wall"], px: [14, 0], width: 4, height: 16 })));
  expect([sketch(map), fences(map), map.warnings]).toEqual(["...", ["0,0 east"], []]);
});
