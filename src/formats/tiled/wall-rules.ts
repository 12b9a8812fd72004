import { TurnwiseError } from "../../model/error.js";
import { quote } from "../../model/quote.js";
import type { Effect } from "../layered/cell-stacks.js";
import { NumberLegend } from "../layered/number-legend.js";
import { wallLayersOf } from "../layered/wall-layers.js";
import { COLLISION, deniesWalls } from "../layered/wall-names.js";
import type { Source } from "../map.js";
import { type Layer, namesOf } from "./layers.js";
import type { Chooser } from "./objects.js";
import { isCollision } from "./properties.js";
import { ID_BITS, type TileRule } from "./tilesets.js";

/** What the options, and the names and properties in a map, make of each tile and object. */
export class WallRules {
  readonly legend: NumberLegend;
  /** Whether the map's own names and properties decide what the walls are, as no option does. */
  readonly goByMap: boolean;
  /** The layers that the options name, or without them the collision layers. */
  readonly wallLayers: ReadonlySet<Layer>;
  private readonly namesLayers: boolean;

  constructor(layers: readonly Layer[], source: Source) {
    const chosen = wallLayersOf(source.options, namesOf(layers));
    this.legend = new NumberLegend(source.options);
    this.namesLayers = chosen !== undefined;
    this.goByMap = chosen === undefined && !this.legend.choosesWalls;
    const holdsWalls = ({ names }: Layer): boolean =>
      this.goByMap ? isCollisionLayer(names, source) : names.some((name) => chosen?.has(name));
    this.wallLayers = new Set(layers.filter(holdsWalls));
    for (const value of this.legend.named) checkTileNumber(value);
  }

  effectOf(layer: Layer, id: number, { collides, cost: own, shutSides }: TileRule): Effect {
    const { legend } = this;
    const [cost, isNamed] = [legend.costOf(id) || own, this.wallLayers.has(layer)];
    if (!legend.choosesWalls) return { isWall: isNamed || (this.goByMap && collides), fills: true, cost, shutSides };
    const counts = isNamed || !this.namesLayers;
    const isWall = counts && legend.isWall(id, `tile ${id} in the layer ${quote(layer.names.at(-1))}`);
    return { isWall, fills: counts, cost, shutSides };
  }

  /** For a wall layer, which of its objects are walls. A legend speaks only of those that are tiles. */
  chooserOf(layer: Layer): Chooser | undefined {
    const { legend } = this;
    if (!this.wallLayers.has(layer)) return undefined;
    return (id) => id === 0 || !legend.choosesWalls || legend.isWall(id, `the tile object ${id}`);
  }
}

function isCollisionLayer(names: readonly string[], source: Source): boolean {
  const group = names.findIndex((name) => isCollision(name, source));
  const denial = group < 0 ? undefined : names.slice(group).find((name) => deniesWalls(name, COLLISION));
  if (denial !== undefined) {
    source.warn(`The layer ${quote(denial)} was taken for walls, since it is in the group ${quote(names[group])}.`);
  }
  return group >= 0;
}

function checkTileNumber(value: string): void {
  const isWhole = /^(0|[1-9]\d*)$/.test(value);
  if (isWhole && Number(value) <= ID_BITS) return;
  const advice =
    isWhole && Number(value) < 2 ** 32
      ? `Without its flip bits it is ${Number(value) & ID_BITS}`
      : "Use the numbers in the map's layers, with 0 for a cell that has no tile";
  throw new TurnwiseError("BAD_OPTION", `The legend lists ${quote(value)}, which is no tile number. ${advice}.`);
}
