// The migration guide's equals, against the other libraries on generated maps.
import { createRequire } from "node:module";
import EasyStar from "easystarjs";
import PF from "pathfinding";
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
    const walls = costs.flat().map((cost) => (cost === Infinity ? roll.pick([1, 2, 255]) : 0));
    const maze = ndarray(walls, [WIDTH, HEIGHT], [1, WIDTH]);
    const grid = Grid.from(maze.shape[0], maze.shape[1], (x, y) => (maze.get(x, y) ? Infinity : 1));
    const distance = prepare(grid).findRoute(from, to)?.distance ?? Infinity;
    expect(distance).toBe(createPlanner(maze).search(from.x, from.y, to.x, to.y));
  });
});

const fromTruthy = (matrix) => Grid.from(matrix[0].length, matrix.length, (x, y) => (matrix[y][x] ? Infinity : 1));
const fromLegend = (matrix) => Grid.fromRows(matrix, { open: [0] });
const anyPoint = (roll) => ({ x: roll.between(0, WIDTH - 1), y: roll.between(0, HEIGHT - 1) });
const rowsOf = (cell) => Array.from({ length: HEIGHT }, () => Array.from({ length: WIDTH }, cell));
const pairsOf = (points) => points.map(({ x, y }) => [x, y]);

test.each([
  ["numbers", fromLegend, [0, -0, 1, 2, -1, 0.5]],
  ["booleans", fromLegend, [false, true]],
  ["values of any kind", fromTruthy, [0, false, null, undefined, "", Number.NaN, 1, true, "0", "#", {}]],
])("a PathFinding.js matrix of %s has the same walls", (_, gridOf, values) => {
  holds(20, anyDice, (roll) => {
    const matrix = rowsOf(() => roll.pick(values));
    const [theirs, ours] = [new PF.Grid(matrix), gridOf(matrix)];
    for (let y = -1; y <= HEIGHT; y++) {
      for (let x = -1; x <= WIDTH; x++) expect(ours.costAt(x, y) < Infinity).toBe(theirs.isWalkableAt(x, y));
    }
  });
});

test.each([
  [{}, "4-way"],
  [{ diagonalMovement: PF.DiagonalMovement.Never }, "4-way"],
  [{ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles }, "8-way"],
  [{ allowDiagonal: true, dontCrossCorners: true }, "8-way"],
  [{ diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle }, "8-way-cut"],
  [{ allowDiagonal: true }, "8-way-cut"],
  [{ diagonalMovement: PF.DiagonalMovement.Always }, "king"],
])("PathFinding.js with %j gives the paths of the piece %s, from walls too", (settings, piece) => {
  holds(200, anyDice, (roll) => {
    const [matrix, from, to] = [rowsOf(() => roll.chance(0.3)), anyPoint(roll), anyPoint(roll)];
    const isStillOnWall = from.x === to.x && from.y === to.y && matrix[to.y][to.x];
    for (const [name, minimize] of [
      ["AStar", "cost"],
      ["Dijkstra", "cost"],
      ["BreadthFirst", "moves"],
    ]) {
      const path = new PF[`${name}Finder`](settings).findPath(from.x, from.y, to.x, to.y, new PF.Grid(matrix));
      const route = findRoute(fromLegend(matrix), from, to, { piece, minimize, openEnds: "start" });
      expect(route === null).toBe(path.length === 0 || isStillOnWall);
      if (route === null) continue;
      expect(route[minimize]).toBeCloseTo(minimize === "cost" ? PF.Util.pathLength(path) : path.length - 1, 9);
      const [cells, waypoints] = [route.cells(), route.waypoints].map(pairsOf);
      expect(PF.Util.compressPath(cells)).toEqual(waypoints);
      expect(PF.Util.expandPath(waypoints)).toEqual(cells.length > 1 ? cells : []);
    }
  });
});

function easyStarOf(rows, tiles) {
  const finder = new EasyStar.js();
  finder.enableSync();
  finder.setGrid(rows);
  finder.setAcceptableTiles(tiles);
  return finder;
}

function pathBy(finder, from, to) {
  let found;
  finder.findPath(from.x, from.y, to.x, to.y, (path) => {
    found = path;
  });
  finder.calculate();
  return found;
}

const fromTiles = (rows, tiles) => Grid.fromRows(rows, { open: [tiles].flat() });
const fromMixed = (rows, tiles) => Grid.from(WIDTH, HEIGHT, (x, y) => (tiles.includes(rows[y][x]) ? 1 : Infinity));

test.each([
  ["numbers", fromTiles, [0, 0, 1, 2, -1], [0, -1]],
  ["numbers, with one acceptable", fromTiles, [0, 0, 1], 0],
  ["strings", fromTiles, ["grass", "sand", "rock"], ["grass", "sand"]],
  ["mixed values", fromMixed, [0, 0, 0, 0, "0", false, null], [0]],
])("EasyStar on %s finds the same ends joined, under each rule for diagonals", (_, gridOf, values, tiles) => {
  holds(200, anyDice, (roll) => {
    const [rows, from, to] = [rowsOf(() => roll.pick(values)), anyPoint(roll), anyPoint(roll)];
    if (from.x === to.x && from.y === to.y) return;
    const finder = easyStarOf(rows, tiles);
    for (const [piece, setting] of [
      ["4-way", "disableDiagonals"],
      ["king", "enableDiagonals"],
      ["8-way", "disableCornerCutting"],
    ]) {
      finder[setting]();
      const route = findRoute(gridOf(rows, tiles), from, to, { piece, openEnds: "start" });
      expect(route === null).toBe(pathBy(finder, from, to) === null);
    }
  });
});

test("EasyStar's 4-way paths cost the same, with costs of tiles and points, and avoided points", () => {
  holds(200, anyDice, (roll) => {
    const rows = rowsOf(() => roll.pick([0, 0, 1, 2]));
    const [from, to, avoided, dear] = Array.from({ length: 4 }, () => anyPoint(roll));
    if (from.x === to.x && from.y === to.y) return;
    rows[dear.y][dear.x] = 0;
    const finder = easyStarOf(rows, [0, 2]);
    finder.setTileCost(2, 5);
    finder.setAdditionalPointCost(dear.x, dear.y, 3);
    finder.avoidAdditionalPoint(avoided.x, avoided.y);
    const grid = Grid.fromRows(rows, { open: [0, 2], costs: { 2: 5 } });
    grid.setCost(dear.x, dear.y, 3);
    const cost = pathBy(finder, from, to)
      ?.slice(1)
      .reduce((sum, { x, y }) => sum + grid.costAt(x, y), 0);
    expect(findRoute(grid, from, to, { avoid: [avoided], openEnds: "start" })?.cost).toBe(cost);
  });
});
