// The mixes of options that suites/mixes.js times. A mix has:
// - `options`, and `vary(query, plain)`, which gives each query's own ends and further options. `plain` is the best
//   route by the first measure with no other option, or null.
// - `patch` or `oneWay`, which change the map.
// - `asPlain` if it can't change the best value of the first measure, or `mayFail` if it can leave no route.
import { randomNumbers } from "./mazes.js";

export const PIECES = ["4-way", "8-way", "king", "knight", "rook", "queen"];

const facing = { heading: "east", arrive: "north" };
const MEASURES = ["cost", "turns", "moves"];
const PAIRS = MEASURES.flatMap((first) => MEASURES.filter((other) => other !== first).map((other) => [first, other]));

/** A point that passes a test, on the smallest square around (x, y) that has one. */
function near({ x, y }, passes) {
  for (let radius = 0; ; radius++) {
    for (let v = y - radius; v <= y + radius; v++) {
      for (let u = x - radius; u <= x + radius; u++) if (passes(u, v)) return { x: u, y: v };
    }
  }
}

const isOpenIn = (costs) => (x, y) => costs[y]?.[x] < Infinity;

function roomyEnds({ costs, from, to }) {
  const isOpen = isOpenIn(costs);
  const fits = (x, y) => isOpen(x, y) && isOpen(x + 1, y) && isOpen(x, y + 1) && isOpen(x + 1, y + 1);
  return { from: near(from, fits), to: near(to, fits) };
}

const goalOnWall = ({ costs, to }) => ({ to: near(to, (x, y) => costs[y]?.[x] === Infinity) });

function eightGoals({ costs, to }) {
  const around = (i) => ({
    x: to.x + Math.round(12 * Math.cos(i * 0.785)),
    y: to.y + Math.round(12 * Math.sin(i * 0.785)),
  });
  return { to: Array.from({ length: 8 }, (_, i) => near(around(i), isOpenIn(costs))) };
}

/** Open cells anywhere on the map. */
export function scattered(costs, count) {
  const random = randomNumbers(11);
  const points = [];
  while (points.length < count) {
    const [x, y] = [Math.floor(random() * costs[0].length), Math.floor(random() * costs.length)];
    if (costs[y][x] < Infinity) points.push({ x, y });
  }
  return points;
}

const limited = (minimize, limit) => ({
  options: { minimize },
  vary: (_, plain) => (plain === null ? {} : limit(plain)),
  asPlain: true,
});

export const MIXES = {
  ...Object.fromEntries(MEASURES.map((minimize) => [minimize, { options: { minimize } }])),
  ...Object.fromEntries(PAIRS.map((minimize) => [minimize.join(", then "), { options: { minimize }, asPlain: true }])),
  "turnCost 3": { options: { turnCost: 3 } },
  "turnCost by angle": { options: { turnCost: (degrees) => degrees / 45 } },
  "no turn past 90°": { options: { turnCost: (degrees) => (degrees > 90 ? Infinity : 0) }, mayFail: true },
  "turnCost 3, heading and arrive": { options: { turnCost: 3, ...facing } },
  "turns, heading and arrive": { options: { minimize: "turns", ...facing } },
  "size 2": { options: { size: 2 }, vary: roomyEnds, mayFail: true },
  "avoid 50 points": { vary: ({ costs }) => ({ avoid: scattered(costs, 50) }), mayFail: true },
  "8 goals": { vary: eightGoals, mayFail: true },
  "openEnds, goal on a wall": { options: { openEnds: "goal" }, vary: goalOnWall, mayFail: true },
  "nearest, goal on a wall": { options: { nearest: true }, vary: goalOnWall },
  terrain: { patch: 16 },
  "terrain, turnCost 3": { options: { turnCost: 3 }, patch: 16 },
  "200 one-way cells": { oneWay: 200, mayFail: true },
  "cost, with maxCost": limited("cost", ({ cost }) => ({ maxCost: 1.1 * cost })),
  "cost, with a loose maxTurns": limited("cost", ({ turns }) => ({ maxTurns: 2 * turns + 10 })),
  "turns, with a loose maxCost": limited("turns", ({ cost }) => ({ maxCost: 2 * cost })),
};
