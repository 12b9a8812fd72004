// Checks the arguments of `route`.
import { refusal, TurnwiseError, within } from "../model/error.js";
import { checkKeys, readName } from "../model/names.js";
import type { Point } from "../model/point.js";
import { quote } from "../model/quote.js";
import { type Block, checkCount, checkList, checkShare, isLine, MAX_LINES, readNumber } from "./input.js";
import { isSameList } from "./path.js";
import { clamp } from "./rect.js";
import type { BoxEnd, LineOptions, Link, PointEnd, Side } from "./types.js";

const MAX_VIA = 1000;
/** In the order of a `Rect`'s edges. */
const SIDES: readonly Side[] = ["left", "top", "right", "bottom"];
/** As an anchor's side: the search chooses. */
export const ANY_SIDE: number = -1;
const NO_VIA: readonly number[] = [];

/** A checked end: on a block, or else at (x, y). A `"port"` is at (x, y) on its block. */
export interface Anchor {
  readonly block: Block | undefined;
  readonly x: number;
  readonly y: number;
  /** An index into a `Rect`, or `ANY_SIDE`. */
  readonly side: number;
  /** Whether the link leaves the side open. Its trunk may have set `side` since. */
  readonly anySide: boolean;
  readonly at: number | "auto" | "port" | undefined;
  /** Whether another line of its trunk ends on the same side of its block. */
  stem: boolean;
}

/** A checked link: all that its line depends on while it is alone. */
export interface Request {
  readonly from: Anchor;
  readonly to: Anchor;
  /** The x and y of each point. */
  readonly via: readonly number[];
  /** `undefined` for none. */
  readonly trunk: unknown;
  readonly fallback: boolean;
}

/** A checked call of `route`. */
export interface Call {
  readonly requests: readonly Request[];
  /** The points of each link's last line, where there was one. */
  readonly previous: readonly (readonly Point[] | undefined)[] | undefined;
}

export function readCall(links: readonly Link[], options: LineOptions, blocks: ReadonlyMap<unknown, Block>): Call {
  checkList(links, "links", MAX_LINES, "BAD_LINK");
  checkKeys(options, ["via", "trunk", "fallback", "previous"], "the options");
  const { fallback = false } = options;
  if (typeof fallback !== "boolean") throw refusal("BAD_OPTION", "`fallback`", fallback, "true or false");
  // The user's functions run before any box is looked up, so one that edits the diagram does no harm.
  const vias = ask(options.via, "`via`", links);
  const trunks = ask(options.trunk, "`trunk`", links);
  const requests = new Array<Request>(links.length);
  for (let i = 0; i < requests.length; i++) {
    const link = links[i];
    let name = "from";
    try {
      const from = readAnchor(link?.from, blocks);
      name = "to";
      const to = readAnchor(link.to, blocks);
      name = "via";
      requests[i] = { from, to, via: readVia(vias?.[i]), trunk: trunks?.[i] ?? undefined, fallback };
    } catch (error) {
      const id = link?.id;
      throw within(`Link ${id === undefined ? i : quote(id)}, "${name}"`, error);
    }
  }
  return { requests, previous: readPrevious(options.previous, requests.length) };
}

export function isSameRequest(a: Request, b: Request): boolean {
  if (!isSameAnchor(a.from, b.from) || !isSameAnchor(a.to, b.to)) return false;
  return Object.is(a.trunk, b.trunk) && a.fallback === b.fallback && isSameList(a.via, b.via);
}

/** Whether spacing must leave an end where it is. */
export function isPinned({ block, at }: Anchor): boolean {
  return block === undefined || (at !== undefined && at !== "auto");
}

export function isSameAnchor(a: Anchor, b: Anchor): boolean {
  if (a.block !== b.block || a.side !== b.side || a.anySide !== b.anySide) return false;
  return a.at === b.at && a.x === b.x && a.y === b.y && a.stem === b.stem;
}

function ask(accessor: LineOptions["trunk"], name: string, links: readonly Link[]): unknown[] | undefined {
  if (accessor === undefined) return undefined;
  if (typeof accessor !== "function") throw refusal("BAD_OPTION", name, accessor, "a function of a link");
  return Array.from(links, (link) => link && accessor(link));
}

function readAnchor(end: Partial<BoxEnd & PointEnd>, blocks: ReadonlyMap<unknown, Block>): Anchor {
  // Users' objects may each have a shape of their own, which makes a read slow, so each property is read once.
  const box = end?.box;
  if (box === undefined && end?.x === undefined && end?.y === undefined) {
    throw refusal("BAD_LINK", "An end", end, "{ box, side?, at? } or { x, y, side? }");
  }
  const { side: name, at } = end;
  const side = name === undefined ? ANY_SIDE : readSide(name);
  const anySide = side === ANY_SIDE;
  if (box === undefined) {
    const x = readNumber(end.x, "x", "BAD_LINK");
    return { block: undefined, x, y: readNumber(end.y, "y", "BAD_LINK"), side, anySide, at: undefined, stem: false };
  }
  const block = blocks.get(box);
  if (block === undefined) throw refusal("BAD_LINK", "box", box, "the id of a box in the diagram");
  if (typeof at === "object" && at !== null) return readPort(at, block, side);
  if (typeof at === "number") checkShare(at, "BAD_LINK");
  else if (at !== undefined && at !== "auto") {
    throw refusal("BAD_LINK", "at", at, 'a number from 0 to 1, "auto", or { x, y }');
  }
  return { block, x: 0, y: 0, side, anySide, at, stem: false };
}

function readSide(side: Side): number {
  for (let edge = 0; edge < 4; edge++) if (SIDES[edge] === side) return edge;
  return SIDES.indexOf(readName(side, SIDES, "side", "BAD_LINK"));
}

function readPort(offset: Point, block: Block, side: number): Anchor {
  const { rect } = block;
  const [x, y] = [offset.x, offset.y].map((value, axis) => {
    const name = axis === 0 ? "at.x" : "at.y";
    const place = rect[axis] + readNumber(value, name, "BAD_LINK");
    const inside = clamp(place, rect[axis], rect[axis + 2]);
    if (Math.abs(place - inside) <= 2 ** -50 * Math.max(Math.abs(rect[axis]), Math.abs(rect[axis + 2]))) return inside;
    throw refusal("BAD_LINK", name, value, `a number from 0 to its box's ${axis === 0 ? "width" : "height"}`);
  });
  const gaps = [x - rect[0], y - rect[1], rect[2] - x, rect[3] - y];
  const nearest = gaps.indexOf(Math.min(...gaps));
  return { block, x, y, side: side === ANY_SIDE ? nearest : side, anySide: false, at: "port", stem: false };
}

function readVia(points: unknown): readonly number[] {
  if (points === undefined || points === null) return NO_VIA;
  if (!Array.isArray(points)) throw refusal("BAD_LINK", "The points", points, "an array of { x, y }");
  checkCount(points.length, "points", MAX_VIA);
  const via: number[] = [];
  for (const point of points) via.push(readNumber(point?.x, "x", "BAD_LINK"), readNumber(point.y, "y", "BAD_LINK"));
  return via;
}

function readPrevious(lines: LineOptions["previous"], count: number): Call["previous"] {
  if (lines === undefined) return undefined;
  if (!Array.isArray(lines)) throw refusal("BAD_OPTION", "`previous`", lines, "the last result of route");
  if (lines.length !== count) {
    const message = `\`previous\` has ${lines.length} lines for ${count} links. Give one for each, with null for a new link.`;
    throw new TurnwiseError("BAD_OPTION", message);
  }
  const previous = new Array<readonly Point[] | undefined>(count);
  for (let i = 0; i < count; i++) {
    const line = lines[i];
    if (line !== null && line !== undefined && !isLine(line)) {
      throw refusal("BAD_OPTION", `Line ${i} of \`previous\``, line, "null, or { points } with two or more { x, y }");
    }
    previous[i] = line?.points;
  }
  return previous;
}
