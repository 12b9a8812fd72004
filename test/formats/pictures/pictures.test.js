import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { pgm, png, pngFile, ROS, sketch } from "../../support/files.js";
import { anyDice, holds } from "../../support/generate.js";
import { failure } from "../../support/product.js";

const KINDS = [
  [0, 1, [1, 2, 4, 8, 16]],
  [2, 3, [8, 16]],
  [3, 1, [1, 2, 4, 8]],
  [4, 2, [8, 16]],
  [6, 4, [8, 16]],
].flatMap(([type, channels, depths]) =>
  depths.flatMap((depth) => [0, 1].map((interlace) => ({ type, channels, depth, interlace }))),
);

test.each(KINDS)("reads a PNG of colour type $type, depth $depth, interlace $interlace", (header) => {
  const { type, channels, depth } = header;
  const full = 2 ** depth - 1;
  holds(6, anyDice, (roll) => {
    const width = roll.between(1, 19);
    const pixel = () => roll.some(channels, channels, () => roll.between(0, full));
    const pixels = roll.some(1, 11, () => roll.some(width, width, pixel));
    const palette = type === 3 ? roll.some(full + 1, full + 1, () => roll.some(4, 4, () => roll.between(0, 255))) : [];
    const key = type < 3 && roll.chance(0.5) ? pixels[0][0] : null;
    const chunks =
      type === 3 ? { PLTE: palette.flatMap((entry) => entry.slice(0, 3)), tRNS: palette.map((entry) => entry[3]) } : {};
    if (key) chunks.tRNS = key.flatMap((sample) => [sample >> 8, sample & 255]);
    const cell = (samples) => {
      const values =
        type === 3 ? palette[samples[0]].map((value) => value / 255) : samples.map((value) => value / full);
      const [red, green, blue] = values.length < 3 ? [0, 0, 0].fill(values[0]) : values;
      const alpha = values.length % 2 === 0 ? values.at(-1) : String(samples) === String(key) ? 0 : 1;
      return alpha * (0.299 * red + 0.587 * green + 0.114 * blue) + (1 - alpha) < 0.5 ? "#" : ".";
    };
    assert.equal(
      sketch(parseMap(png(pixels, header, chunks), { unknown: "open" })),
      pixels.map((row) => row.map(cell).join("")).join("/"),
    );
  });
});

test.each([
  ["PNG", png([[[0], [127], [128]]])],
  ["binary PGM", pgm(0, 127, 128)],
  ["PGM whose first pixel looks like a blank", pgm(10, 32, 200)],
  ["PGM with CRLF", Buffer.from("P5\r\n3 1\r\n255\r\n\x00\x7f\x80", "latin1")],
  ["16-bit PGM", Buffer.from("P5 3 1 65535\n\x00\xff\x7f\xff\x80\x00", "latin1")],
  ["plain PGM", "P2\n# a comment\n3 1\n15\n0 7\n8"],
])("in a %s, darker than mid-grey is a wall", (_, file) => {
  expect(sketch(parseMap(file, { unknown: "open" }))).toBe("##.");
});

test.each([
  [
    "#.###/#...#/###.#",
    [
      [1, 0],
      [3, 2],
    ],
  ],
  [
    "#####/#..../#..../#..../....#/#####",
    [
      [4, 2],
      [0, 4],
    ],
  ],
  [
    "..###/....#/###.#",
    [
      [0, 0],
      [3, 2],
    ],
  ],
  ["#.#.#/#...#/###.#", []],
  ["#.###/#...#/#####", []],
  [".../...", []],
])("the picture %s has the ends %j", (picture, ends) => {
  const { starts, goals } = parseMap(
    png(picture.split("/").map((row) => Array.from(row, (cell) => [cell === "#" ? 0 : 255]))),
  );
  expect([...starts, ...goals].map(({ x, y }) => [x, y])).toEqual(ends);
});

const files = { "floor.pgm": pgm(254, 204, 203, 0, 51, 52) };

test.each([
  [ROS, files, "..#/###"],
  [ROS.replace("negate: 0", "negate: true"), files, "###/..#"],
  [
    `\ufeff# a lab\n${ROS.replace("floor.pgm", '"/home/robot/floor.pgm"')}mode: Trinary`.replaceAll("\n", "\r\n"),
    files,
    "..#/###",
  ],
  [ROS.replace(/free.*/, ""), { "floor.pgm": pgm(206, 204, 0) }, ".##"],
  [{ image: "floor.pgm", resolution: 1, origin: [0, 0, 0] }, { "floor.pgm": pgm(206, 204, 0) }, ".##"],
  [ROS.replace("0.65", "0.1"), { "floor.pgm": pgm(254, 220, 0) }, ".##"],
  [ROS.replace("0.65", "65"), files, "..#/###"],
  // Pink is free by its mean alone, and pale green by its luma alone.
  [
    ROS,
    {
      "floor.pgm": png(
        [
          [
            [255, 150, 255],
            [150, 255, 150],
            [255, 220, 255],
          ],
        ],
        { type: 2 },
      ),
    },
    "##.",
  ],
  [
    ROS.replace("pgm", "png"),
    new Map([
      [
        "floor.png",
        png(
          [
            [
              [255, 255, 110, 255],
              [255, 255, 255, 0],
            ],
          ],
          { type: 6 },
        ),
      ],
    ]),
    ".#",
  ],
])("a ROS map is open up to free_thresh (%#)", (yaml, given, expected) => {
  const map = parseMap(yaml, { files: given });
  expect([map.format, sketch(map)]).toEqual(["ros", expected]);
});

test("a ROS map's units are metres, with y up from its origin, turned by its yaw", () => {
  const map = parseMap(ROS, { files });
  expect(map.toWorld({ x: 0, y: 1 })).toEqual({ x: -0.975, y: 2.025 });
  expect(
    [
      { x: -1, y: 2 },
      { x: -0.9, y: 2.05 },
      { x: -1.01, y: 1.99 },
    ].map(map.toCell),
  ).toEqual([
    { x: 0, y: 1 },
    { x: 2, y: 0 },
    { x: -1, y: 2 },
  ]);
  const turned = parseMap(ROS.replace("0]", `${Math.PI / 2}]`), { files });
  expect(turned.toWorld({ x: 2, y: 1 })).toEqual({ x: -1.025, y: 2.125 });
  expect(turned.toCell({ x: -1.025, y: 2.125 })).toEqual({ x: 2, y: 1 });
  expect(failure(() => map.toCell({ x: Number.NaN, y: 0 }))).toMatch(/^BAD_POINT/);
});

const slam = pgm(254, 205, 204, 128, 89, 0);

const greys = png(
  [
    [
      [205, 205, 205],
      [128, 128, 128],
      [205, 205, 206],
      [128, 128, 129],
    ],
  ],
  { type: 2 },
);
const clear = png(
  [
    [
      [0, 0],
      [255, 100],
      [0, 250],
      [255, 255],
    ],
  ],
  { type: 4 },
);

test.each([
  ["a PGM", slam, {}, ".#./###"],
  ["a PGM", slam, { unknown: "wall" }, ".#./###"],
  ["a PGM", slam, { unknown: "open" }, ".../.##"],
  ["a 16-bit PNG", png([[[205 * 257], [128 * 257], [205 * 257 + 1]]], { depth: 16 }), {}, "##."],
  ["a colour PNG", greys, {}, "##.."],
  ["a transparent PNG", clear, {}, "..#."],
  ["a transparent PNG", clear, { unknown: "open" }, "..#."],
  ["a transparent PNG", clear, { unknown: "wall" }, "###."],
  ["a ROS map", ROS, {}, ".#./###"],
  ["a ROS map", ROS, { unknown: "open" }, ".../.##"],
  ["a ROS map in which grey 128 is free", ROS.replace("0.2", "0.6"), {}, ".#./.##"],
  ["a stricter ROS map", ROS.replace("0.2", "0.196"), {}, ".##/###"],
  ["a negated ROS map", ROS.replace("negate: 0", "negate: 1"), { unknown: "open" }, "#.#/..."],
])("unexplored space in %s (%#) is a wall, or what `unknown` says", (_, file, options, expected) => {
  const map = parseMap(file, { files: { "floor.pgm": slam }, ...options });
  expect([sketch(map), map.warnings]).toEqual([expected, []]);
});

test.each([
  ["PGM", pgm(255, 153, 102, 205, 51, 204), ROS, {}, ".57/##."],
  ["PGM", pgm(255, 153, 102, 205, 51, 204), ROS, { unknown: "open" }, ".57/.#."],
  ["negated PGM", pgm(0, 102, 255), ROS.replace("negate: 0", "negate: 1"), {}, ".5#"],
  ["PGM of a hundred greys", "P2 3 1 100 75 50 35", ROS, {}, "3.56#"],
  ["grey PNG", png([[[153 * 257], [0]]], { depth: 16 }), ROS, {}, "5#"],
  [
    "PNG with alpha",
    png(
      [
        [
          [153, 255],
          [153, 254],
        ],
      ],
      { type: 4 },
    ),
    ROS,
    { unknown: "wall" },
    "5#",
  ],
])("in scale mode a %s is graded between the thresholds (%#)", (_, image, yaml, options, expected) => {
  expect(sketch(parseMap(`${yaml}mode: scale`, { files: { "floor.pgm": image }, ...options }))).toBe(expected);
});

test("a transparent pixel of a ROS map is unknown, whatever its colour", () => {
  const given = {
    "floor.pgm": png(
      [
        [
          [0, 0],
          [0, 255],
        ],
      ],
      { type: 4 },
    ),
  };
  expect(sketch(parseMap(ROS, { files: given, unknown: "open" }))).toBe(".#");
});

test("a raw ROS map's pixels are percentages, and unknown above 100", () => {
  const read = (yaml, unknown) =>
    parseMap(`${yaml}mode: raw`, { files: { "floor.pgm": pgm(0, 20, 30, 65, 100, 101) }, unknown });
  expect([undefined, "wall", "open"].map((unknown) => sketch(read(ROS, unknown)))).toEqual([
    "..4/###",
    "..4/###",
    "..4/##.",
  ]);
  const negated = read(ROS.replace("negate: 0", "negate: 1"));
  expect([sketch(negated), negated.warnings]).toEqual(["..4/###", [expect.stringMatching(/"negate" was not used/)]]);
});

test("a PNG's unknown chunk is skipped where its name allows that", () => {
  expect(sketch(parseMap(png([[[0], [255]]], {}, { aBCD: [1] })))).toBe("#.");
});

const small = { width: 2, height: 1 };

test.each([
  [/^TOO_LARGE/, pngFile({ width: 20_000, height: 20_000 }, Buffer.alloc(9))],
  [/^BAD_MAP.*holds less/, pngFile({ width: 16_000, height: 16_000 }, Buffer.alloc(9))],
  [/^BAD_MAP.*holds less/, pngFile(small, Buffer.alloc(2))],
  [/^BAD_MAP.*holds more/, pngFile(small, Buffer.alloc(1 << 24))],
  [/^BAD_MAP.*colour type 2, depth 4/, pngFile({ ...small, type: 2, depth: 4 }, Buffer.alloc(4))],
  [/^BAD_MAP.*palette lacks/, png([[[1]]], { type: 3 }, { PLTE: [0, 0, 0] })],
  [/^BAD_MAP.*unknown critical chunk, "Abcd"/, png([[[1]]], {}, { Abcd: [1] })],
  [/^BAD_MAP.*the filter 5/, pngFile(small, Buffer.of(5, 0, 0))],
  [/^BAD_MAP.*cut short/, png([[[1]]]).subarray(0, -5)],
  [/^BAD_MAP.*fails its check/, png([[[1]]]).fill(9, 44, 45)],
  [/^BAD_MAP.*as bytes/, png([[[1]]]).toString()],
  [/^TOO_LARGE/, "P5 99999 99999 255\n"],
  [/^BAD_MAP.*ends after 2 of its 3/, pgm(1, 2, 3).subarray(0, -1)],
  [/^BAD_MAP.*more pixels/, "P2 1 1 9 0 0"],
  [/^BAD_MAP.*past the PGM's greatest grey/, "P2 1 1 9 10"],
  [/^BAD_MAP.*"cooked" for "mode"/, `${ROS}mode: cooked`],
  [/^BAD_MAP.*"lost.pgm" is missing.*"files"/, ROS.replace("floor", "lost")],
  [/^BAD_MAP.*25 for "free_thresh"/, ROS.replace("0.2", "25")],
  [/^BAD_MAP.*"0,05" for "resolution"/, ROS.replace("0.05", "0,05")],
  [/^BAD_MAP: The YAML.*line 4/, ROS.replace("]", "")],
])("refuses a picture with %s", (message, file) => {
  expect(failure(() => parseMap(file, { files }))).toMatch(message);
});
