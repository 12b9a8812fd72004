// Each expected value follows from the manual's words, on a map small enough to check by eye.
import { describe, expect, test } from "vitest";
import { findRoute, flowTo, Grid, prepare, reach } from "../../../src/index.ts";
import { failure } from "../../support/product.js";
import { eightWay } from "../../support/worlds.js";

const at = (x, y) => ({ x, y });
const row = (...xs) => xs.map((x) => at(x, 0));
const sketch = (points) => points.map(({ x, y }) => `${x}${y}`).join(" ");

describe("lengths", () => {
  test.each([
    [1, 5],
    [1.5, 6.5],
    [2, 8],
    [3, 8],
    [0.5, 2.5],
  ])("with diagonals of %d, five across and three down are %d", (length, distance) => {
    const grid = Grid.from(6, 4, () => 2);
    const route = findRoute(grid, at(0, 0), at(5, 3), { piece: eightWay(length, "block") });
    expect([route.distance, route.cost]).toEqual([distance, 2 * distance]);
  });

  test("each hop of a slide counts its length, and a direction may have its own", () => {
    const moves = [
      { dx: 1, dy: 0, range: Infinity, length: 3 },
      { dx: -1, dy: 0, length: 0.25 },
    ];
    const go = (from, to) => findRoute(new Grid(5, 1), from, to, { piece: { moves, symmetric: false } });
    expect(go(...row(0, 4))).toMatchObject({ distance: 12, cost: 12, moves: 1 });
    expect(go(...row(4, 0))).toMatchObject({ distance: 1, cost: 1, moves: 4 });
  });
});

describe("hexagons", () => {
  test.each([
    ["odd-r", at(1, 1), "10 20 01 11 21 12 22"],
    ["even-r", at(1, 1), "00 10 01 11 21 02 12"],
    ["odd-q", at(1, 1), "10 01 11 21 02 12 22"],
    ["even-q", at(1, 1), "00 10 20 01 11 21 12"],
    ["odd-r", at(2, 2), "11 21 12 22 32 13 23"],
    ["odd-q", at(2, 2), "11 21 31 12 22 32 23"],
  ])("in %s, one step from %j covers %s", (layout, from, cells) => {
    const grid = new Grid(4, 4, { layout });
    expect(sketch(reach(grid, from, { maxCost: 1 }).cells())).toBe(cells);
    expect(sketch(flowTo(grid, from, { maxCost: 1 }).cells())).toBe(cells);
  });

  const grid = new Grid(5, 5, { layout: "odd-r" });

  test("a straight line zigzags through the columns, and is one move of a rook", () => {
    const route = findRoute(grid, at(0, 0), at(2, 4), { piece: "rook", minimize: "moves" });
    expect(route).toMatchObject({ distance: 4, cost: 4, turns: 0, moves: 1, waypoints: [at(0, 0), at(2, 4)] });
    expect(sketch(route.cells())).toBe("00 01 12 13 24");
    expect(flowTo(grid, at(2, 4)).next(at(0, 1))).toEqual({ x: 1, y: 2, heading: "southeast" });
  });

  test.each([
    ["northeast", 60],
    ["southwest", 120],
    ["west", 180],
  ])("from east to %s is exactly %d degrees", (arrive, degrees) => {
    const options = { heading: "east", arrive, turnCost: (angle) => angle, maxMoves: 0 };
    expect(findRoute(grid, at(2, 2), at(2, 2), options).cost).toBe(degrees);
  });

  test("`nearest` measures between centres", () => {
    // From (0, 0), the centre of (0, 2) is √3 away and that of (2, 0) is 2. As squares they would tie.
    const walled = Grid.fromText(".#.\n##.\n...", { layout: "odd-r" });
    expect(findRoute(walled, at(2, 0), at(0, 0), { nearest: true })).toMatchObject({ reached: false, cost: 4 });
  });

  test("a fence and a one-way cell each cost a step round", () => {
    const edited = new Grid(3, 3, { layout: "odd-q" });
    edited.setFence(0, 0, "southeast", true);
    edited.setExits(2, 2, ["northwest"]);
    expect(sketch(findRoute(edited, at(1, 0), at(0, 0)).cells())).toBe("10 01 00");
    expect(sketch(findRoute(edited, at(2, 2), at(2, 1)).cells())).toBe("22 11 21");
  });
});

describe("fences", () => {
  test("a fence stops steps and slides both ways, and a longer hop leaps it", () => {
    const grid = new Grid(3, 1);
    grid.setFence(1, 0, "east", true);
    for (const piece of ["4-way", "rook", "king"]) {
      expect([findRoute(grid, ...row(0, 2), { piece }), findRoute(grid, ...row(2, 0), { piece })]).toEqual([
        null,
        null,
      ]);
    }
    expect(findRoute(grid, ...row(0, 2), { piece: { moves: [{ dx: 2, dy: 0 }] } }).cost).toBe(2);
  });

  test.each([
    ["no fence", "..\n..", [], "ignore cut block"],
    ["a fence on the first step of one way", "..\n..", [[0, 0, "east"]], "ignore cut"],
    ["a fence on the second step of one way", "..\n..", [[1, 1, "north"]], "ignore cut"],
    [
      "a fence on each way",
      "..\n..",
      [
        [0, 0, "east"],
        [0, 1, "east"],
      ],
      "",
    ],
    ["a fence and a wall on the same way", ".#\n..", [[0, 0, "east"]], "ignore cut"],
    ["a fence on one way and a wall on the other", "..\n#.", [[0, 0, "east"]], "ignore"],
    ["a fence on the grid's edge", "..\n..", [[0, 0, "north"]], "ignore cut block"],
  ])("a diagonal step past %s", (_, text, fences, allowed) => {
    const grid = Grid.fromText(text);
    for (const fence of fences) grid.setFence(...fence, true);
    for (const ends of [
      [at(0, 0), at(1, 1)],
      [at(1, 1), at(0, 0)],
    ]) {
      const passes = (corners) => findRoute(grid, ...ends, { piece: { moves: [{ dx: 1, dy: 1 }], corners } });
      expect(["ignore", "cut", "block"].filter(passes).join(" ")).toBe(allowed);
    }
  });

  test("a large piece may stand beside a fence, but not on one", () => {
    const grid = new Grid(4, 3);
    grid.setFence(1, 0, "east", true);
    expect(sketch(reach(grid, at(0, 0), { size: 2 }).cells())).toBe("00 20 01 11 21");
    expect(findRoute(grid, at(0, 0), at(2, 0), { size: 2 }).cost).toBe(4);
    expect(failure(() => findRoute(grid, at(1, 0), at(0, 0), { size: 2 }))).toMatch(/^START_ON_WALL/);
  });
});

describe("links", () => {
  function corridor(text, ...links) {
    const grid = Grid.fromText(text, { costs: { "~": 9 } });
    for (const [from, to, cost] of links) grid.setLink(...row(from, to), cost);
    return grid;
  }
  const bridged = corridor("...#~..", [2, 4, 0.5]);

  test("a link is one move and its own cost, with no distance and no turn, and goes one way", () => {
    const route = findRoute(bridged, ...row(0, 6), { piece: "rook", turnCost: 100 });
    expect(route).toMatchObject({ cost: 4.5, distance: 4, turns: 0, moves: 3 });
    expect(route.links).toEqual([{ from: at(2, 0), to: at(4, 0) }]);
    expect([route.waypoints, route.stops()]).toEqual([row(0, 2, 4, 6), row(0, 2, 4, 6)]);
    expect(route.cells()).toEqual(row(0, 1, 2, 4, 5, 6));
    expect(findRoute(bridged, ...row(6, 0))).toBeNull();
  });

  test("a route that takes no link has no `links`", () => {
    expect(findRoute(bridged, ...row(0, 2))).not.toHaveProperty("links");
  });

  test("the piece keeps its facing, so a turn across a link is one turn", () => {
    const grid = corridor("..#..", [1, 4, 0]);
    expect(findRoute(grid, ...row(0, 3), { turnCost: (degrees) => degrees })).toMatchObject({ turns: 1, cost: 182 });
    expect(findRoute(grid, ...row(1, 4), { heading: "north", arrive: "north" })).toMatchObject({ turns: 0, cost: 0 });
  });

  test("a link neither ends a run nor counts in one", () => {
    const costs = [{ minRun: 4 }, { minRun: 5 }, { maxRun: 4 }].map(
      (runs) => findRoute(bridged, ...row(0, 6), runs)?.cost,
    );
    expect(costs).toEqual([4.5, undefined, 4.5]);
    expect(findRoute(bridged, ...row(0, 6), { maxRun: 3, maxTurns: 0 })).toBeNull();
  });

  test("a run may be longer than the grid is wide", () => {
    const ring = corridor("...", [2, 0, 0]);
    expect(findRoute(ring, ...row(0, 1), { minRun: 7 })).toMatchObject({ distance: 7, turns: 0, moves: 10 });
  });

  test("a knight takes a link that is only a little cheaper than the straight line", () => {
    // Twelve leaps cost 26.8. The link saves 1.6 of the 25.1 between its ends.
    const grid = new Grid(25, 13);
    grid.setLink(at(1, 2), at(24, 12), 23.5);
    expect(findRoute(grid, at(0, 0), at(24, 12), { piece: "knight" }).cost).toBeCloseTo(Math.sqrt(5) + 23.5, 9);
  });

  test("exits and fences don't apply to a link", () => {
    const grid = corridor("..", [0, 1, 7]);
    grid.setExits(0, 0, []);
    grid.setFence(0, 0, "east", true);
    expect(findRoute(grid, ...row(0, 1))).toMatchObject({ cost: 7, distance: 0 });
  });

  test("a link leads only to an open position, and may leave a start on a wall", () => {
    const grid = corridor(".###.", [0, 2, 1], [2, 4, 1], [0, 4, 5]);
    expect(findRoute(grid, ...row(0, 4)).cost).toBe(5);
    expect(findRoute(grid, ...row(0, 2), { openEnds: true })).toBeNull();
    expect(findRoute(grid, ...row(2, 4), { openEnds: true }).cost).toBe(1);
    expect(findRoute(bridged, ...row(0, 6), { avoid: row(4) })).toBeNull();
  });

  test("`next` gives a link's far end, with the heading that was passed in", () => {
    const flow = flowTo(bridged, at(6, 0));
    expect(flow.next(at(2, 0), "north")).toEqual({ x: 4, y: 0, heading: "north" });
    expect(flow.next(at(2, 0))).toEqual({ x: 4, y: 0, heading: undefined });
  });

  test("for the fewest turns, `next` doesn't go straight on round a loop, though that adds none", () => {
    const grid = new Grid(2, 2);
    grid.setLink(at(0, 1), at(1, 1), 0);
    const flow = flowTo(grid, at(0, 0), { minimize: "turns" });
    expect(flow.next(at(0, 1), "west")).toEqual({ x: 0, y: 0, heading: "north" });
  });

  test("`nearest` goes through a link that leads closer", () => {
    const route = findRoute(corridor("..#.#.", [0, 3, 2]), ...row(1, 5), { nearest: true });
    expect([route.reached, route.cost, route.cells()]).toEqual([false, 3, row(1, 0, 3)]);
  });
});

describe.each([
  ["findRoute", (grid, options) => (from, to) => findRoute(grid, from, to, options)],
  ["a planner", (grid, options) => prepare(grid, options).findRoute],
])("after searches by %s have failed", (_, searcherOf) => {
  const [left, right] = [at(0, 0), at(11, 0)];
  const CASES = [
    ["square", {}],
    ["square", { piece: "8-way", turnCost: 1 }],
    ["square", { size: 2 }],
    ["odd-r", {}],
  ];

  /** Whether there is a route there, and one back. It asks often, so that the grid learns its regions. */
  function askerOf(grid, options) {
    const search = searcherOf(grid, options);
    return () => {
      const answers = Array.from({ length: 6 }, () => [search(left, right), search(right, left)].map(Boolean).join());
      return [...new Set(answers)].join(" then ");
    };
  }

  test.each(CASES)("a new link joins two regions, one way, until it goes: %s %j", (layout, options) => {
    const grid = Grid.from(13, 6, (x) => (x === 4 || x === 8 ? Infinity : 1), { layout });
    const ask = askerOf(grid, options);
    expect(ask()).toBe("false,false");
    grid.setLink(at(1, 3), at(5, 3), 1);
    expect(ask()).toBe("false,false");
    grid.setCost(9, 3, Infinity);
    grid.setLink(at(6, 1), at(9, 3), 1);
    expect(ask()).toBe("false,false");
    grid.setCost(9, 3, 1);
    expect(ask()).toBe("true,false");
    grid.setLink(at(10, 4), at(2, 4), 0);
    grid.setLink(at(1, 3), at(5, 3), Infinity);
    expect(ask()).toBe("false,true");
  });

  test.each(CASES)("a gap in a fence joins two regions, until it shuts: %s %j", (layout, options) => {
    const grid = new Grid(13, 6, { layout });
    const fence = (y, present) => {
      const sides = layout !== "square" && y % 2 === 1 ? ["northeast", "east", "southeast"] : ["east"];
      for (const side of sides) grid.setFence(5, y, side, present);
    };
    for (let y = 0; y < 6; y++) fence(y, true);
    const ask = askerOf(grid, options);
    expect(ask()).toBe("false,false");
    for (const y of [2, 3]) fence(y, false);
    expect(ask()).toBe("true,true");
    for (const y of [2, 3]) fence(y, true);
    expect(ask()).toBe("false,false");
  });
});
