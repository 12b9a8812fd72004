const FRACTION = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
const AMOUNT = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** A number for people: in groups of three, and with few decimals. */
export function shown(value: number | bigint): string {
  return (value > -1 && value < 1 ? FRACTION : AMOUNT).format(value);
}

export function shownTime(ms: number): string {
  if (ms < 0.01) return "< 0.01 ms";
  return ms < 1000 ? `${shown(Number(ms.toPrecision(2)))} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
