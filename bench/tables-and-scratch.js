// The second table of suites/mixes.js: cases that are slow or large if a query loses a table, or pays for the whole map.

import assert from "node:assert/strict";
import { definePiece, findRoute, Grid } from "../dist/index.js";
import { walk } from "../test/support/walk.js";
import { best, digits, gridOfCosts, milliseconds } from "./measure.js";
import { scattered } from "./mixes.js";

/** The least time of a call. `before` runs ahead of each, and isn't timed. */
function microseconds(runs, call, before = () => {}) {
  const ms = best(runs, () => {
    before();
    return milliseconds(call);
  });
  return `${digits(1000 * ms)} µs`;
}

/** What a grid has learnt about a walled-in goal must outlast avoided points, and serve a piece written inline. */
function keptTables() {
  const side = 1000;
  const [from, to, walledIn] = [0, 800, 900].map((at) => ({ x: at, y: at }));
  const ring = (x, y) => Math.max(Math.abs(x - walledIn.x), Math.abs(y - walledIn.y));
  const costs = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => ([1, 2].includes(ring(x, y)) ? Infinity : 1)),
  );
  const grid = gridOfCosts(costs);
  const avoid = scattered(costs, 2000);
  const avoiding = () => findRoute(grid, from, to, { avoid });
  walk({ costs, from, to, options: { avoid } }, avoiding());
  const fail = (piece) => assert.equal(findRoute(grid, from, walledIn, { piece }), null);
  const kept = definePiece({ moves: [{ dx: 1, dy: 2 }] });
  return [
    ["2,000 points in `avoid`, on 1000 × 1000", microseconds(20, avoiding)],
    ["a walled-in goal, after each such query", microseconds(20, () => fail("4-way"), avoiding)],
    ["a walled-in goal, with a kept piece", microseconds(200, () => fail(kept))],
    ["a walled-in goal, with that piece inline", microseconds(200, () => fail({ moves: [{ dx: 1, dy: 2 }] }))],
  ];
}

/** The wall keeps the direct route from answering. */
function shortQuery() {
  const grid = new Grid(4096, 4096);
  for (let y = 1990; y <= 2010; y++) grid.setCost(2010, y, Infinity);
  const options = { turnCost: 3, heading: "east" };
  const solve = () => findRoute(grid, { x: 2000, y: 2000 }, { x: 2020, y: 2000 }, options);
  // Round the wall's end: 20 steps along, 11 out and 11 back, and three turns.
  const first = milliseconds(() => assert.equal(solve().cost, 42 + 3 * 3));
  return [
    ["a short query with a heading on 4096 × 4096, the first", `${digits(1000 * first)} µs`],
    ["the same, later", microseconds(200, solve)],
  ];
}

export function tablesAndScratch() {
  return [...keptTables(), ...shortQuery()];
}
