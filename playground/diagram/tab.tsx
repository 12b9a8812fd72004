import type { JSX } from "preact";
import { CodePanel } from "../page/code-panel.js";
import { Checkbox, NumberField, Section } from "../page/controls.js";
import { FileButton, OpeningStatus } from "../page/file-button.js";
import { Button } from "../page/icons.js";
import { Menu } from "../page/menu.js";
import { Problem } from "../page/problem.js";
import { Results } from "../page/results.js";
import { Workbench } from "../page/workbench.js";
import { Answer } from "./answer.js";
import { codeOf } from "./code.js";
import { DiagramStage } from "./diagram-stage.js";
import { EXAMPLES, type ExampleName } from "./examples.js";
import { drawPicture } from "./picture.js";
import { SelectionPanel } from "./selection-panel.js";
import { addBox, history, note, openCanvas, openExample, opening, search } from "./store.js";
import { camera, revealSelected } from "./view.js";

const NAMES = Object.keys(EXAMPLES) as ExampleName[];

export function DiagramTab(): JSX.Element {
  const { state } = history;
  const { answer } = search;
  const option = (
    label: string,
    key: "margin" | "turnCost" | "spacing" | "straighten" | "radius" | "jump",
  ): JSX.Element => (
    <NumberField
      label={label}
      value={state[key] ?? 0}
      most={1e6}
      onChange={(value, gesture) => history.change({ [key]: value }, gesture)}
    />
  );
  return (
    <Workbench
      search={search}
      panel={
        <>
          <SelectionPanel />
          <Section title="Lines">
            {option("Margin", "margin")}
            {option("Price of a turn", "turnCost")}
            {option("Spacing", "spacing")}
            {option("Corner radius", "radius")}
            {option("Straighten steps up to", "straighten")}
            {option("Hops at crossings", "jump")}
            <Checkbox
              label="Go round groups"
              value={state.groups === "avoid"}
              onChange={(avoids) => history.change({ groups: avoids ? "avoid" : undefined })}
            />
            <Checkbox
              label="Cross boxes where no way is clear"
              value={state.fallback ?? false}
              onChange={(fallback) => history.change({ fallback })}
            />
          </Section>
        </>
      }
      code={<CodePanel code={codeOf(state)} />}
      help={
        <>
          Drag a box, and its lines follow. Drag its ⊕ to another box to link them, and drag a line to pin a bend.
          Double-click a box or a line to label it, and a bend to remove it. Scroll or pinch to zoom. “Open file” reads
          JSON Canvas.{" "}
          <span class="keys">
            On the diagram, <kbd>Space</kbd> selects the next box or line, <kbd>F2</kbd> labels it, <kbd>Delete</kbd>{" "}
            removes it, and the arrow keys move a box.
          </span>
        </>
      }
    >
      <div class="toolbar diagram-tools">
        <div class="settings">
          <Menu label="Examples" items={NAMES} onChoose={openExample} />
          <Button icon="plus" label="Add box" onClick={addBoxInSight} />
          <FileButton label="Open file" onFiles={([file]) => openCanvas(file)} />
        </div>
        {opening.name.value ? (
          <OpeningStatus name={opening.name.value} />
        ) : (
          note.value && <p class="hint">{note.value}</p>
        )}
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

/** What is on the screen, on white paper, once its lines are found. */
export async function exportDiagram(): Promise<string> {
  await search.settled();
  if (search.error !== undefined) throw new Problem(`Nothing was saved, since the lines are missing. ${search.error}`);
  return drawPicture(false);
}
