import type { Point, Size } from "../../model/point.js";
import type { Values } from "../../render/scene/heat.js";
import type { Terminal } from "../io/terminal.js";

/** Writes a JSON array with an item for each cell that has a value. */
export function writeCells(
  values: Values,
  { width, height }: Size,
  itemOf: (cell: Point, value: number) => object,
  terminal: Terminal,
): void {
  let count = 0;
  // Written a row at a time, since the whole may be longer than a string can be.
  for (let y = 0; y < height; y++) {
    let json = "";
    for (let x = 0; x < width; x++) {
      const value = values.valueAt(x, y);
      if (value < Infinity) json += (count++ === 0 ? "[" : ",") + JSON.stringify(itemOf({ x, y }, value));
    }
    if (json !== "") terminal.write(json);
  }
  terminal.write(count === 0 ? "[]\n" : "]\n");
}

/** The number of cells that have a value, and the extremes of those values. */
export function tally(values: Values, { width, height }: Size): { count: number; least: number; most: number } {
  let [count, least, most] = [0, Infinity, -Infinity];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = values.valueAt(x, y);
      if (value === Infinity) continue;
      count++;
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
  }
  return { count, least, most };
}
