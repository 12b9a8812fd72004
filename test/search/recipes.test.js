import { expect, test } from "vitest";
import { findRoute, flowTo, Grid, reach } from "../../src/index.ts";

const at = (x, y) => ({ x, y });

test("the shortest route with no needless zigzag", () => {
  const route = findRoute(new Grid(9, 5), at(0, 0), at(8, 4), { piece: "8-way", minimize: ["cost", "turns"] });
  expect(route.turns).toBe(1);
  expect(route.cost).toBeCloseTo(4 + 4 * Math.SQRT2);
});

test("the straightest route that is at most 10% longer", () => {
  const yard = (width) =>
    Grid.fromText(["......", "#..##.", "##..#.", "###...", "####.."].map((row) => row.padStart(width, ".")).join("\n"));
  const straightest = (grid) => {
    const [from, to] = [at(0, 0), at(grid.width - 2, 4)];
    const { cost } = findRoute(grid, from, to);
    return findRoute(grid, from, to, { minimize: ["turns", "cost"], maxCost: 1.1 * cost });
  };
  // The way round the side is two steps longer than the stairs, which is 10% of 20.
  expect(straightest(yard(18))).toMatchObject({ cost: 22, turns: 2 });
  expect(straightest(yard(6))).toMatchObject({ cost: 8, turns: 5 });
});

test("a tile-matching link has at most two turns, between two occupied cells", () => {
  const board = Grid.fromText(".....\n.ABA.\n.CDE.\n.EFB.\n.....", { open: "." });
  const link = (from, to) => findRoute(board, from, to, { openEnds: true, maxTurns: 2 });
  expect(link(at(1, 1), at(3, 1)).waypoints).toEqual([at(1, 1), at(1, 0), at(3, 0), at(3, 1)]);
  expect(link(at(2, 1), at(3, 3))).toBeNull();
});

test("a robot starts facing east, can't reverse, and docks facing north", () => {
  const turnCost = (degrees) => (degrees === 180 ? Infinity : 1);
  const route = findRoute(Grid.fromText("....\n##.."), at(1, 0), at(0, 0), {
    heading: "east",
    arrive: "north",
    turnCost,
  });
  expect(route).toMatchObject({ distance: 7, turns: 5, cost: 12 });
});

test("a unit's movement range runs over roads and swamps, around other units", () => {
  const land = Grid.fromText("=====\n.~...", { costs: { "=": 0.5, "~": 3 } });
  const range = reach(land, at(0, 0), { maxCost: 2, avoid: [at(0, 0), at(3, 0)] });
  expect(range.cells()).toEqual([at(0, 0), at(1, 0), at(2, 0), at(0, 1), at(2, 1)]);
  expect([range.valueAt(2, 1), range.valueAt(4, 0), range.valueAt(-1, 0)]).toEqual([2, Infinity, Infinity]);
});

test("a 2 × 2 unit doesn't fit through a door", () => {
  const rooms = Grid.fromText("..#..\n.....\n..#..");
  expect(findRoute(rooms, at(0, 0), at(3, 0)).cost).toBe(5);
  expect(findRoute(rooms, at(0, 0), at(3, 0), { size: 2 })).toBeNull();
});

test("the closest of many targets is the closest by route", () => {
  const route = findRoute(Grid.fromText(".#.\n.#.\n..."), at(0, 0), [at(2, 0), at(1, 2)]);
  expect(route.waypoints.at(-1)).toEqual(at(1, 2));
});

test("a click on an unreachable cell leads as near as can be", () => {
  const route = findRoute(Grid.fromText("..#.\n..#."), at(0, 0), at(3, 1), { nearest: true });
  expect([route.reached, route.waypoints.at(-1)]).toEqual([false, at(1, 1)]);
});

test("whether a tower would block the maze is known without editing the grid", () => {
  const maze = Grid.fromText("..#..\n.....");
  const blocks = (tower) => findRoute(maze, at(0, 0), at(4, 0), { avoid: [tower] }) === null;
  expect([at(2, 1), at(1, 0), at(2, 1)].map(blocks)).toEqual([true, false, true]);
  expect(maze.costAt(2, 1)).toBe(1);
});

test("each unit of a crowd takes the way that suits its heading", () => {
  const flow = flowTo(Grid.fromText("....\n.##.\n...."), at(3, 0), { turnCost: 1 });
  expect(flow.next(at(0, 2), "north")).toEqual({ x: 0, y: 1, heading: "north" });
  expect(flow.next(at(0, 2), "east")).toEqual({ x: 1, y: 2, heading: "east" });
});

test("a fleeing monster slips past the hero only if distance is worth more than the walk", () => {
  const [cave, hero] = [new Grid(20, 2), at(2, 0)];
  const threat = reach(cave, hero);
  const refuge = (factor) => {
    const goalCosts = threat.cells().map(({ x, y }) => factor * threat.valueAt(x, y));
    return flowTo(cave, threat.cells(), { goalCosts, avoid: [hero] })
      .routeFrom(at(1, 1))
      .waypoints.at(-1);
  };
  expect([refuge(-1.5), refuge(-1.05)]).toEqual([at(19, 1), at(0, 1)]);
});

test("a pipe goes round to keep every straight long enough", () => {
  const turnCost = (degrees) => (degrees === 180 ? Infinity : 1);
  const pipe = findRoute(new Grid(7, 5), at(0, 0), at(6, 1), { minRun: 3, turnCost });
  expect(pipe.waypoints).toEqual([at(0, 0), at(0, 4), at(6, 4), at(6, 1)]);
});
