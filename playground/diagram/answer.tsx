import type { JSX } from "preact";
import { shown, shownTime } from "../page/numbers.js";
import { Figures } from "../page/results.js";
import { linkNamesOf } from "./state.js";
import { type Answered, select } from "./store.js";
import { revealSelected } from "./view.js";

const MOST_NAMED = 3;

export function Answer({ answer }: { readonly answer: Answered }): JSX.Element {
  const lines = answer.lines.filter((line) => line !== null);
  const total = (measure: "turns" | "distance"): string => shown(lines.reduce((sum, line) => sum + line[measure], 0));
  const figures = { Lines: shown(lines.length), Turns: total("turns"), Distance: total("distance") };
  return (
    <>
      <Figures of={{ ...figures, Time: shownTime(answer.ms) }} />
      <Blocked answer={answer} />
    </>
  );
}

/** Names the links whose every way crosses a box, each on a button that selects it. */
function Blocked({ answer: { state, lines } }: { readonly answer: Answered }): JSX.Element | null {
  const blocked = lines.flatMap((line, index) => (line === null || line.blocked ? index : []));
  if (blocked.length === 0) return null;
  const names = linkNamesOf(state);
  const show = (index: number): void => {
    select(index);
    revealSelected();
  };
  return (
    <p class="verdict blocked-links">
      {state.fallback ? "No clear way for" : "No line for"}{" "}
      {blocked.slice(0, MOST_NAMED).map((index) => (
        <button key={index} type="button" onClick={() => show(index)}>
          {names[index]}
        </button>
      ))}
      {blocked.length > MOST_NAMED && ` and ${shown(blocked.length - MOST_NAMED)} more`}{" "}
      <span class="hint">
        Every way crosses a box. Move one, or choose “best side”
        {state.fallback ? "." : ", or tick “Cross boxes where no way is clear”."}
      </span>
    </p>
  );
}
