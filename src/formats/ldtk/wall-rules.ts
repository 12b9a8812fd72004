import { TurnwiseError } from "../../model/error.js";
import { quote, quoteAll } from "../../model/quote.js";
import type { Effect } from "../layered/cell-stacks.js";
import { NumberLegend } from "../layered/number-legend.js";
import { wallLayersOf } from "../layered/wall-layers.js";
import { COLLISION, deniesWalls, endsInWall, namesWalls, WALL } from "../layered/wall-names.js";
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

  /** What a value of an IntGrid does. The legend may list it by its name, its number or its group, in that order. */
  effectOf(layer: Layer, value: number): Effect {
    const { legend } = this;
    const [name, group] = [layer.valueNames.get(value) ?? "", layer.groupNames.get(value) ?? ""];
    const key = [name, value, group].find((word) => word !== "" && legend.named.has(String(word))) ?? value;
    const isListedByName = key !== value;
    const counts = this.wallLayers.includes(layer);
    const cost = legend.costOf(key);
    if (legend.choosesWalls) {
      const isWall = counts && legend.isWall(key, `the value ${value} of the layer ${quote(layer.name)}`);
      return { isWall, fills: counts, cost: counts || isListedByName ? cost : 0, shutSides: 0 };
    }
    // Each layer numbers its own values, so among several a number's cost may be meant for another layer.
    const isOpened = cost > 0 && (isListedByName || this.intGrids.length === 1);
    const byName = isCalledWall(layer, value) || isWallByLayer(layer, value);
    return { isWall: counts && !isOpened && (byName || !this.goByNames), fills: true, cost, shutSides: 0 };
  }

  private checkLegend(): void {
    const names = new Set(this.intGrids.flatMap(namesIn));
    for (const value of this.legend.named) {
      if (/^(0|[1-9]\d*)$/.test(value) || names.has(value)) continue;
      const known = names.size > 0 ? `, or one of the names ${quoteAll([...names])}` : "";
      const problem = `The legend lists ${quote(value)}, which is no IntGrid value`;
      throw new TurnwiseError("BAD_OPTION", `${problem}. Use a whole number from 0${known}.`);
    }
  }
}

/** Whether a value is a wall by its own name or its group's. */
export function isCalledWall({ valueNames, groupNames }: Layer, value: number): boolean {
  const name = valueNames.get(value) ?? "";
  return namesWalls(name, WALL) || (namesWalls(groupNames.get(value) ?? "", WALL) && !deniesWalls(name, WALL));
}

/** A group of walls says exactly which values are, so the layer's name then adds none. */
function isWallByLayer({ name, valueNames, groupNames }: Layer, value: number): boolean {
  const isDenied = [valueNames, groupNames].some((names) => deniesWalls(names.get(value) ?? "", WALL));
  return namesWalls(name, WALL) && !isDenied && ![...groupNames.values()].some((group) => namesWalls(group, WALL));
}

function namesIn({ valueNames, groupNames }: Layer): string[] {
  return [...valueNames.values(), ...groupNames.values()].filter(Boolean);
}

/** Beside an IntGrid that names walls, a layer of tiles such as "Walls" is its art. One such as "Collisions" is not. */
function namedLikeWalls(layers: readonly Layer[]): Layer[] {
  const intGrids = layers.filter(
    (layer) => layer.type === "IntGrid" && [layer.name, ...namesIn(layer)].some((word) => namesWalls(word, WALL)),
  );
  const isArt = ({ type, name }: Layer): boolean =>
    intGrids.length > 0 && !namesWalls(name, COLLISION) && (type === "Tiles" || !endsInWall(name));
  return [...intGrids, ...layers.filter((layer) => isPlacedLikeWalls(layer) && !isArt(layer))];
}

/** An auto-layer is drawn by rules from an IntGrid, so its name says nothing of its own. */
export function isPlacedLikeWalls({ type, name }: Layer): boolean {
  return (type === "Tiles" || type === "Entities") && namesWalls(name, WALL);
}
