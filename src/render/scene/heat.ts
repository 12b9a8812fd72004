import type { Size } from "../../model/point.js";
import type { Field } from "../../search/reach.js";

/** A field or a flow. */
export type Values = Pick<Field, "valueAt">;

/** How a picture divides a map: into `columns` × `rows` squares, each of `across` × `down` cells. */
export interface Squares {
  readonly columns: number;
  readonly rows: number;
  readonly across: number;
  readonly down: number;
}

/** The least value in each square, and the extremes of all cells. */
export interface Heat {
  readonly squares: Float64Array;
  readonly least: number;
  readonly most: number;
  /** The cells that have a value. */
  readonly count: number;
}

/** Gives `undefined` where no cell has a value. */
export function measureHeat(values: Values, map: Size, { columns, rows, across, down }: Squares): Heat | undefined {
  const squares = new Float64Array(columns * rows).fill(Infinity);
  let [least, most, count] = [Infinity, -Infinity, 0];
  for (let y = 0; y < map.height; y++) {
    const first = Math.floor(y / down) * columns;
    for (let x = 0; x < map.width; x++) {
      const value = values.valueAt(x, y);
      if (value === Infinity) continue;
      const square = first + Math.floor(x / across);
      if (value < squares[square]) squares[square] = value;
      if (value < least) least = value;
      if (value > most) most = value;
      count++;
    }
  }
  return count > 0 ? { squares, least, most, count } : undefined;
}

/** A value's place among `steps` colours, which run from the least value to the greatest. */
export function heatStep(value: number, { least, most }: Pick<Heat, "least" | "most">, steps: number): number {
  return Math.min(steps - 1, Math.floor((steps * (value - least)) / (most - least || 1)));
}
