import type { Algorithm } from "../problem.js";
import { axisSearch } from "./axis-search.js";
import { cellSearch } from "./cell-search.js";
import { dialSearch } from "./dial-search.js";
import { jumpSearch } from "./jump-search.js";
import { labelSearch } from "./label-search.js";
import { leapSearch, moveSearch } from "./move-search.js";
import { rookFill } from "./rook-fill.js";
import { slideSweep } from "./slide-sweep.js";

/** The first algorithm that handles all of a problem's needs runs. The last handles everything. */
export const FASTEST_FIRST: Readonly<Record<string, Algorithm>> = {
  rookFill,
  jumpSearch,
  dialSearch,
  cellSearch,
  axisSearch,
  leapSearch,
  slideSweep,
  moveSearch,
  labelSearch,
};
