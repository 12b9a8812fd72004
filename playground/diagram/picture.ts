import { computed, type ReadonlySignal } from "@preact/signals";
import type { Point } from "turnwise";
import { renderDiagramSvg } from "turnwise/render";
import type { Area } from "../page/camera.js";
import { litUp } from "../page/colours.js";
import { isExpected } from "../page/problem.js";
import { LIGHT, palette } from "../page/theme.js";
import { covers } from "./hits.js";
import type { Lines } from "./solve.js";
import type { DiagramState } from "./state.js";
import { history, shown } from "./store.js";

interface Picture {
  readonly svg: string;
  /** The part of the diagram that it covers. */
  readonly area: Area;
  /** In the order of their links. */
  readonly labels: readonly Area[];
}

/** A file's own colours were chosen for white paper, so on dark paper the darkest are lightened. */
export function drawDiagram({ boxes, links, radius, jump }: DiagramState, lines: Lines, dark: boolean): string {
  const inked = <Item extends { readonly color?: string | undefined }>(item: Item): Item =>
    dark && item.color ? { ...item, color: litUp(item.color) } : item;
  return renderDiagramSvg({ boxes: boxes.map(inked), links: links.map(inked), lines }, { radius, jump, dark });
}

/** The boxes are those of this moment, so that they keep up with the pointer even where their lines lag. */
export function drawPicture(dark: boolean): string {
  const ids = new Set(history.state.boxes.map(({ id }) => id));
  const kept = shown.value.links.map(({ from, to }) => ids.has(from.box) && ids.has(to.box));
  const [links, lines] = [shown.value.links.filter((_, i) => kept[i]), shown.value.lines.filter((_, i) => kept[i])];
  return drawDiagram({ ...history.state, links }, lines, dark);
}

/** The library's picture as the screen shows it. */
export const picture: ReadonlySignal<Picture> = computed(() => {
  const svg = drawnOrBlank();
  const [x, y, width, height] = (/viewBox="(.*?)"/.exec(svg) as string[])[1].split(" ").map(Number);
  const plates = svg.slice(svg.indexOf('<g class="labels">')).match(/<rect [^>]*>/g) ?? [];
  return { svg, area: { x, y, width, height }, labels: plates.map(areaOf) };
});

function areaOf(rect: string): Area {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) =>
    Number(RegExp(` ${name}="(.*?)"`).exec(rect)?.[1]),
  );
  return { x, y, width, height };
}

function drawnOrBlank(): string {
  try {
    return drawPicture(palette.value !== LIGHT);
  } catch (error) {
    // The search refuses the same diagram, and says why.
    if (isExpected(error)) return renderDiagramSvg({ boxes: [], links: [], lines: [] });
    throw error;
  }
}

/** The link whose label is drawn over a point. */
export function labelAt(point: Point): number | undefined {
  const uppermost = picture.value.labels.findLastIndex((label) => covers(label, point));
  if (uppermost < 0) return undefined;
  const { links, lines } = shown.value;
  return links.flatMap(({ label }, i) => (label?.trim() && lines[i] ? i : []))[uppermost];
}
