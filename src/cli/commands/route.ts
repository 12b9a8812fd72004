import { smooth } from "../../geometry/smooth.js";
import { drawMap } from "../../render/terminal/map.js";
import { findRoute } from "../../search/find-route.js";
import { readQuery } from "../../search/problem/query.js";
import { ANSWERED, complain, NO_ROUTE, type Status, type Terminal } from "../io/terminal.js";
import { openMap } from "../map/open-map.js";
import { unitsOf } from "../map/units.js";
import { refuseWalls, whyBlocked } from "../query/blocked-ends.js";
import { explainerOf } from "../query/explainer.js";
import { reasonFor } from "../query/no-route.js";
import { clearanceOf, refuseBlockedStarts } from "../query/radius.js";
import { endsOf, type GoalFlags, goalCostsOf, searchOptions } from "../query/search-flags.js";
import { checkSmoothable } from "../query/smoothing.js";
import { describeRoute, describeSmoothed, routeData } from "../reports/route-report.js";

interface RouteFlags extends GoalFlags {
  readonly nearest?: boolean;
  readonly smooth?: boolean;
}

export async function route(path: string, flags: RouteFlags, terminal: Terminal): Promise<Status> {
  const map = await openMap(path, flags, terminal);
  const { grid } = map;
  const units = unitsOf(map, flags.world);
  const shared = { ...searchOptions(flags, units, grid.layout), arrive: flags.arrive, nearest: flags.nearest };
  const starts = endsOf(flags.from, map.starts, "--from", units);
  const goals = endsOf(flags.to, map.goals, "--to", units);
  const options = { ...shared, goalCosts: goalCostsOf(flags, goals) };
  if (flags.smooth) checkSmoothable(grid, flags, options);
  const { size, avoid, openEnds } = options;
  const clearance = clearanceOf(map, units, flags, size, terminal);
  const inflated = clearance?.inflated;
  const { explain, attempt } = explainerOf(map, units, {
    starts,
    goals: [goals],
    options,
    clearance,
    isAnswered: (other) => findRoute(other, starts, goals, { ...options, nearest: false }) !== null,
  });
  const found = await attempt(() => {
    if (openEnds !== true && openEnds !== "start") refuseBlockedStarts(clearance, starts);
    return findRoute(inflated ?? grid, starts, goals, options);
  });
  if (found === null) {
    // An open end gets no further than its own cell, so the radius may block that too.
    let reason = clearance?.whyBlocked(goals, "goal") || clearance?.whyBlocked(starts, "start");
    if (openEnds !== true && openEnds !== "goal") {
      await attempt(() => refuseWalls(grid, units, goals, "goal", "Move it, or add --nearest or --open-ends goal."));
      const blocked = whyBlocked(readQuery(grid, starts, goals, options), units, goals, "goal");
      if (blocked !== "") reason = `${blocked} Move it, or add --nearest.`;
    }
    complain(
      terminal,
      `turnwise: ${await explain(reason || reasonFor(grid, units, starts, goals, options, clearance))}\n`,
    );
  }
  const smoothed = found && flags.smooth ? smooth(grid, found, { radius: clearance?.radius, size, avoid }) : null;
  const scene = { grid, inflated, route: found, smoothed, starts, goals };
  await map.save(scene);
  if (flags.json) {
    terminal.write(
      `${JSON.stringify(found && { ...routeData(found, units, flags.steps), smoothed: smoothed?.map(units.show) })}\n`,
    );
  } else {
    terminal.write(drawMap(scene, terminal.screen()));
    if (found?.reached === false)
      terminal.write(`${await explain(reasonFor(grid, units, starts, goals, options, clearance))}\n`);
    terminal.write(found ? describeRoute(found, options.minimize, map, flags.world) : "No route.\n");
    if (found && smoothed) terminal.write(describeSmoothed(smoothed, found, map, flags.world));
  }
  return found ? ANSWERED : NO_ROUTE;
}
