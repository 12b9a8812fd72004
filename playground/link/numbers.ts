// Every version reads its numbers through these, so their meaning may never change.
import * as v from "valibot";

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(between(least, most), v.integer());
}

/** JSON has no infinity. */
export function orInfinity(finite: v.GenericSchema<number>): v.GenericSchema<number | string, number> {
  return v.union([finite, v.pipe(v.literal("Infinity"), v.transform(Number))]);
}

/** JSON's numbers are exact only up to 2^53. */
export const BigNumber: v.GenericSchema<string, bigint> = v.pipe(
  v.string(),
  v.regex(/^-?\d{1,300}$/),
  v.transform((digits) => BigInt(digits)),
);
