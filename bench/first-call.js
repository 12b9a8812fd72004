// node bench/first-call.js MAZE: the fewest turns through one of the mazes, and the milliseconds of that one call.
import { findRoute } from "../dist/index.js";
import { MAZES } from "./mazes.js";
import { gridOf } from "./measure.js";

const maze = MAZES[process.argv[2]](1000);
const grid = gridOf(maze);
const began = performance.now();
const { turns } = findRoute(grid, maze.from, maze.to, { minimize: "turns" });
console.log(`${turns} ${performance.now() - began}`);
