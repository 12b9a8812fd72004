import type { Algorithm } from "../problem/algorithm.js";
import type { Tree } from "../trees/tree.js";
import { headingFlood } from "./heading-search/heading-search.js";
import { labelFlood } from "./label-search/label-search.js";
import { levelFlood } from "./level-flood/level-flood.js";
import { looseFloodOver } from "./loose-limits/loose-flood.js";
import { priceFlood } from "./price-flood/price-flood.js";
import { rayFlood } from "./ray-search/ray-flood.js";
import { roundFlood } from "./round-search/round-search.js";
import { stepFlood } from "./step-flood/step-flood.js";

const FLOODS: Readonly<Record<string, Algorithm<Tree>>> = {
  stepFlood,
  rayFlood,
  priceFlood,
  levelFlood,
  roundFlood,
  headingFlood,
  labelFlood,
};
const looseFlood = /* @__PURE__ */ looseFloodOver(Object.values(FLOODS));

/** The algorithms for the routes to everywhere, in the order that `firstAnswer` tries them. The last handles everything. */
export const FLOODS_FASTEST_FIRST: Readonly<Record<string, Algorithm<Tree>>> = { looseFlood, ...FLOODS };
