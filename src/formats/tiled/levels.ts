// Which of a map's layers bear on movement.
import { TurnwiseError } from "../../model/error.js";
import { chooseLevel } from "../layered/choose-level.js";
import type { MapOptions } from "../map.js";
import type { Layer } from "./layers.js";

/**
 * LDtk exports an IntGrid as "X_values", and the tiles that its rules draw as "X", or as "X_1", "X_2" and so on where
 * they are stacked. Those are only art.
 */
export function artOf(layers: readonly Layer[]): Set<Layer> {
  const names = new Set(layers.map(nameOf));
  const isArt = (name: string): boolean => {
    const stacked = /^(.*)_\d+$/.exec(name)?.[1];
    const isStacked = names.has(`${stacked}_values`) && names.has(`${stacked}_1`) && !names.has(`${stacked}`);
    return names.has(`${name}_values`) || (stacked !== undefined && isStacked);
  };
  return new Set(layers.filter((layer) => isArt(nameOf(layer))));
}

/**
 * The tile layers that Grid Engine doesn't test for a character on the level. It tests those above the level below,
 * up to the one that has the level's "ge_charLayer".
 */
export function otherLevelsOf(layers: readonly Layer[], { level }: MapOptions): Set<Layer> {
  const tiles = layers.filter(({ kind }) => kind === "tiles");
  const tops = tiles.filter(({ charLayer }) => charLayer !== "");
  if (tops.length === 0) {
    if (level === undefined) return new Set();
    throw new TurnwiseError("BAD_OPTION", '`level` picks a "ge_charLayer", and no tile layer of this map has one.');
  }
  const names = tops.map(({ charLayer }) => charLayer);
  const index = level === undefined ? 0 : chooseLevel(level, names);
  const [below, top] = [tiles.indexOf(tops[index - 1]), tiles.indexOf(tops[index])];
  return new Set(tiles.filter((_, i) => i <= below || i > top));
}

function nameOf({ names }: Layer): string {
  return names[names.length - 1];
}
