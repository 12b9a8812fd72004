import type { JSX } from "preact";
import { CodePanel } from "../page/code-panel.js";
import { NumberField, Section } from "../page/controls.js";
import { FileButton, OpeningStatus } from "../page/file-button.js";
import { Button } from "../page/icons.js";
import { shown, shownTime } from "../page/numbers.js";
import { Figures, Results } from "../page/results.js";
import { svgFileOf } from "../page/svg-file.js";
import { LIGHT } from "../page/theme.js";
import { Workbench } from "../page/workbench.js";
import { runAlone } from "../worker/runner.js";
import { BoxPanel } from "./box-panel.js";
import { codeOf } from "./code.js";
import { camera, DiagramStage, revealSelected } from "./diagram-stage.js";
import { Drawing, extentOf } from "./drawing.js";
import type { DiagramAnswer } from "./solve.js";
import { SHOP } from "./state.js";
import { addBox, history, openCanvas, opening, search } from "./store.js";

export function DiagramTab(): JSX.Element {
  const { state } = history;
  const { answer } = search;
  const option = (label: string, key: "margin" | "turnCost" | "spacing" | "radius"): JSX.Element => (
    <NumberField
      label={label}
      value={state[key]}
      most={1e6}
      onChange={(value, gesture) => history.change({ [key]: value }, gesture)}
    />
  );
  return (
    <Workbench
      search={search}
      panel={
        <>
          <Section title="Lines">
            {option("Margin", "margin")}
            {option("Price of a turn", "turnCost")}
            {option("Spacing", "spacing")}
            {option("Corner radius", "radius")}
          </Section>
          <BoxPanel />
        </>
      }
      code={<CodePanel code={codeOf(state)} />}
      help={
        <>
          Drag a box, and its lines follow. Drag its ⊕ to another box to link them. Scroll or pinch to zoom. “Open file”
          reads JSON Canvas.{" "}
          <span class="keys">
            On the diagram, <kbd>Space</kbd> selects the next box, the arrow keys move it, and <kbd>Delete</kbd> removes
            it.
          </span>
        </>
      }
    >
      <div class="toolbar">
        <div class="settings">
          <Button icon="plus" label="Add box" onClick={addBoxInSight} />
          <FileButton label="Open file" onFiles={([file]) => openCanvas(file)} />
          <button type="button" onClick={() => history.open(SHOP)}>
            Example
          </button>
        </div>
        {opening.name.value && <OpeningStatus name={opening.name.value} />}
      </div>
      <DiagramStage />
      <Results search={search}>{answer && <Answer answer={answer} />}</Results>
    </Workbench>
  );
}

function addBoxInSight(): void {
  const { width, height } = camera.view.value;
  addBox(camera.toDrawing({ x: width / 2, y: height / 2 }));
  revealSelected();
}

function Answer({ answer }: { readonly answer: DiagramAnswer }): JSX.Element {
  const lines = answer.lines.filter((line) => line !== null);
  const total = (measure: "turns" | "distance"): string => shown(lines.reduce((sum, line) => sum + line[measure], 0));
  const lost = answer.lines.length - lines.length;
  return (
    <>
      <Figures
        of={{
          Lines: shown(lines.length),
          Turns: total("turns"),
          Distance: total("distance"),
          Time: shownTime(answer.ms),
        }}
      />
      {lost > 0 && (
        <p class="verdict">{lost === 1 ? "One link has" : `${lost} links have`} no line: every way crosses a box.</p>
      )}
    </>
  );
}

export async function exportDiagram(): Promise<string> {
  const { state } = history;
  const { lines } = await runAlone("solveDiagram", state);
  const { x, y, width, height } = extentOf(state.boxes, lines, 20);
  return svgFileOf(
    <svg viewBox={`${x} ${y} ${width} ${height}`} width={width} height={height}>
      <title>A diagram</title>
      <rect {...{ x, y, width, height }} fill={LIGHT.paper} />
      <Drawing state={state} lines={lines} palette={LIGHT} />
    </svg>,
  );
}
