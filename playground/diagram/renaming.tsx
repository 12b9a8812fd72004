import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "turnwise";
import { clamp } from "../page/numbers.js";
import { history, type Item, labelOf, setLabel } from "./store.js";
import { camera } from "./view.js";

/** In pixels. */
const EDITOR = { width: 190, height: 62 };

interface Renaming {
  readonly item: Item;
  readonly at: Point;
  readonly era: object;
}

const renaming: Signal<Renaming | undefined> = signal();

/** Opens an editor for a label, at a point of the diagram. */
export function rename(item: Item, at: Point): void {
  renaming.value = { item, at, era: history.era.value };
}

export function Renamer(): JSX.Element | null {
  const current = renaming.value;
  const label = current?.era === history.era.value ? labelOf(current.item) : undefined;
  return current && label !== undefined ? <Editor key={current.item} renaming={current} label={label} /> : null;
}

/** Applies each keystroke, so that no way of leaving loses the text. Escape takes them all back. */
function Editor(props: { readonly renaming: Renaming; readonly label: string }): JSX.Element {
  const gesture = props.renaming;
  const editor = useRef<HTMLTextAreaElement>(null);
  const close = (): void => {
    if (renaming.value === gesture) renaming.value = undefined;
  };
  useLayoutEffect(() => {
    editor.current?.focus({ preventScroll: true });
    editor.current?.select();
    return close;
  }, [gesture]);
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.isComposing || (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey))) return;
    event.preventDefault();
    if (event.key === "Escape") history.abandon(gesture);
    editor.current?.closest<HTMLElement>(".surface")?.focus();
  };
  const { x, y } = camera.toStage(gesture.at);
  const { width, height } = camera.view.value;
  const left = clamp(x - EDITOR.width / 2, 0, width - EDITOR.width);
  const top = clamp(y - EDITOR.height / 2, 0, height - EDITOR.height);
  return (
    <textarea
      ref={editor}
      class="renamer"
      aria-label="New label"
      style={{ left: `${left}px`, top: `${top}px`, width: `${EDITOR.width}px`, height: `${EDITOR.height}px` }}
      value={props.label}
      onInput={(event) => setLabel(gesture.item, event.currentTarget.value, gesture)}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => event.stopPropagation()}
      onContextMenu={(event) => event.stopPropagation()}
      onBlur={close}
    />
  );
}
