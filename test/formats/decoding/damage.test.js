import assert from "node:assert/strict";
import { test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { Grid, TurnwiseError } from "../../../src/index.ts";
import { intGrid, ldtk, packedIds, pgm, png, pngFile, ROS, sketch, TMJ_HEADER, TSX, tmx } from "../../support/files.js";
import { anyDice, holds } from "../../support/generate.js";

const ids = [1, 2, 1, 0, 1, 2];
const encoded = (compression) =>
  tmx(
    `<layer name="a"><data encoding="base64" compression="${compression}">${packedIds(ids, compression)}</data></layer>`,
  );
const objects = [
  {
    id: 1,
    x: 1,
    y: 2,
    rotation: 30,
    polygon: [
      { x: 0, y: 0 },
      { x: 30, y: 0 },
      { x: 0, y: 30 },
    ],
  },
  { template: "a.tx", gid: 2 },
];
const tiled = {
  ...TMJ_HEADER,
  infinite: true,
  tilesets: [
    { firstgid: 1, source: "a.tsx" },
    { firstgid: 5, tiles: [{ id: 0, properties: [{ name: "cost", value: 2 }] }], tileproperties: { 1: { cost: 3 } } },
  ],
  layers: [
    {
      type: "group",
      name: "g",
      layers: [
        { type: "tilelayer", name: "a", chunks: [{ x: 0, y: 0, width: 3, height: 2, data: [1, 2, 5, 6, 0, 1] }] },
      ],
    },
    { type: "objectgroup", name: "collision", properties: { a: 1 }, objects },
  ],
};
const picture = png(
  [
    [[0], [1], [1]],
    [[1], [1], [0]],
  ],
  { type: 3, depth: 2, interlace: 1 },
  { PLTE: [0, 0, 0, 255, 255, 255] },
);
const files = {
  "floor.pgm": pgm(0, 254, 205),
  "a.tsx": TSX,
  "a.tx": '<template><object width="9" height="9"><ellipse/></object></template>',
};

const crates = { __type: "Entities", entityInstances: [{ px: [8, 8], __pivot: [0.5, 1], width: 16, height: 16 }] };
const project = ldtk({
  A: [
    intGrid("Ground", "120/001", ["wall", "mud"]),
    intGrid("Solid", "1", [], { __gridSize: 32 }),
    intGrid("C", "0", [], crates),
  ],
});

const SAMPLES = {
  maze: "Title\no---o---o\n| S |   |\no   o   o\n|     G |\no---o---o\n",
  sized: "3 2\nS 1 G\n0 0 0\n",
  ldtk: JSON.stringify(project),
  hexagons: JSON.stringify({ ...tiled, orientation: "hexagonal", hexsidelength: 8, staggeraxis: "x" }),
  oblique: JSON.stringify({ ...tiled, orientation: "oblique", skewx: 8 }),
  text: "Title\nS.#\n#.G\n",
  csv: 'sep=;\n"a";b;c\n0;"1,0";0\n1;0;0\n',
  json: "[[0,1,0],[1,0,0]]",
  movingai: "type octile\nheight 2\nwidth 3\nmap\n..@\nT..\n",
  png: picture,
  pgm: pgm(0, 254, 205),
  plainPgm: "P2 3 1 9 0 9 5",
  ros: ROS,
  zlib: encoded("zlib"),
  gzip: encoded("gzip"),
  zstd: encoded("zstd"),
  tmj: JSON.stringify(tiled),
};

function damage(roll, file) {
  const bytes = [...Buffer.from(file)];
  const place = () => roll.between(0, bytes.length);
  const inserts = ["0", "9", "-", "99999999", '"', "\n", ",", "<", "[", "\0", "1e999", "\ufeff"];
  for (let count = roll.between(1, 3); count > 0; count--) {
    roll.pick([
      () => bytes.splice(place()),
      () => bytes.splice(place(), roll.between(1, 6)),
      () => bytes.splice(place(), 1, roll.between(0, 255)),
      () => bytes.splice(place(), 1, roll.pick(bytes) ?? 0),
      () => bytes.splice(place(), 0, ...Buffer.from(roll.pick(inserts))),
    ])();
  }
  return Uint8Array.from(bytes);
}

/** The map, or null for a TurnwiseError. Anything else fails the test. */
function attempt(data, options = {}) {
  try {
    const map = parseMap(data, { files, ...options });
    assert(map.grid instanceof Grid);
    return map;
  } catch (error) {
    if (!(error instanceof TurnwiseError))
      throw new Error(`on ${JSON.stringify(Buffer.from(data).toString())}`, { cause: error });
    assert.doesNotMatch(error.message, /\p{Cc}/u);
    return null;
  }
}

test.each(Object.keys(SAMPLES))("a damaged %s file gives a map or a TurnwiseError", (name) => {
  const { format } = attempt(SAMPLES[name]);
  holds(300, anyDice, (roll) => {
    const forced = roll.pick([
      undefined,
      undefined,
      format,
      roll.pick(["text", "matrix", "movingai", "png", "pgm", "ros", "tiled", "ldtk", "maze"]),
    ]);
    attempt(damage(roll, SAMPLES[name]), { format: forced });
  });
});

test("a damaged file that a map refers to gives a map or a TurnwiseError", () => {
  holds(400, anyDice, (roll) => {
    const [sample, name] = roll.pick([
      ["ros", "floor.pgm"],
      ["tmj", "a.tsx"],
      ["tmj", "a.tx"],
    ]);
    attempt(SAMPLES[sample], { files: { ...files, [name]: damage(roll, files[name]) } });
  });
});

test("a damaged PNG is never read as another map, and bad rows behind good checks are refused cleanly", () => {
  holds(500, anyDice, (roll) => {
    const map = attempt(damage(roll, picture), { format: "png" });
    if (map) assert.equal(sketch(map), "#../..#");
    attempt(pngFile({ width: 3, height: 2, type: roll.pick([0, 3]) }, damage(roll, [1, 2, 3, 4, 4, 3, 2, 1])));
  });
});

test.each([
  ["tiled", tiled],
  ["ldtk", project],
])("a %s map with any value swapped for another gives a map or a TurnwiseError", (format, sample) => {
  const values = [null, true, -1, 0, 0.5, 1e99, "", "x", [], [null], [[]], {}, { x: [] }, undefined];
  holds(1500, anyDice, (roll) => {
    const swap = (_, value) => (roll.chance(0.025) ? structuredClone(roll.pick(values)) : value);
    attempt(JSON.stringify(sample, swap) ?? "", {
      format,
      ...roll.pick([{}, {}, { walls: [1] }, { wallsLayer: "C" }]),
    });
  });
});
