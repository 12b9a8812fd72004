import { TurnwiseError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import type { RouteOptions } from "../../search/problem/options.js";
import { refuseHexagons } from "./radius.js";
import { forbidsTurn, type SearchFlags } from "./search-flags.js";

/** Refuses `--smooth` on hexagons, and beside a rule of the route that the smoothed line could break. */
export function checkSmoothable(grid: Grid, flags: SearchFlags, options: RouteOptions): void {
  refuseHexagons(grid, "--smooth");
  const { heading, arrive, minRun = 1, maxRun = Infinity } = options;
  if (heading !== undefined) throw conflict("--heading", "start in another direction");
  if (arrive !== undefined) throw conflict("--arrive", "end in another direction");
  if (forbidsTurn(flags)) throw conflict("a --turn-cost of Infinity", "make a forbidden turn");
  if (minRun > 1) throw conflict("--min-run", "have shorter runs");
  if (maxRun < Infinity) throw conflict("--max-run", "have longer runs");
}

function conflict(rule: string, breach: string): TurnwiseError {
  const cause = `The smoothed line takes shortcuts at any angle, so it may ${breach}.`;
  return new TurnwiseError("BAD_OPTION", `--smooth can't keep ${rule}. ${cause} Leave out one of the two.`);
}
