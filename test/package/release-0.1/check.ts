import { TurnwiseError } from "turnwise";

/** Throws unless `actual` holds all that `expected` does. An object may have more keys, and a number may be rounded. */
export function check(actual: unknown, expected: unknown): void {
  if (!matches(actual, expected)) throw new Error(`Expected ${spelt(expected)}, not ${spelt(actual)}.`);
}

export function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error(`Expected a value, not ${value}.`);
  return value;
}

export const at = (x: number, y: number) => ({ x, y });

function matches(actual: unknown, expected: unknown): boolean {
  if (actual === expected) return true;
  if (typeof actual === "number" && typeof expected === "number") return Math.abs(actual - expected) < 1e-9;
  if (typeof actual !== "object" || typeof expected !== "object" || actual === null || expected === null) return false;
  if (Array.isArray(expected) && !(Array.isArray(actual) && actual.length === expected.length)) return false;
  return Object.entries(expected).every(([key, value]) => matches(Reflect.get(actual, key), value));
}

function spelt(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" || part === Infinity ? String(part) : part));
}

/** The `code` of the `TurnwiseError` that a call throws. */
export function codeOf(call: () => unknown): unknown {
  try {
    call();
  } catch (error) {
    return error instanceof TurnwiseError ? error.code : error;
  }
  return "no error";
}
