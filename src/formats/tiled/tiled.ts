import type { CellStacks } from "../layered/cell-stacks.js";
import type { MapContent, Source } from "../map.js";
import { readDocument } from "./document.js";
import { boundsOf, type Layer, layersOf, patchesOf } from "./layers.js";
import { commonestTiles, noWalls } from "./no-walls.js";
import { Objects } from "./objects.js";
import { projectionOf } from "./projection.js";
import { propertiesOf, warnOfUnused } from "./properties.js";
import { Stacking } from "./stacking.js";
import { Tilesets } from "./tilesets.js";
import { WallRules } from "./wall-rules.js";

/** A Tiled map, as XML or JSON, with the tilesets and templates that it names. */
export function readTiled(source: Source): MapContent {
  const map = readDocument(source, "map");
  warnOfUnused(propertiesOf(map), "the map", source);
  const layers = layersOf(map, source);
  const patches = new Map(layers.filter(({ hasTiles }) => hasTiles).map((layer) => [layer, patchesOf(layer, map)]));
  const bounds = boundsOf(map, [...patches.values()].flat());
  const projection = projectionOf(map, bounds);
  const rules = new WallRules(layers, source);
  const tilesets = new Tilesets(map.list("tilesets"), source);
  const objects = new Objects(tilesets, projection, source);
  const stacking = new Stacking(bounds, projection, source);
  const displaced = new Map<Layer, "walls" | "floor">();
  for (const layer of layers) {
    if (layer.hasTiles) {
      const list = patches.get(layer) ?? [];
      const effects = stacking.addTiles(layer, list, (id) => rules.effectOf(layer, id, tilesets.ruleOf(id)));
      const bears = effects.some(({ isWall, cost, shutSides }) => isWall || cost > 0 || shutSides > 0);
      if (effects.length > 0 && stacking.displaces(layer)) displaced.set(layer, bears ? "walls" : "floor");
    } else if (rules.goByMap || rules.wallLayers.has(layer)) {
      for (const shape of objects.wallsOf(layer, rules.chooserOf(layer))) stacking.addShape(shape, layer.offset);
    }
  }

  const counts = stacking.stacks.count();
  if (counts.walls === 0 && rules.goByMap && rules.legend.named.size === 0) throw noWalls(layers, patches, source);
  const hasFloor = rules.goByMap && [...patches.keys()].some((layer) => !rules.wallLayers.has(layer));
  const costOfEmpty = counts.empty === 0 ? 1 : (rules.legend.costOfEmpty() ?? byFloor(hasFloor, counts, source));
  if (counts.walls === 0 && costOfEmpty < Infinity && (rules.goByMap || source.options.walls?.length)) {
    source.warn(`Nothing in the map is a wall. List the walls' tile numbers in \`walls\`. ${commonestTiles(patches)}`);
  }
  for (const [{ fields }, kind] of displaced) {
    if (kind === "floor" && costOfEmpty < Infinity) continue;
    source.warn(`${fields.place} is drawn at an offset. Its tiles count in the cells that it stores them in.`);
  }
  return { grid: stacking.stacks.toGrid(costOfEmpty, projection.layout), frame: projection.frame };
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
