import { TurnwiseError } from "../../model/error.js";
import { suggest } from "../../model/names.js";
import { quote } from "../../model/quote.js";
import type { MapOptions } from "../map.js";

/** The names in `wallsLayer` or `wallsLayers`, each of which must be among the map's. Undefined without either. */
export function wallLayersOf(options: MapOptions, names: readonly string[]): ReadonlySet<string> | undefined {
  const { wallsLayer, wallsLayers = wallsLayer === undefined ? undefined : [wallsLayer] } = options;
  const lost = wallsLayers?.find((name) => !names.includes(name));
  if (lost === undefined) return wallsLayers && new Set(wallsLayers);
  const option = wallsLayer === undefined ? "`wallsLayers` can't name" : "`wallsLayer` can't be";
  throw new TurnwiseError("BAD_OPTION", `${option} ${quote(lost)}. ${suggest(lost, names)}`);
}
