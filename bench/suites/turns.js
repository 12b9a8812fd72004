import assert from "node:assert/strict";
import { findRoute } from "../../dist/index.js";
import { contestInput, MAZES } from "../mazes.js";
import {
  atLeast,
  atMost,
  best,
  bytesHeld,
  compile,
  digits,
  geometricMean,
  gridOf,
  here,
  milliseconds,
  race,
  runNode,
  table,
  times,
} from "../measure.js";

const textbook = compile("textbook");
const solve = (grid, { from, to }) => findRoute(grid, from, to, { minimize: "turns" });
const timer = (grid, maze, runs) => () => best(runs, () => milliseconds(() => solve(grid, maze)));
const names = Object.keys(MAZES);

const speeds = names.map((name) => {
  const maze = MAZES[name](1000);
  const [grid, input] = [gridOf(maze), contestInput(maze)];
  const { turns } = solve(grid, maze);
  assert.equal(turns, textbook(input).answer);
  const firstCall = () => {
    const { out } = runNode([here("first-call.js"), name]);
    const [answer, ms] = out.split(" ").map(Number);
    assert.equal(answer, turns);
    return ms;
  };
  const [theirs, ours, first] = race(8, () => textbook(input).ms, timer(grid, maze, 10), firstCall);
  return {
    row: [name, turns, digits(theirs), digits(ours), times(theirs / ours), digits(first), times(theirs / first)],
    ratio: theirs / ours,
    firstRatio: theirs / first,
  };
});
table(
  "Fewest turns on 1000 × 1000",
  ["maze", "turns", "textbook C++, ms", "turnwise, ms", "ratio", "a fresh process's first call, ms", "ratio"],
  speeds.map(({ row }) => row),
);
const ratios = speeds.map(({ ratio }) => ratio);
atLeast("Geometric mean", geometricMean(ratios), 25);
atLeast("Least", Math.min(...ratios), 12);
atLeast("Least for a first call", Math.min(...speeds.map(({ firstRatio }) => firstRatio)), 2);
console.log(`Geometric mean without the open maze: ${times(geometricMean(ratios.slice(1)))}`);

/** With a wall between the ends, a search must cover half of the maze, and can't be lucky. */
function cutInTwo(maze) {
  const grid = gridOf(maze);
  // The grid would learn that a wall of its own keeps the halves apart. With `avoid`, each call searches.
  const avoid = Array.from({ length: maze.width }, (_, x) => ({ x, y: maze.width - 1 - x }));
  const search = () => assert.equal(findRoute(grid, maze.from, maze.to, { minimize: "turns", avoid }), null);
  return () => milliseconds(search);
}

// The work in one maze is a matter of luck, so growth is summed over several of each kind.
const growth = names.map((name) => {
  let [smallTotal, largeTotal, smallCutTotal, largeCutTotal, bytes] = [0, 0, 0, 0, 0];
  for (let seed = 1; seed <= 4; seed++) {
    const [small, large] = [MAZES[name](1000, seed), MAZES[name](3162, seed)];
    const [smallGrid, largeGrid] = [gridOf(small), gridOf(large)];
    if (seed === 1) assert.equal(solve(largeGrid, large).turns, textbook(contestInput(large)).answer);
    const [smallMs, largeMs] = race(5, timer(smallGrid, small, 3), timer(largeGrid, large, 2));
    smallTotal += smallMs;
    largeTotal += largeMs;
    const [smallCut, largeCut] = race(3, cutInTwo(small), cutInTwo(large));
    smallCutTotal += smallCut;
    largeCutTotal += largeCut;
    const held = bytesHeld(() => {
      const grid = gridOf(small);
      solve(grid, small);
      return grid;
    });
    bytes = Math.max(bytes, held / small.walls.length);
  }
  return { name, ratio: largeTotal / smallTotal, cut: largeCutTotal / smallCutTotal, bytes };
});
table(
  "Growth and memory",
  ["maze", "time for ten times the cells", "the same with no route", "bytes a cell, grid included"],
  growth.map(({ name, ratio, cut, bytes }) => [name, times(ratio), times(cut), digits(bytes)]),
);
atMost("Growth", Math.max(...growth.map(({ ratio }) => ratio)), 15);
atMost("Growth with no route", Math.max(...growth.map(({ cut }) => cut)), 15);
atMost("Memory", Math.max(...growth.map(({ bytes }) => bytes)), 4, " bytes a cell");

const startUps = names.map((name) => {
  const input = contestInput(MAZES[name](1000));
  const judge = () => runNode([here("../dist/cli/main.cjs"), "judge", "typical90-043"], input);
  assert.equal(Number(judge().out), textbook(input).answer);
  const [bare, ours] = race(
    10,
    () => runNode(["-e", "0"]).ms,
    () => judge().ms,
  );
  return { row: [name, digits(bare), digits(ours), times(ours / bare)], ratio: ours / bare };
});
table(
  "judge typical90-043, from start to exit",
  ["maze", "node -e 0, ms", "judge, ms", "ratio"],
  startUps.map(({ row }) => row),
);
atMost("Slowest", Math.max(...startUps.map(({ ratio }) => ratio)), 3);
