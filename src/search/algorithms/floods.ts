import type { Algorithm } from "../problem/algorithm.js";
import type { Tree } from "../trees/tree.js";
import { headingFlood } from "./heading-search/heading-search.js";
import { labelFlood } from "./label-search/label-search.js";
import { moveFlood } from "./move-search/move-flood.js";
import { roundFlood } from "./round-search/round-search.js";

/** The algorithms for the routes to everywhere, in the order that `firstAnswer` tries them. */
export const FLOODS_FASTEST_FIRST: Readonly<Record<string, Algorithm<Tree>>> = {
  moveFlood,
  roundFlood,
  headingFlood,
  labelFlood,
};
