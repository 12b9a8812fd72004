import { heatStep } from "./ground.js";
import type { Layout } from "./layout.js";
import { letter, widthOf } from "./lettering.js";
import { COLOUR, HEAT } from "./palette.js";
import { type Shape, stroke } from "./picture.js";

const TEXT_HEIGHT = 9;

/** The heat map's colours as a bar under the map, from 0 to the greatest value. */
export function drawHeatLegend(most: number, layout: Layout): Shape[] {
  const { unit } = layout;
  const [columns, rows] = [Math.round(170 * unit), Math.round(10 * unit)];
  const [left, top] = [(layout.width - columns) >> 1, topOf(layout)];
  const squares = new Uint8Array(columns * rows).map((_, at) => (most ? heatStep(at % columns, columns) : 0));
  const [y, height] = [top + rows + 11 * unit, TEXT_HEIGHT * unit];
  const label = labelOf(most);
  const text = [
    ...letter("0", left + widthOf("0", height) / 2, y, height),
    ...letter(label, left + columns - widthOf(label, height) / 2, y, height),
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

function topOf({ top, rows, zoom, unit }: Layout): number {
  return top + rows * zoom + Math.round(14 * unit);
}

function labelOf(value: number): string {
  if (value >= 1e9) return value.toExponential(2).replace("+", "");
  return String(value >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}
