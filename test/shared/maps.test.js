import { expect, test } from "vitest";
import { findRoute } from "../../src/index.ts";
import { loadMap } from "../../src/node/index.ts";
import { cli } from "../support/product.js";
import { dataPath, readData, withChanges } from "../support/shared-data.js";
import { walk } from "../support/walk.js";

const maps = withChanges(JSON.parse(readData("maps.json")));
const json = async (command, file, ...flags) => {
  const { out, err } = await cli([command, dataPath(file), ...flags, "--json"]);
  return out === "" ? err : JSON.parse(out);
};
const ends = ({ from, to }) => ["--from", `${from.x},${from.y}`, "--to", `${to.x},${to.y}`];

test.each(maps)("$file has the recorded size and open cells", async ({ file, flags, width, height, open }) => {
  expect(await json("info", file, ...flags)).toEqual({ format: expect.any(String), width, height, open });
});

test.each(maps.filter(({ from }) => from))("$file has the recorded fewest steps and turns", async (entry) => {
  const { file, flags, from, to, steps, turns } = entry;
  const shortest = await json("route", file, ...flags, ...ends(entry), "--steps");
  const straightest = await json("route", file, ...flags, ...ends(entry), "--steps", "--minimize", "turns");
  expect([shortest.distance, straightest.turns]).toEqual([steps, turns]);
  if (flags.length > 0) return;
  const { grid } = await loadMap(dataPath(file));
  const costs = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => grid.costAt(x, y)),
  );
  for (const route of [shortest, straightest]) {
    walk(
      { costs, from, to },
      { ...route, cells: () => route.cells, stops: () => route.stops, steps: () => route.steps },
    );
  }
});

test.each(maps.filter(({ file }) => file.startsWith("png/")))("$file has its ends in its border", async (entry) => {
  const { waypoints } = await json("route", entry.file);
  expect([waypoints[0], waypoints.at(-1)]).toEqual([entry.from, entry.to]);
});

test("one-way.json has three cells that can't be entered from below", async () => {
  const { grid } = await loadMap(dataPath("tiled/one-way.json"));
  for (const y of [9, 10, 11]) {
    expect(findRoute(grid, { x: 16, y: y + 1 }, { x: 16, y }, { maxMoves: 1 })).toBeNull();
    expect(findRoute(grid, { x: 16, y }, { x: 16, y: y + 1 }).moves).toBe(1);
  }
});

test("the maps that need no warning give none", async () => {
  for (const file of ["cloud_city.json", "forest_1.json", "one-way.json", "tile-costs.json", "tuxemon-town.tmx"]) {
    expect((await loadMap(dataPath(`tiled/${file}`))).warnings).toEqual([]);
  }
});

test.each([
  ["tiled/hexagonal-mini.tmx", /hexagonal-mini.tmx: Nothing.*--walls\. The commonest are \d+ \(\d+ times\)/],
  ["tiled/encodings/tiled_group_layers.tmx", /--walls-layer.*"tile-1", "group-1", "tile-2"/],
  ["tiled/encodings/tilesheet.tsx", /it is a tileset/],
  ["tiled/catastrophi_level3.csv", /17 at line 1, column 1.*--walls/],
])("%s is refused", async (file, message) => {
  expect(await cli(["info", dataPath(file)])).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
});

test("an infinite map's cell (0, 0) is the corner of its chunks", async () => {
  const map = await loadMap(dataPath("tiled/encodings/tiled_base64_zlib_infinite.tmx"), { wallsLayer: "Ground" });
  expect(map.toWorld({ x: 0, y: 0 }).x).toBe(-31.5 * 32);
});

test.each(maps.filter(({ flags }) => flags.length === 0))("$file has the cellSize that it states", async ({ file }) => {
  const stated = /^(ros|tiled)\//.test(file) ? readData(file).match(/(?:resolution|tilewidth)\W+([\d.]+)/)[1] : 1;
  expect((await loadMap(dataPath(file))).cellSize).toBe(Number(stated));
});

test("--world works in metres on a ROS map", async () => {
  // Cells (218, 190) and (166, 144), of 384 rows at 0.05 m from (-10, -10).
  const route = await json("route", "ros/tb3_sandbox.yaml", "--world", "--from", "0.91,-0.31", "--to", "-1.66,1.99");
  expect([route.waypoints[0], route.waypoints.at(-1), route.distance]).toEqual([
    { x: 0.925, y: -0.325 },
    { x: -1.675, y: 1.975 },
    98,
  ]);
});

test("scenarios matches every row of a file whose map is in another folder by name", async () => {
  expect(await json("scenarios", "movingai/rmtst01.map.scen")).toEqual({ total: 470, matched: 470, skipped: 0 });
});
