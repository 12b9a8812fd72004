// An answer in figures and words, for the page and for an exported picture.
import { shown, shownTime } from "../page/numbers.js";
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
