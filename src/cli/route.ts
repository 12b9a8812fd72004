import type { Direction } from "../model/direction.js";
import { drawMap } from "../render/terminal-map.js";
import { findRoute } from "../search/find-route.js";
import { readQuery } from "../search/problem/query.js";
import { refuseWalls, whyBlocked } from "./blocked-ends.js";
import { openMap } from "./open-map.js";
import { describeRoute, routeData } from "./route-report.js";
import { endsOf, type SearchFlags, searchOptions } from "./search-flags.js";
import { ANSWERED, complain, NO_ROUTE, type Status, type Terminal } from "./terminal.js";
import { unitsOf } from "./units.js";

interface RouteFlags extends SearchFlags {
  readonly to?: string[];
  readonly arrive?: Direction;
  readonly nearest?: boolean;
}

export async function route(path: string, flags: RouteFlags, terminal: Terminal): Promise<Status> {
  const map = await openMap(path, flags, terminal);
  const { grid } = map;
  const units = unitsOf(map, flags.world);
  const options = { ...searchOptions(flags, units, grid.layout), arrive: flags.arrive, nearest: flags.nearest };
  const starts = endsOf(flags.from, map.starts, "--from", units);
  const goals = endsOf(flags.to, map.goals, "--to", units);
  const found = findRoute(grid, starts, goals, options);
  if (found === null && options.openEnds !== true && options.openEnds !== "goal") {
    refuseWalls(grid, goals, "goal", "Move it, or add --nearest or --open-ends goal.");
    const reason = whyBlocked(readQuery(grid, starts, goals, options), goals, "goal");
    if (reason !== "") complain(terminal, `turnwise: ${reason} Move it, or add --nearest.\n`);
  }
  const scene = { grid, route: found, starts, goals };
  await map.save(scene);
  if (flags.json) {
    terminal.write(`${JSON.stringify(found && routeData(found, units))}\n`);
  } else {
    terminal.write(drawMap(scene, terminal.screen()));
    terminal.write(found ? describeRoute(found, options.minimize, map, flags.world) : "No route.\n");
  }
  return found ? ANSWERED : NO_ROUTE;
}
