import { computed, type ReadonlySignal } from "@preact/signals";
import { renderDiagramSvg } from "turnwise/render";
import type { Area } from "../page/camera.js";
import { isExpected } from "../page/problem.js";
import { LIGHT, palette } from "../page/theme.js";
import { history, shown } from "./store.js";

/** The boxes are those of this moment, so that they keep up with the pointer even where their lines lag. */
export function drawPicture(dark: boolean): string {
  const { boxes, radius } = history.state;
  const ids = new Set(boxes.map(({ id }) => id));
  const kept = shown.value.links.map(({ from, to }) => ids.has(from.box) && ids.has(to.box));
  const [links, lines] = [shown.value.links.filter((_, i) => kept[i]), shown.value.lines.filter((_, i) => kept[i])];
  return renderDiagramSvg({ boxes, links, lines }, { radius, dark });
}

/** The library's picture as the screen shows it, and the part of the diagram that it covers. */
export const picture: ReadonlySignal<{ readonly svg: string; readonly area: Area }> = computed(() => {
  const svg = drawnOrBlank();
  const [x, y, width, height] = (/viewBox="(.*?)"/.exec(svg) as string[])[1].split(" ").map(Number);
  return { svg, area: { x, y, width, height } };
});

function drawnOrBlank(): string {
  try {
    return drawPicture(palette.value !== LIGHT);
  } catch (error) {
    // The search refuses the same diagram, and says why.
    if (isExpected(error)) return renderDiagramSvg({ boxes: [], links: [], lines: [] });
    throw error;
  }
}

/** The link whose label is drawn over a point of the page. Labels are drawn in the order of their links. */
export function labelAt(stage: Element, { clientX, clientY }: MouseEvent): number | undefined {
  const { links, lines } = shown.value;
  const labelled = links.flatMap(({ label }, i) => (label?.trim() && lines[i] ? i : []));
  const drawn = Array.from(stage.querySelectorAll(".labels rect"), (rect) => rect.getBoundingClientRect());
  return labelled[
    drawn.findLastIndex((r) => clientX >= r.left && clientX <= r.right && clientY >= r.top && clientY <= r.bottom)
  ];
}
