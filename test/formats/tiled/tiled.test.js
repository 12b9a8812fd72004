import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { packedIds, sketch, TILES, TSX, tile, tileLayer, tmj, tmx, zstd } from "../../support/files.js";
import { failure } from "../../support/product.js";

const IDS = [1, 0x80000002, 1, 0, 0x70000001, 2];
const MAP = ".#./#.#";
const xmlLayer = (data) => tmx(`<layer name="Ground" width="3" height="2">${data}</layer>`);
const base64 = (compression, text) =>
  xmlLayer(`<data encoding="base64" compression="${compression}">\n ${text}\n</data>`);
const floor = tileLayer("Ground", [1, 1, 1, 1, 1, 1]);

test.each([
  ["XML tiles", xmlLayer(`<data>${IDS.map((id) => (id ? `<tile gid="${id}"/>` : "<tile/>")).join("")}</data>`)],
  ["XML with CSV", xmlLayer(`<data encoding="csv">\n${IDS.join(",\n")}\n</data>`)],
  ...["", "zlib", "gzip", "zstd"].flatMap((compression) => [
    [`XML with base64 ${compression}`, base64(compression, packedIds(IDS, compression))],
    [
      `JSON with base64 ${compression}`,
      tmj([tileLayer("Ground", packedIds(IDS, compression), { encoding: "base64", compression })]),
    ],
  ]),
  ["zstd of no declared size", base64("zstd", zstd(Buffer.from(packedIds(IDS), "base64"), null).toString("base64"))],
  ["JSON", tmj([tileLayer("Ground", IDS)])],
  [
    "JSON as Tiled 1.0 wrote it",
    tmj([tileLayer("Ground", IDS)], {
      type: undefined,
      tilesets: [{ firstgid: 1, tileproperties: { 1: { collides: "true" }, 0: { collides: "false" } } }],
    }),
  ],
  ["an isometric map", tmj([tileLayer("Ground", IDS)], { orientation: "isometric" })],
  ["UTF-16 after a blank line", Buffer.from(`\ufeff\r\n${base64("", packedIds(IDS))}`, "utf16le")],
])("reads %s, flipped tiles included", (_, file) => {
  const map = parseMap(file);
  expect([map.format, sketch(map), map.warnings]).toEqual(["tiled", MAP, []]);
});

test.each([
  ["../sets/land.tsx", { "../sets/land.tsx": TSX }],
  ["..\\sets\\land.tsx", { "LAND.TSX": TSX }],
  ["land.tsj", { "maps/land.tsj": JSON.stringify({ type: "tileset", tiles: TILES }) }],
])("finds the external tileset %s", (source, files) => {
  const file = tmj([tileLayer("Ground", [1, 2, 11, 12, 11, 11])], {
    tilesets: [
      { firstgid: 1, name: "bare" },
      { firstgid: 11, source },
    ],
  });
  expect(sketch(parseMap(file, { files }))).toBe(".../#..");
});

const marks = tileLayer("Marks", [1, 0, 0, 0, 0, 0]);

test.each([
  ["a hidden collision layer", [floor, { ...marks, name: "COLLIDERS", visible: false }], {}, "#../..."],
  [
    "a collision group",
    [floor, { type: "group", name: "collisions", layers: [{ type: "group", layers: [marks] }] }],
    {},
    "#../...",
  ],
  ["collision layers alone", [{ ...marks, name: "Collision" }], {}, "#../..."],
  ["empty cells that are open", [tileLayer("Ground", IDS)], { empty: "open" }, ".#./..#"],
  ["a walls layer, which replaces the rest", [tileLayer("Collision", IDS), marks], { wallsLayer: "Marks" }, "#../..."],
  [
    "costs, the dearest of a stack winning",
    [tileLayer("Low", [2, 3, 1, 4, 1, 1]), tileLayer("High", [0, 4, 4, 3, 0, 1])],
    {},
    "#30.5/3..",
  ],
])("reads %s", (_, layers, options, expected) => {
  expect(sketch(parseMap(tmj(layers), options))).toBe(expected);
});

test("ge_collide_left forbids entering from the left alone", () => {
  const { grid } = parseMap(tmj([tileLayer("Ground", [1, 5, 1, 5, 1, 2])]));
  expect(grid.exitsAt(0, 0)).not.toContain("east");
  expect([grid.exitsAt(0, 0), grid.exitsAt(1, 0), grid.exitsAt(2, 0)].map((exits) => exits.length)).toEqual([7, 8, 8]);
});

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test.each([
  ["a rectangle", { x: 8, y: 0, width: 32, height: 16 }, "##./..."],
  ["a turned rectangle", { x: 32, y: 0, width: 32, height: 16, rotation: 90 }, ".#./.#."],
  ["an ellipse", { x: 4, y: 4, width: 40, height: 24, ellipse: true }, ".#./.#."],
  ["a capsule", { x: 0, y: 0, width: 48, height: 16, capsule: true }, "###/..."],
  ["a polygon", { x: 0, y: 0, polygon: corners([0, 0], [40, 0], [0, 40]) }, "##./#.."],
  ["a tile, which stands on its position", { gid: 1, x: 32, y: 16, width: 16, height: 16 }, "..#/..."],
  ["a template", { template: "parts/rock.tx", x: 16, y: 16 }, ".../.##"],
])("a cell whose centre lies in %s is a wall", (_, object, expected) => {
  const files = { "parts/rock.tx": '<template><object type="collider" width="32" height="16"/></template>' };
  const read = (name, more) =>
    sketch(parseMap(tmj([floor, { type: "objectgroup", name, objects: [{ ...object, ...more }] }]), { files }));
  expect([read("Collision"), read("Things", { type: "collider" }), read("Things", { class: "Collision" })]).toEqual([
    expected,
    expected,
    expected,
  ]);
});

test("objects in XML move with the offsets of their layer and its groups", () => {
  const objects =
    '<objectgroup name="Collision" offsety="16"><object x="0" y="0"><polygon points="0,0 16,0 16,16 0,16"/></object></objectgroup>';
  expect(sketch(parseMap(tmx(`<group name="All" offsetx="32">${objects}</group>`)))).toBe(".../..#");
});

test("an infinite map is the box around its chunks, and keeps its pixels", () => {
  const chunk = (x, y, ids) => `<chunk x="${x}" y="${y}" width="2" height="1">${ids}</chunk>`;
  const layers = `<layer name="Ground"><data encoding="csv">${chunk(-2, -1, "1,2")}${chunk(0, 0, "1,1")}</data></layer><layer name="Bare"><data encoding="csv"/></layer>`;
  const map = parseMap(tmx(layers, 'width="99" height="99" infinite="1"'));
  expect(sketch(map)).toBe(".###/##..");
  expect([map.toWorld({ x: 0, y: 0 }), map.toCell({ x: 0, y: 15.9 })]).toEqual([
    { x: -24, y: -8 },
    { x: 2, y: 1 },
  ]);
});

test.each([
  [/"walkSpeed" of tiles/, [], [tile(0, { walkSpeed: 2 })]],
  [/"collision" of the layer "Marks"/, [{ ...marks, properties: { collision: "top" } }], []],
  [/points of the layer "Collision"/, [{ type: "objectgroup", name: "Collision", objects: [{ point: true }] }], []],
  [/"Wall" is no wall/, [{ type: "objectgroup", objects: [{ name: "Wall", width: 9, height: 9 }] }], []],
])("warns with %s", (warning, layers, more) => {
  const file = tmj([tileLayer("Ground", IDS), ...layers], { tilesets: [{ firstgid: 1, tiles: [...TILES, ...more] }] });
  expect(parseMap(file).warnings).toEqual([expect.stringMatching(warning)]);
});

const withTile = (properties) =>
  tmj([floor], { tilesets: [{ firstgid: 1, name: "land", tiles: [tile(0, properties)] }] });
const far = (x) => ({ x, y: x, width: 1, height: 1, data: [2] });
const badSum = Buffer.from(packedIds(IDS, "zlib"), "base64");
badSum[badSum.length - 1]++;

test.each([
  [/^BAD_MAP: Nothing.*`wallsLayer`.*"Ground", "Marks"/, tmj([floor, marks])],
  [/^BAD_OPTION.*Did you mean "Ground"/, tmj([floor]), { wallsLayer: "ground" }],
  [/^BAD_OPTION.*"#", which is no tile number/, tmj([floor]), { walls: "#" }],
  [/^BAD_MAP.*"triangular"/, tmj([floor], { orientation: "triangular" })],
  [/^BAD_MAP.*tileset "lost.tsx" is missing/, tmj([floor], { tilesets: [{ firstgid: 1, source: "lost.tsx" }] })],
  [
    /^BAD_MAP: The tileset "bad.tsx": The XML/,
    tmj([floor], { tilesets: [{ firstgid: 1, source: "bad.tsx" }] }),
    { files: { "bad.tsx": TSX.slice(0, -4) } },
  ],
  [/^BAD_MAP: The layer "Ground": It has 2 tiles.* 6/, tmj([tileLayer("Ground", [1, 2])])],
  [/^BAD_MAP.*"x" at \(1, 1\)/, xmlLayer('<data encoding="csv">1,1,1,1,x,1</data>')],
  [/^BAD_MAP.*cost of tile 0 of the tileset "land" can't be "dear"/, withTile({ cost: "dear" })],
  [/^BAD_MAP.*"maybe" for "collides"/, withTile({ collides: "maybe" })],
  [/^BAD_MAP.*cut short.*line 6/, base64("", packedIds(IDS)).slice(0, -40)],
  [/^BAD_MAP.*base64/, base64("", "*")],
  [/^BAD_MAP.*"brotli"/, base64("brotli", "")],
  [/^BAD_MAP.*damaged/, base64("zlib", badSum.toString("base64"))],
  [/^BAD_MAP.*holds more/, base64("gzip", packedIds(new Uint32Array(1 << 22), "gzip"))],
  [/^TOO_LARGE/, base64("zstd", zstd([0], 2 ** 31).toString("base64"))],
  [/^TOO_LARGE/, tmj([], { width: 99_999, height: 99_999 })],
  [/^TOO_LARGE/, tmj([{ type: "tilelayer", chunks: [far(0), far(99_999)] }], { infinite: true })],
])("refuses a map with %s", (message, file, options = {}) => {
  expect(failure(() => parseMap(file, options))).toMatch(message);
});
