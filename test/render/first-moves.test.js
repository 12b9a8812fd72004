import { expect, test } from "vitest";
import { flowTo, Grid } from "../../src/index.ts";
import { firstMoves, renderPng, renderSvg } from "../../src/render/index.ts";
import { cli, failure } from "../support/product.js";

const at = (x, y) => ({ x, y });
const move = (x, y, heading, takesLink = false) => ({ x, y, heading, takesLink });
/** A limit on a later measure, which no route here comes near. */
const LOOSE = { maxTurns: 50 };

test.each([
  ["a step", {}, "..", at(1, 0), move(1, 0, "east")],
  ["a slide", { piece: "rook" }, "....", at(3, 0), move(3, 0, "east")],
  ["a diagonal", { piece: "8-way" }, "..\n..", at(1, 1), move(1, 1, "southeast")],
  ["a knight's leap", { piece: "knight" }, "...\n...", at(2, 1), move(2, 1, undefined)],
  ["no move", {}, "..", at(0, 0), null],
  ["no route", {}, ".#.", at(2, 0), null],
])("%s is the same where next steers and where it is refused", (_, options, text, goal, expected) => {
  const grid = Grid.fromText(text);
  const [plain, limited] = [options, { ...options, ...LOOSE }].map((all) => flowTo(grid, goal, all));
  expect(failure(() => limited.next(at(0, 0)))).toMatch(/^BAD_OPTION/);
  expect([plain, limited].map((flow) => firstMoves(grid, flow)(at(0, 0)))).toEqual([expected, expected]);
});

test.each([
  ["odd-r", at(0, 1), "southeast"],
  ["even-r", at(0, 1), "southwest"],
  ["odd-q", at(0, 1), "south"],
  ["even-q", at(1, 0), "northeast"],
])("in %s, a route's first step to %j is %s", (layout, goal, heading) => {
  const grid = new Grid(2, 2, { layout });
  expect(firstMoves(grid, flowTo(grid, goal, LOOSE))(at(0, 0))).toEqual(move(goal.x, goal.y, heading));
});

test.each([{}, LOOSE])("with %j, a link is told from a step to the same cell, and from a later link", (options) => {
  const grid = new Grid(5, 1);
  grid.setLink(at(0, 0), at(1, 0), 5);
  grid.setLink(at(1, 0), at(4, 0), 0.5);
  const firstMoveAt = firstMoves(grid, flowTo(grid, at(4, 0), options));
  expect([at(0, 0), at(1, 0)].map(firstMoveAt)).toEqual([move(1, 0, "east"), move(4, 0, undefined, true)]);
});

test("under minRun, the cell beside the goal first moves away from it", () => {
  const grid = new Grid(4, 1);
  expect(firstMoves(grid, flowTo(grid, at(0, 0), { minRun: 2 }))(at(1, 0))).toEqual(move(2, 0, "east"));
});

test("a picture shows the same arrows where next is refused", () => {
  const grid = Grid.fromText("..#\n#.#\n#..");
  const [plain, limited] = [{}, { maxRun: 9 }].map((options) => ({ grid, flow: flowTo(grid, at(2, 2), options) }));
  expect([renderSvg(limited), renderPng(limited)]).toEqual([renderSvg(plain), renderPng(plain)]);
});

test.each(["--min-run 2", "--max-run 2", "--max-turns 1", "--piece knight --turn-cost 1"])(
  "turnwise flow %s gives each cell the first move of its own route",
  async (flags) => {
    const ask = (...more) => cli(["flow", "-", ...flags.split(" "), ...more], "G...\n....\n....");
    const cells = JSON.parse((await ask("--json")).out);
    expect(cells.length).toBeGreaterThan(6);
    for (const { x, y, next } of cells) {
      const { stops } = JSON.parse((await ask("--json", "--from", `${x},${y}`)).out);
      expect(next && at(next.x, next.y)).toEqual(stops[1] ?? null);
    }
    expect((await ask()).status).toBe(0);
  },
);

test("what is no flow is refused", () => {
  expect(failure(() => firstMoves(new Grid(1, 1), null))).toMatch(/^BAD_OPTION.*flowTo/);
});
