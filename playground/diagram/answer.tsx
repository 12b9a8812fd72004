import type { ComponentChildren, JSX } from "preact";
import { shown, shownTime } from "../page/numbers.js";
import { Figures } from "../page/results.js";
import { linkNamesOf } from "./state.js";
import { type Answered, select } from "./store.js";
import { revealSelected } from "./view.js";

const MOST_NAMED = 3;

export function Answer({ answer }: { readonly answer: Answered }): JSX.Element {
  const { state, crossings } = answer;
  const names = linkNamesOf(state);
  const blocked = answer.lines.flatMap((line, link) =>
    line === null || line.blocked ? { link, name: names[link] } : [],
  );
  const crossing = crossings.map(({ link, box }) => ({ link, name: `${names[link]}, through ${box}` }));
  const lines = answer.lines.filter((line) => line !== null);
  const total = (measure: "turns" | "distance"): string => shown(lines.reduce((sum, line) => sum + line[measure], 0));
  const figures = { Lines: shown(lines.length), Turns: total("turns"), Distance: total("distance") };
  return (
    <>
      <Figures of={{ ...figures, Time: shownTime(answer.ms) }} />
      <Faulty heading={state.fallback ? "No clear way for" : "No line for"} links={blocked}>
        Every way crosses a box. Move one, or choose “best side”
        {state.fallback ? "." : ", or tick “Cross boxes where no way is clear”."}
      </Faulty>
      <Faulty heading="Across a box:" links={crossing}>
        A bend or an end lies in that box. Move one of them, or make the box a group.
      </Faulty>
    </>
  );
}

interface FaultyProps {
  readonly heading: string;
  readonly links: readonly { readonly link: number; readonly name: string }[];
  /** The advice. */
  readonly children: ComponentChildren;
}

/** Names some links, each on a button that selects it. */
function Faulty({ heading, links, children }: FaultyProps): JSX.Element | null {
  if (links.length === 0) return null;
  const show = (index: number): void => {
    select(index);
    revealSelected();
  };
  return (
    <p class="verdict blocked-links">
      {heading}{" "}
      {links.slice(0, MOST_NAMED).map(({ link, name }) => (
        <button key={link} type="button" onClick={() => show(link)}>
          {name}
        </button>
      ))}
      {links.length > MOST_NAMED && ` and ${shown(links.length - MOST_NAMED)} more`}{" "}
      <span class="hint">{children}</span>
    </p>
  );
}
