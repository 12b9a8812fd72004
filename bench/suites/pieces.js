// The fewest moves of chess pieces, beside bench/piece-bfs.cpp under g++ -O2.
import assert from "node:assert/strict";
import { findRoute } from "../../dist/index.js";
import { contestInput, openMaze, randomMaze } from "../mazes.js";
import {
  atLeast,
  atMost,
  best,
  compile,
  digits,
  geometricMean,
  gridOf,
  milliseconds,
  race,
  table,
  times,
} from "../measure.js";

const baseline = compile("piece-bfs");
const timer = (call) => () => best(5, () => milliseconds(call));

function compare(title, to) {
  const results = ["knight", "bishop", "queen"].flatMap((piece) =>
    [openMaze(1000), randomMaze(1000, 0.1)].map((maze, walls) => {
      const [grid, input] = [gridOf(maze), contestInput({ ...maze, to })];
      const solve = () => findRoute(grid, maze.from, to, { piece, minimize: "moves" });
      const { moves } = solve();
      assert.equal(moves, baseline(input, piece).answer);
      const [theirs, ours] = race(6, () => baseline(input, piece).ms, timer(solve));
      const row = [piece, walls ? "10% walls" : "open", moves, digits(theirs), digits(ours), times(theirs / ours)];
      return { row, ratio: theirs / ours };
    }),
  );
  table(
    title,
    ["piece", "map", "moves", "C++, ms", "turnwise, ms", "ratio"],
    results.map(({ row }) => row),
  );
  atLeast("Geometric mean", geometricMean(results.map(({ ratio }) => ratio)), 3);
}

compare("Fewest moves on 1000 × 1000, corner to corner", { x: 999, y: 999 });
compare("The same, to (995, 999), which no single slide reaches", { x: 995, y: 999 });

// The grid can't learn that avoided cells part its halves, so each call searches.
const [small, large] = [474, 1500].map((size) => {
  const grid = gridOf(openMaze(size));
  const [from, to] = [0, size - 1].map((at) => ({ x: at, y: at }));
  const avoid = Array.from({ length: size }, (_, x) => ({ x, y: size >> 1 }));
  const solve = () => findRoute(grid, from, to, { piece: "queen", minimize: "moves", avoid });
  assert.equal(solve(), null);
  return timer(solve);
});
const [smallMs, largeMs] = race(5, small, large);
console.log(`\nA queen's failed search of a 1500 × 1500 board cut in two: ${digits(largeMs)} ms`);
atMost("Against a tenth of the cells", largeMs / smallMs, 15);
