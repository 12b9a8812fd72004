import { checkScratch } from "../../model/limits.js";
import type { Terrain } from "../../model/terrain.js";
import { scratch } from "../view/scratch.js";

/**
 * For each cell, the latest node that a search made there. It is never cleared, and may hold any number: an entry counts only if the search
 * has that many nodes, and that node names the cell back.
 */
export const nodeIndexOf: (terrain: Terrain) => Int32Array = /* @__PURE__ */ scratch((terrain) => {
  checkScratch(4 * terrain.open.length);
  return new Int32Array(terrain.open.length);
});
