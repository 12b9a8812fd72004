import { expect, test } from "vitest";
import { findRoute, flowTo, reach } from "../../src/index.ts";
import { costsOfText } from "../support/generate.js";
import { oracle } from "../support/oracle.js";
import { cli, gridOf } from "../support/product.js";
import { readCase, readData } from "../support/shared-data.js";
import { walk } from "../support/walk.js";

const puzzles = JSON.parse(readData("puzzles.json"));
const bySource = (entries, name) => entries.filter(({ source }) => source.includes(name));
const ends = ({ from, to }, first) => `${from.y + first} ${from.x + first}\n${to.y + first} ${to.x + first}\n`;

test.each(puzzles.grid)("grid puzzle %#: $source", ({ rows, from, to, options, answer }) => {
  const costs = costsOfText(rows);
  const route = findRoute(gridOf(costs), from, to, options);
  expect(route?.[options.minimize ?? "cost"] ?? null).toBe(answer);
  if (route) walk({ costs, from, to, options }, route);
});

test.each(bySource(puzzles.grid, "Typical90"))("judge typical90-043, sample %#", async (puzzle) => {
  const input = `${puzzle.rows.length} ${puzzle.rows[0].length}\n${ends(puzzle, 1)}${puzzle.rows.join("\n")}\n`;
  expect((await cli("judge typical90-043", input)).out).toBe(`${puzzle.answer}\n`);
});

test.each(bySource(puzzles.plane, "ABC184"))("judge abc184-c, sample %#", async (puzzle) => {
  expect((await cli("judge abc184-c", ends(puzzle, 0))).out).toBe(`${puzzle.answer}\n`);
});

test.each([
  [{ maxRun: 3 }, 102],
  [{ minRun: 4, maxRun: 10 }, 94],
])("Advent of Code 2023, day 17: with %j the crucible loses %i", (runs, answer) => {
  const costs = readCase("maps/crucible.txt")
    .trim()
    .split(/\r?\n/)
    .map((row) => Array.from(row, Number));
  const [from, to] = [
    { x: 0, y: 0 },
    { x: costs[0].length - 1, y: costs.length - 1 },
  ];
  const options = { ...runs, turnCost: (degrees) => (degrees === 180 ? Infinity : 0) };
  const [grid, problem] = [gridOf(costs), { costs, from, to, options }];
  const routes = [
    findRoute(grid, from, to, options),
    reach(grid, from, options).routeTo(to),
    flowTo(grid, to, options).routeFrom(from),
  ];
  expect(oracle(problem).values).toEqual([answer]);
  for (const route of routes) {
    expect(route.cost).toBe(answer);
    walk(problem, route);
  }
});
