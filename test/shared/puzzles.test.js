import { expect, test } from "vitest";
import { findRoute } from "../../src/index.ts";
import { costsOfText } from "../support/generate.js";
import { cli, gridOf } from "../support/product.js";
import { readData } from "../support/shared-data.js";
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
