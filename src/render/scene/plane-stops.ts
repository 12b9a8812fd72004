import { bigAbs } from "../../model/bigint.js";
import type { Leg } from "../../plane/plane-route.js";

interface Stop {
  readonly x: bigint;
  readonly y: bigint;
  readonly leap: boolean;
}

/** With no walls to pass over, a move along a row, a column or a diagonal may as well be drawn as a slide. */
function isLeap(dx: bigint, dy: bigint): boolean {
  return dx !== 0n && dy !== 0n && bigAbs(dx) !== bigAbs(dy);
}

/** Where each move ends, or each leg, counted from the start. */
export function stopsOf(legs: readonly Leg[], eachMove: boolean): Stop[] {
  const stops = [];
  let [x, y] = [0n, 0n];
  for (const { dx, dy, times } of legs) {
    const stride = eachMove ? 1n : times;
    for (let done = 0n; done < times; done += stride) {
      x += dx * stride;
      y += dy * stride;
      stops.push({ x, y, leap: isLeap(dx, dy) });
    }
  }
  return stops;
}
