import { TurnwiseError, within } from "../../model/error.js";
import { checkGridSize } from "../../model/limits.js";
import { suggest } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { quote, quoteAll } from "../../model/quote.js";
import type { Fields } from "../fields.js";
import { badMap, type Frame, type MapContent, type Source } from "../map.js";
import { CellStacks } from "./cell-stacks.js";
import { readDocument } from "./document.js";
import { type Layer, layersOf, type Patch, patchesOf } from "./layers.js";
import { Objects } from "./objects.js";
import { COLLISION } from "./properties.js";
import { tileIds } from "./tile-data.js";
import { type TileRule, Tilesets } from "./tilesets.js";

/** An orthogonal or isometric Tiled map, as XML or JSON, with the tilesets and templates that it names. */
export function readTiled(source: Source): MapContent {
  const map = readDocument(source, "map");
  const orientation = map.text("orientation", "orthogonal");
  if (orientation !== "orthogonal" && orientation !== "isometric") {
    throw badMap(`The map is ${quote(orientation)}. Only orthogonal and isometric maps are grids of squares.`);
  }
  const isometric = orientation === "isometric";
  const layers = layersOf(map, source);
  const patches = new Map(layers.filter(({ hasTiles }) => hasTiles).map((layer) => [layer, patchesOf(layer, map)]));
  const bounds = boundsOf(map, [...patches.values()].flat());
  const { wallsLayer, empty } = source.options;
  const names = [...new Set(layers.flatMap((layer) => layer.names))];
  if (wallsLayer !== undefined && !names.includes(wallsLayer)) {
    throw new TurnwiseError(
      "BAD_OPTION",
      `\`wallsLayer\` can't be ${quote(wallsLayer)}. ${suggest(wallsLayer, names)}`,
    );
  }
  const isWalls = (layer: Layer): boolean =>
    layer.names.some((name) => (wallsLayer === undefined ? COLLISION.test(name) : name === wallsLayer));

  // An isometric map measures its objects in the tile's height along both axes.
  const [tileWidth, tileHeight] = [map.whole("tilewidth", 1), map.whole("tileheight", 1)];
  const cell = { x: isometric ? tileHeight : tileWidth, y: tileHeight };
  const tilesets = new Tilesets(map.list("tilesets"), source);
  const objects = new Objects(tilesets, isometric, source);
  const stacks = new CellStacks(bounds);
  for (const layer of layers) {
    const all = isWalls(layer);
    const { x, y } = layer.offset;
    if (layer.hasTiles) {
      const isWall = (rule: TileRule): boolean => all || (wallsLayer === undefined && rule.collides);
      for (const patch of patches.get(layer) ?? []) {
        stacks.addTiles(patch, idsOf(patch, layer), (id) => tilesets.ruleOf(id), isWall);
      }
      if (all && (2 * Math.abs(x) >= tileWidth || 2 * Math.abs(y) >= tileHeight)) {
        source.warn(`${layer.fields.place} is drawn at an offset. Its walls are in the cells that it stores them in.`);
      }
    } else if (all || wallsLayer === undefined) {
      // An offset is in the screen's pixels, which an isometric map shears.
      const slant = (x * tileHeight) / tileWidth;
      const frame = frameOf(bounds, cell, isometric ? { x: y + slant, y: y - slant } : layer.offset);
      for (const shape of objects.wallsOf(layer, all)) stacks.addShape(shape, frame);
    }
  }
  if (wallsLayer === undefined && !stacks.foundWall) {
    const cause = 'no tile has a true "collides", and no collision layer or object covers a cell';
    throw badMap(
      `Nothing in the map is a wall: ${cause}. Name the walls with \`wallsLayer\`, one of ${quoteAll(names)}.`,
    );
  }
  const usually = wallsLayer === undefined && ![...patches.keys()].every(isWalls) ? "wall" : "open";
  return { grid: stacks.toGrid((empty ?? usually) === "wall"), frame: frameOf(bounds, cell, { x: 0, y: 0 }) };
}

function idsOf(patch: Patch, { fields }: Layer): Uint32Array {
  try {
    return tileIds(patch, fields);
  } catch (error) {
    throw within(fields.has("chunks") ? `${fields.place}, chunk (${patch.x}, ${patch.y})` : fields.place, error);
  }
}

/** An infinite map's header gives no true size: the map is the box around its chunks. */
function boundsOf(map: Fields, patches: readonly Patch[]): Omit<Patch, "data"> {
  let bounds = { x: 0, y: 0, width: map.whole("width", 0), height: map.whole("height", 0) };
  if (map.flag("infinite") && patches.length > 0) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y, width, height } of patches) {
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
    }
    bounds = { x: left, y: top, width: right - left, height: bottom - top };
  }
  for (const { width, height } of [bounds, ...patches]) checkGridSize(width, height);
  const misfit = patches.find(({ width, height }) => width !== bounds.width || height !== bounds.height);
  if (map.flag("infinite") || misfit === undefined) return bounds;
  throw badMap(`The map is ${bounds.width} × ${bounds.height}, but has a layer of ${misfit.width} × ${misfit.height}.`);
}

function frameOf(corner: Point, cell: Point, offset: Point): Frame {
  return {
    cellSize: cell.x,
    toGrid: ({ x, y }) => ({ x: (x + offset.x) / cell.x - corner.x, y: (y + offset.y) / cell.y - corner.y }),
    toWorld: ({ x, y }) => ({ x: (x + corner.x) * cell.x - offset.x, y: (y + corner.y) * cell.y - offset.y }),
  };
}
