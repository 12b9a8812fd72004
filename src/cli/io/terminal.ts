import { printable } from "../../model/quote.js";
import type { Screen } from "../../render/terminal/text-canvas.js";

/** All that a command knows of the process that runs it. */
export interface Terminal {
  screen(): Screen;
  /** Whether a person is watching standard error. */
  isWatched(): boolean;
  readInput(): Uint8Array;
  write(text: string): void;
  writeError(text: string): void;
}

export const ANSWERED = 0;
export const NO_ROUTE = 1;
export const BAD_INPUT = 2;

export type Status = typeof ANSWERED | typeof NO_ROUTE | typeof BAD_INPUT;

/** Writes to standard error. A message may hold a file's name or an argument, so it is made printable. */
export function complain(terminal: Terminal, text: string): void {
  terminal.writeError(text.split("\n").map(printable).join("\n"));
}

/** A number with its noun, such as "1 turn" or "2.414 cells". */
export function counted(amount: number | bigint, noun: string): string {
  return `${rounded(amount)} ${noun}${Number(amount) === 1 ? "" : "s"}`;
}

/** To three decimals, or below 1 to three digits. */
export function rounded(amount: number | bigint): string {
  if (typeof amount === "bigint") return String(amount);
  return String(Number(Math.abs(amount) < 1 ? amount.toPrecision(3) : amount.toFixed(3)));
}

export function placeName({ x, y }: { readonly x: number | bigint; readonly y: number | bigint }): string {
  return `(${rounded(x)}, ${rounded(y)})`;
}

export function shiftName(dx: number | bigint, dy: number | bigint): string {
  return `(${dx > 0 ? "+" : ""}${dx}, ${dy > 0 ? "+" : ""}${dy})`;
}

/** The library's messages name options in backticks, and here each is a flag. Quoted text is the user's, and stays. */
export function withFlags(message: string): string {
  return message.replace(/"(?:[^"\\]|\\.)*"|`(\w+)(?:\[\d+\])?`/g, (whole, option?: string) =>
    option === undefined ? whole : flagOf(option),
  );
}

/** A list of layers is given by repeating the flag for one. */
function flagOf(option: string): string {
  const name = option === "wallsLayers" ? "wallsLayer" : option;
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** A long list with its middle left out. */
export function abridge<Item>(items: readonly Item[], most: number, name: (item: Item) => string): string[] {
  if (items.length <= most) return items.map(name);
  const kept = most / 2 - 1;
  return [...items.slice(0, kept).map(name), `… ${items.length - 2 * kept} more …`, ...items.slice(-kept).map(name)];
}
