import { type ErrorCode, TurnwiseError } from "./error.js";
import { quote, quoteAll } from "./quote.js";

/** The end of a message about a wrong name: the likely meaning, then all the right names. */
export function suggest(given: unknown, names: readonly string[]): string {
  const meant = likelyName(given, names);
  return `${meant === undefined ? "" : `Did you mean ${quote(meant)}? `}Use one of ${quoteAll(names)}.`;
}

/** The name of which this looks like a misspelling, if any. */
export function likelyName(given: unknown, names: readonly string[]): string | undefined {
  if (typeof given !== "string" || given.length >= 40) return undefined;
  let closest: string | undefined;
  let fewest = Math.min(3, given.length / 2);
  for (const name of names) {
    const edits = editDistance(given.toLowerCase(), name.toLowerCase());
    if (edits < fewest) [closest, fewest] = [name, edits];
  }
  return closest;
}

/** The value if it is one of the names. Otherwise it throws, with the name that was likely meant. */
export function readName<Name extends string>(
  value: unknown,
  names: readonly Name[],
  what: string,
  code: ErrorCode = "BAD_OPTION",
): Name {
  if (names.includes(value as Name)) return value as Name;
  throw new TurnwiseError(code, `${what} can't be ${quote(value)}. ${suggest(value, names)}`);
}

/** Whether a value holds its content in properties, as an array, a Map or a function doesn't. */
export function isRecord(value: unknown): value is object {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/**
 * Refuses anything but an object whose keys are all known, so that a misspelt one is never ignored.
 * Where `hint` has advice for an unknown key, that replaces the suggestion of a known one.
 */
export function checkKeys(
  value: unknown,
  keys: readonly string[],
  what: string,
  code: ErrorCode = "BAD_OPTION",
  hint?: (key: string) => string | undefined,
): void {
  if (!isRecord(value)) {
    throw new TurnwiseError(code, `Expected an object for ${what}, not ${quote(value)}.`);
  }
  for (const key in value) {
    if (keys.includes(key)) continue;
    throw new TurnwiseError(code, `Unknown ${quote(key)} in ${what}. ${hint?.(key) ?? suggest(key, keys)}`);
  }
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      next[j] = Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
    }
    row = next;
  }
  return row[b.length];
}
