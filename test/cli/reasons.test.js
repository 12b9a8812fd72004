import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cli } from "../support/product.js";

const GREYS = { ".": 254, "#": 0, "?": 205 };
const pgmOf = (rows) =>
  `P2\n${rows[0].length} ${rows.length}\n255\n${[...rows.join("")].map((cell) => GREYS[cell]).join(" ")}\n`;

/** Runs a command on a ROS map of half-metre cells, whose bottom-left corner is at (10, 20). */
async function onRos(rows, args) {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "map.pgm"), pgmOf(rows));
  const yaml =
    "image: map.pgm\nresolution: 0.5\norigin: [10, 20, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.19\n";
  writeFileSync(join(folder, "map.yaml"), yaml);
  const [command, ...flags] = args.split(" ");
  const { out, err } = await cli([command, join(folder, "map.yaml"), "--world", ...flags]);
  return out + err;
}

const ROOMS = Array(3).fill("....#..");
const [HERE, NEAR, WALL, BEYOND] = ["10.6,20.7", "11.6,20.7", "12.1,20.7", "12.6,20.7"];

test.each([
  [`route --from ${HERE} --to ${WALL}`, "The goal (12.1, 20.7) is on a wall."],
  [`route --from ${HERE} --to ${WALL} --nearest`, "The goal (12.1, 20.7) is on a wall."],
  [`route --from ${WALL} --to ${HERE}`, "The start (12.1, 20.7) is on a wall."],
  [`route --from ${HERE} --to ${BEYOND}`, "The goal (12.6, 20.7) is cut off"],
  [`route --from ${HERE} --to ${NEAR} --avoid ${NEAR}`, "The goal (11.6, 20.7) is blocked by --avoid."],
  [`route --from ${HERE} --to ${NEAR} --size 2`, "The goal (11.6, 20.7) puts a piece"],
  [`route --from ${NEAR} --to ${HERE} --size 2`, "The start (11.6, 20.7) puts a piece"],
  [`route --from ${HERE} --to ${NEAR} --radius 0.3`, "The goal (11.6, 20.7) is open, but too near"],
  [`route --from ${HERE} --to ${NEAR} --max-cost 1`, "is 2. Costs count cells, each 0.5 metres wide."],
  [`tour --from ${HERE} --stop ${WALL}`, "The stop (12.1, 20.7) is on a wall."],
  [`tour --from ${HERE} --stop ${BEYOND}`, "No route reaches the stop (12.6, 20.7). It is cut off"],
  [`tour --from ${HERE} --stop ${NEAR} --to ${BEYOND}`, "The goal (12.6, 20.7) is cut off"],
  [`tour --from ${WALL} --stop ${HERE}`, "The start (12.1, 20.7) is on a wall. Move it.\n"],
  [`reach --from ${WALL}`, "The start (12.1, 20.7) is on a wall."],
  [`flow --to ${WALL}`, "The goal (12.1, 20.7) is on a wall."],
  [`flow --from ${WALL} --to ${HERE}`, "The start (12.1, 20.7) is on a wall."],
  [`flow --from ${HERE} --to ${BEYOND}`, "The goal (12.6, 20.7) is cut off"],
])("under --world, %s speaks in metres", async (args, message) => {
  const said = await onRos(ROOMS, args);
  expect(said).toContain(message);
  expect(said).not.toContain("--unknown");
});

test("under --world, a start on a wall gets no hint about swapping its column and row", async () => {
  expect(await onRos([".#", ".."], "reach --from 10.7,20.7")).toMatch(/with --open-ends\.\n$/);
});

test("a way that is too narrow is blamed on the radius, and one that is walled off is not", async () => {
  const args = `route --from ${HERE} --to ${BEYOND} --radius 0.3`;
  expect(await onRos(["...#...", ".......", "...#..."], args)).toContain(
    "Every way passes within 0.3 metres of a wall or the edge. Use a smaller --radius.",
  );
  expect(await onRos(Array(3).fill("...#..."), `${args} --nearest`)).toContain("is cut off");
});

test.each([
  ["route - --from 0,0 --to 2,0", true],
  ["route - --from 0,0 --to 2,0 --nearest", true],
  ["route - --from 0,0 --to 1,0", true],
  ["route - --from 1,0 --to 4,0", true],
  ["route - --from 0,0 --to 2,0 --size 2", true],
  ["tour - --from 0,0 --stop 2,0", true],
  ["tour - --from 0,0 --stop 1,0", true],
  ["reach - --from 1,0", true],
  ["flow - --to 1,0", true],
  ["flow - --from 0,0 --to 2,0", true],
  ["route - --from 0,0 --to 2,0 --unknown wall", false],
  ["route - --from 0,0 --to 2,0 --max-cost 1", false],
  ["route - --from 0,0 --to 4,0", false],
  ["route - --from 0,0 --to 3,0", false],
  ["route - --from 3,0 --to 1,0", false],
  ["route - --from 1,0 --to 4,0 --open-ends start", false],
  ["tour - --from 0,0 --stop 4,0", false],
  ["reach - --from 3,0", false],
])("%s names unexplored space: %s", async (args, isNamed) => {
  const map = args.includes("--size") ? [".?..", ".?.."] : [".?.#."];
  const { out, err } = await cli(args, pgmOf(map));
  expect(out + err).toMatch(/wall/);
  expect((out + err).includes("Unexplored space counts as a wall. To allow it, add --unknown open.")).toBe(isNamed);
});

test("a tour's own stops are the cells at its visits", async () => {
  const { cells, visits, order } = JSON.parse((await cli("tour - --stop 4,0 --stop 2,0 --json", "S....")).out);
  expect([order, visits.map((visit) => cells[visit].x)]).toEqual([
    [1, 0],
    [2, 4],
  ]);
});
