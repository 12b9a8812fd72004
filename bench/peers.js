// Each planner takes `costs[y][x]`, with Infinity for a wall, and returns { solve(from, to), reset? }.
// `solve` returns what the library does, and `corners` turns that into [x, y] pairs outside the timing.
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import PF from "pathfinding";
import { findRoute, Grid } from "../dist/index.js";

const pairs = (points) => points.map(({ x, y }) => [x, y]);
const octile = (dx, dy) => Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);

export const turnwise = (options) => (costs) => {
  const grid = Grid.from(costs[0].length, costs.length, (x, y) => costs[y][x]);
  return { solve: (from, to) => findRoute(grid, from, to, options), corners: (route) => pairs(route.waypoints) };
};

const pathFinding = (makeFinder) => (costs) => {
  const grid = new PF.Grid(costs.map((row) => row.map((cost) => (cost === Infinity ? 1 : 0))));
  const finder = makeFinder();
  return {
    solve: (from, to) => finder.findPath(from.x, from.y, to.x, to.y, grid),
    corners: (path) => path,
    // It keeps a search's state in the grid. Wiping that is kinder to it than the usual clone, which gives cold memory.
    reset() {
      for (const row of grid.nodes) {
        for (const node of row) {
          if (!node.opened) continue;
          node.opened = node.closed = false;
          node.parent = null;
          node.g = node.h = node.f = 0;
        }
      }
    },
  };
};

const diagonalMovement = PF.DiagonalMovement.OnlyWhenNoObstacles;
export const pathFindingAStar4 = pathFinding(() => new PF.AStarFinder());
export const pathFindingAStar8 = pathFinding(() => new PF.AStarFinder({ diagonalMovement }));
export const pathFindingJump8 = pathFinding(() =>
  PF.JumpPointFinder({ diagonalMovement, heuristic: PF.Heuristic.octile }),
);

export const easyStar8 = (costs) => easyStar(costs, true);

export function easyStar(costs, diagonals = false) {
  const finder = new EasyStar.js();
  if (diagonals) finder.enableDiagonals();
  finder.disableCornerCutting();
  const tiles = [...new Set(costs.flat())].filter((cost) => cost < Infinity);
  finder.setGrid(costs.map((row) => row.map((cost) => (cost === Infinity ? 0 : cost))));
  finder.setAcceptableTiles(tiles);
  // Its heuristic takes a step to cost at least 1.
  for (const tile of tiles) finder.setTileCost(tile, tile / Math.min(...tiles));
  finder.enableSync();
  return {
    solve(from, to) {
      let found;
      finder.findPath(from.x, from.y, to.x, to.y, (path) => {
        found = path;
      });
      finder.calculate();
      return found;
    },
    corners: pairs,
  };
}

export function l1(costs) {
  const walls = Uint8Array.from(costs.flat(), (cost) => (cost === Infinity ? 1 : 0));
  const planner = createPlanner(ndarray(walls, [costs[0].length, costs.length], [1, costs[0].length]));
  return {
    solve(from, to) {
      const path = [];
      planner.search(from.x, from.y, to.x, to.y, path);
      return path;
    },
    corners: (path) => Array.from({ length: path.length / 2 }, (_, i) => path.slice(2 * i, 2 * i + 2)),
  };
}

export const ngraph = (diagonals) => (costs) => {
  const graph = createGraph();
  const idOf = (x, y) => y * costs[0].length + x;
  const isOpen = (x, y) => costs[y]?.[x] < Infinity;
  const cells = costs.flatMap((row, y) => row.flatMap((_, x) => (isOpen(x, y) ? [{ x, y }] : [])));
  for (const cell of cells) graph.addNode(idOf(cell.x, cell.y), cell);
  const kinds = [...new Set(cells.map(({ x, y }) => costs[y][x]))];
  const [least, oriented] = [Math.min(...kinds), kinds.length > 1];
  const steps = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ].slice(0, diagonals ? 4 : 2);
  for (const { x, y } of cells) {
    for (const [dx, dy] of steps) {
      if (!(isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy))) continue;
      graph.addLink(idOf(x, y), idOf(x + dx, y + dy), Math.hypot(dx, dy) * costs[y + dy][x + dx]);
      if (oriented) graph.addLink(idOf(x + dx, y + dy), idOf(x, y), Math.hypot(dx, dy) * costs[y][x]);
    }
  }
  const norm = diagonals ? octile : (dx, dy) => dx + dy;
  const finder = ngraphPath.nba(graph, {
    oriented,
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => least * norm(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
  });
  return {
    solve: (from, to) => finder.find(idOf(from.x, from.y), idOf(to.x, to.y)),
    corners: (path) => pairs(path.map(({ data }) => data).reverse()),
  };
};
