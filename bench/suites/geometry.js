// Smoothing beside PathFinding.js and beside the best line, and how sight, smoothing and inflating grow.
// The best line is the shortest that bends only at cell centres, and is found by exhaustive search.
import assert from "node:assert/strict";
import PF from "pathfinding";
import { findRoute, Grid, inflate, lineOfSight, smooth } from "../../dist/index.js";
import { MAZES } from "../mazes.js";
import {
  best,
  digits,
  geometricMean,
  gridOf,
  gridOfCosts,
  milliseconds,
  sum,
  table,
  timeQueries,
  times,
} from "../measure.js";
import { costsOf, MAPS, sample } from "../six-maps.js";

// PathFinding.js's smoothenPath assigns to a variable that it never declares.
globalThis.lastValidCoord = null;

const piece = "8-way";
/** The best line is found for routes up to this long. */
const LONGEST_SOLVED = 130;
const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const lengthOf = (points) => sum([0, ...points.slice(1).map((point, i) => between(points[i], point))]);

/** The shortest line that bends only at centres: A* over every open cell that a line shorter than `most` could pass. */
function shortestLine(grid, from, to, most) {
  const waiting = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const [first, rest] = [between(from, { x, y }), between({ x, y }, to)];
      if (first + rest <= most + 1e-9 && grid.costAt(x, y) < Infinity)
        waiting.push({ x, y, rest, length: first === 0 ? 0 : Infinity });
    }
  }
  for (;;) {
    const nearest = waiting.reduce(
      (least, { length, rest }, i) => (length + rest < waiting[least].length + waiting[least].rest ? i : least),
      0,
    );
    const [node] = waiting.splice(nearest, 1);
    if (node.rest === 0) return node.length;
    for (const other of waiting) {
      const length = node.length + between(node, other);
      if (length < other.length && length + other.rest <= most + 1e-9 && lineOfSight(grid, node, other))
        other.length = length;
    }
  }
}

function smoothing() {
  const rows = MAPS.map((map) => {
    const costs = costsOf(map);
    const grid = gridOfCosts(costs);
    const theirGrid = new PF.Grid(costs.map((line) => line.map((cost) => +(cost === Infinity))));
    const routesFor = (queries) => queries.map(({ from, to }) => findRoute(grid, from, to, { piece }));
    const jobs = routesFor(sample(map)).map((route) => ({ route, path: route.cells().map(({ x, y }) => [x, y]) }));
    for (const { route } of jobs) {
      assert(smooth(grid, route).every((point, i, line) => i === 0 || lineOfSight(grid, line[i - 1], point)));
    }
    const solvers = [({ route }) => smooth(grid, route), ({ path }) => PF.Util.smoothenPath(theirGrid, path)];
    const [ours, theirs] = timeQueries(jobs, ...solvers).map((each) => sum(each) / jobs.length);
    const short = sample(map, 600).filter(({ distance }) => distance > 10 && distance <= LONGEST_SOLVED);
    const solved = short.filter((_, i) => i % Math.ceil(short.length / 20) === 0);
    const excess = routesFor(solved).map((route, i) => {
      const length = lengthOf(smooth(grid, route));
      return 100 * (length / shortestLine(grid, solved[i].from, solved[i].to, length) - 1);
    });
    return {
      ratio: theirs / ours,
      mean: sum(excess) / excess.length,
      cells: [map, digits(ours), digits(theirs)],
      worst: Math.max(...excess),
    };
  });
  table(
    "Smoothing 8-way routes",
    ["map", "smooth, ms", "smoothenPath, ms", "ratio", "longer than the best line, mean", "worst"],
    rows.map(({ cells, ratio, mean, worst }) => [...cells, times(ratio), `${digits(mean)}%`, `${digits(worst)}%`]),
  );
  const excess = sum(rows.map(({ mean }) => mean)) / rows.length;
  console.log(
    `Against PathFinding.js: ${times(geometricMean(rows.map(({ ratio }) => ratio)))}, and ${digits(excess)}% over the best`,
  );
}

function smoother(grid, to, options) {
  const route = findRoute(grid, { x: 0, y: 0 }, to, options);
  return () => smooth(grid, route);
}

/** Each gives the work for a scale of 1 or 10. */
const JOBS = {
  "smooth a zigzag of 100,000 cells in the open": (scale) =>
    smoother(new Grid(10_000 * scale, 3), { x: 10_000 * scale - 1, y: 1 }, { piece: "bishop", maxRun: 1 }),
  "smooth 100,000 cells past scattered posts": (scale) => {
    const grid = Grid.from(10_000 * scale, 9, (x, y) => (x % 50 === 25 && (y + 3 * x) % 9 < 4 ? Infinity : 1));
    return smoother(grid, { x: grid.width - 1, y: 8 }, { piece });
  },
  "lineOfSight along 100,000 cells, radius 3": (scale) => {
    const grid = new Grid(10_000 * scale + 20, 40);
    return () => assert(lineOfSight(grid, { x: 10, y: 10 }, { x: grid.width - 10, y: 30 }, { radius: 3 }));
  },
  ...Object.fromEntries(
    [2, 200].map((radius) => [
      `inflate 2000² with 1% walls, radius ${radius}, with a penalty`,
      (scale) => {
        const grid = gridOf(MAZES["1% walls"](scale === 1 ? 632 : 2000));
        return () => inflate(grid, radius, { penalty: (distance) => 4 / distance });
      },
    ]),
  ),
};

function growth() {
  const rows = Object.entries(JOBS).map(([name, jobOf]) => {
    const [small, large] = [1, 10].map(jobOf).map((job) => best(5, () => milliseconds(job)));
    return [name, digits(large), times(large / small)];
  });
  table("Large jobs", ["job", "ms", "against a tenth of the size"], rows);
}

smoothing();
growth();
