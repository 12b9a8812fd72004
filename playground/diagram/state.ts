import type { Point } from "turnwise";
import type { Box, Side } from "turnwise/connectors";

export const SIDES: readonly Side[] = ["top", "right", "bottom", "left"];

export interface Shape extends Box {
  readonly id: string;
  readonly label: string;
  readonly group: boolean;
  readonly color?: string | undefined;
}

export interface Tip {
  readonly box: string;
  readonly side?: Side | undefined;
  /** Without it, only a link's `to` has an arrowhead. */
  readonly arrow?: boolean | undefined;
}

export interface Arrow {
  readonly from: Tip;
  readonly to: Tip;
  readonly label?: string | undefined;
  readonly color?: string | undefined;
  /** The points that its line passes, in order. */
  readonly bends?: readonly Point[] | undefined;
  /** Lines with the same name share their common stretch. */
  readonly trunk?: string | undefined;
}

export interface DiagramState {
  readonly boxes: readonly Shape[];
  readonly links: readonly Arrow[];
  readonly margin: number;
  readonly turnCost: number;
  readonly spacing: number;
  readonly straighten?: number | undefined;
  readonly fallback?: boolean | undefined;
  /** Whether lines go round the groups that hold neither of their ends. By default they cross them. */
  readonly groups?: "cross" | "avoid" | undefined;
  /** Of the lines' corners. */
  readonly radius: number;
  /** The radius of the hop that a line makes over another. */
  readonly jump: number;
}

export const BLANK: DiagramState = { boxes: [], links: [], margin: 10, turnCost: 50, spacing: 6, radius: 8, jump: 4 };

export const BOX_SIZE = { width: 120, height: 56 } as const;

export const MOST_BENDS: number = 32;

/** What the page calls a box: the start of its label, or else its id. */
export function nameOf({ id, label }: Shape): string {
  return label.trim().split("\n", 1)[0].slice(0, 40) || id;
}

/** What the page calls each link. */
export function linkNamesOf({ boxes, links }: DiagramState): string[] {
  const names = new Map(boxes.map((box) => [box.id, nameOf(box)]));
  return links.map(({ from, to }) => `${names.get(from.box)} → ${names.get(to.box)}`);
}
