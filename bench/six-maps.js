import { lakes, patches, roads, SPECKS } from "../../shared/bench/terrains.mjs";
import { movingAiCosts, readScenarios } from "../test/support/shared-data.js";
import { randomNumbers } from "./mazes.js";

/** Ten tolls, as the public data has ten of each other kind of special cell. */
function toll(grid, below) {
  for (let left = 10; left > 0; ) {
    const [x, y] = [below(grid.width), below(grid.height)];
    if (grid.costAt(x, y) === Infinity) continue;
    grid.setToll(x, y, ["north", "east", "south", "west"][left-- % 4], 2);
  }
}

const PAINTERS = { lakes, patches, roads, ...SPECKS, toll };

export const MAPS = ["brc202d", "Aftershock", "Berlin_0_256", "random512-10-0", "maze512-32-0", "8room_000"];

/** Queries spread evenly through a map's scenario file, which runs from short to long. */
export function sample(map, count = 20) {
  const all = readScenarios(`${map}.map.scen`).filter(({ distance }) => distance > 0);
  return Array.from({ length: count }, (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)]);
}

/** A map as `costs[y][x]`. With `patch`, each square of that side has a random whole cost from 1 to 5. */
export function costsOf(map, patch = 0) {
  const costs = movingAiCosts(`movingai/${map}.map`);
  if (patch === 0) return costs;
  const random = randomNumbers(5);
  const across = Math.ceil(costs[0].length / patch);
  const patches = Array.from({ length: across * Math.ceil(costs.length / patch) }, () => 1 + Math.floor(5 * random()));
  return costs.map((row, y) =>
    row.map((cost, x) => cost * patches[Math.floor(y / patch) * across + Math.floor(x / patch)]),
  );
}

/** A map as a grid of this class, with some of the public terrains painted on it: "lakes", or a kind of `SPECKS`. */
export function paintedGrid(Grid, map, painted = [], patch = 0) {
  const costs = costsOf(map, patch);
  const grid = Grid.from(costs[0].length, costs.length, (x, y) => costs[y][x]);
  const random = randomNumbers(11);
  for (const name of painted) PAINTERS[name](grid, (n) => Math.floor(random() * n));
  return grid;
}
