import type { CellValue } from "turnwise";
import type { MapOptions } from "turnwise/formats";
import { Problem } from "../page/problem.js";

const LONGEST_RANGE = 100_000;

/** How to read a file, as typed. */
export interface Reading {
  readonly wallsLayer: string;
  readonly walls: string;
  readonly open: string;
  readonly costs: string;
  readonly header: boolean | undefined;
  readonly empty: "wall" | "open" | undefined;
}

export const BY_CONTENT: Reading = {
  wallsLayer: "",
  walls: "",
  open: "",
  costs: "",
  header: undefined,
  empty: undefined,
};

export function mapOptionsOf({ wallsLayer, walls, open, costs, header, empty }: Reading): MapOptions {
  const unlessBlank = <Value>(text: string, read: (items: string[]) => Value): Value | undefined => {
    const items = text.split(/[\s,]+/).filter((item) => item !== "");
    return items.length === 0 ? undefined : read(items);
  };
  return {
    wallsLayer: wallsLayer === "" ? undefined : wallsLayer,
    walls: unlessBlank(walls, (items) => items.flatMap(valuesOf)),
    open: unlessBlank(open, (items) => items.flatMap(valuesOf)),
    costs: unlessBlank(costs, (items) => Object.fromEntries(items.flatMap(costsOf))),
    header,
    empty,
  };
}

/** A number, a range such as "54-83", or characters. */
function valuesOf(item: string): CellValue[] {
  if (/^-?\d+(\.\d+)?$/.test(item)) return [Number(item)];
  const range = /^(-?\d+)-(-?\d+)$/.exec(item);
  if (range === null) return [item];
  const [first, length] = [Number(range[1]), Number(range[2]) - Number(range[1]) + 1];
  if (length < 1 || length > LONGEST_RANGE) throw new Problem(`${item} must rise, by at most ${LONGEST_RANGE}.`);
  return Array.from({ length }, (_, i) => first + i);
}

function costsOf(item: string): [CellValue, number][] {
  const [, values, cost] = /^(.+)=(.+)$/.exec(item) ?? [];
  if (Number.isNaN(Number(cost))) throw new Problem(`“Costs” can't hold ${item}. Give pairs such as 2=5, 10-19=0.5.`);
  return valuesOf(values).map((value) => [value, Number(cost)]);
}
