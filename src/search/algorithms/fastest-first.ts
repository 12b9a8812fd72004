import type { Algorithm } from "../problem/algorithm.js";
import { axisSearch } from "./axis-search/axis-search.js";
import { cellSearch } from "./cell-search/cell-search.js";
import { cornerSearch } from "./corner-search/corner-search.js";
import { dialSearch } from "./dial-search/dial-search.js";
import { directRoute } from "./direct-route/direct-route.js";
import { headingSearch } from "./heading-search/heading-search.js";
import { jumpSearch } from "./jump-search/jump-search.js";
import { labelSearch } from "./label-search/label-search.js";
import { leapSearch, moveSearch } from "./move-search/move-search.js";
import { rookFill } from "./rook-fill/rook-fill.js";
import { slideSweep } from "./slide-sweep/slide-sweep.js";
import { wholeRuns } from "./whole-runs/whole-runs.js";

/** The algorithms for a route, in the order that `firstAnswer` tries them. The last handles everything. */
export const FASTEST_FIRST: Readonly<Record<string, Algorithm>> = {
  directRoute,
  rookFill,
  wholeRuns,
  jumpSearch,
  cornerSearch,
  dialSearch,
  cellSearch,
  axisSearch,
  leapSearch,
  slideSweep,
  moveSearch,
  headingSearch,
  labelSearch,
};
