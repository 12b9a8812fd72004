// What an answer says about every cell. Each array goes row by row.
import type { Field, Flow, Grid, Measure } from "turnwise";
import { cellGeometry, firstMoves } from "turnwise/render";

/** A cell's shade: none, that of a cell which a radius closes, or one of the heat's from near to far. */
export const Shade = { None: 0, Margin: 1, Nearest: 2, Furthest: 255 } as const;
/** A cell's arrow: none, or one of this many angles, clockwise from north and counted from 1. */
export const ANGLES: number = 240;

export interface Heat {
  readonly measure: Measure;
  /** `Infinity` out of reach. */
  readonly values: Float64Array;
  readonly most: number;
  readonly count: number;
}

export function heatOf(field: Field | Flow, { width, height }: Grid, measure: Measure): Heat {
  const values = new Float64Array(width * height);
  let [most, count] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    values[at] = field.valueAt(at % width, Math.floor(at / width));
    if (values[at] === Infinity) continue;
    most = Math.max(most, values[at]);
    count++;
  }
  return { measure, values, most, count };
}

export function shadesOf(grid: Grid, inflated: Grid, heat: Heat | undefined): Uint8Array | undefined {
  if (inflated === grid && heat === undefined) return undefined;
  const { width, height } = grid;
  const shades = new Uint8Array(width * height);
  const steps = Shade.Furthest - Shade.Nearest;
  for (let at = 0; at < shades.length; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (heat && heat.values[at] < Infinity)
      shades[at] = Shade.Nearest + Math.round((steps * heat.values[at]) / (heat.most || 1));
    else if (inflated !== grid && inflated.costAt(x, y) > grid.costAt(x, y)) shades[at] = Shade.Margin;
  }
  return shades;
}

/** The way of each cell's first move. One that stays, or takes a link, has none. */
export function arrowsOf(flow: Flow, grid: Grid, { values }: Heat): Uint8Array {
  const { width, layout } = grid;
  const arrows = new Uint8Array(values.length);
  const firstMoveAt = firstMoves(grid, flow);
  for (let at = 0; at < values.length; at++) {
    if (values[at] === Infinity) continue;
    const cell = { x: at % width, y: Math.floor(at / width) };
    const next = firstMoveAt(cell);
    if (next === null || next.takesLink) continue;
    const [from, to] = [cellGeometry(layout).centreOf(cell), cellGeometry(layout).centreOf(next)];
    const share = Math.atan2(to.x - from.x, from.y - to.y) / (2 * Math.PI);
    arrows[at] = 1 + ((Math.round(share * ANGLES) + ANGLES) % ANGLES);
  }
  return arrows;
}
