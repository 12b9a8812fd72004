import { expect, test } from "vitest";
import { relaid } from "../../src/cli/map/relaid.ts";
import { describeRoute, routeData } from "../../src/cli/reports/route-report.ts";
import { findRoute, Grid } from "../../src/index.ts";
import { cli } from "../support/product.js";

const map = "S...\n....\n....\n...G\n";
const at = (x, y) => ({ x, y });
const json = async (args, input = map) => JSON.parse((await cli(`${args} --json`, input)).out);

test.each([
  ["--layout square", { cost: 6 }],
  ["--layout odd-r", { cost: 5 }],
  ["--layout even-r", { cost: 4 }],
  ["--layout odd-q --piece 6-way", { cost: 5 }],
  ["--layout even-q --piece rook --minimize moves", { moves: 2 }],
  ["--layout odd-r --heading west --turn-cost 60=1,120=2,180=9", { cost: 8 }],
  ["--diagonal 1", { cost: 3, distance: 3 }],
  ["--diagonal 1.5", { cost: 4.5 }],
  ["--diagonal 3", { cost: 6 }],
  ["--diagonal 1.5 --piece bishop", { cost: 4.5, moves: 1 }],
  ["--diagonal 1 --avoid 1,0", { cost: 4 }],
  ["--diagonal 1 --avoid 1,0 --piece king", { cost: 3 }],
])("route %s", async (flags, expected) => {
  const route = await json(`route - ${flags}`);
  expect(route).toMatchObject(expected);
  expect(route).not.toHaveProperty("links");
});

test("reach and flow take both flags", async () => {
  expect(await json("reach - --layout odd-r --from 1,1 --max-cost 1")).toHaveLength(7);
  expect(await json("reach - --diagonal 1 --from 1,1 --max-cost 1")).toHaveLength(9);
  expect(await json("flow - --diagonal 1.5 --from 0,0")).toMatchObject({ value: 4.5 });
  const [first] = await json("flow - --layout odd-r", "S\nG\n");
  expect(first).toEqual({ x: 0, y: 0, value: 1, next: { x: 0, y: 1, heading: "southeast" } });
});

test.each(["odd-r", "even-r", "odd-q", "even-q"])("info counts the cells and costs of %s", async (layout) => {
  const args = `info - --layout ${layout} --costs ~=3,==2`;
  expect(await json(args, "~#=\n~~#\n")).toEqual({ format: "text", width: 3, height: 2, open: 4 });
  const { out } = await cli(args, "~#=\n~~#\n");
  expect(out).toContain(`text, 3 × 2 hexagons (${layout}), with 4 open cells\nCosts from 2 to 3\n`);
});

test("moves on hexagons are named by their direction", async () => {
  const { out } = await cli("route - --layout odd-r --minimize moves", "S.\n..\n..\n.G\n");
  expect(out).toContain("From (0, 0)\n  3 × (1 southeast) to (1, 3)\n");
});

test.each(["route", "flow"])("%s says that --avoid blocks a hexagon", async (command) => {
  const { status, err } = await cli(`${command} - --layout odd-r --avoid 3,3`, map);
  expect([status, err]).toEqual([1, expect.stringContaining("The goal (3, 3) is blocked by --avoid.")]);
});

test.each([
  ["route - --layout odd", /--layout can't be "odd".*odd-r/],
  ["route - --layout odd-r --piece knight", /can't move on hexagons/],
  ["route - --layout odd-r --diagonal 1", /--diagonal is for squares/],
  ["route - --layout odd-r --size 2", /--size.*1 on hexagons/],
  ["route - --layout odd-r --world", /--world and --layout don't combine/],
  ["flow - --layout odd-r --from 0,0 --heading north", /--heading can't be "north" in the layout "odd-r"/],
  ["route - --piece 6-way", /hexagons alone.*--layout/],
  ["reach - --piece knight --diagonal 1", /"knight" has no diagonal step/],
  ["route - --diagonal 0", /--diagonal can't be "0".*1e-6 to 1e9/],
  ["route - --diagonal inf", /--diagonal can't be "inf"/],
  ["route - --diagonal long", /--diagonal can't be "long"/],
])("%s is refused", async (args, message) => {
  expect(await cli(args, map)).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
});

test.each([
  ["1 one-way cell", (grid) => grid.setExits(0, 0, ["east"])],
  ["fences", (grid) => grid.setFence(0, 0, "east", true)],
  ["1 link", (grid) => grid.setLink(at(0, 0), at(1, 1), 1)],
])("another layout is refused for a map with %s", (what, edit) => {
  const grid = new Grid(2, 2);
  edit(grid);
  expect(() => relaid(grid, "odd-r")).toThrow(`would lose the map's ${what}.`);
  expect(relaid(grid, "square")).toBe(grid);
});

test("a route's report names its links, and leaves them out of its length", () => {
  const grid = Grid.fromText("..#..");
  grid.setLink(at(1, 0), at(3, 0), 2);
  const route = findRoute(grid, at(0, 0), at(4, 0));
  const toWorld = ({ x, y }) => at(10 * x, 10 * y);
  expect(routeData(route, { show: toWorld }).links).toEqual([{ from: at(10, 0), to: at(30, 0) }]);
  const report = describeRoute(route, "moves", { grid, format: "tiled", cellSize: 10, toWorld }, true);
  expect(report).toContain("  1 × (+1, 0) to (10, 0)\n  a link to (30, 0)\n  1 × (+1, 0) to (40, 0)\n");
  expect(report).toContain("Takes 1 link: (10, 0) to (30, 0)\n20 pixels long\n");
});
