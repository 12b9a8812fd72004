import { type Heat, heatStep } from "../scene/heat.js";
import { letter, widthOf } from "../shapes/lettering.js";
import { COLOUR, HEAT } from "../shapes/palette.js";
import { type Shape, stroke } from "../shapes/picture.js";
import type { Layout } from "./layout.js";

const TEXT_HEIGHT = 9;

/** The heat map's colours as a bar under the map, from the least value to the greatest. */
export function drawHeatLegend({ least, most }: Heat, layout: Layout): Shape[] {
  const { unit } = layout;
  const [columns, rows] = [Math.round(170 * unit), Math.round(10 * unit)];
  const [left, top] = [(layout.width - columns) >> 1, topOf(layout)];
  const bar = { least: 0, most: columns };
  const squares = new Uint8Array(columns * rows).map((_, at) =>
    most > least ? heatStep(at % columns, bar, HEAT.length) : 0,
  );
  const [first, last] = labelsOf(least, most);
  const height = Math.min(TEXT_HEIGHT * unit, (0.9 * columns) / widthOf(first + last, 1));
  const y = top + rows + 11 * unit;
  const text = [
    ...letter(first, left + widthOf(first, height) / 2, y, height),
    ...letter(last, left + columns - widthOf(last, height) / 2, y, height),
  ];
  return [{ left, top, columns, rows, zoom: 1, squares, paints: HEAT }, stroke(text, 1.3 * unit, COLOUR.text)];
}

/** A bracket as wide as one square, and the number of cells that it spans. */
export function drawScaleBar(label: string, layout: Layout): Shape[] {
  const { unit, zoom, left } = layout;
  const [top, height] = [topOf(layout) + 6 * unit, TEXT_HEIGHT * unit];
  const bracket = [left, top, left, top + height, left + zoom, top + height, left + zoom, top];
  const text = letter(label, left + zoom + height + widthOf(label, height) / 2, top + height / 2, height);
  return [stroke([bracket, ...text], 1.3 * unit, COLOUR.text)];
}

function topOf({ top, mapHeight, unit }: Layout): number {
  return top + mapHeight + Math.round(14 * unit);
}

/** Goal costs can put both ends far from 0 and near each other, and then short labels would read the same. */
function labelsOf(least: number, most: number): string[] {
  const labels = [least, most].map(labelOf);
  if (least === most || labels[0] !== labels[1]) return labels;
  return [least, most].map((value) => String(Number(value.toPrecision(15))).replace("+", ""));
}

function labelOf(value: number): string {
  if (Math.abs(value) >= 1e9) return value.toExponential(2).replace("+", "");
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}
