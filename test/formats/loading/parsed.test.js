import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { pgm, ROS, sketch, TMJ_HEADER } from "../../support/files.js";
import { failure } from "../../support/product.js";
import { reactivity } from "../../support/reactive.js";

/** A write to any part of it would throw. */
const frozen = (value) => JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));

const tileset = frozen({
  type: "tileset",
  tilewidth: 16,
  tiles: [{ id: 1, properties: [{ name: "collides", value: true }] }],
});
const template = frozen({ type: "template", object: { type: "collision", width: 16, height: 16 } });
const level = frozen({
  ...TMJ_HEADER,
  tilesets: [{ firstgid: 1, source: "land.tsj" }],
  layers: [
    { type: "tilelayer", name: "Ground", width: 3, height: 2, data: [1, 2, 1, 1, 1, 1] },
    { type: "objectgroup", name: "Things", objects: [{ template: "rock.tj", x: 32, y: 16 }] },
  ],
});
const files = { "land.tsj": tileset, "rock.tj": template };

test.each([
  ["parsed", level, files],
  ["as text, with parsed files", JSON.stringify(level), new Map(Object.entries(files))],
  ["behind a proxy", reactivity().reactive(structuredClone(level)), files],
])("reads a Tiled map %s", (_, data, files) => {
  const map = parseMap(data, { files });
  expect([map.format, sketch(map), map.toWorld({ x: 1, y: 0 })]).toEqual(["tiled", ".#./..#", { x: 24, y: 8 }]);
});

test.each([
  [
    frozen([
      [0, 1],
      [1, 0],
    ]),
    {},
    ".#/#.",
  ],
  [[Uint8Array.of(0, 7, 2)], { walls: [7], costs: { 2: 5 } }, ".#5"],
  [[[true, false]], { walls: [true], format: "json" }, "#."],
  [
    [
      [0, 1, 2, 3],
      [0, 0, 0, 0],
    ],
    { walls: [3] },
    "...#/....",
  ],
])("reads the parsed matrix %j", (rows, options, expected) => {
  const map = parseMap(rows, options);
  expect([map.format, sketch(map), map.warnings]).toEqual(["matrix", expected, []]);
});

test("reads a parsed ROS map", () => {
  const ros = { image: "floor.pgm", resolution: 1, origin: [0, 0, 0], negate: 0, free_thresh: 0.2 };
  expect(sketch(parseMap(ros, { files: { "floor.pgm": pgm(254, 0, 254) } }))).toBe(".#.");
});

test.each([
  [[], {}, /^BAD_MAP.*empty/],
  [[0, 1], {}, /^BAD_MAP: Row 0 must be an array/],
  [[[0, 2]], {}, /^BAD_MAP: Nothing explains 2/],
  [{}, {}, /^BAD_MAP.*an empty JSON object/],
  [tileset, {}, /^BAD_MAP.*it is a tileset/],
  [level, { format: "matrix" }, /^BAD_MAP: Expected an array of rows/],
  [[[0]], { format: "text", walls: "1" }, /^BAD_MAP: Expected a string or bytes for this format/],
  [ROS, { files: { "floor.pgm": [[0]] } }, /^BAD_MAP: The image "floor.pgm": Expected a string or bytes/],
  [Promise.resolve(level), {}, /^BAD_MAP.*not \[object Promise\]/],
  [level, { files: { ...files, "land.tsj": "/assets/land.tsj" } }, /^BAD_MAP: The tileset.*a path or a URL/],
])("refuses the content %#", (data, options, message) => {
  expect(failure(() => parseMap(data, options))).toMatch(message);
});

test.each([
  "level.tmx",
  "C:\\my maps\\Floor.YAML",
  "/assets/level.json?v=2",
  "https://example.com/level",
  "data:text/csv,0",
])("refuses the name %s, even where a legend could explain it, and suggests loadMap", (name) => {
  for (const options of [{}, { walls: "#" }, { format: "tiled" }]) {
    expect(failure(() => parseMap(name, options))).toMatch(/^BAD_MAP.*a path or a URL.*loadMap/);
  }
});

test("a row that looks like a name is read when the format is text", () => {
  expect(sketch(parseMap("a.map", { format: "text", walls: "a" }))).toBe("#..#.");
});
