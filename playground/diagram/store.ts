import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Point } from "turnwise";
import { type Gesture, History } from "../page/history.js";
import { complain, tell } from "../page/notice.js";
import { Opening } from "../worker/opening.js";
import { Search } from "../worker/search.js";
import { newBox } from "./edits.js";
import { EXAMPLES, type ExampleName, SHOP } from "./examples.js";
import type { DiagramAnswer, Lines } from "./solve.js";
import type { Arrow, DiagramState, Shape } from "./state.js";

export const history: History<DiagramState> = new History(SHOP);

/** The number of the drag that is under way. */
export const drag: Signal<number | undefined> = signal();

/** An answer, and the state that it is for. */
export interface Answered extends DiagramAnswer {
  readonly state: DiagramState;
}

export const search: Search<DiagramState, Answered> = new Search(history, async (runner, state) => ({
  ...(await runner.run("solveDiagram", { state, drag: drag.peek() })),
  state,
}));

/** The lines on the screen, which may be a few edits behind, and their links. */
export const shown: ReadonlySignal<{ readonly links: readonly Arrow[]; readonly lines: Lines }> = computed(() => {
  const { answer } = search;
  const steady = answer?.steady?.drag === drag.value ? answer?.steady : undefined;
  return { links: answer?.state.links ?? [], lines: steady?.lines ?? answer?.lines ?? [] };
});

export const opening: Opening = new Opening(history.source);

/** A box by its id, or a link by its index. */
export type Item = string | number;

/** An undo can give an index to another link, so a link stays selected only while their number is the same. */
const selection: Signal<{ readonly item?: Item | undefined; readonly source?: object; readonly count?: number }> =
  signal({});

export const selectedBox: ReadonlySignal<Shape | undefined> = computed(() =>
  history.state.boxes.find(({ id }) => id === selection.value.item),
);

export const selectedLink: ReadonlySignal<number | undefined> = computed(() => {
  const { item, source, count } = selection.value;
  const holds = source === history.source.value && count === history.state.links.length;
  return typeof item === "number" && holds && item < count ? item : undefined;
});

export function select(item: Item | undefined): void {
  selection.value = { item, source: history.source.value, count: history.state.links.length };
}

const example: Signal<{ readonly name: ExampleName; readonly source: object } | undefined> = signal();

/** What the open example shows. */
export const note: ReadonlySignal<string | undefined> = computed(() =>
  example.value?.source === history.source.value ? EXAMPLES[example.value.name].note : undefined,
);

export function openExample(name: ExampleName): void {
  batch(() => {
    history.open(EXAMPLES[name].state);
    example.value = { name, source: history.source.value };
    select(undefined);
  });
}

export async function openCanvas(file: File): Promise<void> {
  await opening
    .run(file.name, (runner) => runner.run("readCanvasFile", file))
    .then(({ state, warnings }) => {
      history.open(state);
      if (warnings.length > 0) tell(`${file.name}: ${warnings.join(" ")}`);
    }, complain);
}

function alters<Thing extends object>(patch: Partial<Thing>, thing: Thing | undefined): thing is Thing {
  return thing !== undefined && Object.entries(patch).some(([key, value]) => thing[key as keyof Thing] !== value);
}

export function changeBox(id: string, patch: Partial<Shape>, gesture?: Gesture): void {
  const { boxes } = history.state;
  const index = boxes.findIndex((box) => box.id === id);
  if (alters(patch, boxes[index])) history.change({ boxes: boxes.with(index, { ...boxes[index], ...patch }) }, gesture);
}

export function changeLink(index: number, patch: Partial<Arrow>, gesture?: Gesture): void {
  const { links } = history.state;
  if (alters(patch, links[index])) history.change({ links: links.with(index, { ...links[index], ...patch }) }, gesture);
}

export function labelOf(item: Item): string | undefined {
  const { boxes, links } = history.state;
  return typeof item === "number"
    ? links[item] && (links[item].label ?? "")
    : boxes.find(({ id }) => id === item)?.label;
}

export function setLabel(item: Item, label: string, gesture?: Gesture): void {
  if (typeof item === "number") changeLink(item, { label: label || undefined }, gesture);
  else changeBox(item, { label }, gesture);
}

/** Adds a box near a point, and selects it. */
export function addBox(near: Point): Shape {
  const box = newBox(history.state.boxes, near);
  history.change({ boxes: [...history.state.boxes, box] });
  select(box.id);
  return box;
}

export function addLink(from: string, to: string): void {
  const { boxes, links } = history.state;
  // A box can be deleted by a key while a link is dragged from it.
  if (!boxes.some(({ id }) => id === from)) return;
  history.change({ links: [...links, { from: { box: from }, to: { box: to } }] });
}

/** A box takes its links with it. */
export function remove(item: Item): void {
  const { boxes, links } = history.state;
  history.change({
    boxes: boxes.filter(({ id }) => id !== item),
    links: links.filter(({ from, to }, index) => index !== item && from.box !== item && to.box !== item),
  });
}
