// The ways in which tests call the product. The oracles and the walker import none of this.
import { run } from "../../src/cli/run.ts";
import { Grid, TurnwiseError } from "../../src/index.ts";

export function gridOf(costs, exits = {}, layout = "square") {
  const grid = Grid.from(costs[0].length, costs.length, (x, y) => costs[y][x], { layout });
  for (const [place, ways] of Object.entries(exits)) grid.setExits(...place.split(",").map(Number), ways);
  return grid;
}

/** The grid of a case. Its links go in last first, so their order differs from that of a grid which got them as edits. */
export function gridOfMap({ costs, exits, layout, fences = {}, links = [], tolls = {} }) {
  const grid = gridOf(costs, exits, layout);
  for (const [place, sides] of Object.entries(fences)) {
    const [x, y] = place.split(",").map(Number);
    for (const side of sides) grid.setFence(x, y, side, true);
  }
  for (const { from, to, cost } of [...links].reverse()) grid.setLink(from, to, cost);
  for (const [place, byDirection] of Object.entries(tolls)) {
    const [x, y] = place.split(",").map(Number);
    for (const [direction, toll] of Object.entries(byDirection)) grid.setToll(x, y, direction, toll);
  }
  return grid;
}

/** "CODE: message" of the TurnwiseError that a call throws. */
export function failure(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof TurnwiseError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return "no failure";
}

/** Runs a command line in this process. A string of arguments is split at its spaces. */
export async function cli(args, input = "", screen = {}) {
  const result = { out: "", err: "" };
  result.status = await run(typeof args === "string" ? args.split(" ") : args, {
    screen: () => ({ columns: 100, rows: 60, colour: false, ...screen }),
    isWatched: () => screen.watched === true,
    readInput: () => Buffer.from(input),
    write: (text) => {
      result.out += text;
    },
    writeError: (text) => {
      result.err += text;
    },
  });
  return result;
}
