import { TurnwiseError } from "../../model/error.js";

/** With their paths, this many stops take about 2 GiB. */
const MAX_TOTAL_TICKS = 25_000_000;

export function checkTotal(ticks: number): void {
  if (ticks <= MAX_TOTAL_TICKS) return;
  throw new TurnwiseError(
    "TOO_LARGE",
    "The routes of this plan would take more than the limit of 25 million ticks in all.",
  );
}
