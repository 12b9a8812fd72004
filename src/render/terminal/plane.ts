import { bigMax, bigMin } from "../../model/bigint.js";
import type { Leg } from "../../plane/plane-route.js";
import { stopsOf } from "../scene/plane-stops.js";
import { INK, type Screen, TextCanvas } from "./text-canvas.js";

const MOST_STOPS = 35n;
const MOST_CELLS = 32;

/** The board around a route, with its stops numbered. A long route is scaled down, and shows the ends of its legs. */
export function drawPlane(legs: readonly Leg[], screen: Screen): string {
  const eachMove = legs.reduce((sum, { times }) => sum + times, 0n) <= MOST_STOPS;
  const stops = [{ x: 0n, y: 0n }, ...stopsOf(legs, eachMove)];
  const room = BigInt(Math.max(4, Math.min(MOST_CELLS, (screen.columns >> 1) - 2, screen.rows - 2)));
  const [xs, ys] = [fromZero(stops.map(({ x }) => x)), fromZero(stops.map(({ y }) => y))];
  const scale = [...xs, ...ys].reduce(bigMax) / room + 1n;
  const [columns, rows] = [xs, ys].map((values) => values.map((value) => Number(value / scale) + 1));

  const canvas = new TextCanvas(2 * (Math.max(...columns) + 2), Math.max(...rows) + 2);
  for (let y = 0; y < canvas.height; y++) for (let x = 0; x < canvas.width; x += 2) canvas.put(x, y, "·", INK.floor);
  const last = stops.length - 1;
  for (let i = 1; i <= last; i++) {
    const [dx, dy] = [columns[i] - columns[i - 1], rows[i] - rows[i - 1]];
    const glyph = dx === 0 ? "│" : dy === 0 ? "─" : dx === dy ? "╲" : dx === -dy ? "╱" : eachMove ? "" : "•";
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; glyph !== "" && step < steps; step++) {
      const [x, y] = [columns[i - 1] + (dx * step) / steps, rows[i - 1] + (dy * step) / steps];
      canvas.put(2 * Math.round(x), Math.round(y), glyph, INK.route);
    }
  }
  for (let i = 1; i < last; i++) canvas.put(2 * columns[i], rows[i], eachMove ? i.toString(36) : "o", INK.route);
  canvas.put(2 * columns[last], rows[last], "G", INK.goal);
  canvas.put(2 * columns[0], rows[0], "S", INK.start);
  return canvas.toText(screen.colour) + (scale > 1n ? `Scaled down: a dot is ${scale} × ${scale} cells.\n` : "");
}

function fromZero(values: readonly bigint[]): bigint[] {
  const least = values.reduce(bigMin);
  return values.map((value) => value - least);
}
