import { Problem } from "../page/problem.js";

const MOST_DIGITS = 200;

/** A whole number as people type one: 1,000,000 or 1 000 000, 1e18, 2.5e9, or 10^18. */
export function readBigNumber(typed: string): bigint {
  const text = typed
    .trim()
    .replace(/^−/, "-")
    .replace(/(?<=\d)[,_ ](?=\d{3}(?!\d))/g, "");
  const [, sign, digits, decimals = "", mark, power = "0"] =
    /^([+-]?)(\d+)(?:\.(\d+))?(?:(e\+?|\^)(\d+))?$/i.exec(text) ?? [];
  const isPower = mark === "^";
  if (digits === undefined || decimals.length > (isPower ? 0 : Number(power))) {
    throw new Problem("Use a whole number, such as -40, 1e18 or 2^64.");
  }
  // A wild exponent is refused before it is worked out.
  if (Number(power) <= 4 * MOST_DIGITS && digits.length <= MOST_DIGITS) {
    const size = isPower
      ? BigInt(digits) ** BigInt(power)
      : BigInt(digits + decimals) * 10n ** BigInt(Number(power) - decimals.length);
    if (size < 10n ** BigInt(MOST_DIGITS)) return sign === "-" ? -size : size;
  }
  throw new Problem(`Use at most ${MOST_DIGITS} digits.`);
}

/** The digits, with a long row of zeros as an exponent. */
export function writeBigNumber(value: bigint): string {
  return String(value).replace(/(?<=[1-9])0{7,}$/, (zeros) => `e${zeros.length}`);
}
