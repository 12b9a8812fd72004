import { TurnwiseError } from "./error.js";
import { costError, isCost } from "./limits.js";
import { checkKeys, isRecord } from "./names.js";
import { quote } from "./quote.js";

/**
 * What stands for a cell in rows or text. Values match by their spelling, so 4 and "4" are the same.
 * Where `walls` or `open` is given and the legend names no boolean, `false` counts as 0 and `true` as 1.
 */
export type CellValue = number | string | boolean;

/**
 * What the values of a map mean. With `walls` alone all else is open, and with `open` alone all else is a wall.
 * With both, every value must be listed. With neither, `costs` adds to the default meanings.
 */
export interface Legend {
  /** The values that are walls. A string lists characters. */
  readonly walls?: readonly CellValue[] | string | undefined;
  /** The values that are open, at cost 1 unless `costs` says otherwise. A string lists characters. */
  readonly open?: readonly CellValue[] | string | undefined;
  /** The cost of entering a cell with each value, from 1e-6 to 1e9, or `Infinity` for a wall. */
  readonly costs?: Readonly<Record<string | number, number>> | undefined;
}

/** The cost that a value stands for, or `undefined` where nothing explains it. */
export type Meaning = (value: unknown) => number | undefined;

interface Defaults {
  readonly open: string;
  readonly walls: string;
}

export const MATRIX_DEFAULTS: Defaults = { open: "0", walls: "1" };

/** Checks a legend. `defaults` hold where it lists neither walls nor open values. */
export function readLegend(legend: Legend, defaults: Defaults): Meaning {
  checkKeys(legend, ["walls", "open", "costs"], "the legend");
  const { walls, open, costs = {} } = legend;
  const listed = walls === undefined && open === undefined ? defaults : legend;
  const table = new Map<string, number>();
  const add = (value: string, cost: number, mayReplace: boolean): void => {
    if (!mayReplace && table.has(value) && (table.get(value) === Infinity) !== (cost === Infinity)) {
      throw new TurnwiseError("BAD_OPTION", `The legend makes ${quote(value)} both a wall and open. List it once.`);
    }
    table.set(value, cost);
  };
  for (const value of readValues(listed.walls, "walls")) add(value, Infinity, false);
  for (const value of readValues(listed.open, "open")) add(value, 1, false);
  if (!isRecord(costs)) {
    throw new TurnwiseError("BAD_OPTION", `\`costs\` must be an object such as { 2: 5 }, not ${quote(costs)}.`);
  }
  for (const [value, cost] of Object.entries(costs)) {
    if (!isCost(cost)) throw costError(cost, `the value ${quote(value)}`);
    add(value, cost, listed === defaults);
  }
  // Left to "all else", `false` and `true` would mean the same under a legend of 0 and 1.
  if (listed === legend && !table.has("false") && !table.has("true")) {
    for (const value of [false, true]) {
      const cost = table.get(String(Number(value)));
      if (cost !== undefined) table.set(String(value), cost);
    }
  }
  const otherwise = listed.open === undefined ? 1 : listed.walls === undefined ? Infinity : undefined;
  return (value) => (isCellValue(value) ? (table.get(String(value)) ?? otherwise) : undefined);
}

/** The values that a legend spells out, as opposed to those that it covers as "all else". */
export function namedValues({ walls = [], open = [], costs = {} }: Legend): Set<string> {
  return new Set([...Array.from(walls, String), ...Array.from(open, String), ...Object.keys(costs)]);
}

export function unexplained(value: unknown, place: string): TurnwiseError {
  const advice = isCellValue(value)
    ? "List it in `walls`, `open` or `costs`."
    : "A cell is a number, a string or a boolean.";
  return new TurnwiseError("BAD_MAP", `Nothing explains ${quote(value)} at ${place}. ${advice}`);
}

function isCellValue(value: unknown): value is CellValue {
  return typeof value === "number" ? !Number.isNaN(value) : typeof value === "string" || typeof value === "boolean";
}

function readValues(list: Legend["walls"], name: string): string[] {
  if (list === undefined) return [];
  if (typeof list === "string" || (Array.isArray(list) && list.every(isCellValue))) return Array.from(list, String);
  throw new TurnwiseError("BAD_OPTION", `\`${name}\` must be an array of numbers or strings, not ${quote(list)}.`);
}
