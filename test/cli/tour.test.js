import { expect, test } from "vitest";
import { cli } from "../support/product.js";

const map = "S...G\n.##..\nG....\n";

test("tour numbers the map's goals in the best order", async () => {
  expect(await cli("tour -", "G.S...G")).toEqual({
    status: 0,
    err: "",
    out: expect.stringMatching(/^1─+S─+2\n1 turn, 8 moves.*\n.*\nStops in order: \(0, 0\), \(6, 0\)\n$/),
  });
});

test.each([
  ["", { cost: 8, order: [1, 0], visits: [2, 8] }],
  ["--order given", { cost: 10, order: [0, 1] }],
  ["--to 0,0", { cost: 12 }],
  ["--stop 4,2 --stop 1,0 --turn-cost 2 --heading east --arrive south", { cost: 8, order: [1, 0] }],
  ["--minimize turns", { turns: 2 }],
])("tour %s", async (flags, expected) => {
  expect(JSON.parse((await cli(`tour - --json ${flags}`.trim(), map)).out)).toMatchObject(expected);
});

test.each([
  ["--avoid 4,0", 1, /the stop \(4, 0\)\. It is blocked by --avoid/],
  ["--to 4,2 --avoid 3,2 --avoid 4,1", 1, /the end\. Every way is blocked by --avoid/],
  ["--turn-cost Infinity", 1, /Each stop can be reached.*--turn-cost forbids/],
  ["--stop 1,1", 2, /stop \(1, 1\) is on a wall/],
  ["--stop 9,1", 2, /stop \(9, 1\) is outside/],
  ["--order any", 2, /--order can't be "any"/],
  ["--max-cost 3", 2, /unknown option/],
  [Array(17).fill("--stop 0,0").join(" "), 2, /17 stops.*--order to "given"/],
])("tour %s ends with %i, and says why", async (flags, status, reason) => {
  expect(await cli(`tour - ${flags}`, map)).toMatchObject({ status, err: expect.stringMatching(reason) });
});

test.each([
  ["route -", "S#G", /goal \(2, 0\) is cut off from the start by walls/],
  ["route - --piece bishop", "S.G", /piece's moves/],
  ["route - --max-cost 1", "S.G", /--max-cost is too low.* is 2\./],
  ["route - --min-run 3", "S.G", /shorter than --min-run/],
  [
    "route - --radius 0.5",
    "...#...\n.S...G.\n...#...",
    /Every way passes within 0.5 cells of a wall or the edge. Use a smaller --radius/,
  ],
  ["flow - --from 0,0 --max-moves 1", "..G", /--max-moves is too low/],
  ["flow - --to 1,0 --open-ends --max-cost 0", ".#", /No open cell/],
])("%s on %j says why there is no route", async (args, input, reason) => {
  expect(await cli(args, input)).toMatchObject({ status: 1, err: expect.stringMatching(reason) });
});

test("route takes a cost for each goal", async () => {
  expect(JSON.parse((await cli("route - --goal-costs 0,-5 --json", "GS..G")).out).cost).toBe(3);
});

test.each(["route", "tour", "flow --from 0,0"])("%s --steps adds the steps to its JSON", async (command) => {
  expect(JSON.parse((await cli(`${command} - --steps`, "SG")).out).steps).toEqual([
    { x: 0, y: 0, cost: 0 },
    { x: 1, y: 0, heading: "east", cost: 1 },
  ]);
});

test("route --nearest says why it stops short", async () => {
  expect((await cli("route - --nearest", "S.#G")).out).toMatch(
    /cut off from the start by walls\.\nNo route reaches a goal/,
  );
});
