import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { loadMap } from "../../src/node/index.ts";
import { intGrid, ldtk, pgm, ROS, sketch, TSX, tileLayer, tmj } from "../support/files.js";
import { cli } from "../support/product.js";

const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);
const layers = [{ type: "tilelayer", name: "Ground", data: [1, 2] }];
const caves = ldtk({ Cave: [intGrid("Ground", "120")], Hill: [intGrid("Ground", "011")] });
const hexagons = tmj([tileLayer("Ground", [1, 7, 1, 1, 1, 1])], {
  orientation: "hexagonal",
  tilewidth: 14,
  tileheight: 12,
  hexsidelength: 6,
});
mkdirSync(at("maps"));
for (const [name, content] of Object.entries({
  "LAB.YAML": ROS,
  "moved.yaml": ROS.replace("floor.pgm", "/home/robot/FLOOR.PGM"),
  "lost.yaml": ROS.replace("floor", "lost"),
  "floor.pgm": pgm(254, 0, 254, 254, 254, 254),
  "land.tsx": TSX,
  "caves.ldtk": JSON.stringify({ ...caves, levels: [{ identifier: "Hill", externalRelPath: "maps/Hill.ldtkl" }] }),
  "maps/Hill.ldtkl": JSON.stringify(caves.levels[1]),
  "open.map": "type octile\nheight 1\nwidth 2\nmap\n..",
  "scaled.scen": "version 1\n0 open.map 4 2 0 0 1 0 1",
  "maps/town.tmj": JSON.stringify({
    width: 2,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    layers,
    tilesets: [{ firstgid: 1, source: "../land.tsx" }],
  }),
})) {
  writeFileSync(at(name), content);
}
const world = ["--world", "--from", "-0.99,2.07", "--to", "-0.86,2.07"];

test("loadMap finds what a map refers to, from a path or a URL", async () => {
  expect(sketch(await loadMap(at("maps/town.tmj")))).toBe(".#");
  expect(sketch(await loadMap(at("caves.ldtk"), { walls: [1] }))).toBe(".##");
  expect(sketch(await loadMap(pathToFileURL(at("LAB.YAML"))))).toBe(".#./...");
});

test("loadMap takes a file of the same name beside the map, and says so", async () => {
  expect((await loadMap(at("moved.yaml"))).warnings).toEqual([
    expect.stringMatching(/floor.pgm was read in its place/),
  ]);
});

test("loadMap names the map and the file that is missing", async () => {
  const message = expect.stringMatching(/lost.yaml: The image "lost.pgm" is missing/);
  await expect(loadMap(at("lost.yaml"))).rejects.toMatchObject({ code: "BAD_MAP", message });
});

test.each([
  [new URL("https://maps.invalid/a.txt"), '"https://maps.invalid/a.txt"'],
  [new URL("file:///a%2Fb.txt"), '"file:///a%2Fb.txt"'],
  [{ href: "file://[" }, '"file://["'],
  [null, "null"],
  [7, "7"],
])("loadMap refuses %s, which names no local file", async (path, quoted) => {
  const message = `Expected a path or the file: URL of a local file, not ${quoted}.`;
  await expect(loadMap(path)).rejects.toMatchObject({ code: "BAD_MAP", message });
});

test("info gives the format, the size and the open cells", async () => {
  expect((await cli(["info", at("LAB.YAML"), "--json"])).out).toBe('{"format":"ros","width":3,"height":2,"open":5}\n');
  expect((await cli(["info", at("LAB.YAML")])).out).toMatch(
    /ros, 3 × 2, with 5 open cells\n.*\(-1, 2\) to \(-0.85, 2.1\) metres\nCell size: 0.05 metres/,
  );
});

test.each([
  ["--walls 4,54-83", "4,53,54\n83,84,-1", 3],
  ["--open -1,0 --costs 7-8=2", "-1,0,7\n8,9,1", 4],
  ["--walls #T", "T#.\n~..", 4],
  ["--walls 2 --no-header", "0,1,2,3\n1,1,1,1", 7],
  ["--walls 2 --header", "0,1,2,3\n1,1,1,1", 4],
  ["--values-as-costs --walls 0", "120\n345", 5],
  ["--unknown open", "P2 3 1 255 0 205 254", 2],
  ["--level top", tmj([tileLayer("A", [1, 1, 1, 1, 1, 2], { properties: { ge_charLayer: "top" } })]), 5],
  ["--level Hill --walls 1", JSON.stringify(caves), 1],
  ["--level 0 --open 0,2", JSON.stringify(caves), 2],
  ["--walls-layer A --walls-layer B", tmj([tileLayer("A", [1, 0, 0, 0, 0, 0]), tileLayer("B", [0, 1, 0, 0, 0, 0])]), 4],
])("info %s reads a legend", async (flags, input, open) => {
  expect(JSON.parse((await cli(`info - --json ${flags}`, input)).out).open).toBe(open);
});

test("a staggered map's extent and --radius are in the pixels of its screen", async () => {
  const floor = tileLayer("Ground", Array(45).fill(1), { width: 5, height: 9 });
  const map = tmj([floor], { orientation: "staggered", width: 5, height: 9, tilewidth: 32 });
  expect((await cli("info - --open 1", map)).out).toContain("With --world: (-64, -32) to (224, 112) pixels");
  // The map's top edge is a zigzag between y = 0 and y = 8.
  const route = (radius) => cli(`route - --open 1 --world --from 80,40 --to 80,40 --radius ${radius}`, map);
  expect(await route(30)).toMatchObject({ status: 0, err: "" });
  expect(await route(41)).toMatchObject({ status: 2, err: expect.stringMatching(/too near/) });
});

test("--world reads the ends and prints the waypoints in metres", async () => {
  const { waypoints } = JSON.parse((await cli(["route", at("LAB.YAML"), ...world, "--json"])).out);
  expect(waypoints.map(({ x, y }) => `${x},${y}`)).toEqual([
    "-0.975,2.075",
    "-0.975,2.025",
    "-0.875,2.025",
    "-0.875,2.075",
  ]);
  expect((await cli(["route", at("LAB.YAML"), ...world])).out).toMatch(/→ \(-0.875, 2.075\)\n0.2 metres long\n$/);
  const cells = JSON.parse(
    (await cli(["reach", at("LAB.YAML"), ...world.slice(0, 3), "--max-cost", "0", "--json"])).out,
  );
  expect(cells).toEqual([{ x: -0.975, y: 2.075, value: 0 }]);
});

test("--world works in pixels on a hexagonal map, until --layout changes its cells", async () => {
  const route = "route - --walls 7 --world --from 8,3 --to 33,9 --json";
  for (const flags of ["", " --layout odd-r"]) {
    const { waypoints, moves } = JSON.parse((await cli(route + flags, hexagons)).out);
    expect([waypoints[0], waypoints.at(-1), moves]).toEqual([{ x: 7, y: 6 }, { x: 35, y: 6 }, 3]);
  }
  expect((await cli(`${route} --layout square`, hexagons)).err).toMatch(/--world and --layout don't combine/);
  expect((await cli("info - --walls 7", hexagons)).out).toMatch(
    /3 × 2 hexagons \(odd-r\).*\n.*centres from \(7, 6\) to \(42, 15\) pixels\nCell size: 14 pixels/,
  );
});

test("a wrong layer is reported under the flag that named it", async () => {
  expect((await cli("info - --walls-layer ground", hexagons)).err).toMatch(/--walls-layer can't name "ground"/);
});

test("scenarios refuses rows that were made for a map of another size", async () => {
  expect((await cli(["scenarios", at("scaled.scen")])).err).toMatch(/line 2: .*4 × 2, but the map is 2 × 1/);
});

test.each([
  [["--world", "--from", "0,0"], /--from \(0, 0\) is outside the map.*metres/],
  [["--from", "0.5,0"], /For metres, add --world/],
  [[...world, "--walls", "1"], /--walls is for text/],
  [[...world, "--walls", "9-1"], /rising range/],
  [[...world, "--png", at("floor.pgm")], /floor.pgm/],
])("route %j is refused", async (flags, message) => {
  expect(await cli(["route", at("LAB.YAML"), ...flags])).toEqual({
    status: 2,
    out: "",
    err: expect.stringMatching(message),
  });
});

test.each(["route", "reach", "info"])("%s saves pictures, and replaces them only on success", async (command) => {
  const args = [command, "-", "--svg", at("out.svg"), "--png", at("out.png")];
  writeFileSync(at("out.svg"), "old");
  expect((await cli(args, "S?G")).status).toBe(2);
  expect(readFileSync(at("out.svg"), "utf8")).toBe("old");
  expect((await cli(args, "S.G")).status).toBe(0);
  expect([readFileSync(at("out.svg"), "utf8"), readFileSync(at("out.png"), "latin1")]).toEqual([
    expect.stringContaining("<svg"),
    expect.stringMatching(/^.PNG/),
  ]);
});
