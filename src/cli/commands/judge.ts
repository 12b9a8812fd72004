import { decodeText } from "../../formats/decoding/decode.js";
import { TurnwiseError } from "../../model/error.js";
import { readName } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { findRoute } from "../../search/find-route.js";
import { ANSWERED, NO_ROUTE, type Status, type Terminal } from "../io/terminal.js";
import { ContestInput } from "./contest-input.js";

export async function judge(problem: string, terminal: Terminal): Promise<Status> {
  const name = readName(problem, ["typical90-043", "abc184-c"], "The problem");
  const input = new ContestInput(decodeText(terminal.readInput()));
  const answer = await (name === "abc184-c" ? superRyuma(input) : fewestTurns(input));
  terminal.write(`${answer ?? -1}\n`);
  return answer === undefined ? NO_ROUTE : ANSWERED;
}

function fewestTurns(input: ContestInput): number | undefined {
  const [height, width] = ["the height H", "the width W"].map((what) => Number(input.integer(what)));
  const ends = ["start", "goal"].map((end) => {
    const [row, column] = ["row", "column"].map((what) => input.integer(`the ${end}'s ${what}`));
    const name = `The ${end} on line ${input.line}, at row ${row}, column ${column},`;
    return { name, x: Number(column) - 1, y: Number(row) - 1 };
  });
  const grid = input.maze(width, height);
  const [from, to] = ends.map(({ name, x, y }): Point => {
    if (x < 0 || y < 0 || x >= width || y >= height) {
      const bounds = `rows run from 1 to ${height} and columns from 1 to ${width}`;
      throw new TurnwiseError("OUTSIDE_GRID", `${name} is outside the maze, where ${bounds}.`);
    }
    if (grid.costAt(x, y) === Infinity) throw new TurnwiseError("BAD_POINT", `${name} is on a wall.`);
    return { x, y };
  });
  return findRoute(grid, from, to, { minimize: "turns" })?.turns;
}

async function superRyuma(input: ContestInput): Promise<bigint | undefined> {
  const [r1, c1, r2, c2] = ["r1", "c1", "r2", "c2"].map((what) => input.integer(what));
  input.end();
  const { planeRoute } = await import("../../plane/plane-route.js");
  return planeRoute({ x: c1, y: r1 }, { x: c2, y: r2 }, { piece: "super-ryuma" })?.moves;
}
