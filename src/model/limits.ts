import { refusal, TurnwiseError } from "./error.js";
import { quote } from "./quote.js";

export const MAX_CELLS: number = 2 ** 28;
export const MIN_COST = 1e-6;
export const MAX_COST = 1e9;
/** Costs within one part in 10^9 are equal. */
export const COST_TOLERANCE: number = 1e-9;
/** Two sums of the same few costs differ by no more than this share. */
export const STEP_ROUNDING: number = 2 ** -50;
/** The same for whole routes. It is far inside the tolerance, so that such errors can't add up to it. */
export const ROUTE_ROUNDING: number = 1e-13;
/** A cost improves on another only if it is less than this share of it. */
export const IMPROVES: number = 1 - STEP_ROUNDING;
/** Keys within this factor of each other differ by rounding alone. */
export const TIE: number = 1 + ROUTE_ROUNDING;
export const MAX_LINKS: number = 2 ** 20;
/** With eight different tolls on each, their values just fit in a `Map`. */
export const MAX_TOLLED_CELLS: number = 2 ** 21;
export const MAX_VECTORS: number = 1024;
export const MAX_SCRATCH_BYTES: number = 2 ** 31;
export const MAX_FILE_BYTES: number = 2 ** 28;

/** Cheap enough to call on a header, before anything is allocated. */
export function checkGridSize(width: number, height: number): void {
  if (!(Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0)) {
    const size = `${quote(width)} × ${quote(height)}`;
    throw new TurnwiseError("BAD_MAP", `A grid can't be ${size}. Its width and height are whole numbers from 1.`);
  }
  if (width * height > MAX_CELLS) {
    throw new TurnwiseError("TOO_LARGE", `A grid of ${width} × ${height} is past the limit of 2^28 cells.`);
  }
}

export function isCost(cost: unknown): cost is number {
  return typeof cost === "number" && ((cost >= MIN_COST && cost <= MAX_COST) || cost === Infinity);
}

/** The error for a value that `isCost` refuses. A positive number is a cost, but one past the limits. */
export function costError(cost: unknown, owner: string): TurnwiseError {
  const code = typeof cost === "number" && cost > 0 ? "TOO_LARGE" : "BAD_MAP";
  return refusal(code, `The cost of ${owner}`, cost, "a number from 1e-6 to 1e9, or Infinity for a wall");
}

/** Call before allocating, with all the bytes that the search will then hold, its result included. */
export function checkScratch(bytes: number): void {
  if (bytes > MAX_SCRATCH_BYTES) {
    throw new TurnwiseError("TOO_LARGE", "This search needs more scratch space than the limit of 2 GiB.");
  }
}

/** A failed allocation as `TOO_LARGE`, and any other error unchanged. */
export function asTooLarge(error: unknown): unknown {
  if (!(error instanceof RangeError) || /stack/i.test(error.message)) return error;
  return new TurnwiseError("TOO_LARGE", `There is not enough free memory for this call (${error.message}).`);
}

/** Runs code that allocates, and calls none of the user's. */
export function withinMemory<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw asTooLarge(error);
  }
}

/** A new typed array, outside a search. */
export function allocate<List>(List: new (length: number) => List, length: number): List {
  return withinMemory(() => new List(length));
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new TurnwiseError("TOO_LARGE", "The data is past the limit of 256 MiB.");
}
