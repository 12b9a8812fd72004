import { openCells } from "./generate.js";
import { tickRulesOf } from "./ticks.js";

/** At most `count` trips, each with a start and a goal of its own. */
export function randomTrips(roll, map, options, count) {
  const { headings } = tickRulesOf(map, options);
  const [starts, goals] = [openCells(map.costs), openCells(map.costs)];
  const take = (cells) => cells.splice(roll.between(0, cells.length - 1), 1)[0];
  return roll.list(Math.min(count, starts.length), () => ({
    from: take(starts),
    to: take(goals),
    heading: roll.chance(0.5) ? roll.pick(headings) : undefined,
  }));
}
