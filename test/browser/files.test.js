import { expect, test } from "vitest";
import {
  button,
  cellPlaces,
  choose,
  drag,
  drop,
  field,
  figures,
  pick,
  runCopiedCode,
  screenshot,
  settle,
  shownCode,
  usePlayground,
} from "../support/browser.js";
import { intGrid, ldtk, packedIds, pgm, png, ROS, TSX, tmx } from "../support/files.js";
import { GARDEN, LDTK, MOUSE_MAZE } from "../support/playground-files.js";
import { dataPath, readData } from "../support/shared-data.js";

const open = usePlayground();

const layer = (compression) =>
  `<layer name="Ground"><data encoding="base64" compression="${compression}">${packedIds([1, 2, 1, 1, 1, 1], compression)}</data></layer>`;
const EXTERNAL = tmx(layer("zlib")).replace(/<tileset.*<\/tileset>/s, '<tileset firstgid="1" source="sets/land.tsx"/>');
const TILESET = { type: "tileset", name: "land", tiles: [{ id: 1, properties: [{ name: "collides", value: true }] }] };
const TILED_JSON = {
  ...{ orientation: "orthogonal", width: 3, height: 2, tilewidth: 16, tileheight: 16 },
  tilesets: [{ firstgid: 1, source: "land.json" }],
  layers: [{ type: "tilelayer", name: "Ground", width: 3, height: 2, data: [1, 2, 1, 1, 1, 1] }],
};
const IMAGE = pgm(254, 0, 254, 254, 254, 254);
const PICTURE = png(
  [
    [255, 0, 255],
    [255, 255, 255],
  ].map((row) => row.map((grey) => [grey])),
);

/** Each is the same map, named last. */
const DROPS = [
  [["map.txt", ".#.\r\n...\r\n"]],
  [["map.csv", "\ufeff0;1;0\n0;0;0"]],
  [["rows.json", "[[0,1,0],[0,0,0]]"]],
  [["map.map", "type octile\nheight 2\nwidth 3\nmap\n.T.\n..."]],
  [["map.png", PICTURE]],
  [["floor.pgm", IMAGE]],
  [
    ["floor.pgm", IMAGE],
    ["floor.yaml", ROS],
  ],
  [["world.ldtk", LDTK]],
  [["zstd.tmx", tmx(layer("zstd"))]],
  [
    ["tiles.png", PICTURE],
    ["land.tsx", TSX],
    ["town.tmx", EXTERNAL],
  ],
  [
    ["land.json", JSON.stringify(TILESET)],
    ["town.json", JSON.stringify(TILED_JSON)],
  ],
];

const report = (page) => page.locator(".report p").first().innerText();

/** Puts the ends on cells by the keyboard, whatever the page chose. */
async function placeEnds(page, start, goal) {
  const map = page.getByRole("application");
  for (const [key, x] of Object.entries({ s: start, g: goal })) {
    for (const arrow of ["Shift+ArrowLeft", "Shift+ArrowUp", ...Array(x).fill("ArrowRight")]) await map.press(arrow);
    await map.press(key);
  }
}

test("a file of each format opens when it is dropped, with the files that it refers to", async () => {
  const page = await open();
  for (const files of DROPS) {
    await drop(page, ...files);
    expect(await report(page)).toBe(`Opened ${files.at(-1)[0]}, 3 × 2.`);
    await placeEnds(page, 0, 2);
    expect(await figures(page)).toMatchObject({ Cost: "4", Turns: "2" });
  }
});

test("a missing file is asked for by name, and joins the map when it comes", async () => {
  const page = await open();
  const before = await shownCode(page);
  await drop(page, ["town.tmx", EXTERNAL]);
  expect(await report(page)).toBe('town.tmx: The tileset "sets/land.tsx" is missing. Drop it here too.');
  expect(await shownCode(page)).toBe(before);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open files").click()]);
  await chooser.setFiles({ name: "land.tsx", mimeType: "text/xml", buffer: Buffer.from(TSX) });
  await page.getByText("Opened town.tmx, 3 × 2.").waitFor();
  await button(page, "Undo").click();
  expect(await shownCode(page)).toBe(before);
});

test("a file that can't be read gets a message as plain text, and can be read again with a legend", async () => {
  const page = await open();
  const before = await shownCode(page);
  await drop(page, ["<b>cut<b>.png", PICTURE.subarray(0, 40)]);
  expect(await report(page)).toMatch(/^<b>cut<b>\.png: .*PNG/);
  await drop(page, ["level.csv", "7,54,7\n7,8,7"]);
  expect([await page.getByRole("alert").innerText(), await shownCode(page)]).toEqual([
    expect.stringContaining("7"),
    before,
  ]);
  await screenshot(page, "file-error");
  await field(page, "Wall values").fill("50-60");
  await field(page, "Costs").fill("8=3");
  await button(page, "Read again").click();
  await settle(page);
  await placeEnds(page, 0, 2);
  expect(await figures(page)).toMatchObject({ Cost: "6" });
});

test("the project's own Tiled and ROS maps open solved", async () => {
  const page = await open();
  for (const names of [
    ["village.tmx", "village-tiles.png"],
    ["warehouse.pgm", "warehouse.yaml"],
  ]) {
    await drop(page, ...names.map((name) => `examples/maps/${name}`));
    expect(Number((await figures(page)).Moves)).toBeGreaterThan(10);
    await screenshot(page, `file-${names[0].split(".")[0]}`);
  }
});

test("public maps open with their recorded sizes, and a maze of 2001 × 2001 has its recorded answers", async () => {
  const page = await open();
  const maps = JSON.parse(readData("maps.json")).filter(({ flags, file }) => flags.length === 0 && !/2k/.test(file));
  for (const { file, width, height } of maps) {
    await drop(page, dataPath(file), ...(file.endsWith(".yaml") ? [dataPath(file.replace("yaml", "pgm"))] : []));
    expect(await report(page)).toContain(`, ${width} × ${height}.`);
    expect((await figures(page)).Moves).toMatch(/^[1-9]/);
  }
  await drop(page, dataPath("png/perfect2k.png"));
  await choose(page, "Minimise", "turns");
  expect(await figures(page)).toMatchObject({ Turns: "8,060", Distance: "24,668" });
});

test("a Tiled map's one-way cells reach the code once the map is edited", async () => {
  const page = await open();
  await drop(page, dataPath("tiled/one-way.json"));
  await page.getByRole("application").press("ArrowRight");
  await page.keyboard.press("Space");
  expect(await shownCode(page)).toMatch(/\[16, 10\].*setExits/);
  const { Turns, Moves, Cost } = await figures(page);
  expect(await runCopiedCode(page)).toBe(`${Turns} ${Moves} ${Cost}\n`);
});

test("“How to read it” opens only where it can help, and “Open files” takes a diagram too", async () => {
  const page = await open();
  await drop(page, ["cut.png", PICTURE.subarray(0, 40)]);
  expect(await field(page, "Wall values").isVisible()).toBe(false);
  await page.locator("input[type=file]").setInputFiles("examples/maps/orders.canvas");
  await page.getByRole("tab", { name: "Connectors", selected: true }).waitFor();
});

test("a comparison says when its routes stop short of the goal", async () => {
  const page = await open();
  await drop(page, ["apart.txt", "S.#.\n..#G"]);
  await field(page, "With no route, get as near as possible").check();
  await pick(page, "Compare");
  await settle(page);
  expect(await page.locator(".results").innerText()).toMatch(/Straightest.*No route/s);
});

test("the code for a map with thousands of ends is shown in part, and copied whole", async () => {
  const page = await open();
  const crowd = [...Array(50).fill("S".repeat(99)), ".".repeat(99), "G".padStart(99, ".")].join("\n");
  await drop(page, ["crowd.txt", crowd]);
  expect((await shownCode(page)).length).toBeLessThan(10_000);
  expect(await runCopiedCode(page, { "crowd.txt": crowd })).toBe("0 2 2\n");
});

async function readAgain(page, texts) {
  if (!(await button(page, "Read again").isVisible())) await page.getByText("How to read it", { exact: true }).click();
  for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text);
  await button(page, "Read again").click();
  await settle(page);
}

const LEVEL = ["level.csv", "0,0,2,0,0\n0,1,2,0,0\n0,0,2,0,60"];
const rowsOf = async (page) => /`\n([^`]*)`/.exec(await shownCode(page))[1].replaceAll("\n", "/");

test("“Read again” keeps the ends, the options and the painting, and is one step to undo", async () => {
  const page = await open();
  await drop(page, LEVEL);
  await readAgain(page, { "Wall values": "54 – 83" });
  expect(await page.locator(".legend-in-force").innerText()).toBe("Walls: 1, 54 to 83. All else is open.");
  await placeEnds(page, 0, 4);
  await choose(page, "Piece", "king");
  const at = await cellPlaces(page);
  await drag(page, at(3, 0), at(3, 1));
  const before = await shownCode(page);
  expect(await rowsOf(page)).toBe("...#./.#.#./....#");

  await readAgain(page, { Costs: "2 = 4" });
  expect(await rowsOf(page)).toBe("..~#./.#~#./..~.#");
  expect(await shownCode(page)).toMatch(/from = { x: 0, y: 0 };\nconst to = { x: 4, y: 0 }.*piece: "king"/s);
  await field(page, "Keep the usual values too").uncheck();
  await readAgain(page, {});
  expect(await rowsOf(page)).toBe("..~#./..~#./..~.#");
  for (let i = 0; i < 2; i++) await button(page, "Undo").click();
  expect([await shownCode(page), await field(page, "Costs").inputValue()]).toEqual([before, ""]);
});

test("a reload keeps a file's name and legend, and the painting outlasts a new reading after it", async () => {
  const page = await open();
  await drop(page, LEVEL);
  await readAgain(page, { "Wall values": "54-83", Costs: "2=4" });
  await placeEnds(page, 0, 4);
  const code = await shownCode(page);
  await page.reload();
  expect([await shownCode(page), await report(page)]).toEqual([code, "Opened level.csv, 5 × 3."]);
  expect([code, await field(page, "Wall values").inputValue()]).toEqual([expect.stringContaining("loadMap"), "54-83"]);
  expect(await runCopiedCode(page, Object.fromEntries([LEVEL]))).toBe("0 4 7\n");
  await field(page, "Write its cells into the code").check();
  expect(await runCopiedCode(page)).toBe("0 4 7\n");

  const at = await cellPlaces(page);
  await drag(page, at(3, 0), at(3, 0));
  await page.reload();
  await settle(page);
  await readAgain(page, { Costs: "2=0.5" });
  expect(await report(page)).toContain("Open level.csv again");
  await drop(page, LEVEL);
  expect(await rowsOf(page)).toBe("..=#./.#=../..=.#");
});

test("a ROS image that comes before its YAML file waits for it, with what was done to it", async () => {
  const page = await open();
  await drop(page, ["floor.pgm", IMAGE]);
  await placeEnds(page, 0, 2);
  await choose(page, "Piece", "king");
  await drop(page, ["floor.yaml", ROS]);
  expect(await page.locator(".report").innerText()).toMatch(/Opened floor.yaml.*the floor.pgm that you opened before/s);
  expect(await figures(page)).toMatchObject({ Cost: "2.83" });
  expect(await field(page, "Radius in metres").count()).toBe(1);

  await drop(page, ["land.tsx", TSX]);
  await drop(page, ["town.tmx", EXTERNAL]);
  expect(await report(page)).toBe("Opened town.tmx, 3 × 2.");
});

test("a damaged file among several is named", async () => {
  const page = await open();
  await drop(page, ["cut.png", PICTURE.subarray(0, 40)], ["map.txt", "S.G"]);
  expect(await page.locator(".report").innerText()).toMatch(/Opened map.txt.*Not opened: cut.png: .*PNG/s);
  await drop(page, ["cut.png", PICTURE.subarray(0, 40)]);
  await button(page, "Back to the open map").click();
  await page.getByText("Opened map.txt").waitFor();
});

test("a map that came with a damaged one is named, and a damaged picture isn't offered a legend", async () => {
  const page = await open();
  await drop(page, ["cut.tmx", GARDEN.slice(0, 99)], ["map.txt", "S.G"]);
  expect(await page.getByRole("alert").innerText()).toMatch(/^cut.tmx: .*\nmap.txt wasn't tried/s);
  await drop(page, ["plan.png", "???"]);
  expect(await page.getByRole("alert").innerText()).toBe("plan.png: This is damaged, or is no PNG or PGM picture.");
});

test("each format offers its own options, and the code reads the file as the page did", async () => {
  const page = await open();
  const ways = [
    [["world.ldtk", LDTK], () => field(page, "Level").fill("Yard"), "2"],
    [["garden.tmx", GARDEN], () => field(page, "Costs").fill("3=7"), "10"],
    [
      ["garden.tmx", GARDEN.replace("1,2,1,1,3,1", "1,2,1,1,0,1")],
      () => choose(page, "Cells with no tile", "open"),
      "4",
    ],
    [["heights.csv", "1,3,2\n9,9,9"], () => field(page, "Numbers are costs").check(), "5"],
    [["slam.pgm", pgm(254, 205, 254, 254, 254, 254)], () => choose(page, "Unexplored cells", "open"), "2"],
    [["mouse.txt", MOUSE_MAZE], () => {}, "4"],
  ];
  for (const [file, set, cost] of ways) {
    await drop(page, file);
    await page.locator(".report details").evaluate((fold) => fold.setAttribute("open", ""));
    await set();
    await readAgain(page, {});
    await placeEnds(page, 0, 2);
    const { Turns, Moves, Cost } = await figures(page);
    expect([Cost, await runCopiedCode(page, Object.fromEntries([file]))]).toEqual([
      cost,
      `${Turns} ${Moves} ${cost}\n`,
    ]);
  }
  expect([await field(page, "Level").count(), await page.getByRole("radio", { name: "Fence" }).count()]).toEqual([
    0, 1,
  ]);
  await drop(page, dataPath("tiled/hexagonal-mini.tmx"));
  await readAgain(page, { "Wall values": "14" });
  expect(await field(page, "Piece").locator(":checked").innerText()).toBe("6-way");
  await screenshot(page, "file-hexagons");
});

const paintAt = async (page, x, y) => {
  const at = await cellPlaces(page);
  await drag(page, at(x, y), at(x, y));
};

test("a changed file that is opened again keeps its legend, ends and painting, and another of its name doesn't", async () => {
  const page = await open();
  await drop(page, LEVEL);
  await readAgain(page, { "Wall values": "54-83", Costs: "2=4" });
  await placeEnds(page, 0, 4);
  await paintAt(page, 3, 0);
  await drop(page, ["level.csv", LEVEL[1].replace("0,1,2", "1,1,2")]);
  expect([await rowsOf(page), await shownCode(page)]).toEqual([
    "..~#./##~../..~.#",
    expect.stringContaining("to = { x: 4, y: 0 }"),
  ]);
  await drop(page, ["level.csv", "1,1,1,0,1\n0,0,0,0,1\n1,1,1,0,0"]);
  expect(await shownCode(page)).toContain('loadMap("level.csv");');
});

test("another ROS map waits for its own picture, and a retouched picture keeps its YAML", async () => {
  const page = await open();
  const shown = async () => [await report(page), await field(page, "Radius in metres").count()];
  await drop(page, ["floor.yaml", ROS], ["floor.pgm", IMAGE]);
  await drop(page, ["floor.yaml", ROS]);
  expect(await report(page)).toContain('floor.pgm" is missing');
  await drop(page, ["floor.pgm", pgm(0, 254, 0, 254, 254, 254)]);
  expect(await shown()).toEqual(["Opened floor.yaml, 3 × 2.", 1]);
  await paintAt(page, 1, 0);
  await drop(page, ["floor.pgm", pgm(254, 254, 0, 254, 254, 254)]);
  expect([await shown(), await rowsOf(page)]).toEqual([["Opened floor.yaml, 3 × 2.", 1], ".##/..."]);
});

test("a level's painting stays on it, the advice to choose walls works, and an error can be put away", async () => {
  const page = await open();
  await drop(page, ["cut.png", PICTURE.subarray(0, 40)]);
  await button(page, "Back to the open map").click();
  await page.locator(".report").waitFor({ state: "detached" });
  const levels = { Hall: [intGrid("Walls", "012/000")], Yard: [intGrid("Walls", "000/120")] };
  await drop(page, ["world.ldtk", JSON.stringify(ldtk(levels))]);
  await readAgain(page, { "Wall values": "2" });
  await placeEnds(page, 0, 1);
  await paintAt(page, 2, 1);
  expect(await rowsOf(page)).toBe("..#/..#");
  await readAgain(page, { Level: "Yard" });
  expect(await shownCode(page)).toContain('{ walls: [2], level: "Yard" }');
});
