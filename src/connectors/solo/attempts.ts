// What a line gives up, in order, where it has no way: some groups, and with `fallback` the boxes.
import type { Block, Rules } from "../input.js";
import { byPlace, cover, type Rect } from "../rect.js";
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
  const attempt = (heed: Heed, crossed?: ReadonlySet<Block>): Attempt => {
    const surroundings = new Surroundings(new Ends(request, rules, heed, crossed), obstacles);
    const best = new Finder(surroundings, rules).best();
    cover(seen, surroundings.seen);
    return { surroundings, best };
  };
  const strict = attempt("all");
  let found = strict;
  if (!found.best && rules.groups === "avoid") {
    found = attempt("boxes");
    if (found.best) {
      const met: Block[] = [];
      strict.surroundings.margin = 0;
      strict.surroundings.isClear(found.best.paths[0], met);
      const groups = met.filter(({ group }) => group).sort(byPlace);
      return crossingFewest(groups, (crossed) => attempt("all", crossed)) ?? found;
    }
  }
  if (!found.best && request.fallback) found = attempt("own");
  return !found.best && request.fallback ? attempt("none") : found;
}

/** There is a way across these groups. Each is made an obstacle again if that still leaves one. */
function crossingFewest(
  groups: readonly Block[],
  attempt: (crossed: ReadonlySet<Block>) => Attempt,
): Attempt | undefined {
  let crossed = groups;
  let found = attempt(new Set(crossed));
  for (const group of groups.slice(0, MOST_RETRIES)) {
    const fewer = crossed.filter((other) => other !== group);
    const next = fewer.length > 0 ? attempt(new Set(fewer)) : undefined;
    if (next?.best) [crossed, found] = [fewer, next];
  }
  return found.best && found;
}
