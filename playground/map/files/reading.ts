import type { CellValue } from "turnwise";
import type { MapOptions } from "turnwise/formats";
import { Problem } from "../../page/problem.js";

const LONGEST_RANGE = 100_000;
const NUMBER = /^-?\d+(\.\d+)?$/;
/** What joins the ends of a range. A hyphen with a space only before it is a minus sign. */
const THROUGH = /(?<=\d)(?:\s*(?:[‐-―]|\.{2,3}|…)\s*|\s+to\s+|[-−]\s*|\s+[-−]\s+)(?=[-−]?\d)/g;

/** The characters that part the items of a list, by the words that stand for them there. */
export const SEPARATORS: ReadonlyMap<string, string> = new Map([
  ["space", " "],
  ["comma", ","],
]);

/** How to read a file, as typed. */
export interface Reading {
  readonly walls: string;
  readonly open: string;
  readonly costs: string;
  /** Whether the values that are typed add to those that the format has by default. */
  readonly keepsUsual: boolean;
  readonly valuesAsCosts: boolean;
  readonly header?: boolean | undefined;
  readonly wallsLayers: string;
  readonly level: string;
  readonly empty?: "wall" | "open" | undefined;
  readonly unknown?: "wall" | "open" | undefined;
}

export const BY_CONTENT: Reading = {
  walls: "",
  open: "",
  costs: "",
  keepsUsual: true,
  valuesAsCosts: false,
  wallsLayers: "",
  level: "",
};

export function isByContent(reading: Reading): boolean {
  return Object.entries(reading).every(([key, value]) => value === BY_CONTENT[key as keyof Reading]);
}

export function mapOptionsOf(reading: Reading): MapOptions {
  const { walls, open, costs, valuesAsCosts, header, wallsLayers, level, empty, unknown } = reading;
  // A name with a comma in it goes in quotes.
  const layers = Array.from(wallsLayers.matchAll(/"([^"]*)"|[^,"\s][^,]*/g), ([bare, quoted]) => quoted ?? bare.trim());
  const pairs = itemsOf(costs.replace(/(?<=[^\s,])\s*=\s*(?=[\d.])/g, "="), "Costs").flatMap(costsOf);
  return {
    walls: listOf(walls, "Wall values"),
    open: listOf(open, "Open values"),
    costs: pairs.length === 0 ? undefined : Object.fromEntries(pairs),
    valuesAsCosts: valuesAsCosts || undefined,
    header,
    wallsLayers: layers.length === 0 ? undefined : layers,
    empty,
    level: level.trim() || undefined,
    unknown,
  };
}

function listOf(text: string, label: string): CellValue[] | undefined {
  const values = itemsOf(text, label).flatMap(valuesOf);
  return values.length === 0 ? undefined : values;
}

/** Each range comes as one item, with a plain hyphen. */
function itemsOf(text: string, label: string): string[] {
  const [either, low, high] = /(?<![\d.\-−])(\d+)\s+[-−](\d+)/.exec(text) ?? [];
  if (Number(low) < Number(high)) {
    throw new Problem(
      `In “${label}”, ${either} may be a range or two values. Write ${low}-${high}, or ${low}, -${high}.`,
    );
  }
  const plain = text.replace(THROUGH, "-").replace(/−(?=\d)/g, "-");
  return plain.split(/[\s,]+|(?<=\d);/).filter((item) => item !== "");
}

/** A number, a range such as "54-83", or characters. */
function valuesOf(item: string): CellValue[] {
  if (NUMBER.test(item)) return [Number(item)];
  const range = /^(-?\d+)-(-?\d+)$/.exec(item);
  if (range === null && /\d[-‐-―]/.test(item))
    throw new Problem(`${item} is no range. Give two whole numbers, as in 54-83.`);
  if (range === null) return [SEPARATORS.get(item) ?? item];
  const [first, length] = [Number(range[1]), Number(range[2]) - Number(range[1]) + 1];
  if (length < 1 || length > LONGEST_RANGE) throw new Problem(`${item} must rise, by at most ${LONGEST_RANGE}.`);
  return Array.from({ length }, (_, i) => first + i);
}

function costsOf(item: string): [CellValue, number][] {
  const [, values, cost] = /^(.+)=(.+)$/.exec(item) ?? [];
  if (Number.isNaN(Number(cost))) throw new Problem(`“Costs” can't hold ${item}. Give pairs such as 2=5, 10-19=0.5.`);
  if (!(Number(cost) >= 1e-6 && (Number(cost) <= 1e9 || Number(cost) === Infinity))) {
    throw new Problem(`“Costs” can't hold ${item}. A cost is from 0.000001 to 1,000,000,000.`);
  }
  return valuesOf(values).map((value) => [value, Number(cost)]);
}
