import type { CellStacks } from "../layered/cell-stacks.js";
import type { MapContent, Source } from "../map.js";
import { boundsOf } from "./bounds.js";
import { readDocument } from "./document.js";
import { type Layer, layersOf, patchesOf } from "./layers.js";
import { artOf, otherLevelsOf } from "./levels.js";
import { commonestTiles, noWalls } from "./no-walls.js";
import { Objects } from "./objects.js";
import { projectionOf } from "./projection.js";
import { propertiesOf, warnOfUnused } from "./properties.js";
import { Stacking } from "./stacking.js";
import { Tilesets } from "./tilesets.js";
import { type TileEffect, WallRules } from "./wall-rules.js";

/** A Tiled map, as XML or JSON, with the tilesets and templates that it names. */
export function readTiled(source: Source): MapContent {
  const { options } = source;
  const map = readDocument(source, "map");
  warnOfUnused(propertiesOf(map), "the map", source);
  const all = layersOf(map, source);
  const patches = new Map(all.filter(({ kind }) => kind === "tiles").map((layer) => [layer, patchesOf(layer, map)]));
  const projection = projectionOf(map, boundsOf(map, patches));
  const rules = new WallRules(all, source);
  const [art, otherLevels] = [artOf(all), otherLevelsOf(all, options)];
  const isAskedFor = (layer: Layer): boolean => rules.namesLayers && rules.wallLayers.has(layer);
  const layers = all.filter((layer) => isAskedFor(layer) || !(art.has(layer) || otherLevels.has(layer)));

  const tilesets = new Tilesets(map.list("tilesets"), source);
  const stacking = new Stacking(projection, tilesets, rules, source);
  const { stacks } = stacking;
  const addTiles = (onto: Stacking, layer: Layer): TileEffect[] => onto.addTiles(layer, patches.get(layer) ?? []);
  const effects = layers.flatMap((layer) => addTiles(stacking, layer));
  const objects = new Objects(tilesets, projection, rules, source);
  const shapes = layers.filter(({ kind }) => kind === "objects").flatMap((layer) => objects.shapesOf(layer));
  for (const shape of shapes) stacks.addShape(shape, projection.frame);

  const marksOtherLevels = (): boolean => {
    const unused = new Stacking(projection, tilesets, rules, source);
    return [...otherLevels].some((layer) => addTiles(unused, layer).some(bearsOnMovement));
  };
  const isUnmarked = rules.goByMap && shapes.length === 0 && !effects.some(bearsOnMovement) && !marksOtherLevels();
  if (isUnmarked && options.empty === undefined && rules.legend.named.size === 0) throw noWalls(all, patches, source);

  const counts = stacks.count();
  const hasFloor = rules.goByMap && layers.some((layer) => layer.kind === "tiles" && !rules.wallLayers.has(layer));
  const costOfEmpty = counts.empty === 0 ? 1 : (rules.legend.costOfEmpty() ?? byFloor(hasFloor, counts, source));
  const hasOnlyCosts = options.costs !== undefined && rules.goByMap && shapes.length === 0;
  if (counts.walls === 0 && costOfEmpty < Infinity && (options.walls?.length || hasOnlyCosts)) {
    source.warn(`Nothing in the map is a wall. List the walls' tile numbers in \`walls\`. ${commonestTiles(patches)}`);
  }
  return { grid: stacks.toGrid(costOfEmpty), frame: projection.frame };
}

function bearsOnMovement({ isWall, hasShapes, cost, entryCosts, shutSides }: TileEffect): boolean {
  return isWall || hasShapes || cost > 0 || entryCosts !== undefined || shutSides !== 0;
}

/** The cost of a cell with no tile: a wall beside a floor, and open in a map that draws none. */
function byFloor(hasFloor: boolean, { empty, walls, filled }: ReturnType<CellStacks["count"]>, source: Source): number {
  if (!hasFloor) return 1;
  if (filled === 0) {
    source.warn("The map has no floor, so cells with no tile were taken for open. Say what they are with `empty`.");
    return 1;
  }
  if (empty > walls + filled) {
    const found = `${empty} of the ${empty + walls + filled} cells have no tile, and were taken for walls`;
    source.warn(`${found}. If they are floor or air, set \`empty\` to "open".`);
  }
  return Infinity;
}
