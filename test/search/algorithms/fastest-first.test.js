// The fast algorithms work on words, runs and tables, whose edges only maps larger than a few cells reach.
import { expect, test } from "vitest";
import { findRoute, Grid } from "../../../src/index.ts";
import { assertAgrees, runs } from "../../support/agree.js";
import { randomPiece, randomPoint, withEnds } from "../../support/cases.js";
import { anyDice, holds, randomCosts } from "../../support/generate.js";
import { gridOf } from "../../support/product.js";
import { COMPASS } from "../../support/rules.js";

function largerMap(roll, palette, wallShares = [0, 0.003, 0.03, 0.1, 0.2, 0.35]) {
  const sides = [roll.pick([9, 20, 31, 32, 33, 64, 65]), roll.between(2, 14)];
  if (roll.chance(0.08)) sides.splice(0, 2, roll.between(260, 330), roll.between(1, 4));
  if (roll.chance(0.15)) sides.splice(0, 2, 26, 26);
  if (roll.chance(0.4)) sides.reverse();
  return { costs: randomCosts(roll, ...sides, roll.pick(wallShares), palette) };
}

/** Three queries on one grid, with edits between them. */
function assertAgreesThroughEdits(roll, map, palette, nextOptions) {
  const grid = gridOf(map.costs);
  for (let round = 0; round < 3; round++) {
    const problem = withEnds(roll, map, nextOptions(round));
    if (problem) assertAgrees(problem, grid);
    for (const { x, y } of roll.some(1, 6, () => randomPoint(roll, map.costs))) {
      map.costs[y][x] = map.costs[y][x] === Infinity ? roll.pick(palette) : Infinity;
      grid.setCost(x, y, map.costs[y][x]);
    }
  }
}

const WALKERS = ["4-way", "8-way", "8-way-cut", "king"];
const EIGHT_WAY = WALKERS.slice(1);
const MEASURES = ["cost", "turns", "moves"];
const PAIRS = MEASURES.flatMap((first) => MEASURES.filter((other) => other !== first).map((other) => [first, other]));
const BY_ANGLE = [
  (degrees) => degrees / 45,
  (degrees) => (degrees / 60) ** 2,
  (degrees) => (degrees === 90 ? 7 : 0.25),
];
const FORBIDDING = [
  (degrees) => (degrees === 180 ? Infinity : 1),
  (degrees) => (degrees > 90 ? Infinity : degrees / 45),
  (degrees) => (degrees > 45 ? Infinity : 0),
];

const walker = (roll) => ({ piece: roll.pick(WALKERS) });
const otherPiece = (roll) => ({ piece: roll.pick(["knight", "bishop", randomPiece(roll, [1, Infinity])]) });
const pair = (roll) => ({ minimize: roll.pick(PAIRS) });
const priced = (roll, prices = [0.3, 1, 3, 500]) => ({ turnCost: roll.pick(prices) });

/** A heading, a way to arrive, or both. */
function facing(roll) {
  const names = roll.pick([["heading"], ["arrive"], ["heading", "arrive"]]);
  return Object.fromEntries(names.map((name) => [name, roll.pick(Object.keys(COMPASS))]));
}

const maybeFacing = (roll) => (roll.chance(0.5) ? facing(roll) : {});

test.each([
  ["jumpSearch", [1], (roll) => ({ piece: roll.pick(WALKERS) })],
  ["cellSearch", [1, 2, 0.7, 300], (roll) => ({ piece: roll.pick([...WALKERS, "knight", randomPiece(roll, [1])]) })],
  ["dialSearch", [1, 1, 1, 2, 5, 60], (roll) => ({ turnCost: roll.pick([0, 0, 1, 3, 60]) })],
  ["raySearch", [1], (roll) => ({ ...walker(roll), ...priced(roll), ...maybeFacing(roll) })],
  ["raySearch", [1, 2, 5], (roll) => ({ ...walker(roll), ...priced(roll, [0, 0.3, 1, 3, 500]) })],
  ["labelSearch", [1], (roll) => ({ piece: roll.pick(WALKERS), minimize: "turns", maxCost: roll.between(10, 70) })],
  ["labelSearch", [1, 3], (roll) => ({ minimize: ["cost", "moves"], maxTurns: roll.between(2, 12) })],
  ["moveSearch", [1], (roll) => ({ minimize: "moves", piece: randomPiece(roll, [1, 1, 1, 2, 5], roll.pick([3, 40])) })],
  ["blockFill", [1], (roll) => ({ minimize: "moves", piece: roll.pick(["bishop", "queen", "rook"]) })],
  [
    "blockFill",
    [1],
    (roll) => ({
      minimize: "moves",
      piece: { ...randomPiece(roll, [1, Infinity], roll.pick([2, 3, 4])), corners: "ignore" },
    }),
  ],
])("%s agrees with the oracle on larger maps, with edits between queries (%#)", (name, palette, makeOptions) => {
  const before = runs[name];
  holds(25, anyDice, (roll) => {
    const [map, options] = [largerMap(roll, palette), makeOptions(roll)];
    assertAgreesThroughEdits(roll, map, palette, () => options);
  });
  expect(runs[name] - before).toBeGreaterThan(50);
});

// Each case also runs every other algorithm that handles it, so these rows need fewer.
test.each([
  ["cornerSearch", "prices", [1], (roll) => ({ ...walker(roll), ...priced(roll, [0.3, 1, 3]), ...maybeFacing(roll) })],
  ["cornerSearch", "prices by angle", [2], (roll) => ({ ...walker(roll), turnCost: BY_ANGLE[0], ...facing(roll) })],
  [
    "cornerSearch",
    "pairs",
    [0.5],
    (roll) => ({ ...walker(roll), minimize: ["cost", "turns"], size: roll.pick([1, 2]) }),
  ],
  ["cornerSearch", "open ends", [1], (roll) => ({ ...walker(roll), ...priced(roll, [0, 1]), openEnds: true })],
  [
    "roundSearch",
    "a limit on cost",
    [1, 3],
    (roll) => ({
      ...walker(roll),
      minimize: roll.pick(["turns", ["turns", "cost"], "moves"]),
      maxCost: roll.between(10, 90),
    }),
  ],
  [
    "roundSearch",
    "a limit on turns",
    [1, 2],
    (roll) => ({
      ...walker(roll),
      ...priced(roll, [0, 0.3, ...BY_ANGLE, ...FORBIDDING]),
      ...maybeFacing(roll),
      maxTurns: roll.between(1, 8),
    }),
  ],
  [
    "roundSearch",
    "a limit on moves",
    [1, 5],
    (roll) => ({ piece: roll.pick(["rook", "queen", "knight"]), maxMoves: roll.between(2, 12) }),
  ],
  [
    "looseLimits",
    "any limits",
    [1, 2],
    (roll) => ({ ...walker(roll), ...pair(roll), maxTurns: roll.between(2, 9), maxCost: roll.between(20, 90) }),
  ],
  ["corridorWalk", "a rook", [1], () => ({ piece: "rook", minimize: "moves" })],
  ["headingSearch", "prices by angle", [1], (roll) => ({ ...walker(roll), ...priced(roll, BY_ANGLE) })],
  [
    "headingSearch",
    "forbidden turns",
    [1],
    (roll) => ({ ...walker(roll), ...priced(roll, FORBIDDING), ...maybeFacing(roll) }),
  ],
  ["headingSearch", "facings", [1], (roll) => ({ ...walker(roll), ...priced(roll), ...facing(roll) })],
  [
    "headingSearch",
    "pairs of measures",
    [1],
    (roll) => ({ piece: roll.pick([...WALKERS, "rook", "queen"]), ...pair(roll), ...maybeFacing(roll) }),
  ],
  ["headingSearch", "terrain", [1, 2, 0.7, 300], (roll) => ({ ...walker(roll), ...priced(roll, [1, ...BY_ANGLE]) })],
  [
    "headingSearch",
    "other pieces",
    [1],
    (roll) => ({ ...otherPiece(roll), ...priced(roll, [3, ...BY_ANGLE]), ...maybeFacing(roll) }),
  ],
  [
    "headingSearch",
    "terrain and facings",
    [1, 2, 5],
    (roll) => ({ ...walker(roll), ...priced(roll, [3, ...FORBIDDING]), ...facing(roll) }),
  ],
  [
    "headingSearch",
    "pairs of measures over terrain",
    [1, 3],
    (roll) => ({ ...roll.pick([walker, otherPiece])(roll), ...pair(roll) }),
  ],
  ["blockFill", "4-way moves", [1], () => ({ minimize: "turns" })],
  ["blockFill", "4-way moves and facings", [1], (roll) => ({ minimize: "turns", ...facing(roll) })],
  ["blockFill", "8-way moves", [1], (roll) => ({ minimize: "turns", piece: roll.pick(EIGHT_WAY) })],
  [
    "blockFill",
    "8-way moves and facings",
    [1],
    (roll) => ({ minimize: "turns", piece: roll.pick(EIGHT_WAY), ...facing(roll) }),
  ],
  ["blockFill", "other pieces", [1, 4], (roll) => ({ minimize: "turns", ...otherPiece(roll), ...maybeFacing(roll) })],
  ["blockFill", "blocked corners", [1], (roll) => slider(roll, "block")],
  ["blockFill", "cut corners", [1], (roll) => slider(roll, "cut")],
])("%s agrees with the oracle on larger maps, with %s", (name, _, palette, makeOptions) => {
  const before = runs[name];
  holds(8, anyDice, (roll) => {
    const [map, options] = [largerMap(roll, palette), makeOptions(roll)];
    assertAgreesThroughEdits(roll, map, palette, () => options);
  });
  expect(runs[name] - before).toBeGreaterThan(10);
});

function slider(roll, corners) {
  const diagonal = { dx: 1, dy: 1, range: roll.pick([Infinity, Infinity, 1]) };
  const straight = { dx: 1, dy: 0, range: Infinity };
  return { minimize: "moves", piece: { moves: roll.pick([[diagonal], [diagonal, straight]]), corners } };
}

test("directRoute agrees with the oracle on larger maps that are nearly open", () => {
  const before = runs.directRoute;
  holds(25, anyDice, (roll) => {
    const palette = roll.pick([[1], [2], [...Array(30).fill(1), 3]]);
    const map = largerMap(roll, palette, [0, 0.003, 0.03]);
    const measures = roll.pick([priced, pair, () => ({ minimize: "turns" })])(roll);
    const options = { piece: roll.pick([...WALKERS, "rook", "queen"]), ...measures, ...maybeFacing(roll) };
    assertAgreesThroughEdits(roll, map, palette, () => options);
  });
  expect(runs.directRoute - before).toBeGreaterThan(8);
});

test.each([
  ["jumpSearch", [1], walker],
  ["cellSearch", [1, 2, 0.7], walker],
  ["dialSearch", [1, 2, 5], (roll) => priced(roll, [0, 3])],
  ["raySearch", [1, 2, 5], priced],
  ["blockFill", [1], () => ({ minimize: "moves", piece: "rook" })],
  ["blockFill", [1], (roll) => ({ minimize: "turns", ...walker(roll), ...maybeFacing(roll) })],
  ["moveSearch", [1], () => ({ minimize: "moves", piece: "knight" })],
  ["blockFill", [1], (roll) => slider(roll, roll.pick(["ignore", "cut", "block"]))],
  ["headingSearch", [1], (roll) => ({ ...walker(roll), ...priced(roll, BY_ANGLE) })],
])(
  "%s agrees with the oracle when many points are avoided, and forgets them afterwards",
  (name, palette, makeOptions) => {
    const before = runs[name];
    holds(6, anyDice, (roll) => {
      const [map, options] = [largerMap(roll, palette, [0, 0.03, 0.1]), makeOptions(roll)];
      const most = Math.ceil(map.costs.flat().length / 5);
      const points = () => roll.some(most >> 1, most, () => randomPoint(roll, map.costs));
      assertAgreesThroughEdits(roll, map, palette, (round) => ({ ...options, avoid: round < 2 ? points() : [] }));
    });
    expect(runs[name] - before).toBeGreaterThan(8);
  },
);

test("a walled-off goal is found again once a door opens, and lost once it shuts", () => {
  const grid = Grid.fromText("..#..\n..#..\n..#..");
  const cost = () => findRoute(grid, { x: 0, y: 0 }, { x: 4, y: 0 })?.cost;
  expect([cost(), cost()]).toEqual([undefined, undefined]);
  grid.setCost(2, 2, 1);
  expect(cost()).toBe(8);
  grid.setCost(2, 2, Infinity);
  expect([cost(), cost()]).toEqual([undefined, undefined]);
});

test("a queen covers an open 1500 × 1500 board, with every algorithm that a one-way cell leaves her", () => {
  const grid = new Grid(1500, 1500);
  const moves = () => findRoute(grid, { x: 0, y: 0 }, { x: 1499, y: 700 }, { piece: "queen", minimize: "moves" }).moves;
  expect(moves()).toBe(2);
  grid.setExits(0, 0, ["south"]);
  expect(moves()).toBe(2);
});

test("a large piece is eroded alike across the blocks of a large map", () => {
  const grid = new Grid(600, 300);
  for (let y = 0; y < 300; y++) if (y < 250 || y > 260) grid.setCost(258, y, Infinity);
  const cost = (size) => findRoute(grid, { x: 0, y: 0 }, { x: 500, y: 0 }, { size })?.cost;
  expect([cost(11), cost(12)]).toEqual([1000, undefined]);
});
