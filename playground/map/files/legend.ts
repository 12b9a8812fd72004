// A list of walls replaces a format's own in the library. On the page it adds to them, and the result is spelt out.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { CellValue, Legend } from "turnwise";
import type { MapFormat, MapOptions } from "turnwise/formats";
import { SEPARATORS } from "./reading.js";

const USUAL: Readonly<Record<string, { walls: readonly CellValue[]; open: readonly CellValue[] } | undefined>> = {
  text: { walls: [..."#@X█"], open: [".", " "] },
  matrix: { walls: [1], open: [0] },
  movingai: { walls: [..."@OTW"], open: [...".GSE"] },
};

/** The options that keep a file's usual walls and open cells. `formatUnder` gives nothing where it can't be read so. */
export function withUsual(
  typed: MapOptions,
  data: Uint8Array,
  formatUnder: (options: MapOptions) => MapFormat | undefined,
): MapOptions {
  const { walls = [], open, costs, wallsLayers, valuesAsCosts } = typed;
  if ((typed.walls ?? open) === undefined || valuesAsCosts) return typed;
  // With walls alone every value is explained, so this finds the format even where the lists are short of some.
  const format = formatUnder({ ...typed, walls: [...walls, ...(open ?? [])], open: undefined });
  if (format !== "tiled" && format !== "ldtk") return withValues(typed, format ?? "", data);
  // The walls of these go by names and properties, which no list can hold. An infinite cost adds to them.
  if ((open ?? wallsLayers) !== undefined || !formatUnder({ ...typed, walls: undefined, costs: undefined }))
    return typed;
  return {
    ...typed,
    walls: undefined,
    costs: { ...costs, ...Object.fromEntries([...walls].map((wall) => [wall, Infinity])) },
  };
}

/** Each list that is given gains the format's usual values, except for those that the options give a meaning. */
function withValues(options: MapOptions, format: string, data: Uint8Array): MapOptions {
  const usual = USUAL[format];
  if (usual === undefined) return options;
  const { walls, open, costs = {} } = options;
  // In text, a word stands for each of its characters.
  const spelt = (value: CellValue): string[] =>
    typeof value === "string" && format !== "matrix" ? [...value] : [`${value}`];
  const named = new Set([...[...(walls ?? []), ...(open ?? [])].flatMap(spelt), ...Object.keys(costs)]);
  // To list the space would make cells of any padding, so it is listed only where it lies between cells.
  if (format === "text" && !/\S +\S/.test(legacyHookDecode(data))) named.add(" ");
  const joined = (list: Legend["walls"], more: readonly CellValue[]): CellValue[] | undefined =>
    list === undefined ? undefined : [...more.filter((value) => !named.has(`${value}`)), ...list];
  return { ...options, walls: joined(walls, usual.walls), open: joined(open, usual.open) };
}

/** What a legend's lists come to, in words. */
export function legendInWords({ walls, open, costs = {} }: Legend): string | undefined {
  if (walls === undefined && open === undefined) {
    const added = Object.keys(costs).flatMap((value) => (costs[value] < Infinity ? [] : Number(value) || value));
    return added.length === 0 ? undefined : `Walls: the map's own, and ${listed(added)}.`;
  }
  const lists = [walls && `Walls: ${listed(walls)}.`, open && `Open: ${listed(open)}.`];
  const rest = open === undefined ? "All else is open." : walls === undefined && "All else is a wall.";
  return [...lists, rest].filter(Boolean).join(" ");
}

function listed(values: Iterable<CellValue>): string {
  const runs: CellValue[][] = [];
  for (const value of values) {
    const run = runs.at(-1);
    if (typeof value === "number" && run?.at(-1) === value - 1) run.push(value);
    else runs.push([value]);
  }
  const words = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  return words.map((word) => [...SEPARATORS].find(([, character]) => character === word)?.[0] ?? word).join(", ");
}
