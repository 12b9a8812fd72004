import { type ErrorCode, refusal, TurnwiseError, within } from "../model/error.js";
import { checkKeys, readName } from "../model/names.js";
import type { Point } from "../model/point.js";
import { quote } from "../model/quote.js";
import type { Placed } from "./spatial/types.js";
import type { Box, DiagramOptions } from "./types.js";

export const MAX_BOXES: number = 10_000;
export const MAX_LINES: number = 20_000;
/** Past this, doubles can't tell a thin gap from none. */
const MAX_MAGNITUDE = 1e12;

/** A diagram's options, checked and with their defaults. */
export interface Rules {
  readonly margin: number;
  readonly turnCost: number;
  readonly spacing: number;
  readonly straighten: number;
  readonly groups: "cross" | "avoid";
}

/** A checked box. An edit makes a new block, so equal blocks are identical. */
export interface Block extends Placed {
  readonly id: Box["id"];
  readonly group: boolean;
}

export function readRules(options: DiagramOptions): Rules {
  checkKeys(options, ["margin", "turnCost", "spacing", "straighten", "groups"], "the options");
  const { margin = 10, turnCost = 50, spacing = 6, straighten = 0, groups = "cross" } = options;
  return {
    margin: readLength(margin, "`margin`"),
    turnCost: readLength(turnCost, "`turnCost`"),
    spacing: readLength(spacing, "`spacing`"),
    straighten: readLength(straighten, "`straighten`"),
    groups: readName(groups, ["cross", "avoid"] as const, "`groups`", "BAD_OPTION"),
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

export function readNumber(value: unknown, what: string, code: ErrorCode): number {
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

export function isLine(line: { readonly points: readonly Point[] }): boolean {
  const points = line?.points;
  if (!Array.isArray(points) || points.length < 2) return false;
  for (const point of points) if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) return false;
  return true;
}

export function pointsOf(line: { readonly points: readonly Point[] }): readonly Point[] {
  if (isLine(line)) return line.points;
  throw refusal("BAD_POINT", "A line", line, "{ points }, with two or more points { x, y }");
}

/** The blocks of a whole diagram, by id. */
export function readBlocks(boxes: readonly Box[]): Map<unknown, Block> {
  checkList(boxes, "boxes", MAX_BOXES, "BAD_BOX");
  const blocks = new Map<unknown, Block>();
  for (const box of boxes) {
    const block = readBlock(box);
    if (blocks.has(block.id)) throw refusal("BAD_BOX", "The id of two boxes", block.id, "each id once");
    blocks.set(block.id, block);
  }
  return blocks;
}
