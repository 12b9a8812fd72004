import { checkGridSize } from "../../model/limits.js";
import { isInside } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { CellStacks, type Effect, SOLID } from "../layered/cell-stacks.js";
import { type Box, rectangleOf } from "../layered/shape.js";
import { squareFrame } from "../layered/square-frame.js";
import { tally } from "../layered/tally.js";
import { badMap, type Frame, type MapContent, type Source } from "../map.js";
import { type Counts, doubtNames, doubtNumbers, whatThereIs } from "./doubts.js";
import { boxOf, itemsOf, solidItemsOf } from "./items.js";
import { type Layer, layersOf, valuesOf } from "./layers.js";
import { readLevel } from "./level.js";
import { WallRules } from "./wall-rules.js";

/** One level of an LDtk project. Its units are the level's own pixels, as in an entity's "px". */
export function readLdtk(source: Source): MapContent {
  const level = readLevel(source);
  const layers = layersOf(level);
  if (layers.length === 0) throw badMap(`${level.fields.place} has no layers.`);
  const rules = new WallRules(layers, source);
  const intGrids = layers.filter(({ type }) => type === "IntGrid");
  const counts: Counts = new Map(intGrids.map((layer) => [layer, tally(valuesOf(layer))]));
  const hasCosts = (layer: Layer): boolean =>
    [...(counts.get(layer)?.keys() ?? [])].some((value) => rules.effectOf(layer, value).cost > 0);
  const tagged = new Map(rules.goByNames ? layers.map((layer) => [layer, solidItemsOf(layer)]) : []);
  const held = layers.filter(
    (layer) => rules.wallLayers.includes(layer) || hasCosts(layer) || tagged.get(layer)?.length,
  );
  // A level that uses none of the tagged tiles is open, as one that uses none of the named values is.
  const bearing = held.length > 0 ? held : [...tagged.keys()].filter(({ solidTiles }) => solidTiles.size > 0);
  const unnamed = `${level.fields.place} has no value, group, tag or layer named like wall, solid or collision`;
  if (bearing.length === 0) {
    const cause = rules.goByNames ? unnamed : `${level.fields.place} has no values for the legend`;
    throw badMap(`${cause}. ${whatThereIs(layers, counts)}`);
  }
  if (rules.goByNames) doubtNames(layers, counts, rules, source);
  doubtNumbers(counts, rules, source);
  const isUnread = (layer: Layer): boolean => !bearing.includes(layer) && Boolean(counts.get(layer)?.size);
  if (rules.goByNames && level.definitions === undefined && intGrids.some(isUnread)) {
    const cause = "The names of values are in the project, so this file doesn't say which are walls";
    throw badMap(`${cause}. Open the project instead, or say it here. ${whatThereIs(layers, counts)}`);
  }

  const base = bearing.reduce((finest, layer) => (layer.cellSize < finest.cellSize ? layer : finest));
  checkGridSize(base.width, base.height);
  const stacks = new CellStacks(base);
  const frame = squareFrame({ x: base.cellSize, y: base.cellSize }, { x: 0, y: 0 }, base.offset);
  for (const layer of layers) {
    if (counts.has(layer) && bearing.includes(layer) && !liesOn(layer, base)) {
      const found = `The cells of the layer ${quote(layer.name)} don't line up with those of ${quote(base.name)}`;
      source.warn(`${found}. Each cell takes what lies at its centre.`);
    }
    if (counts.get(layer)?.size) addValues(stacks, base, layer, rules);
    const isWhole = !counts.has(layer) && rules.wallLayers.includes(layer);
    for (const item of isWhole ? itemsOf(layer) : (tagged.get(layer) ?? [])) addBox(stacks, frame, boxOf(item, layer));
  }
  const { empty, walls } = stacks.count();
  const costOfEmpty = empty > 0 ? (rules.legend.costOfEmpty() ?? 1) : 1;
  const isMarked = rules.wallLayers.length > 0 || !bearing.every(hasCosts);
  if (walls === 0 && costOfEmpty < Infinity && (!isMarked || isListed(source.options.walls))) {
    source.warn(`Nothing in the level is a wall. ${whatThereIs(layers, counts)}`);
  }
  return { grid: stacks.toGrid(costOfEmpty), frame };
}

function isListed(values: ArrayLike<unknown> | undefined): boolean {
  return values !== undefined && values.length > 0;
}

function liesOn({ cellSize, offset }: Layer, base: Layer): boolean {
  return [cellSize, offset.x - base.offset.x, offset.y - base.offset.y].every((length) => length % base.cellSize === 0);
}

function addValues(stacks: CellStacks, base: Layer, layer: Layer, rules: WallRules): void {
  const { width, height, cellSize, offset } = layer;
  const values = valuesOf(layer);
  const effects = new Map<number, Effect>();
  // The layer's column or row that holds the centre of each of the grid's.
  const under = (count: number, shift: number): Int32Array =>
    new Int32Array(count).map((_, i) => Math.floor(((i + 0.5) * base.cellSize + shift) / cellSize));
  const [columns, rows] = [under(base.width, base.offset.x - offset.x), under(base.height, base.offset.y - offset.y)];
  for (const [y, row] of rows.entries()) {
    if (row < 0 || row >= height) continue;
    for (let x = 0; x < base.width; x++) {
      const value = columns[x] >= 0 && columns[x] < width ? values[row * width + columns[x]] : 0;
      if (value === 0) continue;
      const effect = effects.get(value) ?? rules.effectOf(layer, value);
      if (effects.size < 1 << 16) effects.set(value, effect);
      stacks.add(y * base.width + x, effect);
    }
  }
}

/** Most boxes are one tile on one cell, which needs no geometry. */
function addBox(stacks: CellStacks, frame: Frame, box: Box): void {
  const { x, y } = frame.toGrid(box);
  const isCell = box.width === frame.cellSize && box.height === frame.cellSize && x % 1 === 0 && y % 1 === 0;
  if (!isCell) stacks.addShape(rectangleOf(box), frame);
  else if (isInside(stacks, x, y)) stacks.add(y * stacks.width + x, SOLID);
}
