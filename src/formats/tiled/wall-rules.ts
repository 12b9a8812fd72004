import { TurnwiseError } from "../../model/error.js";
import { quote } from "../../model/quote.js";
import type { Effect } from "../layered/cell-stacks.js";
import { NumberLegend } from "../layered/number-legend.js";
import { wallLayersOf } from "../layered/wall-layers.js";
import { COLLISION, deniesWalls } from "../layered/wall-names.js";
import { badMap, type Source } from "../map.js";
import { type Layer, namesOf } from "./layers.js";
import { isCollision } from "./properties.js";
import { ID_BITS } from "./tile-data.js";
import type { TileRule } from "./tile-rule.js";

/** What a tile does to its cell, and whether its collision shapes are laid on the map. */
export interface TileEffect extends Effect {
  readonly hasShapes: boolean;
}

/** What the options, and the names and properties in a map, make of each tile and object. */
export class WallRules {
  readonly legend: NumberLegend;
  /** Whether the map's own names and properties decide what the walls are, as no option does. */
  readonly goByMap: boolean;
  /** The layers that the options name, or without them the collision layers. */
  readonly wallLayers: ReadonlySet<Layer>;
  /** Whether an option names the layers. */
  readonly namesLayers: boolean;

  constructor(layers: readonly Layer[], source: Source) {
    const chosen = wallLayersOf(source.options, namesOf(layers));
    this.legend = new NumberLegend(source.options);
    this.namesLayers = chosen !== undefined;
    this.goByMap = chosen === undefined && !this.legend.choosesWalls;
    const holdsWalls = (layer: Layer): boolean =>
      this.goByMap ? isCollisionLayer(layer, source) : layer.names.some((name) => chosen?.has(name));
    this.wallLayers = new Set(layers.filter(holdsWalls));
    for (const value of this.legend.named) checkTileNumber(value);
    const image = [...this.wallLayers].find(({ kind }) => kind === "image");
    if (image !== undefined) {
      const advice = "Open that picture by itself, or name the walls with `walls`, or other layers with `wallsLayer`.";
      throw badMap(`${image.fields.place} holds walls as an image, which a Tiled map is not read from. ${advice}`);
    }
  }

  effectOf(layer: Layer, id: number, rule: TileRule): TileEffect {
    const { legend, goByMap } = this;
    const isNamed = this.wallLayers.has(layer);
    const counts = !legend.choosesWalls || isNamed || !this.namesLayers;
    const isWall = legend.choosesWalls
      ? counts && legend.isWall(id, `tile ${id} in the layer ${quote(layer.names.at(-1))}`)
      : isNamed || (goByMap && rule.collides);
    const listed = legend.costOf(id);
    return {
      isWall,
      fills: counts,
      cost: listed || rule.cost,
      entryCosts: listed ? undefined : rule.entryCosts,
      shutSides: rule.shutSides,
      hasShapes: goByMap && rule.hasShapes && layer.collides !== false,
    };
  }

  /** Whether an object of a named layer is a wall. A legend speaks only of tiles, and `id` is 0 for all else. */
  choosesObject(id: number): boolean {
    return id === 0 || !this.legend.choosesWalls || this.legend.isWall(id, `the tile object ${id}`);
  }
}

/** Where a layer's marks disagree, it is taken for walls. */
function isCollisionLayer({ names, collides }: Layer, source: Source): boolean {
  const group = names.findIndex((name) => isCollision(name, source));
  if (group < 0) return collides === true;
  const denial = names.slice(group).find((name) => deniesWalls(name, COLLISION));
  if (denial !== undefined) {
    source.warn(`The layer ${quote(denial)} was taken for walls, since it is in the group ${quote(names[group])}.`);
  } else if (collides === false) {
    source.warn(`The name ${quote(names[group])} makes walls, in spite of the false "collides" of the layer.`);
  }
  return true;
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
