import type { Algorithm } from "../problem/algorithm.js";
import { blockFill } from "./block-fill/block-fill.js";
import { cellSearch } from "./cell-search/cell-search.js";
import { contourSearch } from "./contour-search/contour-search.js";
import { cornerSearch } from "./corner-search/corner-search.js";
import { corridorWalk } from "./corridor-walk/corridor-walk.js";
import { dialSearch } from "./dial-search/dial-search.js";
import { directRoute } from "./direct-route/direct-route.js";
import { headingSearch } from "./heading-search/heading-search.js";
import { idleLinksOver } from "./idle-links/idle-links.js";
import { jumpSearch } from "./jump-search/jump-search.js";
import { labelSearch } from "./label-search/label-search.js";
import { looseLimitsOver } from "./loose-limits/loose-limits.js";
import { hexagonDive } from "./monotone-dive/monotone-dive.js";
import { moveSearch } from "./move-search/move-search.js";
import { raySearch } from "./ray-search/ray-search.js";
import { roundSearchOver } from "./round-search/round-search.js";

const NARROW: Readonly<Record<string, Algorithm>> = {
  directRoute,
  corridorWalk,
  blockFill,
  jumpSearch,
  hexagonDive,
  contourSearch,
  cornerSearch,
  dialSearch,
  raySearch,
  raysPastLinks: /* @__PURE__ */ idleLinksOver([dialSearch, raySearch], 2.5),
  cellSearch,
  moveSearch,
};

const roundSearch = /* @__PURE__ */ roundSearchOver([...Object.values(NARROW), headingSearch, labelSearch]);
const GENERAL: Readonly<Record<string, Algorithm>> = { roundSearch, headingSearch, labelSearch };
const looseLimits = /* @__PURE__ */ looseLimitsOver(Object.values({ ...NARROW, ...GENERAL }));

/** The algorithms for a route, in the order that `firstAnswer` tries them. The last handles everything. */
export const FASTEST_FIRST: Readonly<Record<string, Algorithm>> = { looseLimits, ...NARROW, ...GENERAL };
