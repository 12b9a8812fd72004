import type { JSX } from "preact";
import { CodePanel } from "../page/code-panel.js";
import { type Choices, Select, TextField } from "../page/controls.js";
import { takeArrow } from "../page/keys.js";
import { shown, shownTime } from "../page/numbers.js";
import { Figures, HeatLegend, Results } from "../page/results.js";
import { svgFileOf } from "../page/svg-file.js";
import { LIGHT, palette } from "../page/theme.js";
import { Workbench } from "../page/workbench.js";
import { runAlone } from "../worker/runner.js";
import { readBigNumber } from "./big-number.js";
import { codeOf } from "./code.js";
import { Pattern, SIDE } from "./pattern.js";
import type { Moves } from "./piece.js";
import { PiecePanel } from "./piece-panel.js";
import type { BoardAnswer } from "./solve.js";
import { history, search } from "./store.js";

const RADII: Choices<number> = [5, 10, 15, 25, 50].map((radius) => [radius, `${2 * radius + 1} × ${2 * radius + 1}`]);
const FAR = { x: 10n ** 18n, y: -(3n * 10n ** 17n) - 7n };

export function BoardTab({ onTry }: { readonly onTry: (moves: Moves) => void }): JSX.Element {
  const { state } = history;
  const { target, radius } = state;
  const { answer } = search;
  const coordinate = (axis: "x" | "y"): JSX.Element => (
    <TextField
      label={`Target ${axis}`}
      wide
      value={String(target[axis])}
      onChange={(text, gesture) => history.change({ target: { ...target, [axis]: readBigNumber(text) } }, gesture)}
    />
  );
  return (
    <Workbench
      search={search}
      panel={<PiecePanel onTry={onTry} />}
      code={<CodePanel code={codeOf(state)} />}
      help={
        <>
          The board has no walls and no edge, and y runs down. Click a cell to make it the target, or type any whole
          numbers, such as 10^30. <span class="keys">On the pattern, the arrow keys move the target.</span>
        </>
      }
    >
      <div class="toolbar">
        <div class="settings target">
          {coordinate("x")}
          {coordinate("y")}
          <button type="button" onClick={() => history.change({ target: FAR })}>
            Go far
          </button>
          <Select label="Show" value={radius} choices={RADII} onChange={(radius) => history.change({ radius })} />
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
  const signed = (shift: bigint): string => `${shift > 0 ? "+" : ""}${shown(shift)}`;
  return (
    <>
      <Figures of={{ Moves: route ? shown(route.moves) : "–", Time: shownTime(ms) }} />
      {route === null && <p class="verdict">The piece can never get there.</p>}
      <ul class="legs" aria-label="Moves to make, in any order">
        {route?.legs.map(({ dx, dy, times }, i) => (
          <li key={i}>
            <b>{shown(times)}</b> × ({signed(dx)}, {signed(dy)})
          </li>
        ))}
      </ul>
      <HeatLegend most={Math.max(...pattern)} caption="moves" />
    </>
  );
}

function aimAt({ clientX, clientY }: MouseEvent, pattern: SVGSVGElement, radius: number): void {
  const point = new DOMPoint(clientX, clientY).matrixTransform(pattern.getScreenCTM()?.inverse());
  const [x, y] = [point.x, point.y].map((place) => Math.floor((place / SIDE) * (2 * radius + 1)) - radius);
  if (Math.max(Math.abs(x), Math.abs(y)) <= radius) history.change({ target: { x: BigInt(x), y: BigInt(y) } });
}

function nudgeTarget(event: KeyboardEvent): void {
  const step = takeArrow(event, 1, 5);
  const { x, y } = history.state.target;
  if (step) history.change({ target: { x: x + BigInt(step.x), y: y + BigInt(step.y) } });
}

export async function exportBoard(): Promise<string> {
  const answer = await runAlone("solveBoard", history.state);
  return svgFileOf(<Pattern answer={answer} palette={LIGHT} width={SIDE} height={SIDE} />);
}
