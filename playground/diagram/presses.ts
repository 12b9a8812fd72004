import type { Point } from "turnwise";
import type { Drag, PointerHandlers } from "../page/pointers.js";
import { drawLink, moveBend, moveBox, pullBend, resizeBox, TREMOR } from "./drags.js";
import { splicedBends } from "./edits.js";
import { boxAt, centreOf, footOn } from "./hits.js";
import { labelAt } from "./picture.js";
import { rename } from "./renaming.js";
import type { Shape } from "./state.js";
import { addBox, changeLink, history, select, selectedBox, selectedLink, shown } from "./store.js";
import { camera, courseOf, HANDLE, handlesOf, isWithin } from "./view.js";

/** In pixels, how near a press must come to a line or a bend. */
const REACH = { mouse: 7, touch: 14 };
const DOUBLE_CLICK_MS = 500;

/** What a press does. Without a drag, it pans. */
interface Press {
  readonly drag?: Drag | undefined;
  readonly onDoubleClick?: () => void;
}

/** The last press, if it was a first one and may have been a click. */
let before: { readonly place: Point; readonly time: number; readonly step: object } | undefined;

/** Double clicks are counted here, since not every browser sends one for two taps. */
export const pointers: PointerHandlers = {
  onPress(point: Point, event: PointerEvent): Drag | undefined {
    const { drag, onDoubleClick } = pressAt(point, event);
    const [place, time, step] = [{ x: event.clientX, y: event.clientY }, event.timeStamp, history.step.value];
    const isSecond =
      before?.step === step &&
      time - before.time < DOUBLE_CLICK_MS &&
      Math.hypot(place.x - before.place.x, place.y - before.place.y) <= reachOf(event);
    before = isSecond ? undefined : { place, time, step };
    if (!isSecond) return drag;
    const end = (at?: Point): void => {
      drag?.end?.(at);
      if (at && history.step.value === step && isWithin(2 * TREMOR, point, at)) onDoubleClick?.();
    };
    return { move: (to) => (drag ?? panFrom(point)).move(to), cancel: () => drag?.cancel(), end };
  },
};

function panFrom(point: Point): Pick<Drag, "move"> {
  const { scale } = camera.view.value;
  return { move: (to) => camera.panBy((to.x - point.x) * scale, (to.y - point.y) * scale) };
}

function reachOf({ pointerType }: PointerEvent): number {
  return pointerType === "touch" ? REACH.touch : REACH.mouse;
}

function pressAt(point: Point, event: PointerEvent): Press {
  const current = selectedBox.value;
  if (current && isOnHandle(current, "link", point)) return { drag: drawLink(current) };
  if (current && isOnHandle(current, "size", point)) return { drag: resizeBox(current, point) };
  const box = boxAt(history.state.boxes, point);
  return (
    pressOnBend(point, event) ?? pressOnLine(point, event, box) ?? (box ? pressOnBox(box, point) : pressOnPaper(point))
  );
}

/** On a box that is drawn small the handles give way, or nothing would be left to move it by. */
function isOnHandle(box: Shape, handle: "link" | "size", point: Point): boolean {
  const isOnBox = boxAt(history.state.boxes, point) === box;
  const room = isOnBox ? (Math.min(box.width, box.height) * camera.view.value.scale) / 3 : Infinity;
  return isWithin(Math.min(HANDLE.reach, room), handlesOf(box)[handle], point);
}

function pressOnBend(point: Point, event: PointerEvent): Press | undefined {
  for (const [index, link] of history.state.links.entries()) {
    const place = link.bends?.findIndex((bend) => isWithin(reachOf(event) + 2, bend, point)) ?? -1;
    if (place < 0) continue;
    // A label hides the bends under it. Its own can still be dragged, but a double click is meant for the label.
    const labelled = labelAt(point);
    if ((labelled ?? index) !== index) continue;
    select(index);
    return {
      drag: moveBend(index, place, point),
      onDoubleClick: () =>
        labelled === undefined ? changeLink(index, splicedBends(link, place, 1)) : rename(index, point),
    };
  }
  return undefined;
}

function pressOnLine(point: Point, event: PointerEvent, box: Shape | undefined): Press | undefined {
  // Lines that are behind by a link added or removed would name the wrong one.
  if (shown.value.links.length !== history.state.links.length) return undefined;
  const index = labelAt(point) ?? (box?.group === false ? undefined : lineAt(point, event));
  if (index === undefined) return undefined;
  // A finger that pans often starts on a line.
  const pulls = event.pointerType !== "touch" || selectedLink.value === index;
  select(index);
  return { drag: pulls ? pullBend(index, point) : undefined, onDoubleClick: () => rename(index, point) };
}

function lineAt(point: Point, event: PointerEvent): number | undefined {
  const distances = shown.value.lines.map((_, index) => footOn(courseOf(index), point).distance);
  const least = Math.min(...distances);
  if (least * camera.view.value.scale > reachOf(event)) return undefined;
  const current = selectedLink.value;
  return current !== undefined && distances[current] === least ? current : distances.indexOf(least);
}

function pressOnBox(box: Shape, point: Point): Press {
  select(box.id);
  return { drag: moveBox(box, point), onDoubleClick: () => rename(box.id, point) };
}

function pressOnPaper(point: Point): Press {
  select(undefined);
  const onDoubleClick = (): void => {
    const box = addBox(point);
    rename(box.id, centreOf(box));
  };
  return { onDoubleClick };
}
