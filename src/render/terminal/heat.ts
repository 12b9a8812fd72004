import type { Size } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import type { Flow } from "../../search/flow-to.js";
import type { Field } from "../../search/reach.js";
import { sampleFlow } from "../scene/flow-samples.js";
import { gridSizeOf } from "../scene/grid-size.js";
import { heatStep, measureHeat } from "../scene/heat.js";
import { placeOfCell, type Sheet } from "./sheet.js";

/** From near to far: green, cyan, blue, magenta. */
const INKS = ["0;32", "0;36", "0;34", "0;35"];
/** Clockwise from east. */
export const ARROWS = "→↘↓↙←↖↑↗";

/** Shows the least value under each character as a digit, and returns a line that says what a digit is worth. */
export function drawField({ canvas, squares, placeOf }: Sheet, field: Field, map: Size): string {
  const heat = measureHeat(field, map, squares);
  if (heat === undefined) return "";
  const { most } = heat;
  const decade = 10 ** Math.floor(Math.log10(most || 1));
  const worth = most >= 1 && most < 10 ? 1 : Number(((Math.floor(most / decade + 1) * decade) / 10).toPrecision(2));
  for (const [at, value] of heat.squares.entries()) {
    if (value === Infinity) continue;
    const digit = String(Math.min(9, Math.floor(value / worth)));
    const { x, y } = placeOf(at % squares.columns, Math.floor(at / squares.columns));
    canvas.put(x, y, digit, INKS[heatStep(value, heat, INKS.length)]);
  }
  return worth === 1 || most === 0 ? "" : `Each digit counts in steps of ${worth}.\n`;
}

/** Shows a first move under each character as an arrow, and returns a line that says so if any is rounded. */
export function drawFlow(sheet: Sheet, flow: Flow, map: Terrain): string {
  const { canvas, squares, placeOf } = sheet;
  const heat = measureHeat(flow, gridSizeOf(map), squares);
  if (heat === undefined) return "";
  const { across, down } = squares;
  const inkOf = (value: number): string => INKS[heatStep(value, heat, INKS.length)];
  for (const [at, value] of heat.squares.entries()) {
    const { x, y } = placeOf(at % squares.columns, Math.floor(at / squares.columns));
    if (value < Infinity) canvas.tint(x, y, inkOf(value));
  }
  let isExact = true;
  for (const sample of sampleFlow(flow, map, Math.ceil(across), down, Infinity)) {
    const { dx, dy, value, takesLink } = sample;
    const { x, y } = placeOfCell(sheet, sample);
    const glyph = dx === 0 && dy === 0 ? "•" : ARROWS[Math.round((4 * Math.atan2(dy, dx)) / Math.PI) & 7];
    canvas.put(x, y, takesLink ? "◆" : glyph, inkOf(value));
    isExact &&= dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy);
  }
  return isExact ? "" : "A leap's arrow is the nearest of eight directions.\n";
}
