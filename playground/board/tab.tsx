import type { JSX } from "preact";
import { CodePanel } from "../page/code-panel.js";
import { type Choices, Section, Select } from "../page/controls.js";
import { shown, shownTime } from "../page/numbers.js";
import { Figures, HeatLegend, Results } from "../page/results.js";
import { Workbench } from "../page/workbench.js";
import { BoardStage } from "./board-stage.js";
import { codeOf } from "./code.js";
import { EndFields } from "./ends.js";
import type { Moves } from "./piece.js";
import { PiecePanel } from "./piece-panel.js";
import { letterOf } from "./sketch.js";
import type { BoardAnswer } from "./solve.js";
import { moved } from "./state.js";
import { history, search } from "./store.js";
import { NO_WAY, shiftText } from "./wording.js";

const RADII: Choices<number> = [5, 10, 15, 25, 50].map((radius) => [radius, `${2 * radius + 1} × ${2 * radius + 1}`]);
const FAR = { x: 10n ** 18n, y: -(3n * 10n ** 17n) - 7n };

export function BoardTab({ onTry }: { readonly onTry: (moves: Moves) => void }): JSX.Element {
  const { state } = history;
  const { start, radius } = state;
  const { answer } = search;
  return (
    <Workbench
      search={search}
      panel={
        <>
          <PiecePanel onTry={onTry} />
          <Section title="Board">
            <Select label="Show" value={radius} choices={RADII} onChange={(radius) => history.change({ radius })} />
            <button type="button" onClick={() => history.change({ target: moved(start, FAR) })}>
              Go far
            </button>
          </Section>
        </>
      }
      code={<CodePanel code={codeOf(state)} />}
      help={
        <>
          The board has no walls and no edge, and y runs down. The pattern lies around the start. Click a cell to make
          it the target, or type any whole numbers, such as 10^30. Scroll or pinch to zoom.{" "}
          <span class="keys">On the pattern, the arrow keys move the target.</span>
        </>
      }
    >
      <div class="toolbar">
        <div class="settings ends">
          <EndFields />
        </div>
      </div>
      <BoardStage />
      <Results search={search}>{answer && <Answer answer={answer} />}</Results>
    </Workbench>
  );
}

function Answer({ answer: { route, pattern, ms } }: { readonly answer: BoardAnswer }): JSX.Element {
  return (
    <>
      <Figures of={{ Moves: route ? shown(route.moves) : "–", Time: shownTime(ms) }} />
      {route === null && <p class="verdict">{NO_WAY}</p>}
      <ul class="legs" aria-label="Moves to make, in any order">
        {route?.legs.map((leg, i) => (
          <li key={i}>
            <i>{letterOf(i)}</i>
            <b>{shown(leg.times)}</b> × {shiftText(leg)}
          </li>
        ))}
      </ul>
      <HeatLegend most={Math.max(...pattern)} caption="moves" />
    </>
  );
}
