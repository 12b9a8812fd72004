import { type ErrorCode, refusal, TurnwiseError, within } from "../model/error.js";
import { checkKeys, readName } from "../model/names.js";
import { quote } from "../model/quote.js";
import type { Placed } from "./rect-index.js";
import type { Box, BoxEnd, DiagramOptions, Link, PointEnd, Side } from "./types.js";

export const MAX_BOXES: number = 10_000;
export const MAX_LINES: number = 20_000;
/** Past this, doubles can't tell a thin gap from none. */
const MAX_MAGNITUDE = 1e12;

/** In the order of a `Rect`'s edges. */
const SIDES: readonly Side[] = ["left", "top", "right", "bottom"];
/** As an anchor's side: the search chooses. */
export const ANY_SIDE: number = -1;

/** A diagram's options, checked and with their defaults. */
export interface Rules {
  readonly margin: number;
  readonly turnCost: number;
  readonly spacing: number;
}

/** A checked box. An edit makes a new block, so equal blocks are identical. */
export interface Block extends Placed {
  readonly id: Box["id"];
  readonly group: boolean;
}

/** A checked end: on a block, or else at (x, y). */
export interface Anchor {
  readonly block: Block | undefined;
  readonly x: number;
  readonly y: number;
  /** An index into a `Rect`, or `ANY_SIDE`. */
  readonly side: number;
  readonly at: number | undefined;
}

/** A checked link. */
export interface Request {
  readonly from: Anchor;
  readonly to: Anchor;
}

export function readRules(options: DiagramOptions): Rules {
  checkKeys(options, ["margin", "turnCost", "spacing"], "the options");
  const { margin = 10, turnCost = 50, spacing = 6 } = options;
  return {
    margin: readLength(margin, "`margin`"),
    turnCost: readLength(turnCost, "`turnCost`"),
    spacing: readLength(spacing, "`spacing`"),
  };
}

export function readLength(value: number, what: string): number {
  if (readNumber(value, what, "BAD_OPTION") >= 0) return value;
  throw refusal("BAD_OPTION", what, value, "a number from 0");
}

/** Checks an `at`, which is a share of the way along a side or a line. */
export function checkShare(at: number, code: ErrorCode): void {
  if (!(Number.isFinite(at) && at >= 0 && at <= 1)) throw refusal(code, "at", at, "a number from 0 to 1");
}

export function checkList(list: unknown, what: string, most: number, code: ErrorCode): void {
  if (!Array.isArray(list)) throw refusal(code, `The ${what}`, list, "an array");
  checkCount(list.length, what, most);
}

export function checkCount(count: number, what: string, most: number): void {
  if (count > most) throw new TurnwiseError("TOO_LARGE", `${count} ${what} are past the limit of ${most}.`);
}

export function readBlock(box: Box): Block {
  const id = box?.id;
  if (typeof id !== "string" && !Number.isFinite(id)) {
    throw refusal("BAD_BOX", "A box", box, "{ id, x, y, width, height }, with a string or a number as its id");
  }
  try {
    const x = readNumber(box.x, "x", "BAD_BOX");
    const y = readNumber(box.y, "y", "BAD_BOX");
    const { group = false } = box;
    if (typeof group !== "boolean") throw refusal("BAD_BOX", "group", group, "true or false");
    return { id, rect: [x, y, farEdge(x, box.width, "width"), farEdge(y, box.height, "height")], group, gone: false };
  } catch (error) {
    throw within(`Box ${quote(id)}`, error);
  }
}

/** `index` names the link in a message, unless it has an id. */
export function readRequest(link: Link, index: number, blocks: ReadonlyMap<unknown, Block>): Request {
  let name = "from";
  try {
    const from = readAnchor(link?.from, blocks);
    name = "to";
    return { from, to: readAnchor(link.to, blocks) };
  } catch (error) {
    const id = link?.id;
    throw within(`Link ${id === undefined ? index : quote(id)}, "${name}"`, error);
  }
}

export function sameAnchor(a: Anchor, b: Anchor): boolean {
  return a.block === b.block && a.side === b.side && a.at === b.at && a.x === b.x && a.y === b.y;
}

function readAnchor(end: Partial<BoxEnd & PointEnd>, blocks: ReadonlyMap<unknown, Block>): Anchor {
  if (end?.box === undefined && end?.x === undefined && end?.y === undefined) {
    throw refusal("BAD_LINK", "An end", end, "{ box, side?, at? } or { x, y, side? }");
  }
  const { box, at } = end;
  const side = end.side === undefined ? ANY_SIDE : SIDES.indexOf(readName(end.side, SIDES, "side", "BAD_LINK"));
  if (box === undefined) {
    const x = readNumber(end.x, "x", "BAD_LINK");
    return { block: undefined, x, y: readNumber(end.y, "y", "BAD_LINK"), side, at: undefined };
  }
  const block = blocks.get(box);
  if (block === undefined) throw refusal("BAD_LINK", "box", box, "the id of a box in the diagram");
  if (at !== undefined) checkShare(at, "BAD_LINK");
  return { block, x: 0, y: 0, side, at };
}

function readNumber(value: unknown, what: string, code: ErrorCode): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw refusal(code, what, value, "a finite number");
  if (Math.abs(value) > MAX_MAGNITUDE) throw refusal("TOO_LARGE", what, value, "a number within 1e12 of 0");
  // Adding 0 turns -0 into 0.
  return value + 0;
}

function farEdge(near: number, size: number, what: string): number {
  const far = near + readNumber(size, what, "BAD_BOX");
  if (far > near) return far;
  throw refusal("BAD_BOX", what, size, size > 0 ? `a size that isn't lost beside ${near}` : "a number above 0");
}
