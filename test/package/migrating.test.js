// The migration guide's equals for rot.js and l1-path-finder, against those libraries on generated maps.
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { findRoute, flowTo, Grid, prepare } from "../../dist/index.js";
import { anyDice, holds, openCells, randomCosts } from "../support/generate.js";

// `npm ci --prefix bench` installs them.
const peer = createRequire(new URL("../../bench/package.json", import.meta.url));
const [{ Path }, createPlanner, ndarray] = ["rot-js", "l1-path-finder", "ndarray"].map((name) => peer(name));

const [WIDTH, HEIGHT] = [9, 7];

/** The start is open, and the goal may be a wall. */
function randomQuestion(roll) {
  const costs = randomCosts(roll, WIDTH, HEIGHT, 0.35);
  costs[3][4] = 1;
  const to = { x: roll.between(0, WIDTH - 1), y: roll.between(0, HEIGHT - 1) };
  return { costs, from: roll.pick(openCells(costs)), to };
}

function cellsBy(finder, from) {
  let count = 0;
  finder.compute(...from, () => count++);
  return count;
}

test.each([
  [4, "square", {}],
  [8, "square", { piece: "king", minimize: "moves" }],
  [6, "odd-r", {}],
])("rot.js's topology %i gives paths of the same length", (topology, layout, options) => {
  const toRot = ({ x, y }) => (topology === 6 ? [2 * x + (y & 1), y] : [x, y]);
  holds(200, anyDice, (roll) => {
    const { costs, from, to } = randomQuestion(roll);
    const passable = (x, y) => costs[y]?.[topology === 6 ? x >> 1 : x] === 1;
    const grid = Grid.from(WIDTH, HEIGHT, (x, y) => costs[y][x], { layout });
    const all = { ...options, openEnds: "goal" };
    const ours = [findRoute(grid, from, to, all), flowTo(grid, to, all).routeFrom(from)];
    const theirs = [Path.AStar, Path.Dijkstra].map((Finder) => new Finder(...toRot(to), passable, { topology }));
    expect(ours.map((route) => route?.cells().length ?? 0)).toEqual(
      theirs.map((finder) => cellsBy(finder, toRot(from))),
    );
  });
});

test("a Dijkstra of rot.js that is asked twice can miss a route, as the guide says", () => {
  const finder = new Path.Dijkstra(0, 0, (x, y) => y === 0 && x >= 0 && x < 5, { topology: 4 });
  expect([cellsBy(finder, [1, 0]), cellsBy(finder, [3, 0])]).toEqual([2, 0]);
});

test("a planner gives the distances of l1-path-finder", () => {
  holds(200, anyDice, (roll) => {
    const { costs, from, to } = randomQuestion(roll);
    const walls = costs.flat().map((cost) => Number(cost === Infinity));
    const maze = ndarray(walls, [WIDTH, HEIGHT], [1, WIDTH]);
    const grid = Grid.from(maze.shape[0], maze.shape[1], (x, y) => (maze.get(x, y) ? Infinity : 1));
    const distance = prepare(grid).findRoute(from, to)?.distance ?? Infinity;
    expect(distance).toBe(createPlanner(maze).search(from.x, from.y, to.x, to.y));
  });
});
