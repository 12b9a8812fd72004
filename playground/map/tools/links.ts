import { computed, effect, type Signal, signal } from "@preact/signals";
import type { Point } from "turnwise";
import type { Gesture } from "../../page/history.js";
import { isOn, type Link } from "../ground.js";
import { isSameCell } from "../layout.js";
import { history } from "../store.js";
import { brush } from "./brush.js";

/** The first end of a link whose second end is still to be pressed. */
export const anchor: Signal<Point | undefined> = signal();

const tool = computed(() => brush.value.tool);
effect(() => {
  void [tool.value, history.era.value];
  anchor.value = undefined;
});

/**
 * Starts a link at a cell. It is made by a drag to another cell, or by a press on each of the two.
 * One that is there already, at that cost, is taken away.
 */
export function startLink(first: Point, gesture: Gesture): { move(cell: Point): void; end(): void } {
  const { ground } = history.state;
  const { linkCost: cost, bothWays } = brush.value;
  const waiting = anchor.value;
  const from = waiting ?? first;
  let to = from;
  const move = (cell: Point): void => {
    if (!isOn(ground, cell) || isSameCell(cell, to)) return;
    to = cell;
    if (isSameCell(from, to)) {
      history.abandon(gesture);
      return;
    }
    const made = [{ from, to, cost }, ...(bothWays ? [{ from: to, to: from, cost }] : [])];
    const isThere = made.every((link) => ground.links.some((other) => isAlong(link, other) && other.cost === cost));
    const others = ground.links.filter((other) => !made.some((link) => isAlong(link, other)));
    history.change({ ground: { ...ground, links: isThere ? others : [...others, ...made] } }, gesture);
  };
  move(first);
  return {
    move,
    end(): void {
      anchor.value = !waiting && isSameCell(from, to) ? from : undefined;
    },
  };
}

function isAlong(a: Link, b: Link): boolean {
  return isSameCell(a.from, b.from) && isSameCell(a.to, b.to);
}
