// What a line gives up, in order, where it has no way: some groups, and with `fallback` the boxes.
import type { Block, Rules } from "../input.js";
import { byPlace, type Rect } from "../rect.js";
import type { Request } from "../requests.js";
import { type Best, Finder } from "./best-path.js";
import { Ends, type Heed } from "./ends.js";
import type { Obstacles } from "./obstacles.js";
import { Surroundings } from "./surroundings.js";

/** A line that must cross some groups searches for a way round this many of them, one at a time. */
const MOST_RETRIES = 16;

/** A search for a link's line, among the obstacles that its surroundings show. */
export interface Attempt {
  readonly surroundings: Surroundings;
  readonly best: Best | undefined;
}

/** The first attempt that finds a line, or else the last. `seen` grows to hold all that they looked at. */
export function findWay(request: Request, obstacles: Obstacles, rules: Rules, seen: Rect): Attempt {
  const strict = attempt(new Ends(request, rules, "all"), obstacles, rules, seen);
  return strict.best ? strict : giveWay(strict, request, rules, seen);
}

function attempt(ends: Ends, obstacles: Obstacles, rules: Rules, seen: Rect): Attempt {
  const surroundings = new Surroundings(ends, obstacles, seen);
  return { surroundings, best: new Finder(surroundings, rules).best() };
}

function giveWay(strict: Attempt, request: Request, rules: Rules, seen: Rect): Attempt {
  const heeding = (heed: Heed, crossed?: ReadonlySet<Block>): Attempt =>
    attempt(new Ends(request, rules, heed, crossed), strict.surroundings.obstacles, rules, seen);
  const crossing = rules.groups === "avoid" ? heeding("boxes") : strict;
  if (crossing.best) {
    const met: Block[] = [];
    strict.surroundings.margin = 0;
    strict.surroundings.isClear(crossing.best.paths[0], met);
    const groups = met.filter(({ group }) => group).sort(byPlace);
    return crossingFewest(groups, (crossed) => heeding("all", crossed)) ?? crossing;
  }
  if (!request.fallback) return strict;
  const roundOwn = heeding("own");
  return roundOwn.best ? roundOwn : heeding("none");
}

/** There is a way across these groups. Each is made an obstacle again if that still leaves one. */
function crossingFewest(
  groups: readonly Block[],
  across: (crossed: ReadonlySet<Block>) => Attempt,
): Attempt | undefined {
  let crossed = groups;
  let found = across(new Set(crossed));
  for (const group of groups.slice(0, MOST_RETRIES)) {
    const fewer = crossed.filter((other) => other !== group);
    const next = fewer.length > 0 ? across(new Set(fewer)) : undefined;
    if (next?.best) [crossed, found] = [fewer, next];
  }
  return found.best && found;
}
