// An answer in figures and words, for the page and for an exported picture.
import { shown, shownTime } from "../page/numbers.js";
import { longestOf } from "./crowd.js";
import type { MapAnswer } from "./solve.js";

/** Of one of an answer's searches, by name. */
export function figuresOf({ view, searches, heat }: MapAnswer, index: number): Record<string, string> {
  const { trace, ms } = searches[index];
  const figure = (value: number | undefined): string => (value === undefined ? "–" : shown(value));
  const Time = shownTime(ms);
  if (heat && !trace) return { [view === "reach" ? "Cells in reach" : "Cells with a route"]: shown(heat.count), Time };
  return {
    Turns: figure(trace?.turns),
    Moves: figure(trace?.moves),
    Cost: figure(trace?.cost),
    Distance: figure(trace?.distance),
    ...(trace?.smoothed && { Smoothed: shown(trace.smoothed.distance) }),
    Time,
  };
}

export function noteOnCrowd({ walks = [] }: MapAnswer): string | undefined {
  if (walks.length === 0) return undefined;
  const [count, moves] = [walks.filter(Boolean).length, longestOf(walks)];
  const units = `${shown(count)} of ${shown(walks.length)} ${walks.length === 1 ? "unit" : "units"}`;
  const when = count === 0 ? "" : `, within ${shown(moves)} ${moves === 1 ? "move" : "moves"}`;
  return `${units} ${count === 1 ? "arrives" : "arrive"}${when}.`;
}
