import type { Point, Size } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { splitLines } from "../../model/rows.js";
import { badMap } from "../map.js";

/** One row of a MovingAI scenario file. */
export interface Scenario {
  readonly line: number;
  readonly map: string;
  /** The size of the map that the row was made for. */
  readonly size: Size;
  readonly from: Point;
  readonly to: Point;
  /** The shortest 8-way distance, or 0 where there is no route. */
  readonly distance: number;
}

export function readScenarios(text: string): Scenario[] {
  const scenarios: Scenario[] = [];
  for (const [index, row] of splitLines(text).entries()) {
    const fields = row.trim().split(/\s+/);
    if (fields[0] === "" || (scenarios.length === 0 && fields[0].toLowerCase() === "version")) continue;
    // A map's name may hold spaces, so the numbers are counted from the end.
    const numbers = fields.slice(-7).map((field) => Number(field.replace(",", ".")));
    const [width, height, fromX, fromY, toX, toY, distance] = numbers;
    if (fields.length < 9 || !numbers.slice(0, 6).every(Number.isInteger) || !(distance >= 0)) {
      const columns = "bucket, map, width, height, start x, start y, goal x, goal y and distance";
      throw badMap(`Line ${index + 1} is ${quote(row)}. Expected the columns ${columns}.`);
    }
    const map = fields.slice(1, -7).join(" ");
    const [from, to] = [
      { x: fromX, y: fromY },
      { x: toX, y: toY },
    ];
    scenarios.push({ line: index + 1, map, size: { width, height }, from, to, distance });
  }
  if (scenarios.length === 0) throw badMap("The file holds no scenarios.");
  return scenarios;
}
