import { costError, isCost } from "../../model/limits.js";
import { Fields, numberOf } from "../decoding/fields.js";
import type { Effect } from "../layered/cell-stacks.js";
import type { Source } from "../map.js";
import {
  checkedFlag,
  classOf,
  isSolidClass,
  keyOf,
  lowerFirst,
  type Property,
  propertiesOf,
  solidityOf,
  warnOfUnused,
} from "./properties.js";

/** What a tile of a layer means for movement. */
export interface TileRule extends Pick<Effect, "cost" | "entryCosts" | "shutSides"> {
  /** Whether its cell is a wall. */
  readonly collides: boolean;
  /** Whether it has collision shapes that count. */
  readonly hasShapes: boolean;
}

/** In the order of `DIRECTIONS`, as Grid Engine names them. */
const SIDES = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];

/** `inherited` is what its tileset's properties say about being solid. */
export function readTileRule(tile: Fields, inherited: boolean | undefined, source: Source): TileRule {
  const { collides = inherited, isOutright, others } = solidityOf(propertiesOf(tile), tile.place);
  const unused: Property[] = [];
  const bySide = SIDES.map(() => 0);
  let [cost, shutSides] = [0, 0];
  for (const [name, value] of others) {
    const key = keyOf(name);
    const [, prefix, sideName] = /^(ge_collide|ge_cost)_(.*)$/.exec(key) ?? [];
    const side = SIDES.indexOf(sideName);
    if (key === "cost" || key === "ge_cost") cost = Math.max(cost, costOf(value, key === "ge_cost", tile));
    else if (side < 0) unused.push([name, value]);
    else if (prefix === "ge_collide") shutSides |= +checkedFlag([name, value], tile.place) << side;
    // Grid Engine takes a side's 0 for no cost of its own.
    else if (numberOf(value) !== 0) bySide[side] = costOf(value, true, tile);
  }
  const hasShapes = collides !== false && shapeObjectsOf(tile).length > 0;
  // Any other mark than "collides" says only that the tile is solid. Its shapes, where it has any, say which part.
  const isWall = isOutright || (!hasShapes && (collides ?? isSolidClass(classOf(tile), source)));
  warnOfUnused(unused, "tiles", source, isWall);
  const entryCosts = bySide.some(Boolean) ? bySide.map((own) => own || cost || 1) : undefined;
  return { collides: isWall, hasShapes, cost: entryCosts ? 0 : cost, entryCosts, shutSides };
}

/** The objects that Tiled's collision editor has put on a tile. */
export function shapeObjectsOf(tile: Fields): readonly unknown[] {
  return new Fields(tile.values.objectgroup ?? {}, `The shapes of ${lowerFirst(tile.place)}`).list("objects");
}

/** Grid Engine counts any cost below 1 as 1. */
function costOf(value: unknown, isGridEngine: boolean, tile: Fields): number {
  const cost = isGridEngine ? Math.max(1, numberOf(value)) : numberOf(value);
  if (isCost(cost)) return cost;
  throw costError(Number.isNaN(cost) ? value : cost, lowerFirst(tile.place));
}
