import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a public data file. They lie beside the project, and are no part of it. */
export const dataPath = (name) => fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
export const readData = (name) => readFileSync(dataPath(name), "utf8");
export const readCase = (name) => readData(`../cases/${name}`);

/** A MovingAI map as `costs[y][x]`, read without the product. */
export function movingAiCosts(name) {
  const rows = readData(name).trim().split(/\r?\n/).slice(4);
  return rows.map((row) => Array.from(row, (cell) => (".GS".includes(cell) ? 1 : Infinity)));
}

export function readScenarios(name) {
  const rows = readData(`movingai/${name}`).trim().split(/\r?\n/);
  return rows
    .map((row) => row.split(/\s+/))
    .filter((fields) => fields.length === 9)
    .map(([, map, ...numbers]) => {
      const [, , fromX, fromY, toX, toY, distance] = numbers.map(Number);
      return { map, from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, distance };
    });
}

/** Answers for maps, with those of `changed.json` in place of any with the same file and flags. */
export function withChanges(entries) {
  const keyOf = ({ file, flags }) => JSON.stringify([file, flags]);
  const changed = new Map(JSON.parse(readCase("changed.json")).map((entry) => [keyOf(entry), entry]));
  return entries.map((entry) => changed.get(keyOf(entry)) ?? entry);
}

/** The jobs of `fleet/plans.json`, each with its map's `costs` and its `trips`. */
export function readPlanJobs() {
  return JSON.parse(readData("fleet/plans.json")).map((job) => {
    const rows = readData(`fleet/${job.scenario}`)
      .trim()
      .split(/\r?\n/)
      .slice(1, job.units + 1);
    const trips = rows.map((row) => {
      const [x, y, toX, toY] = row.split("\t").slice(4).map(Number);
      return { from: { x, y }, to: { x: toX, y: toY } };
    });
    return {
      ...job,
      name: `${job.map.replace(".map", "")}, ${job.units}`,
      costs: movingAiCosts(`fleet/${job.map}`),
      trips,
    };
  });
}
