import type { Size } from "../model/point.js";
import type { Terrain } from "../model/terrain.js";
import type { Flow } from "../search/flow-to.js";
import type { Field } from "../search/reach.js";
import { sampleFlow } from "./flow-samples.js";
import { heatStep, measureHeat, type Squares } from "./heat.js";
import type { TextCanvas } from "./text-canvas.js";

/** From near to far: green, cyan, blue, magenta. */
const INKS = ["0;32", "0;36", "0;34", "0;35"];
/** Clockwise from east. */
const ARROWS = "→↘↓↙←↖↑↗";

/** Shows the least value under each character as a digit, and returns a line that says what a digit is worth. */
export function drawField(canvas: TextCanvas, field: Field, map: Size, squares: Squares): string {
  const heat = measureHeat(field, map, squares);
  if (heat === undefined) return "";
  const { most } = heat;
  const decade = 10 ** Math.floor(Math.log10(most || 1));
  const worth = most >= 1 && most < 10 ? 1 : Number(((Math.floor(most / decade + 1) * decade) / 10).toPrecision(2));
  for (const [at, value] of heat.squares.entries()) {
    if (value === Infinity) continue;
    const digit = String(Math.min(9, Math.floor(value / worth)));
    canvas.put(at % canvas.width, Math.floor(at / canvas.width), digit, INKS[heatStep(value, heat, INKS.length)]);
  }
  return worth === 1 || most === 0 ? "" : `Each digit counts in steps of ${worth}.\n`;
}

/** Shows a first move under each character as an arrow, and returns a line that says so if any is rounded. */
export function drawFlow(canvas: TextCanvas, flow: Flow, map: Terrain, squares: Squares): string {
  const heat = measureHeat(flow, map, squares);
  if (heat === undefined) return "";
  const { across, down } = squares;
  const inkOf = (value: number): string => INKS[heatStep(value, heat, INKS.length)];
  for (const [at, value] of heat.squares.entries()) {
    if (value < Infinity) canvas.tint(at % canvas.width, Math.floor(at / canvas.width), inkOf(value));
  }
  let isExact = true;
  for (const { x, y, dx, dy, value } of sampleFlow(flow, map, Math.ceil(across), down, Infinity)) {
    const glyph = dx === 0 && dy === 0 ? "•" : ARROWS[Math.round((4 * Math.atan2(dy, dx)) / Math.PI) & 7];
    canvas.put(Math.floor(x / across), Math.floor(y / down), glyph, inkOf(value));
    isExact &&= dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy);
  }
  return isExact ? "" : "A leap's arrow is the nearest of eight directions.\n";
}
