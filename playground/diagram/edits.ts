// Changes to a diagram, each as a patch of its state.
import type { Point } from "turnwise";
import { type Arrow, BOX_SIZE, type DiagramState, type Shape } from "./state.js";

const NEW_BOX_GAP = 24;

/** The ids of a box and, if it is a group, of the boxes that lie wholly in it. */
export function carriedBy(box: Shape, boxes: readonly Shape[]): ReadonlySet<string> {
  const isInside = ({ x, y, width, height }: Shape): boolean =>
    x >= box.x && y >= box.y && x + width <= box.x + box.width && y + height <= box.y + box.height;
  return new Set((box.group ? boxes.filter(isInside) : [box]).map(({ id }) => id));
}

/** Moves boxes, and with them the bends of each link that has both its ends among them. */
export function moved({ boxes, links }: DiagramState, ids: ReadonlySet<string>, by: Point): Partial<DiagramState> {
  const shifted = <Item extends Point>(item: Item): Item => ({ ...item, x: item.x + by.x, y: item.y + by.y });
  const isCarried = ({ from, to, bends }: Arrow): boolean =>
    bends !== undefined && ids.has(from.box) && ids.has(to.box);
  return {
    boxes: boxes.map((box) => (ids.has(box.id) ? shifted(box) : box)),
    links: links.map((link) => (isCarried(link) ? { ...link, bends: link.bends?.map(shifted) } : link)),
  };
}

/** A box at the first free place from a point downward. */
export function newBox(boxes: readonly Shape[], near: Point): Shape {
  let number = boxes.length + 1;
  while (boxes.some(({ id }) => id === `box${number}`)) number++;
  const { width, height } = BOX_SIZE;
  const x = Math.round(near.x - width / 2);
  let y = Math.round(near.y - height / 2);
  for (const box of boxes.toSorted((a, b) => a.y - b.y)) {
    const isBeside = box.x > x + width + NEW_BOX_GAP || box.x + box.width < x - NEW_BOX_GAP;
    if (!box.group && !isBeside && box.y < y + height + NEW_BOX_GAP) y = Math.max(y, box.y + box.height + NEW_BOX_GAP);
  }
  return { id: `box${number}`, label: `Box ${number}`, x, y, width, height, group: false };
}

/** Replaces or removes `count` of a link's bends, as `splice` does. */
export function splicedBends(link: Arrow, index: number, count: number, ...bends: Point[]): Partial<Arrow> {
  const all = (link.bends ?? []).toSpliced(index, count, ...bends);
  return { bends: all.length === 0 ? undefined : all };
}
