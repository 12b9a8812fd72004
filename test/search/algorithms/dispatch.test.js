// Which algorithm answers each common question. Any would be right, so only this shows that a fast one was lost.
import { afterEach, expect, test, vi } from "vitest";
import { MAZES } from "../../../bench/mazes.js";
import { findRoute, flowTo, Grid, reach } from "../../../src/index.ts";
import { FASTEST_FIRST } from "../../../src/search/algorithms/fastest-first.ts";
import { FLOODS_FASTEST_FIRST } from "../../../src/search/algorithms/floods.ts";
import { PASS } from "../../../src/search/problem/algorithm.ts";

const SIZE = 129;
const [from, to] = [
  { x: 0, y: 0 },
  { x: SIZE - 1, y: SIZE - 1 },
];

function maze(name, costAt = () => 1, options = {}) {
  const { walls } = MAZES[name](SIZE);
  return Grid.from(SIZE, SIZE, (x, y) => (walls[y * SIZE + x] ? Infinity : costAt(x, y)), options);
}

const MAPS = {
  "an open floor": () => maze("open"),
  rooms: () => maze("rooms"),
  specks: () => maze("10% walls"),
  "a maze": () => maze("perfect"),
  hexagons: () => maze("10% walls", undefined, { layout: "odd-r" }),
  "rough ground": () => maze("rooms", (x, y) => 1 + ((x * x + 3 * y + x * y) % 5)),
};
const SPECIAL_CELLS = {
  "a swamp": (grid) => grid.setCost(40, 45, 5),
  "a road": (grid) => grid.setCost(40, 45, 0.5),
  "a one-way cell": (grid) => grid.setExits(40, 45, ["east"]),
  "a fence": (grid) => grid.setFence(40, 45, "east", true),
  "a link": (grid) => grid.setLink({ x: 40, y: 45 }, { x: 5, y: 100 }, 1),
  "a toll": (grid) => grid.setToll(40, 45, "east", 2),
};

afterEach(() => vi.restoreAllMocks());

/** The first in the list that was asked and didn't pass. */
function answerer(algorithms, ask) {
  const spies = Object.entries(algorithms).map(([name, algorithm]) => [name, vi.spyOn(algorithm, "solve")]);
  ask();
  return spies.find(([, spy]) => spy.mock.results.some(({ value }) => value !== PASS))?.[0];
}

const piece = "8-way";
const byAngle = (degrees) => degrees / 45;

test.each([
  ["looseLimits", "rooms", { maxTurns: 1000 }],
  ["directRoute", "an open floor", { piece, turnCost: 1 }],
  ["corridorWalk", "a maze", { minimize: "turns" }],
  ["corridorWalk", "a maze", { piece, minimize: "turns" }],
  ["blockFill", "specks", { minimize: ["turns", "cost"] }],
  ["blockFill", "rough ground", { minimize: ["turns", "cost"] }],
  ["blockFill", "rooms", { piece: "queen", minimize: "moves" }],
  ["jumpSearch", "specks", { piece }],
  ["hexagonDive", "hexagons", {}],
  ["contourSearch", "specks", { turnCost: 3 }],
  ["contourSearch", "specks", { minimize: ["cost", "turns"] }],
  ["cornerSearch", "rooms", { piece, turnCost: byAngle, heading: "east" }],
  ["dialSearch", "rough ground", {}],
  ["dialSearch", "rough ground", { turnCost: 3 }],
  ["raySearch", "rough ground", { piece }],
  ["raySearch", "rough ground", { piece, turnCost: 1 }],
  ["cellSearch", "rough ground", { piece: "knight" }],
  ["moveSearch", "rooms", { piece: "knight", minimize: "moves" }],
  ["headingSearch", "rough ground", { piece, turnCost: byAngle }],
])("%s finds a route in %s with %j", (name, map, options) => {
  expect(answerer(FASTEST_FIRST, () => findRoute(MAPS[map](), from, to, options))).toBe(name);
});

test.each([
  ["jumpSearch", {}, "rooms"],
  ["jumpSearch", { piece }, "rooms"],
  ["contourSearch", { turnCost: 3 }, "specks"],
  ["contourSearch", { turnCost: 3, heading: "north", arrive: "west" }, "specks"],
  ["cornerSearch", { turnCost: 3 }, "rooms"],
  ["cornerSearch", { piece, turnCost: 1 }, "rooms"],
  ["cornerSearch", { piece, minimize: ["cost", "turns"] }, "rooms"],
  ["blockFill", { minimize: "turns" }, "rooms"],
  ["blockFill", { piece, minimize: "turns" }, "rooms"],
  ["blockFill", { piece: "queen", minimize: "moves" }, "rooms"],
])("%s answers %j in %s, with any one special cell", (name, options, map) => {
  for (const [kind, edit] of Object.entries({ nothing: () => {}, ...SPECIAL_CELLS })) {
    const grid = MAPS[map]();
    edit(grid);
    expect([kind, answerer(FASTEST_FIRST, () => findRoute(grid, from, to, options))]).toEqual([kind, name]);
    vi.restoreAllMocks();
  }
});

test.each([
  ["contourSearch", "specks", { minimize: ["cost", "turns"] }],
  ["raysPastLinks", "rough ground", { turnCost: 3 }],
  ["raysPastLinks", "rough ground", { piece, turnCost: 1 }],
])("%s finds a route in %s with %j, until a link becomes worth taking", (name, map, options) => {
  const grid = MAPS[map]();
  const { cost } = findRoute(grid, from, to, options);
  const withLink = (linkCost) => {
    grid.setLink(from, to, linkCost);
    return findRoute(grid, from, to, options).cost;
  };
  expect(answerer({ [name]: FASTEST_FIRST[name] }, () => expect(withLink(10_000)).toBeCloseTo(cost))).toBe(name);
  expect(withLink(cost + 0.5)).toBeCloseTo(cost);
  expect(withLink(cost - 0.5)).toBeCloseTo(cost - 0.5);
});

test.each([reach, flowTo].flatMap((flood) => ["turns", "moves"].map((minimize) => [minimize, flood])))(
  "the level flood counts %s in rooms with a link (%#)",
  (minimize, flood) => {
    const grid = MAPS.rooms();
    SPECIAL_CELLS["a link"](grid);
    expect(answerer(FLOODS_FASTEST_FIRST, () => flood(grid, from, { piece: "rook", minimize }))).toBe("levelFlood");
  },
);

test.each([
  ["looseFlood", reach, { maxTurns: 1000 }],
  ["stepFlood", reach, {}],
  ["rayFlood", reach, { piece, turnCost: 1 }],
  ["priceFlood", flowTo, { turnCost: 3 }],
  ["levelFlood", reach, { minimize: "turns" }],
  ["headingFlood", flowTo, { piece, turnCost: byAngle }],
])("%s floods rooms (%#)", (name, flood, options) => {
  expect(answerer(FLOODS_FASTEST_FIRST, () => flood(MAPS.rooms(), from, options))).toBe(name);
});
