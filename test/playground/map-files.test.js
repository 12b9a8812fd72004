import { expect, test } from "vitest";
import { readLink, writeLink } from "../../playground/link/link.ts";
import { carriedOver, isOtherLevel, isRetouched } from "../../playground/map/files/carry-over.ts";
import { legendInWords } from "../../playground/map/files/legend.ts";
import { readMapFiles } from "../../playground/map/files/read-files.ts";
import { BY_CONTENT, mapOptionsOf } from "../../playground/map/files/reading.ts";
import { fenced, painted } from "../../playground/map/ground.ts";
import { KeptGrid } from "../../playground/map/kept-grid.ts";
import { isAsRead } from "../../playground/map/state.ts";
import { inPlainWords, Problem } from "../../playground/page/problem.ts";
import { parseMap } from "../../src/formats/index.ts";
import { intGrid, ldtk, pgm, ROS, tmx } from "../support/files.js";
import { GARDEN, LDTK, MOUSE_MAZE } from "../support/playground-files.js";

function read(contents, reading) {
  const files = Object.entries(contents).map(([name, content]) => new File([content], name));
  return readMapFiles({ files, reading: { ...BY_CONTENT, ...reading } });
}

const sketch = ({ ground: { kinds, rows } }) =>
  rows
    .map((row) => Array.from(row, (i) => ({ 1: ".", Infinity: "#" })[kinds[i].cost] ?? kinds[i].cost).join(""))
    .join("/");

test("a legend is typed as values, ranges and pairs", () => {
  const typed = { walls: "4, 54-56 # comma", open: "space, -1", costs: "2 - 3 = 5,~=0.5, ==2" };
  expect(mapOptionsOf({ ...BY_CONTENT, ...typed, wallsLayers: 'Tall trees, "a, b"' })).toEqual({
    walls: [4, 54, 55, 56, "#", ","],
    open: [" ", -1],
    costs: { 2: 5, 3: 5, "~": 0.5, "=": 2 },
    wallsLayers: ["Tall trees", "a, b"],
  });
});

test.each(["54-56", "54 - 56", "54–56", "54 — 56", "54−56", "54- 56", "54..56", "54 to 56", "54;55;56"])(
  "%j is three values",
  (walls) => {
    expect(mapOptionsOf({ ...BY_CONTENT, walls }).walls).toEqual([54, 55, 56]);
  },
);

test.each([
  [{ costs: "2:5" }, "Give pairs such as"],
  [{ costs: "2=0" }, "A cost is from"],
  [{ open: "1-9999999999" }, "must rise, by at most"],
  [{ walls: "83–54" }, "must rise"],
  [{ walls: "54 -83" }, "may be a range or two values"],
  [{ walls: "54-" }, "is no range"],
  [{ walls: "1.5-3" }, "is no range"],
])("%j is refused", (typed, message) => {
  expect(() => mapOptionsOf({ ...BY_CONTENT, ...typed })).toThrow(message);
});

test.each([
  ["S#T\n..G", { walls: "T" }, ".##/...", "Walls: #, @, X, █, T. All else is open."],
  ["S#T\n..G", { walls: "T", keepsUsual: false }, "..#/...", "Walls: T. All else is open."],
  ["S#T\n.,G", { walls: "T", open: "comma" }, ".##/...", "Walls: #, @, X, █, T. Open: ., comma."],
  ["S#T\n. G", { open: "T" }, ".#./...", "Open: ., space, T. All else is a wall."],
  ["0,1,7\n0,0,55", { walls: "54 - 83" }, ".#./..#", "Walls: 1, 54 to 83. All else is open."],
  ["0,1,7\n0,0,0", { walls: "7", costs: "1=3" }, ".3#/...", "Walls: 7. All else is open."],
  ["1,2,9\n1,1,1", { walls: "9", valuesAsCosts: true }, ".2#/...", "Walls: 9. All else is open."],
  ["type octile\nheight 1\nwidth 3\nmap\nTS.", { walls: "S" }, "##.", "Walls: @, O, T, W, S. All else is open."],
  [GARDEN, { walls: "3" }, ".#./.#.", "Walls: the map's own, and 3."],
  [GARDEN, { walls: "3", keepsUsual: false }, ".../.#.", "Walls: 3. All else is open."],
  [GARDEN.replace("1,2,1", "1,1,1"), { walls: "3" }, ".../.#.", "Walls: 3. All else is open."],
  [LDTK, { level: "Yard" }, ".../.#.", undefined],
  [LDTK, { level: "0", walls: "2" }, ".#./...", "Walls: the map's own, and 2."],
  [pgm(254, 205, 0), { unknown: "wall" }, ".##", undefined],
])(
  "case %#: the usual walls stay unless they are turned off, and the legend is spelt out",
  async (map, typed, rows, words) => {
    const state = await read({ map }, typed);
    expect([sketch(state), legendInWords(state.file.options)]).toEqual([rows, words]);
    expect(await readLink(await writeLink({ tab: "map", state }))).toEqual({ tab: "map", state });
  },
);

test("the fences of a maze, of Tiled and of LDtk, and hexagons, reach the grid that is searched", async () => {
  const sides = 'orientation="hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="even"';
  const line = tmx('<objectgroup name="Collision"><object x="16" height="16"/></objectgroup>');
  const entityInstances = [{ __identifier: "Wall", px: [15, 0], width: 2 }];
  const door = ldtk({ Hall: [intGrid("Things", "000/000", [], { __type: "Entities", entityInstances })] });
  for (const map of [MOUSE_MAZE, GARDEN.replace('orientation="orthogonal"', sides), line, JSON.stringify(door)]) {
    const [{ grid }, wanted] = [new KeptGrid((await read({ map })).ground), parseMap(map).grid];
    const all = (of) =>
      [0, 1, 2, 3, 4, 5].map((i) => ["costAt", "exitsAt", "fencesAt"].map((ask) => of[ask](i % 3, +(i > 2))));
    expect([grid.layout, all(grid)]).toEqual([wanted.layout, all(wanted)]);
  }
});

test("every file that was given but not used is named, with its fault", async () => {
  const warnings = async (files) => (await read(files)).file.warnings;
  const ros = { "floor.yaml": ROS, "floor.pgm": pgm(254, 0, 254, 254, 254, 254) };
  const another = (name) => `${name} is another map, and the page shows one at a time.`;
  const damaged = (name) => expect.stringContaining(`Not opened: ${name}: `);
  expect(await warnings(ros)).toEqual([]);
  expect(await warnings({ ...ros, "a.txt": "S.G", "b.pgm": "P5 9 9 255\n" })).toEqual([
    another("a.txt"),
    damaged("b.pgm"),
  ]);
  expect(await warnings({ "a.txt": "S.G\n.", "b.txt": "G.S" })).toEqual([damaged("a.txt")]);
  expect(await warnings({ "a.tmx": GARDEN, "b.tmx": GARDEN.slice(0, 99) })).toEqual([damaged("b.tmx")]);
  await expect(read({ "a.map.scen": "version 1" })).rejects.toThrow("a list of queries");
});

test("a new reading keeps what was painted, layer by layer, with the ends and the options", async () => {
  const map = { "a.csv": "0,2,2,2\n0,0,0,7" };
  const first = await read(map, { walls: "1" });
  let { ground } = first;
  ground = painted(ground, [{ x: 1, y: 0 }], (kind) => ({ ...kind, cost: Infinity }));
  ground = painted(ground, [{ x: 2, y: 0 }], (kind) => ({ ...kind, exits: ["east"] }));
  ground = painted(ground, [{ x: 1, y: 1 }], () => ({ cost: 5 }));
  ground = fenced(ground, [{ cell: { x: 3, y: 0 }, side: "south" }], true);
  const work = { starts: [{ x: 0, y: 1 }], goals: [{ x: 3, y: 1 }], piece: "king", avoid: [{ x: 2, y: 1 }] };
  const { state: reloaded } = await readLink(await writeLink({ tab: "map", state: { ...first, ...work, ground } }));
  expect([isAsRead(first), isAsRead(reloaded)]).toEqual([true, false]);

  const second = carriedOver(reloaded, await read(map, { walls: "1", costs: "2=3" }));
  expect(second).toMatchObject(work);
  expect(Array.from(second.ground.rows[0], (index) => second.ground.kinds[index])).toEqual([
    { cost: 1 },
    { cost: Infinity, beneath: 3 },
    { cost: 3, exits: ["east"] },
    { cost: 3, fences: ["south"] },
  ]);
  const third = carriedOver(second, await read(map, { walls: "7" }));
  expect([sketch(third), third.file.warnings]).toEqual([
    ".#../.5.#",
    ["The goal has moved, since its cell is no longer open."],
  ]);
});

test.each([
  ["0,7\n0,0", {}, "“Wall values”, “Open values” or “Costs”"],
  ["0,7\n0,0", { walls: "7", open: "7" }, "“How to read it” makes"],
  ["0,7\n1,1", { valuesAsCosts: true, open: "0" }, "“Numbers are costs”"],
  [" S.G \n ... ", {}, "type the word space in “Open values”"],
  [tmx('<layer name="Ground"><data encoding="csv">1,1,1,1,1,1</data></layer>'), {}, "“Wall layers”"],
  [GARDEN, { wallsLayers: "Walls" }, "“Wall layers” can't name"],
  [LDTK, {}, "Choose with “Level”"],
  [GARDEN, { unknown: "open" }, "“Unexplored cells” is for"],
  [ROS, {}, "Drop it here too."],
])("case %#: a message about a file speaks of the page's own controls", async (map, typed, words) => {
  const message = await read({ map }, typed).then(
    ({ file }) => inPlainWords(new Problem(file.warnings[0])),
    inPlainWords,
  );
  expect(message).toContain(words);
  expect(message).not.toMatch(/`|--[a-z]|loadMap|the option "|“[a-z]/);
});

test("a Tiled map's costs by side reach the grid as tolls", async () => {
  const map = GARDEN.replace('name="collides" type="bool" value="true"', 'name="ge_cost_left" type="int" value="4"');
  const [{ grid }, wanted] = [new KeptGrid((await read({ map })).ground), parseMap(map).grid];
  expect([grid.tollAt(0, 0, "east"), wanted.tollAt(0, 0, "east")]).toEqual([3, 3]);
});

test("a changed file is the same map while few cells differ, and an end that it moves is moved", async () => {
  const rows = ["S.#..#", "..#..#", "..#..#", "..#..G"].join("\n");
  const before = { ...(await read({ map: rows })), starts: [{ x: 1, y: 1 }] };
  const [retouched, other] = [rows.replace("#..G", "..G."), "S#.##.\n##.##.\n.#.##.\n...##G"];
  const [same, another] = [await read({ map: retouched }), await read({ map: other })];
  expect([isRetouched(before, same), isRetouched(before, another)]).toEqual([true, false]);
  expect(carriedOver(before, same)).toMatchObject({ starts: [{ x: 1, y: 1 }], goals: [{ x: 4, y: 3 }] });
});

test("to name the level that was read by default is no change of level", async () => {
  const [first, hall, yard] = await Promise.all(["", "Hall", "Yard"].map((level) => read({ LDTK }, { level })));
  expect([isOtherLevel(first, hall), isOtherLevel(first, yard), isOtherLevel(hall, yard)]).toEqual([false, true, true]);
});
