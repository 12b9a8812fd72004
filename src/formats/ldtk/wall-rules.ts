import { TurnwiseError } from "../../model/error.js";
import { quote, quoteAll } from "../../model/quote.js";
import type { Effect } from "../layered/cell-stacks.js";
import { NumberLegend } from "../layered/number-legend.js";
import { wallLayersOf } from "../layered/wall-layers.js";
import { deniesWalls, namesWalls, WALL } from "../layered/wall-names.js";
import type { Source } from "../map.js";
import type { Layer } from "./layers.js";

/** What the options and the names in a project make of each layer and value. */
export class WallRules {
  readonly legend: NumberLegend;
  /** Whether names decide what the walls are, as no option does. */
  readonly goByNames: boolean;
  /** The layers that may hold walls. */
  readonly wallLayers: readonly Layer[];
  private readonly intGrids: readonly Layer[];

  constructor(layers: readonly Layer[], source: Source) {
    const chosen = wallLayersOf(
      source.options,
      layers.map(({ name }) => name),
    );
    this.legend = new NumberLegend(source.options);
    this.goByNames = chosen === undefined && !this.legend.choosesWalls;
    this.intGrids = layers.filter(({ type }) => type === "IntGrid");
    if (chosen !== undefined) this.wallLayers = layers.filter(({ name }) => chosen.has(name));
    else this.wallLayers = this.goByNames ? namedLikeWalls(layers) : this.intGrids;
    this.checkLegend();
  }

  /** What a value of an IntGrid does. The legend may list it by its number or by its name. */
  effectOf(layer: Layer, value: number): Effect {
    const { legend } = this;
    const name = layer.valueNames.get(value) ?? "";
    const isListedByName = name !== "" && legend.named.has(name);
    const key = isListedByName ? name : value;
    const counts = this.wallLayers.includes(layer);
    const cost = legend.costOf(key);
    if (legend.choosesWalls) {
      const isWall = counts && legend.isWall(key, `the value ${value} of the layer ${quote(layer.name)}`);
      return { isWall, fills: counts, cost: counts || isListedByName ? cost : 0, shutSides: 0 };
    }
    // Each layer numbers its own values, so among several a number's cost may be meant for another layer.
    const isOpened = cost > 0 && (isListedByName || this.intGrids.length === 1);
    const byName = namesWalls(name, WALL) || (namesWalls(layer.name, WALL) && !deniesWalls(name, WALL));
    return { isWall: counts && !isOpened && (byName || !this.goByNames), fills: true, cost, shutSides: 0 };
  }

  private checkLegend(): void {
    const names = new Set(this.intGrids.flatMap(({ valueNames }) => [...valueNames.values()].filter(Boolean)));
    for (const value of this.legend.named) {
      if (/^(0|[1-9]\d*)$/.test(value) || names.has(value)) continue;
      const known = names.size > 0 ? `, or one of the names ${quoteAll([...names])}` : "";
      const problem = `The legend lists ${quote(value)}, which is no IntGrid value`;
      throw new TurnwiseError("BAD_OPTION", `${problem}. Use a whole number from 0${known}.`);
    }
  }
}

/** Tiles and entities count only in a level whose IntGrids name no walls, since they often just dress those. */
function namedLikeWalls(layers: readonly Layer[]): Layer[] {
  const intGrids = layers.filter(
    ({ type, name, valueNames }) =>
      type === "IntGrid" && [name, ...valueNames.values()].some((word) => namesWalls(word, WALL)),
  );
  return intGrids.length > 0 ? intGrids : layers.filter(isPlacedLikeWalls);
}

/** An auto-layer is drawn by rules from an IntGrid, so its name says nothing of its own. */
export function isPlacedLikeWalls({ type, name }: Layer): boolean {
  return (type === "Tiles" || type === "Entities") && namesWalls(name, WALL);
}
