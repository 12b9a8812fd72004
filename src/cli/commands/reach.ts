import { drawMap } from "../../render/terminal/map.js";
import type { ReachOptions } from "../../search/problem/options.js";
import { reach as findReach } from "../../search/reach.js";
import { ANSWERED, counted, rounded, type Status, type Terminal } from "../io/terminal.js";
import { openMap } from "../map/open-map.js";
import { unitsOf } from "../map/units.js";
import { explainerOf } from "../query/explainer.js";
import { clearanceOf, refuseBlockedStarts } from "../query/radius.js";
import { endsOf, type SearchFlags, searchOptions } from "../query/search-flags.js";
import { tally, writeCells } from "../reports/cell-values.js";

export async function reach(path: string, flags: SearchFlags, terminal: Terminal): Promise<Status> {
  const map = await openMap(path, flags, terminal);
  const { grid } = map;
  const units = unitsOf(map, flags.world);
  const openEnds = flags.openEnds === true ? "start" : flags.openEnds;
  const options = searchOptions({ ...flags, openEnds }, units, grid.layout) as ReachOptions;
  const starts = endsOf(flags.from, map.starts, "--from", units);
  const clearance = clearanceOf(map, units, flags, options.size, terminal);
  const inflated = clearance?.inflated;
  const { attempt } = explainerOf(map, units, { starts, goals: [], options, clearance, isAnswered: () => true });
  const field = await attempt(() => {
    if (openEnds === undefined) refuseBlockedStarts(clearance, starts);
    return findReach(inflated ?? grid, starts, options);
  });
  const scene = { grid, inflated, field, starts };
  await map.save(scene);
  if (flags.json) {
    writeCells(field, grid, (cell, value) => ({ ...units.show(cell), value }), terminal);
  } else {
    const { count, most } = tally(field, grid);
    terminal.write(drawMap(scene, terminal.screen()));
    terminal.write(
      `${counted(count, "cell")} in reach, with ${options.minimize?.[0] ?? "cost"} up to ${rounded(most)}\n`,
    );
  }
  return ANSWERED;
}
