import { expect, test } from "vitest";
import { Timetable } from "../../src/fleet/index.ts";
import { randomPoint } from "../support/cases.js";
import { anyDice, holds, openCells } from "../support/generate.js";
import { tickRulesOf } from "../support/ticks.js";
import { randomPatrol, randomTickWorld } from "../support/timed-cases.js";
import { checkTimedRoute, earliestArrival } from "../support/timed-oracle.js";

test("the arrival is that of a search of every cell, heading and tick, through bookings, cancellations and edits", () => {
  holds(300, anyDice, (roll) => {
    const { world, options } = randomTickWorld(roll, 6);
    const { map, grid } = world;
    const timetable = new Timetable(grid, options);
    const booked = [];
    const anywhere = () => randomPoint(roll, map.costs);
    const patrol = () => booked.push(timetable.book(randomPatrol(roll, map, options, anywhere())));
    const close = () => {
      const fromTick = roll.between(0, 12);
      booked.push(timetable.close(anywhere(), fromTick, fromTick + roll.pick([0, 1, 2, 5, 15, Infinity])));
    };
    const cancel = () => booked.splice(roll.between(0, booked.length), 1).forEach(timetable.cancel, timetable);
    const ask = () => {
      const open = openCells(map.costs);
      if (open.length === 0) return;
      const [from, to] = [roll.pick(open), roll.chance(0.9) ? roll.pick(open) : anywhere()];
      const asked = {
        heading: roll.chance(0.5) ? roll.pick(tickRulesOf(map, options).headings) : undefined,
        startTick: roll.pick([undefined, roll.between(0, 6)]),
        stay: roll.pick([undefined, true, false, false]),
      };
      const route = timetable.findRoute(from, to, asked);
      expect(route?.arrival ?? null).toBe(earliestArrival(map, options, booked, from, to, asked));
      if (route === null) return;
      checkTimedRoute(map, options, booked, from, to, asked, route);
      if (roll.chance(0.4)) booked.push(timetable.book(route));
    };
    roll.some(5, 25, () => roll.pick([patrol, patrol, close, cancel, ask, ask, ask, () => world.edit(roll, 1)])());
  });
});
