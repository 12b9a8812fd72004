import type { Direction } from "../../model/direction.js";
import { TurnwiseError } from "../../model/error.js";
import type { Point } from "../../model/point.js";
import type { Tour } from "../../model/tour.js";
import { drawMap } from "../../render/terminal/map.js";
import { findTour } from "../../search/find-tour.js";
import type { TourOptions } from "../../search/tours/tour-query.js";
import { ANSWERED, abridge, complain, NO_ROUTE, placeName, type Status, type Terminal } from "../io/terminal.js";
import { openMap } from "../map/open-map.js";
import { type Units, unitsOf } from "../map/units.js";
import { refuseWalls } from "../query/blocked-ends.js";
import { explainerOf } from "../query/explainer.js";
import { whyNoTour } from "../query/no-route.js";
import { clearanceOf, refuseBlockedStarts } from "../query/radius.js";
import { endsOf, type SearchFlags, searchOptions } from "../query/search-flags.js";
import { describeRoute, routeData } from "../reports/route-report.js";

const MOST_LISTED = 16;

interface TourFlags extends SearchFlags {
  readonly stop?: string[];
  readonly order?: "best" | "given";
  readonly to?: string[];
  readonly arrive?: Direction;
}

export async function tour(path: string, flags: TourFlags, terminal: Terminal): Promise<Status> {
  const map = await openMap(path, flags, terminal);
  const { grid } = map;
  const units = unitsOf(map, flags.world);
  const { piece, size, turnCost, heading, avoid, minimize } = searchOptions(flags, units, grid.layout);
  const starts = endsOf(flags.from, map.starts, "--from", units);
  const stops = flags.stop?.map((text) => units.parse(text, "--stop")) ?? map.goals;
  if (stops.length === 0)
    throw new TurnwiseError("BAD_POINT", "The map marks no goal. Give each stop with --stop X,Y.");
  const to = flags.to?.map((text) => units.parse(text, "--to"));
  const { order, arrive } = flags;
  const options = { piece, size, turnCost, heading, avoid, minimize, order, to, arrive } as TourOptions;
  const clearance = clearanceOf(map, units, flags, size, terminal);
  const inflated = clearance?.inflated;
  const { explain, attempt } = explainerOf(map, units, {
    starts,
    goals: [...stops.map((stop) => [stop]), ...(to ? [to] : [])],
    options: { size },
    clearance,
    isAnswered: (other) => findTour(other, starts, stops, options) !== null,
  });
  const found = await attempt(() => {
    refuseBlockedStarts(clearance, starts);
    return findTour(inflated ?? grid, starts, stops, options);
  });
  if (found === null) {
    await attempt(() => {
      for (const stop of stops) refuseWalls(grid, units, [stop], "stop", "Move it.");
      if (to) refuseWalls(grid, units, to, "goal", "Move it.");
    });
    complain(terminal, `turnwise: ${await explain(whyNoTour(grid, units, starts, stops, options, clearance))}\n`);
  }
  const scene = { grid, inflated, route: found, starts, goals: found ? to : [...stops, ...(to ?? [])] };
  await map.save(scene);
  if (flags.json) {
    terminal.write(`${JSON.stringify(found && routeData(found, units, flags.steps))}\n`);
  } else {
    terminal.write(drawMap(scene, terminal.screen()));
    terminal.write(found ? describeRoute(found, minimize, map, flags.world) : "No route.\n");
    if (found) terminal.write(describeOrder(found, stops, units));
  }
  return found ? ANSWERED : NO_ROUTE;
}

function describeOrder({ order }: Tour, stops: readonly Point[], { show }: Units): string {
  return `Stops in order: ${abridge(order, MOST_LISTED, (stop) => placeName(show(stops[stop]))).join(", ")}\n`;
}
