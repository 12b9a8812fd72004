import { existsSync } from "node:fs";
import { dirname, join, win32 } from "node:path";
import { decodeText } from "../../formats/decoding/decode.js";
import { readScenarios, type Scenario } from "../../formats/rows/scenarios.js";
import { TurnwiseError, within } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import { quote } from "../../model/quote.js";
import { findRoute } from "../../search/find-route.js";
import { type Planner, prepare } from "../../search/prepare.js";
import { nameOf, withInput } from "../io/input.js";
import { progressBar } from "../io/progress.js";
import { ANSWERED, counted, NO_ROUTE, rounded, type Status, type Terminal } from "../io/terminal.js";
import { type MapFlags, openMap } from "../map/open-map.js";
import { checkRowFits, hasEndOnWall } from "../map/scenario-rows.js";

interface ScenarioFlags extends MapFlags {
  readonly map?: string;
  readonly prepare?: boolean;
  readonly json?: boolean;
}

interface Router extends Planner {
  readonly grid: Grid;
}

/** Some files print only two decimals. */
const TOLERANCE = 0.01;
const MOST_LISTED = 10;
const OPTIONS = { piece: "8-way" } as const;

export async function scenarios(path: string, flags: ScenarioFlags, terminal: Terminal): Promise<Status> {
  const rows = await withInput(path, terminal, (data) => readScenarios(decodeText(data)));
  const routers = new Map<string, Router>();
  const bar = progressBar(terminal, rows.length);
  const misses: string[] = [];
  let [matched, skipped] = [0, 0];
  for (const [done, row] of rows.entries()) {
    try {
      const name = flags.map ?? row.map;
      const router = routers.get(name) ?? (await openRouter(flags.map ?? findMap(path, name), flags, terminal));
      routers.set(name, router);
      bar.show(done);
      const distance = shortest(router, row);
      if (distance === "skipped") skipped++;
      else if (Math.abs((distance ?? 0) - row.distance) <= TOLERANCE) matched++;
      else misses.push(`Line ${row.line} gives ${row.distance}, but ${describe(distance)}.\n`);
    } catch (error) {
      bar.erase();
      throw within(`${nameOf(path)}, line ${row.line}`, error);
    }
  }
  bar.erase();
  if (flags.json) {
    terminal.write(`${JSON.stringify({ total: rows.length, matched, skipped })}\n`);
  } else {
    const rest = `${misses.length} differed, ${skipped} skipped for an end on a wall`;
    terminal.write(
      `${misses.slice(0, MOST_LISTED).join("")}${counted(rows.length, "scenario")}: ${matched} matched, ${rest}\n`,
    );
  }
  return misses.length === 0 ? ANSWERED : NO_ROUTE;
}

async function openRouter(path: string, flags: ScenarioFlags, terminal: Terminal): Promise<Router> {
  const { grid } = await openMap(path, flags, terminal);
  if (flags.prepare) return { grid, ...prepare(grid, OPTIONS) };
  return { grid, findRoute: (from, to) => findRoute(grid, from, to, OPTIONS) };
}

function shortest(router: Router, row: Scenario): number | undefined | "skipped" {
  checkRowFits(router.grid, row, "name one of that size with --map");
  return hasEndOnWall(router.grid, row) ? "skipped" : router.findRoute(row.from, row.to)?.distance;
}

function describe(distance: number | undefined): string {
  return distance === undefined ? "there is no route" : `the shortest is ${rounded(distance)}`;
}

/** Published files name folders that their readers don't have, so the base name counts too. */
function findMap(scenarioPath: string, name: string): string {
  const folder = dirname(scenarioPath);
  const found = [join(folder, name), join(folder, win32.basename(name))].find((path) => existsSync(path));
  if (found !== undefined) return found;
  throw new TurnwiseError("BAD_MAP", `The map ${quote(name)} isn't beside the scenarios. Name it with --map.`);
}
