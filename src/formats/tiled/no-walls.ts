import type { TurnwiseError } from "../../model/error.js";
import { quoteAll } from "../../model/quote.js";
import { commonest, tally } from "../layered/tally.js";
import { badMap, type Source } from "../map.js";
import { type Layer, namesOf, type Patch } from "./layers.js";
import { ID_BITS, tileIds } from "./tile-data.js";

type Patches = ReadonlyMap<Layer, readonly Patch[]>;

const MOST_WARNINGS = 8;

/** The refusal of a map that names no walls, with all that its user needs to name them. */
export function noWalls(layers: readonly Layer[], patches: Patches, source: Source): TurnwiseError {
  const sentences = [
    'Nothing in the map is a wall: it uses no tile with a true "collides" or a collision shape, and nothing is in a collision layer or is a solid object.',
    ...[...source.warnings].slice(0, MOST_WARNINGS),
    `List the walls' tile numbers in \`walls\`. ${commonestTiles(patches)}`,
    `Or name their layer with \`wallsLayer\`, one of ${quoteAll(namesOf(layers.filter(({ kind }) => kind !== "image")))}.`,
    "If it has no walls but its cells with no tile, say what those are with `empty`.",
    'If "collides" is the default of a class, only the project file has it:',
    'export the map from Tiled with the options "Resolve object types and properties" and "Embed tilesets".',
  ];
  return badMap(sentences.join(" "));
}

export function commonestTiles(patches: Patches): string {
  const counts = new Map<number, number>();
  for (const [{ fields }, list] of patches) {
    for (const patch of list) {
      const ids = tileIds(patch, fields).map((id) => id & ID_BITS);
      tally(ids, counts);
    }
  }
  return counts.size === 0 ? "The map has no tiles." : `The commonest are ${commonest(counts)}.`;
}
