import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { findRoute, reach } from "../../../src/index.ts";
import { sketch, tile, tileLayer, tmj, tmx } from "../../support/files.js";
import { anyDice, holds } from "../../support/generate.js";

const HEXAGONS = { orientation: "hexagonal", tilewidth: 14, tileheight: 12, hexsidelength: 6 };
const floor = tileLayer("Ground", [1, 1, 1, 1, 1, 2]);

test.each([
  ["y", "odd", "odd-r", [7, 6, 28, 15]],
  ["y", "even", "even-r", [14, 6, 21, 15]],
  ["x", "odd", "odd-q", [7, 6, 17, 24]],
  ["x", "even", "even-q", [7, 12, 17, 18]],
])("hexagons staggered along %s at %s lines are %s", (staggeraxis, staggerindex, layout, centres) => {
  const map = parseMap(tmj([floor], { ...HEXAGONS, staggeraxis, staggerindex }));
  expect([map.grid.layout, sketch(map), map.cellSize]).toEqual([layout, ".../..#", 14]);
  expect([0, 1].flatMap((i) => Object.values(map.toWorld({ x: i, y: i })))).toEqual(centres);
});

test("wherever a hexagonal map begins, a point is in the cell of the nearest centre, and neighbours touch", () => {
  holds(100, anyDice, (roll) => {
    const chunk = { x: roll.between(-5, 5), y: roll.between(-5, 5), width: 5, height: 5, data: Array(25).fill(1) };
    const [staggeraxis, staggerindex] = [roll.pick(["x", "y"]), roll.pick(["odd", "even"])];
    const [tilewidth, tileheight] = staggeraxis === "y" ? [28, 32] : [32, 28];
    const header = { ...HEXAGONS, tilewidth, tileheight, hexsidelength: 16, staggeraxis, staggerindex, infinite: true };
    const { grid, toCell, toWorld } = parseMap(tmj([{ type: "tilelayer", chunks: [chunk] }], header), { walls: [] });
    const middle = { x: roll.between(1, 3), y: roll.between(1, 3) };
    const away = (cell, point) => Math.hypot(toWorld(cell).x - point.x, toWorld(cell).y - point.y);
    const near = reach(grid, middle, { maxCost: 1 }).cells();
    assert.deepEqual(near.map((cell) => Math.round(away(cell, toWorld(middle)))).sort(), [0, ...Array(6).fill(28)]);
    const point = { x: toWorld(middle).x + roll.between(-20, 20), y: toWorld(middle).y + roll.between(-20, 20) };
    assert.equal(away(toCell(point), point), Math.min(...near.map((cell) => away(cell, point))));
  });
});

test("a hexagon is a wall where its centre is in a shape, and may be shut on one of its six sides", () => {
  const bar = { type: "objectgroup", name: "Collision", objects: [{ x: 10, y: 0, width: 12, height: 24 }] };
  expect(sketch(parseMap(tmj([floor, bar], HEXAGONS)))).toBe(".#./#.#");
  const tilesets = [{ firstgid: 1, tiles: [tile(1, { "ge_collide_up-left": true, ge_collide_up: true })] }];
  const { grid, warnings } = parseMap(tmj([floor], { ...HEXAGONS, tilesets }), { walls: [] });
  const [above, shut] = [0, 1].map((y) => ({ x: 2, y }));
  expect([findRoute(grid, above, shut).moves, findRoute(grid, shut, above).moves]).toEqual([2, 1]);
  expect(warnings).toEqual([expect.stringMatching(/no side to the north/)]);
});

const ISOMETRIC = { orientation: "isometric", tilewidth: 32, tileheight: 16 };
const OBLIQUE = { orientation: "oblique", skewx: 16 };
const set = (more) => ({ tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, ...more }] });
const files = {
  "line.tx": '<template><object><polyline points="0,0 9,9"/></object></template>',
  "oval.tx": '<template><object type="collider" width="48" height="48"><ellipse/></object></template>',
};
const square = [0, 1, 3, 2].map((i) => ({ x: 48 * (i & 1), y: 16 * (i >> 1) }));

test.each([
  ["a tile with no size", { gid: 1, x: 16, y: 32 }, set(), ".../.#./..."],
  [
    "a tile of a collection",
    { gid: 1, y: 32 },
    set({ tiles: [{ id: 0, imagewidth: 32, imageheight: 16 }] }),
    ".../##./...",
  ],
  ["a tile with an offset", { gid: 1, y: 16 }, set({ tileoffset: { x: 16, y: 32 } }), ".../.../.#."],
  ["a stretched tile's offset", { gid: 1, y: 16, width: 32 }, set({ tileoffset: { x: 8, y: 0 } }), ".##/.../..."],
  [
    "a tile that stands on an isometric cell",
    { gid: 1, x: 32, y: 32, width: 32, height: 16 },
    ISOMETRIC,
    ".../.#./...",
  ],
  [
    "a tall tile, which covers the cell behind",
    { gid: 1, x: 32, y: 32, width: 32, height: 32 },
    ISOMETRIC,
    "#../.#./...",
  ],
  ["a rectangle on the isometric ground", { x: 0, y: 16, width: 48, height: 16 }, ISOMETRIC, ".../###/..."],
  // On the screen it runs from (0, 0) down and to the right, 2 across for 1 down. A quarter turn makes that 1 back for 2 down.
  ["a rectangle turned on the screen", { x: 16, y: -2, width: 48, height: 16, rotation: 90 }, ISOMETRIC, ".../.#./..#"],
  ["a rectangle on the oblique ground", { x: 16, y: 0, width: 16, height: 48 }, OBLIQUE, ".#./.#./.#."],
  ["an upright tile on an oblique map", { gid: 1, x: -6, y: 48, width: 12, height: 48 }, OBLIQUE, "..#/.#./#.."],
  ["its own shape in place of its template's", { template: "line.tx", polygon: square }, {}, "###/.../..."],
  [
    "its template's shape at its own size",
    { template: "oval.tx", width: 48, height: 16, ellipse: false },
    {},
    "###/.../...",
  ],
  ["its template's size, where it has half of one", { template: "oval.tx", width: 1, height: 0 }, {}, "###/###/###"],
])("an object covers cells as %s", (_, object, header, expected) => {
  const layers = [{ type: "objectgroup", name: "Things", objects: [object] }];
  expect(sketch(parseMap(tmj(layers, { height: 3, ...header }), { wallsLayer: "Things", files }))).toBe(expected);
});

test("XML gives a tile's picture and its tileset's offset as JSON does", () => {
  const tileset = `<tileset firstgid="9" tilewidth="99" tileheight="99"><tileoffset x="16" y="0"/>
    <tile id="0"><image width="32" height="16"/></tile></tileset>`;
  const layer = '<objectgroup name="Collision"><object gid="9" x="0" y="32"/></objectgroup>';
  expect(sketch(parseMap(tmx(tileset + layer)))).toBe(".../.##");
});

test("an oblique map's units are those of its objects, and a layer's offset is on the screen", () => {
  const layer = { type: "objectgroup", name: "Collision", offsety: 16, objects: [{ x: 16, width: 16, height: 16 }] };
  const map = parseMap(tmj([layer], OBLIQUE));
  expect([sketch(map), map.toWorld({ x: 1, y: 1 })]).toEqual([".../#..", { x: 24, y: 24 }]);
});
