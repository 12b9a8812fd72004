// For the public calls after whose last parameter a caller may well put a callback or options, which would be lost.
// Such a call gathers further arguments in a rest parameter, which an overload keeps out of its declaration.
import { TurnwiseError } from "./error.js";
import { quote } from "./quote.js";

/** `usage` is the right call, as in "costAt(x, y)". An `undefined` loses nothing, so it passes. */
export function refuseExtra(extra: readonly unknown[], usage: string): void {
  for (const value of extra) {
    if (value !== undefined) throw new TurnwiseError("BAD_OPTION", `Unknown argument ${quote(value)}. Use ${usage}.`);
  }
}

/** For a call of one item, which may be given to `map` or `forEach`. They add an index, or a key and the collection. */
export function refuseExtraToItem(item: unknown, extra: readonly unknown[], usage: string): void {
  if (!isItemOfList(item, extra)) refuseExtra(extra, usage);
}

/** Whether these are the arguments that `map` or `forEach` gives after an item. */
export function isItemOfList(item: unknown, extra: readonly unknown[]): boolean {
  const [key, collection] = extra as [string | number, Record<string, unknown>?];
  return typeof key === "number" || Boolean(collection?.forEach) || collection?.[key] === item;
}
