import { badOption, TurnwiseError } from "../../model/error.js";
import { MATRIX_DEFAULTS, readLegend } from "../../model/legend.js";
import { checkKeys, readName } from "../../model/names.js";
import type { MapFormat, MapOptions } from "../map.js";

const FORMATS: readonly MapFormat[] = ["text", "matrix", "movingai", "png", "pgm", "ros", "tiled", "ldtk", "maze"];
const LAYERED: readonly MapFormat[] = ["tiled", "ldtk"];
const WITH_LEGEND: readonly MapFormat[] = ["text", "matrix", "movingai", ...LAYERED];

/** The formats that each option applies to. */
export const APPLIES: Readonly<Record<keyof MapOptions, readonly MapFormat[]>> = {
  format: FORMATS,
  files: FORMATS,
  walls: WITH_LEGEND,
  open: WITH_LEGEND,
  costs: WITH_LEGEND,
  header: ["matrix"],
  valuesAsCosts: ["matrix"],
  wallsLayer: LAYERED,
  wallsLayers: LAYERED,
  empty: LAYERED,
  level: LAYERED,
  unknown: ["png", "pgm", "ros"],
};

/** Checks what can be checked without the file. */
export function checkOptions(options: MapOptions): void {
  checkKeys(options, Object.keys(APPLIES), "the options of a map");
  const { walls, open, costs, files = {}, wallsLayer = "", wallsLayers = [""], level = 0 } = options;
  readLegend({ walls, open, costs }, MATRIX_DEFAULTS);
  for (const name of ["empty", "unknown"] as const) {
    if (options[name] !== undefined) readName(options[name], ["wall", "open"], `\`${name}\``);
  }
  for (const name of ["header", "valuesAsCosts"] as const) {
    if (![undefined, true, false].includes(options[name])) throw badOption(name, options[name], "true or false");
  }
  if (typeof wallsLayer !== "string") {
    throw badOption("wallsLayer", wallsLayer, "the name of a layer, or `wallsLayers` for a list");
  }
  if (!Array.isArray(wallsLayers) || wallsLayers.length === 0 || wallsLayers.some((name) => typeof name !== "string")) {
    throw badOption("wallsLayers", wallsLayers, "an array with the name of one layer or more");
  }
  if (options.wallsLayer !== undefined && options.wallsLayers !== undefined) {
    throw new TurnwiseError("BAD_OPTION", "`wallsLayers` takes the place of `wallsLayer`. Give only one of them.");
  }
  if (options.valuesAsCosts && open !== undefined) {
    const problem = "`open` doesn't combine with `valuesAsCosts`, where every number is open at its own cost";
    throw new TurnwiseError("BAD_OPTION", `${problem}. List the exceptions in \`walls\` or \`costs\`.`);
  }
  if (typeof level !== "string" && !(Number.isInteger(level) && level >= 0)) {
    throw badOption("level", level, "the name of a level, or its index from 0");
  }
  if (typeof files !== "object" || files === null || Array.isArray(files)) {
    throw badOption("files", files, "an object or a Map from names to contents");
  }
}

/** The format that a name stands for. It refuses the options that this format has no use for. */
export function formatOf(name: NonNullable<MapOptions["format"]>, options: MapOptions): MapFormat {
  const named = readName(name, [...FORMATS, "csv", "tsv", "json"], "`format`");
  const format = FORMATS.find((known) => known === named) ?? "matrix";
  const given: MapOptions = { ...options, valuesAsCosts: options.valuesAsCosts || undefined };
  for (const [option, formats] of Object.entries(APPLIES)) {
    if (given[option as keyof MapOptions] === undefined || formats.includes(format)) continue;
    throw new TurnwiseError("BAD_OPTION", `\`${option}\` is for ${formats.join(", ")} maps, and this is ${format}.`);
  }
  return format;
}
