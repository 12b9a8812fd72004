import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { fences, sketch, tile, tileLayer, tmj, tmx } from "../../support/files.js";
import { failure } from "../../support/product.js";

const floor = tileLayer("Ground", [1, 1, 1, 1, 1, 2]);
const rocks = (more) => tileLayer("Rocks", [7, 0, 0, 0, 0, 0], more);
const things = (object, more) => ({ type: "objectgroup", objects: [{ width: 16, height: 16, ...object }], ...more });
const group = (layer, more) => ({ type: "group", layers: [layer], ...more });
const [yes, no] = [true, false].map((collides) => ({ properties: [{ name: "collides", value: collides }] }));
const filled = { objectgroup: { objects: [{ width: 16, height: 16 }] } };
const placed = { gid: 7, y: 16 };
const files = { "rock.tj": { type: "template", object: { width: 16, height: 16, ...yes } } };
/** `seventh` is what the tileset says of tile 7. */
function read(layers, seventh = {}, options = {}) {
  const tilesets = [{ firstgid: 1, tiles: [tile(1, { collides: true }), { id: 6, ...seventh }] }];
  return parseMap(tmj(layers, { tilesets }), { files, ...options });
}

test.each([
  ["a layer that collides", rocks(yes)],
  ["a layer in a group that collides", group(group(rocks()), yes)],
  ["a layer that collides, whatever its tile says", rocks(yes), no],
  ["a layer of a solid class", rocks({ class: "Obstacle" })],
  ["a layer of objects that collides", things({}, yes)],
  ["an object that collides", things(yes)],
  ["an object whose template collides", things({ template: "rock.tj" })],
  ...["Wall", "SOLID", "obstacle"].flatMap((name) => [
    [`an object of the type ${name}`, things({ type: name })],
    [`an object of the class ${name}`, things({ class: name })],
  ]),
  ["an object that is called a collision", things({ name: "collision 3" })],
  ["a tile object that collides", things({ ...placed, ...yes }), no],
  ["a tile object whose tile collides", things(placed), yes],
  ["a tile object whose tile is of a solid class", things(placed), { type: "wall" }],
  ["a tile object whose tile has a shape", things(placed), filled],
  ["a tile with a shape", rocks(), filled],
  ["a tile of a solid class", rocks(), { class: "Wall" }],
  ...[{ solid: true }, { isBlocked: "1" }, { IsBlocking: true }, { Collision: true }, { walkable: false }].map(
    (properties) => [`a tile with ${JSON.stringify(properties)}`, rocks(), { properties }],
  ),
])("%s is a wall, until an option names the walls", (_, layer, seventh) => {
  const map = read([floor, layer], seventh);
  expect([sketch(map), fences(map), map.warnings]).toEqual(["#../..#", [], []]);
  expect(sketch(read([floor, layer], seventh, { walls: [2] }))).toBe(".../..#");
  expect(sketch(read([tileLayer("B", [0, 1, 0, 0, 0, 0]), layer], seventh, { wallsLayer: "B" }))).toBe(".#./...");
});

test.each([
  ["a layer that opts out of its group", group(rocks(no), yes)],
  ["an object that opts out of its layer", things(no, yes)],
  ["an object that opts out of its class", things({ type: "wall", ...no })],
  ["an object that opts out of its template", things({ template: "rock.tj", ...no })],
  ["an object of a class that is only like a wall's", things({ type: "WallTorch" })],
  ["a tile whose false collides overrides its shape", rocks(), { ...filled, ...no }],
  ["a tile whose layer overrides its shape", rocks(no), filled],
  ["a tile whose shape doesn't collide", rocks(), { objectgroup: { objects: [{ width: 16, height: 16, ...no }] } }],
  ["a tile object that overrides its shape", things({ ...placed, ...no }), filled],
  ["a tile object whose tile overrides its shape", things(placed), { ...filled, ...no }],
  ["a tile that is walkable and not solid", rocks(), { properties: { walkable: true, solid: false } }],
])("%s is no wall", (_, layer, seventh) => {
  const map = read([floor, layer], seventh);
  expect([sketch(map), fences(map), map.warnings]).toEqual([".../..#", [], []]);
});

test("a tileset that collides makes walls of the tiles that don't say otherwise", () => {
  const tilesets = [{ firstgid: 1, ...yes, tiles: [{ id: 0, ...no }] }];
  expect(sketch(parseMap(tmj([floor], { tilesets })))).toBe(".../..#");
});

test.each([
  [{ properties: { solid: true } }, ".../..#"],
  [yes, "#../..#"],
])("with %j, a tile that has a thin shape gives %s", (more, expected) => {
  const seventh = { objectgroup: { objects: [{ width: 2, height: 2 }] }, ...more };
  for (const layer of [rocks(), things(placed)]) expect(sketch(read([floor, layer], seventh))).toBe(expected);
});

test("XML, external tilesets and templates carry the same marks", () => {
  const collides = '<properties><property name="collides" type="bool" value="true"/></properties>';
  const given = {
    "sets/props.tsx": `<tileset tilewidth="16" tileheight="16"><tile id="0"><objectgroup>
      <object template="edge.tx" x="16" y="0"/></objectgroup></tile></tileset>`,
    "sets/edge.tx": '<template><object><polyline points="0,0 0,16"/></object></template>',
    "post.tx": '<template><tileset firstgid="1" source="sets/props.tsx"/><object gid="1"/></template>',
  };
  const body = `<tileset firstgid="9" source="sets/props.tsx"/>
    <layer name="Ground"><data encoding="csv">9,1,1,1,1,1</data></layer>
    <layer name="Rocks">${collides}<data encoding="csv">0,0,1,0,0,0</data></layer>
    <objectgroup><object template="post.tx" x="16" y="32"/></objectgroup>`;
  const map = parseMap(tmx(body), { files: given });
  expect([sketch(map), fences(map)]).toEqual(["..#/...", ["0,0 east", "1,1 east"]]);
});

test.each([
  ["costs", [1, 3, 1, 1, 1, 0], {}, ".3./..#"],
  ["one-way tiles", [1, 5, 1, 1, 1, 1], {}, ".../..."],
  ["holes, with `empty`", [1, 0, 1, 1, 1, 1], { empty: "wall" }, ".#./..."],
  ["nothing, with `empty`", [1, 0, 1, 1, 1, 1], { empty: "open" }, ".../..."],
])("a map whose only marks are %s is read", (_, data, options, expected) => {
  const map = parseMap(tmj([tileLayer("Ground", data)]), options);
  expect([sketch(map), map.warnings]).toEqual([expected, []]);
});

test.each([
  [{ name: "Collision" }, {}],
  [{ name: "Mask", ...yes }, { empty: "open" }],
  [{ name: "Mask" }, { wallsLayer: "Mask" }],
])("the image layer %j is refused by name, until the walls are given otherwise", (image, options) => {
  const file = tmj([floor, { type: "imagelayer", image: "mask.png", ...image }]);
  expect(failure(() => parseMap(file, options))).toMatch(`BAD_MAP: The layer "${image.name}" holds walls as an image`);
  expect(sketch(parseMap(file, { walls: [2] }))).toBe(".../..#");
});

test.each([[["Collisions"]], [["Collisions_1", "Collisions_2"]]])("LDtk's art in %j is ignored", (names) => {
  const values = tileLayer("Collisions_values", [0, 0, 9, 0, 0, 0]);
  const layers = [values, ...names.map((name) => tileLayer(name, [1, 2, 3, 0, 0, 0]))];
  const map = parseMap(tmj([...layers, things({}, { name: names[0] })]));
  expect([sketch(map), map.warnings]).toEqual(["..#/...", []]);
  expect(sketch(parseMap(tmj(layers), { wallsLayer: names[0] }))).toBe("###/...");
});
