// Generated worlds and bookings for timetables and plans.
import { neighbour } from "./geometry.js";
import { isSameCell, tickRulesOf } from "./ticks.js";
import { randomWorld } from "./worlds.js";

/** A small world, and the options of a tick that suit it. */
export function randomTickWorld(roll, side) {
  const world = randomWorld(
    roll,
    ["hexagons", "fences", "links"].filter(() => roll.chance(0.3)),
    side,
    0.3,
  );
  const piece =
    world.map.layout === "square" ? roll.pick([undefined, "4-way", "8-way", "8-way"]) : roll.pick([undefined, "6-way"]);
  return { world, options: { piece, turnTicks: roll.pick([0, 1]) } };
}

/** A walk that heeds no wall, no fence and no other booking. */
export function randomPatrol(roll, map, options, from) {
  const { headings } = tickRulesOf(map, options);
  const stops = [from];
  roll.some(0, 14, () => {
    const at = stops.at(-1);
    const steps = headings.map((way) => neighbour(map.layout, at.x, at.y, way));
    const links = map.links.filter((link) => isSameCell(link.from, at)).map(({ to }) => to);
    stops.push(roll.pick([at, ...steps.filter(({ x, y }) => map.costs[y]?.[x]), ...links]));
  });
  return {
    startTick: roll.pick([undefined, roll.between(0, 8)]),
    stay: roll.pick([undefined, true, false, false, false]),
    stops,
  };
}
