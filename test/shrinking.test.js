import assert from "node:assert/strict";
import { afterEach, expect, test, vi } from "vitest";
import { findRoute } from "../src/index.ts";
import { layout } from "./support/diagram-cases.js";
import { anyDice, dice, holds, openCells, randomCosts } from "./support/generate.js";
import { gridOf } from "./support/product.js";
import { shrink } from "./support/shrink.js";
import { textbookTurns } from "./support/textbook.js";

afterEach(() => vi.unstubAllEnvs());

function failureOf(check) {
  try {
    holds(100, anyDice, check);
  } catch (error) {
    return error;
  }
  assert.fail("The property holds.");
}

const largeMap = (roll) => randomCosts(roll, roll.between(1, 150), roll.between(1, 150), 0.2, [1, 1, 1, 5]);

test("a search that slips between two walls is shown on a tiny map", () => {
  const check = (roll) => {
    const costs = randomCosts(roll, roll.between(1, 100), roll.between(1, 100), 0.35);
    const open = openCells(costs);
    const [from, to] = [roll.pick(open), roll.pick(open)];
    const isReached = textbookTurns(costs, [from])[to.y][to.x] < Infinity;
    // The planted fault is a king, where a rook was meant.
    if (isReached === (findRoute(gridOf(costs), from, to, { piece: "king" }) !== null)) return;
    throw Object.assign(new Error("They differ."), { cells: costs.flat().length });
  };
  const cellsAfter = (ms, seed) => shrink(check, dice(seed), ms)?.error.cells;
  const seeds = Array.from({ length: 40 }, (_, seed) => seed).filter((seed) => cellsAfter(0, seed) > 2000);
  expect(seeds.length).toBeGreaterThan(3);
  for (const seed of seeds) expect(cellsAfter(60_000, seed)).toBeLessThanOrEqual(12);
});

test("a fault deep inside a large map is cut out of it, and the report shows what is left", () => {
  const { message } = failureOf((roll) => {
    const isFault = (row, x) => row[x] === 5 && row[x + 1] === Infinity && row[x + 2] === 5;
    assert(!largeMap(roll).some((row, y, rows) => row.some((_, x) => isFault(row, x) && rows[y + 1]?.[x] === 5)));
  });
  expect(message.split("\n").slice(1)).toEqual([
    "between(1, 150) = 3",
    "between(1, 150) = 2",
    "list(2) = [ [ 5, Infinity, 5 ], [ 5, 1, 1 ] ]",
  ]);
});

test("a list shrinks to the items that matter, and a number to the least that fails", () => {
  const { message } = failureOf((roll) => roll.some(0, 200, () => roll.between(0, 1000)).every((n) => n < 900));
  expect(message).toMatch(/\nsome\(0, 200\) = \[ 900 \]$/);
});

test("shrinking doesn't slip to another failure", () => {
  const { cause } = failureOf((roll) => {
    const n = roll.between(0, 1e6);
    assert(n > 0, "another failure");
    assert(n < 500, `${n} is large`);
  });
  expect(cause.message).toBe("500 is large");
});

test("shrinking gets past a generator that zeros never satisfy", () => {
  expect(failureOf((roll) => layout(roll, 4, 3).links.length === 0).cause.message).toBe("The property is false.");
});

test("with no time to shrink, the report is of the case as it was drawn", () => {
  vi.stubEnv("SHRINK_SECONDS", "0");
  const { message } = failureOf((roll) => roll.between(0, 1e6) < 500);
  const [, seed, drawn] = /dice\((-?\d+)\)\. After 0 tries.*\n.* = (\d+)$/.exec(message);
  expect(Number(drawn)).toBe(dice(Number(seed)).between(0, 1e6));
});

test("the recorded dice draw what the plain ones do", () => {
  const drawAll = (roll) => [roll.fraction(), roll.between(-9, 9), roll.some(2, 9, (_, i) => i), largeMap(roll)];
  const drawn = [];
  shrink((roll) => drawn.push(drawAll(roll)) === 0, dice(7), 0);
  expect(drawn).toEqual([drawAll(dice(7)), drawAll(dice(7))]);
});
