import { decodeText } from "../formats/decode.js";
import type { MapContent } from "../formats/map.js";
import { readMovingAi } from "../formats/movingai.js";
import { readText } from "../formats/text.js";
import { TurnwiseError, within } from "../model/error.js";
import type { Route } from "../model/route.js";
import { readFile } from "../node/read-file.js";
import { drawMap } from "../render/terminal-map.js";
import { findRoute } from "../search/find-route.js";
import type { RouteOptions } from "../search/options.js";
import { parsePoint } from "./flag-values.js";
import { ANSWERED, counted, NO_ROUTE, rounded, type Status, type Terminal } from "./terminal.js";

interface RouteFlags extends RouteOptions {
  readonly from?: string[];
  readonly to?: string[];
  readonly json?: boolean;
}

const MOST_WAYPOINTS = 12;

export async function route(path: string, flags: RouteFlags, terminal: Terminal): Promise<Status> {
  const { grid, ...marks } = await openMap(path, terminal);
  const starts = flags.from?.map((text) => parsePoint(text, "--from")) ?? marks.starts ?? [];
  const goals = flags.to?.map((text) => parsePoint(text, "--to")) ?? marks.goals ?? [];
  if (starts.length === 0) throw new TurnwiseError("BAD_POINT", "The map marks no start. Give one with --from X,Y.");
  if (goals.length === 0) throw new TurnwiseError("BAD_POINT", "The map marks no goal. Give one with --to X,Y.");
  const found = findRoute(grid, starts, goals, { piece: flags.piece, minimize: flags.minimize });
  if (goals.every(({ x, y }) => grid.costAt(x, y) === Infinity)) {
    throw new TurnwiseError("BAD_POINT", `The goal (${goals[0].x}, ${goals[0].y}) is on a wall.`);
  }
  if (flags.json) {
    terminal.write(`${JSON.stringify(found && { ...found, cells: found.cells(), stops: found.stops() })}\n`);
  } else {
    terminal.write(drawMap({ grid, route: found, starts, goals }, terminal.screen()));
    terminal.write(found ? describe(found) : "No route.\n");
  }
  return found ? ANSWERED : NO_ROUTE;
}

async function openMap(path: string, terminal: Terminal): Promise<MapContent> {
  try {
    const text = decodeText(path === "-" ? terminal.readInput() : readFile(path));
    return /^\s*type\s/i.test(text) ? readMovingAi(text) : readText(text);
  } catch (error) {
    throw within(path === "-" ? "standard input" : path, error);
  }
}

function describe({ turns, moves, distance, cost, waypoints }: Route): string {
  const shown = waypoints.length > MOST_WAYPOINTS ? [...waypoints.slice(0, 5), ...waypoints.slice(-5)] : waypoints;
  const names = shown.map(({ x, y }) => `(${x}, ${y})`);
  if (shown !== waypoints) names.splice(5, 0, `… ${waypoints.length - shown.length} more …`);
  const measures = `${counted(turns, "turn")}, ${counted(moves, "move")}, distance ${rounded(distance)}`;
  return `${measures}, cost ${rounded(cost)}\n${names.join(" → ")}\n`;
}
