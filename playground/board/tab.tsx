import type { JSX } from "preact";
import type { Point } from "turnwise";
import { CodePanel } from "../page/code-panel.js";
import { type Choices, Section, Select } from "../page/controls.js";
import { takeArrow } from "../page/keys.js";
import { shown, shownTime } from "../page/numbers.js";
import { Figures, HeatLegend, Results } from "../page/results.js";
import { palette } from "../page/theme.js";
import { Workbench } from "../page/workbench.js";
import { codeOf } from "./code.js";
import { EndFields } from "./ends.js";
import { Pattern, SIDE } from "./pattern.js";
import type { Moves } from "./piece.js";
import { PiecePanel } from "./piece-panel.js";
import { letterOf } from "./sketch.js";
import type { BoardAnswer } from "./solve.js";
import type { BigPoint } from "./state.js";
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
          it the target, or type any whole numbers, such as 10^30.{" "}
          <span class="keys">On the pattern, the arrow keys move the target.</span>
        </>
      }
    >
      <div class="toolbar">
        <div class="settings ends">
          <EndFields />
        </div>
      </div>
      <div class="stage">
        <div
          class="surface pattern"
          role="application"
          aria-label="Pattern of distances"
          aria-describedby="help"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard.
          tabIndex={0}
          onKeyDown={nudgeTarget}
        >
          {answer && (
            <Pattern
              answer={answer}
              palette={palette.value}
              opacity={search.isSlow ? 0.3 : 1}
              onClick={(event) => aimAt(event, event.currentTarget, answer.state.radius)}
            />
          )}
        </div>
      </div>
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

function moved(point: BigPoint, by: BigPoint | Point): BigPoint {
  return { x: point.x + BigInt(by.x), y: point.y + BigInt(by.y) };
}

function aimAt({ clientX, clientY, target }: MouseEvent, pattern: SVGSVGElement, radius: number): void {
  if ((target as Element).closest(".sketch")) return;
  const point = new DOMPoint(clientX, clientY).matrixTransform(pattern.getScreenCTM()?.inverse());
  const [x, y] = [point.x, point.y].map((place) => Math.floor((place / SIDE) * (2 * radius + 1)) - radius);
  if (Math.max(Math.abs(x), Math.abs(y)) <= radius) history.change({ target: moved(history.state.start, { x, y }) });
}

function nudgeTarget(event: KeyboardEvent): void {
  const step = takeArrow(event, 1, 5);
  if (step) history.change({ target: moved(history.state.target, step) });
}
