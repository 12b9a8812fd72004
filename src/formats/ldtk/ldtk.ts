import { checkGridSize } from "../../model/limits.js";
import { quote } from "../../model/quote.js";
import { CellStacks, type Effect, SOLID } from "../layered/cell-stacks.js";
import { squareFrame } from "../layered/square-frame.js";
import { tally } from "../layered/tally.js";
import { badMap, type MapContent, type Source } from "../map.js";
import { type Counts, doubtNames, doubtNumbers, whatThereIs } from "./doubts.js";
import { boxesOf, type Layer, layersOf, valuesOf } from "./layers.js";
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
  const bearing = layers.filter((layer) => rules.wallLayers.includes(layer) || hasCosts(layer));
  const unnamed = `${level.fields.place} has no value or layer named like wall, solid or collision`;
  if (bearing.length === 0) {
    const cause = rules.goByNames ? unnamed : `${level.fields.place} has no values for the legend`;
    throw badMap(`${cause}. ${whatThereIs(layers, counts)}`);
  }
  if (rules.goByNames) doubtNames(layers, counts, rules, source);
  doubtNumbers(counts, rules, source);
  if (rules.goByNames && level.definitions === undefined && intGrids.some((layer) => !bearing.includes(layer))) {
    source.warn("The names of values are in the project, so only those of layers were used. Open the project instead.");
  }

  const base = bearing.reduce((finest, layer) => (layer.cellSize < finest.cellSize ? layer : finest));
  checkGridSize(base.width, base.height);
  const stacks = new CellStacks(base);
  for (const layer of layers) {
    if (bearing.includes(layer) && !liesOn(layer, base)) {
      const found = `The cells of the layer ${quote(layer.name)} don't line up with those of ${quote(base.name)}`;
      source.warn(`${found}. Each cell takes what lies at its centre.`);
    }
    if (counts.get(layer)?.size) addValues(stacks, base, layer, rules);
    else if (!counts.has(layer) && bearing.includes(layer)) addBoxes(stacks, base, layer);
  }
  const { empty, walls } = stacks.count();
  const costOfEmpty = empty > 0 ? (rules.legend.costOfEmpty() ?? 1) : 1;
  if (walls === 0 && costOfEmpty < Infinity && (rules.wallLayers.length === 0 || isListed(source.options.walls))) {
    source.warn(`Nothing in the level is a wall. ${whatThereIs(layers, counts)}`);
  }
  const frame = squareFrame({ x: base.cellSize, y: base.cellSize }, { x: 0, y: 0 }, base.offset);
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

/** Makes a wall of each cell whose centre lies in a tile or an entity. */
function addBoxes(stacks: CellStacks, base: Layer, layer: Layer): void {
  const firstFrom = (pixel: number, count: number): number =>
    Math.max(0, Math.min(count, Math.ceil(pixel / base.cellSize - 0.5)));
  for (const box of boxesOf(layer)) {
    const [left, top] = [box.x + layer.offset.x - base.offset.x, box.y + layer.offset.y - base.offset.y];
    const [right, bottom] = [firstFrom(left + box.width, base.width), firstFrom(top + box.height, base.height)];
    for (let y = firstFrom(top, base.height); y < bottom; y++) {
      for (let x = firstFrom(left, base.width); x < right; x++) stacks.add(y * base.width + x, SOLID);
    }
  }
}
