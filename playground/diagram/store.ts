import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Point } from "turnwise";
import { type Gesture, History } from "../page/history.js";
import { complain } from "../page/notice.js";
import { Opening } from "../worker/opening.js";
import { Search } from "../worker/search.js";
import type { DiagramAnswer } from "./solve.js";
import { type Arrow, BOX_SIZE, type DiagramState, SHOP, type Shape } from "./state.js";

export const history: History<DiagramState> = new History(SHOP);

export const search: Search<DiagramState, DiagramAnswer> = new Search(history, (runner, state) =>
  runner.run("solveDiagram", state),
);

export const opening: Opening = new Opening(history.source);

export const selectedId: Signal<string | undefined> = signal();
export const selected: ReadonlySignal<Shape | undefined> = computed(() =>
  history.state.boxes.find(({ id }) => id === selectedId.value),
);

export function changeBox(id: string, patch: Partial<Shape>, gesture?: Gesture): void {
  const { boxes } = history.state;
  const index = boxes.findIndex((box) => box.id === id);
  if (index < 0 || Object.entries(patch).every(([key, value]) => boxes[index][key as keyof Shape] === value)) return;
  history.change({ boxes: boxes.with(index, { ...boxes[index], ...patch }) }, gesture);
}

/** Adds a box at the first free place from a point downward, and selects it. */
export function addBox(near: Point): void {
  const { boxes } = history.state;
  let number = boxes.length + 1;
  while (boxes.some(({ id }) => id === `box${number}`)) number++;
  const { width, height } = BOX_SIZE;
  const gap = 24;
  const x = Math.round(near.x - width / 2);
  let y = Math.round(near.y - height / 2);
  for (const box of boxes.toSorted((a, b) => a.y - b.y)) {
    const isBeside = box.x > x + width + gap || box.x + box.width < x - gap;
    if (!box.group && !isBeside && box.y < y + height + gap) y = Math.max(y, box.y + box.height + gap);
  }
  history.change({
    boxes: [...boxes, { id: `box${number}`, label: `Box ${number}`, x, y, width, height, group: false }],
  });
  selectedId.value = `box${number}`;
}

export function deleteBox(id: string): void {
  const { boxes, links } = history.state;
  history.change({
    boxes: boxes.filter((box) => box.id !== id),
    links: links.filter(({ from, to }) => from.box !== id && to.box !== id),
  });
}

export function addLink(from: string, to: string): void {
  const { boxes, links } = history.state;
  // A box can be deleted by a key while a link is dragged from it.
  if (!boxes.some(({ id }) => id === from)) return;
  history.change({ links: [...links, { from: { box: from }, to: { box: to } }] });
}

/** Without a replacement, the link is removed. */
export function replaceLink(index: number, ...replacement: [] | [Arrow]): void {
  history.change({ links: history.state.links.toSpliced(index, 1, ...replacement) });
}

export function openCanvas(file: File): Promise<void> {
  return opening
    .run(file.name, (runner) => runner.run("readCanvasFile", file))
    .then((state) => history.open(state), complain);
}
