import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { labelPosition } from "turnwise/connectors";
import { isShortcut, takeArrow } from "../page/keys.js";
import { Stage } from "../page/stage.js";
import { linkEnd } from "./drags.js";
import { carriedBy, moved } from "./edits.js";
import { centreOf } from "./hits.js";
import { labelAt, picture } from "./picture.js";
import { pointers } from "./presses.js";
import { Renamer, rename } from "./renaming.js";
import { linkNamesOf, nameOf, type Shape } from "./state.js";
import { history, remove, search, select, selectedBox, selectedLink } from "./store.js";
import { camera, courseOf, HANDLE, handlesOf, revealSelected } from "./view.js";

function onKeyDown(event: KeyboardEvent): void {
  const { state } = history;
  const [box, link] = [selectedBox.value, selectedLink.value];
  const item = box?.id ?? link;
  const step = takeArrow(event, 10, 50);
  if (event.key === " " || event.key === "Enter") {
    event.preventDefault();
    const items = [...state.boxes.map(({ id }) => id), ...state.links.keys()];
    select(items.at((item === undefined ? 0 : items.indexOf(item) + (event.shiftKey ? -1 : 1)) % items.length));
  } else if (event.key === "Escape") select(undefined);
  else if (item !== undefined && event.key === "Backspace") remove(item);
  else if (box && step) history.change(moved(state, carriedBy(box, state.boxes), step));
  else {
    if (step) camera.panBy(-4 * step.x, -4 * step.y);
    return;
  }
  revealSelected();
}

/** These keys mean nothing to a button, so they work on the selection wherever the focus is, but for text and dialogs. */
function onKeyAnywhere(event: KeyboardEvent): void {
  if (isShortcut(event) || (event.target as Element).closest("input[type=text], textarea, dialog")) return;
  const item = selectedBox.value?.id ?? selectedLink.value;
  if (event.key === "Delete" && item !== undefined) remove(item);
  if (event.key !== "F2") return;
  revealSelected();
  renameSelected();
}

function renameSelected(): void {
  const [box, link] = [selectedBox.value, selectedLink.value];
  if (box) rename(box.id, centreOf(box));
  else if (link !== undefined && courseOf(link).length > 1) rename(link, labelPosition({ points: courseOf(link) }));
}

/** The drawing that the camera has fitted with its lines, which come after its boxes and may reach past them. */
let fitted: object | undefined;

export function DiagramStage(): JSX.Element {
  const source = history.source.value;
  const isAnswered = search.answer !== undefined;
  useLayoutEffect(() => {
    if (!isAnswered || fitted === source) return;
    fitted = source;
    camera.fit(picture.peek().area);
  }, [source, isAnswered]);
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKeyAnywhere);
    return () => document.removeEventListener("keydown", onKeyAnywhere);
  }, []);
  return (
    <Stage
      label="Diagram"
      camera={camera}
      history={history}
      extent={() => picture.peek().area}
      pointers={pointers}
      onKeyDown={onKeyDown}
      cursor="grab"
    >
      <Viewport />
      <Renamer />
      <Readout />
    </Stage>
  );
}

function Viewport(): JSX.Element {
  const { x, y, scale } = camera.view.value;
  const { svg, area } = picture.value;
  const [box, link] = [selectedBox.value, selectedLink.value];
  const course = link === undefined ? [] : courseOf(link).map((point) => camera.toStage(point));
  return (
    <svg aria-hidden="true">
      {course.length > 0 && <polyline class="selected-line" points={course.map((p) => `${p.x},${p.y}`).join(" ")} />}
      <g
        class="diagram-picture"
        transform={`translate(${x + area.x * scale} ${y + area.y * scale}) scale(${scale})`}
        // The library escapes all the text that it draws.
        dangerouslySetInnerHTML={{ __html: svg }}
      />
      {history.state.links.map(({ bends = [] }, index) =>
        bends
          .filter((bend) => labelAt(bend) === undefined)
          .map((bend) => camera.toStage(bend))
          .map((at, i) => <circle key={i} class="bend" cx={at.x} cy={at.y} r={index === link ? 6 : 4} />),
      )}
      {box && <Selection box={box} />}
    </svg>
  );
}

function Readout(): JSX.Element {
  const [box, link] = [selectedBox.value, selectedLink.value];
  return (
    <p class="readout" aria-live="polite">
      {box ? `${nameOf(box)} · ${box.x}, ${box.y}` : link !== undefined && linkNamesOf(history.state)[link]}
    </p>
  );
}

function Selection({ box }: { readonly box: Shape }): JSX.Element {
  const handles = handlesOf(box);
  const [near, far, link] = [box, handles.size, handles.link].map((point) => camera.toStage(point));
  const end = linkEnd.value && camera.toStage(linkEnd.value);
  return (
    <g class="selection">
      <rect x={near.x} y={near.y} width={far.x - near.x} height={far.y - near.y} rx={4 * camera.view.value.scale} />
      {end && <path d={`M${link.x} ${link.y}L${end.x} ${end.y}`} stroke-dasharray="3 6" />}
      <rect class="size-handle" x={far.x - 5} y={far.y - 5} width={10} height={10} rx={2} />
      <circle class="link-handle" cx={link.x} cy={link.y} r={HANDLE.radius} />
      <path class="plus" d={`M${link.x - 4} ${link.y}h8m-4-4v8`} />
    </g>
  );
}
