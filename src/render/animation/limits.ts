import { badOption, TurnwiseError } from "../../model/error.js";

/** A browser moves each unit by itself, in every frame. */
const MAX_ROUTES = 10_000;
/** Up to about 50 MB of SVG, where every unit turns at every other tick. */
const MAX_STOPS = 2 ** 22;

/** Throws `TOO_LARGE` for an animation with this many routes, and at least this many stops in all. */
export function checkAnimationSize(routes: number, stops: number): void {
  if (routes > MAX_ROUTES) {
    throw new TurnwiseError("TOO_LARGE", `An animation of ${routes} units is past the limit of 10,000.`);
  }
  if (stops > MAX_STOPS) {
    const size = `An animation of ${stops} stops or more, one for each unit at each tick,`;
    throw new TurnwiseError("TOO_LARGE", `${size} is past the limit of 2^22. Show fewer units or fewer ticks.`);
  }
}

export function readTicksPerSecond(rate: number = 5): number {
  if (typeof rate === "number" && rate >= 0.001 && rate <= 1000) return rate;
  throw badOption("ticksPerSecond", rate, "a number from 0.001 to 1,000");
}
