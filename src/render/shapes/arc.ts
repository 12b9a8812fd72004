import type { Line } from "./picture.js";

/**
 * Adds the inner points of a parabola from the line's end. It bows upward, as a jump does, or else to the right.
 * It rises no more than `highest`, which keeps a leap along the map's edge inside the picture.
 * `steps` is the number of its pieces, by default enough to look smooth.
 */
export function bend(line: number[], [toX, toY]: Line, width: number, highest: number, steps?: number): void {
  const [x, y] = line.slice(-2);
  const [dx, dy] = [toX - x, toY - y];
  const length = Math.hypot(dx, dy);
  if (length < 3 * width) return;
  const side = (Math.sign(dx) || Math.sign(dy)) * Math.min(0.7, (4 * highest) / length);
  const pieces = steps ?? Math.min(32, Math.ceil(2 * Math.sqrt(length)));
  for (let step = 1; step < pieces; step++) {
    const along = step / pieces;
    const lift = side * along * (1 - along);
    line.push(x + dx * along + dy * lift, y + dy * along - dx * lift);
  }
}
