// A planner that had lost its landmarks for good would be right, and slow. So these count work, and what is in use.
import { afterEach, expect, test, vi } from "vitest";
import { findRoute, Grid, prepare } from "../../../src/index.ts";
import { Landmarks } from "../../../src/search/planner/landmarks.ts";
import { dice, openCells } from "../../support/generate.js";
import { maze, serpentine } from "../../support/landscapes.js";
import { editBoth, overflowLog } from "../../support/planners.js";
import { gridOf } from "../../support/product.js";

const corner = { x: 0, y: 0 };
afterEach(() => vi.restoreAllMocks());

/** A planner, and the landmarks that it keeps. */
function watched(grid, options) {
  const follow = vi.spyOn(Landmarks.prototype, "follow");
  const planner = prepare(grid, options);
  planner.findRoute(corner, [], { openEnds: true });
  const [landmarks] = follow.mock.contexts;
  follow.mockRestore();
  return { planner, landmarks };
}

/** The calls that it takes until `isDone`, or Infinity past 2,000. */
function callsUntil(isDone, call) {
  for (let calls = 1; calls <= 2000; calls++) {
    call();
    if (isDone()) return calls;
  }
  return Infinity;
}

const allReady = (landmarks) => () => landmarks.ready.length === landmarks.count;

test.each([{}, { turnCost: 3 }, { piece: "8-way", turnCost: 1 }, { size: 2 }])(
  "landmarks come back after more edits than the log holds, and no call does much of the work, with %j",
  (options) => {
    const grid = new Grid(90, 90);
    const { planner, landmarks } = watched(grid, options);
    const repair = vi.spyOn(landmarks, "repair");
    const call = () => planner.findRoute(corner, { x: 5, y: 5 });
    overflowLog(grid);
    call();
    expect(landmarks.ready).toHaveLength(0);
    expect(callsUntil(allReady(landmarks), call)).toBeLessThan(200);
    expect(Math.max(...repair.mock.results.map(({ value }) => value))).toBeLessThan(landmarks.wholeWork / 16);
  },
);

test("a new wall takes no landmark out of use", () => {
  const grid = new Grid(60, 60);
  const { planner, landmarks } = watched(grid);
  for (let y = 0; y < 59; y++) {
    grid.setCost(30, y, Infinity);
    expect(planner.findRoute(corner, { x: 59, y: 0 }).cost).toBe(59 + 2 * (y + 1));
    expect(landmarks.ready).toHaveLength(landmarks.count);
  }
});

test("landmarks come back after each of many openings that shorten the map, though the searches are tiny", () => {
  const grid = gridOf(serpentine(61, 61));
  const { planner, landmarks } = watched(grid);
  const call = () => planner.findRoute(corner, { x: 1, y: 0 });
  // One may be out for its turn of renewal, which only searches that read the landmarks pay for.
  const areBack = () => landmarks.ready.length >= landmarks.count - 1;
  for (let y = 1; y < 61; y += 2) {
    grid.setCost(30, y, 1);
    expect(callsUntil(areBack, call), `row ${y}`).toBeLessThan(2000);
  }
  expect(planner.findRoute(corner, { x: 60, y: 60 }).cost).toBe(120);
});

test("a planner made on solid rock gets its landmarks once the map is dug", () => {
  const costs = maze(dice(1), 70, 70, [1]);
  const grid = Grid.from(70, 70, () => Infinity);
  const { planner, landmarks } = watched(grid);
  const open = openCells(costs);
  for (const { x, y } of open) grid.setCost(x, y, 1);
  expect(callsUntil(allReady(landmarks), () => planner.findRoute(corner, open.at(-1)))).toBeLessThan(2000);
});

test("after thousands of edits and a pause, every landmark has been measured afresh", () => {
  const roll = dice(2);
  const map = { costs: maze(roll, 60, 60, [1, 2, 5]), palette: [1, 2, 5] };
  const grid = gridOf(map.costs);
  const { planner, landmarks } = watched(grid);
  const open = openCells(map.costs);
  const ends = () => [roll.pick(open.filter(({ x, y }) => map.costs[y][x] < Infinity)), roll.pick(open)];
  for (let round = 0; round < 200; round++) {
    editBoth(roll, map, grid, 25);
    const [from, to] = ends();
    expect(planner.findRoute(from, to)?.cost).toBe(findRoute(grid, from, to)?.cost);
  }
  const isFresh = () => landmarks.staleEdits === 0 && allReady(landmarks)();
  expect(callsUntil(isFresh, () => planner.findRoute(...ends()))).toBeLessThan(2000);
});
