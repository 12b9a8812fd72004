import { expect, test } from "vitest";
import { planFleet } from "../../src/fleet/index.ts";
import { anyDice, holds } from "../support/generate.js";
import { randomTickWorld, randomTrips } from "../support/timed-cases.js";
import { checkPlan, earliestArrival, hasPlan } from "../support/timed-oracle.js";

const sumAlone = (map, options, trips) =>
  trips.reduce((sum, { from, to, heading }) => sum + earliestArrival(map, options, [], from, to, { heading }), 0);

test("there is a plan exactly when a search of all joint positions finds one", () => {
  holds(400, anyDice, (roll) => {
    const { world, options } = randomTickWorld(roll, 3);
    const trips = randomTrips(roll, world.map, options, roll.between(1, options.turnTicks ? 2 : 4));
    const plan = planFleet(world.grid, trips, { ...options, seed: roll.between(0, 9) });
    expect(plan !== null).toBe(hasPlan(world.map, options, trips));
    if (plan === null) return;
    checkPlan(world.map, options, trips, plan);
    expect(plan.lowerBound).toBe(sumAlone(world.map, options, trips));
  });
});
