import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a public data file. They lie beside the project, and are no part of it. */
export const dataPath = (name) => fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
export const readData = (name) => readFileSync(dataPath(name), "utf8");

/** A MovingAI map as `costs[y][x]`, read without the product. */
export function movingAiCosts(name) {
  const rows = readData(name).trim().split(/\r?\n/).slice(4);
  return rows.map((row) => Array.from(row, (cell) => (".GS".includes(cell) ? 1 : Infinity)));
}
