import { boardTitle } from "../board/wording.js";
import type { States, Work } from "../link/work.js";

export const LONGEST_TITLE: number = 60;

/** A few words by which a drawing can be told from others. */
export function titleOf({ tab, state }: Work): string {
  const title = tab === "map" ? mapTitle(state) : tab === "board" ? boardTitle(state) : diagramTitle(state);
  return title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title;
}

function mapTitle({ file, example, ground }: States["map"]): string {
  // Some examples have their size in their name.
  return `${file?.name ?? example?.replace(/, \d.*/, "") ?? "A map"}, ${ground.width} × ${ground.height}`;
}

function diagramTitle({ boxes }: States["diagram"]): string {
  const labels = boxes.flatMap(({ label }) => label || []).join(", ");
  return `${boxes.length} ${boxes.length === 1 ? "box" : "boxes"}${labels && `: ${labels}`}`;
}
