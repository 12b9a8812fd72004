import { quote, quoteAll } from "../../model/quote.js";
import { commonest } from "../layered/tally.js";
import { namesWalls, WALL } from "../layered/wall-names.js";
import type { Source } from "../map.js";
import { entityNameOf, itemsOf, solidItemsOf } from "./items.js";
import type { Layer } from "./layers.js";
import { isCalledWall, isPlacedLikeWalls, type WallRules } from "./wall-rules.js";

/** For each IntGrid, how many cells have each value. */
export type Counts = ReadonlyMap<Layer, ReadonlyMap<number, number>>;

/** What a level holds, and how to say which of it is a wall. */
export function whatThereIs(layers: readonly Layer[], counts: Counts): string {
  const held = [...counts].map(([layer, values]) => {
    const listed = commonest(values, (value) => valueName(layer, value));
    return `The IntGrid ${quote(layer.name)} has ${listed || "no values"}. `;
  });
  const byValue = counts.size > 0 ? "List the values that are walls in `walls`, or name" : "It has no IntGrid. Name";
  return `${held.join("")}${byValue} their layer with \`wallsLayer\`, one of ${quoteAll(layers.map(({ name }) => name))}.`;
}

/** Warns of what the names leave in doubt, where no option says what the walls are. */
export function doubtNames(layers: readonly Layer[], counts: Counts, rules: WallRules, source: Source): void {
  for (const [layer, values] of counts) {
    const walls = [...values.keys()].filter((value) => rules.effectOf(layer, value).isWall).sort((a, b) => a - b);
    const unsure = walls.filter((value) => !isCalledWall(layer, value));
    if (unsure.length === 0 || Math.max(walls.length, layer.valueNames.size) === 1) continue;
    const listed = unsure.slice(0, 12).map((value) => valueName(layer, value));
    source.warn(
      `The name of the layer ${quote(layer.name)} makes walls of ${listed.join(", ")}. Choose with \`walls\`.`,
    );
  }
  for (const layer of layers.filter((other) => !rules.wallLayers.includes(other))) {
    if (layer.type !== "Entities" && !isPlacedLikeWalls(layer)) continue;
    const solid = new Set(solidItemsOf(layer).map(({ values }) => values));
    const others = itemsOf(layer).filter(({ values }) => !solid.has(values));
    if (isPlacedLikeWalls(layer) && others.length > 0) {
      source.warn(
        `The layer ${quote(layer.name)} is no IntGrid, and was not used. Name the walls with \`wallsLayer\`.`,
      );
    }
    for (const name of [...new Set(others.map(entityNameOf))].filter((word) => namesWalls(word, WALL))) {
      source.warn(`The entity ${quote(name)} is no wall: to make it one, give it the tag "solid".`);
    }
  }
}

/** Each IntGrid numbers its own values, so a number in the legend may catch more than was meant. */
export function doubtNumbers(counts: Counts, rules: WallRules, source: Source): void {
  const layers = [...counts.keys()].filter((layer) => !rules.legend.choosesWalls || rules.wallLayers.includes(layer));
  const holdersOf = (value: string): Layer[] => layers.filter((layer) => counts.get(layer)?.has(Number(value)));
  const shared = [...rules.legend.named].find((value) => holdersOf(value).length > 1);
  if (shared === undefined) return;
  const found = `The value ${shared} is in the layers ${quoteAll(holdersOf(shared).map(({ name }) => name))}`;
  source.warn(`${found}, and the legend applies to each. List values by name, or choose with \`wallsLayer\`.`);
}

function valueName({ valueNames }: Layer, value: number): string {
  return valueNames.get(value) ? `${value} ${quote(valueNames.get(value))}` : String(value);
}
