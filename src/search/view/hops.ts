// The rules of a hop: where it may go, and what it costs. An algorithm that doesn't apply a rule leaves its need out of
// `handles`. Three kinds of search restate parts of these:
// - The jump search, the corner search and the searches on a bitboard test walls and flanks for 32 cells in one word, and
//   ask here only at irregular cells.
// - The Dial search and the corridor walk read exits and fences as masks, which leaves no branch that depends on the map.
// - The heading search, the ray search and the price flood test all of a cell's hops in one pass, from lengths and costs in
//   typed arrays. So they add up a hop's cost themselves, and call `letsLeave` only for the few hops that improve a score.
//   The ray search also tests flanks itself, as masks.

import type { Link, Links } from "../../model/links.js";
import type { Hop, Movement } from "../../model/movement.js";
import { isInside, type Size } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";

/** The arrays that the rules read. A terrain and a view both have them. */
export interface Cells extends Size {
  readonly stride: number;
  readonly open: Uint8Array;
  readonly closedExits: Uint8Array | null;
  readonly fences: Uint8Array | null;
  readonly links: Links | null;
}

export type Prices = Pick<Terrain, "costs" | "tolls">;

/** Whether fences, a hop's rule on flanks and the cell's exits let it leave. It says nothing of where the hop lands. */
export function letsLeave(cells: Cells, cell: number, hop: Hop): boolean {
  const { closedExits } = cells;
  return isPassable(cells, cell, hop) && (closedExits === null || (closedExits[cell] & hop.exit) === 0);
}

/** The part of that rule which is the same both ways. */
export function isPassable(cells: Cells, cell: number, hop: Hop): boolean {
  const { open, stride, fences } = cells;
  if (fences !== null) return passesFences(cells, fences, cell, hop);
  return hop.flanks === 0 || open[cell + hop.dx] + open[cell + hop.dy * stride] >= hop.flanks;
}

/** A bit for each compass direction in which a 4-way or 8-way piece can step from a cell onto an open one. */
export function legalSteps(cells: Cells, { hops }: Movement, cell: number): number {
  let steps = 0;
  for (let i = 0; i < hops.length; i++) {
    const hop = hops[i];
    if (cells.open[cell + hop.dy * cells.stride + hop.dx] === 1 && letsLeave(cells, cell, hop)) steps |= hop.exit;
  }
  return steps;
}

/** What a hop from one cell to another costs, turns aside. */
export function costOfHop({ costs, tolls }: Prices, from: number, to: number, hop: Hop): number {
  const travel = costs === null ? hop.length : hop.length * costs[to];
  return tolls === null ? travel : travel + tolls.at(from, hop.direction);
}

const EAST_OR_WEST = 0b01000100;

/** A diagonal step has two ways round its corner. One counts if it crosses no fence, and passes an open flank if it must. */
function passesFences({ open, stride }: Cells, fences: Uint8Array, cell: number, hop: Hop): boolean {
  const { dx, dy, side, corner, flanks } = hop;
  if (corner === 0) return (fences[cell] & side) === 0;
  const across = corner & EAST_OR_WEST;
  const down = corner ^ across;
  const beside = cell + dx;
  const beyond = cell + dy * stride;
  const acrossFirst = ((fences[cell] & across) | (fences[beside] & down)) === 0 && (flanks === 0 || open[beside] === 1);
  const downFirst = ((fences[cell] & down) | (fences[beyond] & across)) === 0 && (flanks === 0 || open[beyond] === 1);
  return flanks === 2 ? acrossFirst && downFirst : acrossFirst || downFirst;
}

const unfenced = /* @__PURE__ */ new WeakMap<Movement, readonly Int32Array[]>();

/**
 * For each set of one cell's fences, a bit for each hop that those alone don't keep from leaving it, or in reverse from
 * coming to it. It spares a hot loop most calls of `letsLeave` in a maze. The piece must have at most 32 hops.
 */
export function unfencedHops(movement: Movement, sign: 1 | -1): Int32Array {
  if (!unfenced.has(movement)) {
    const isStopped = ({ side, corner, flanks }: Hop, fences: number): boolean =>
      (fences & side) !== 0 ||
      (corner !== 0 && (flanks === 2 ? (fences & corner) !== 0 : (fences & corner) === corner));
    const hopsPast = (fences: number): number =>
      movement.hops.reduce((bits, hop, i) => bits | (+!isStopped(hop, fences) << i), 0);
    const tableOf = (sides: (fences: number) => number): Int32Array =>
      new Int32Array(256).map((_, fences) => hopsPast(sides(fences)));
    unfenced.set(movement, [tableOf((fences) => fences), tableOf(opposites)]);
  }
  return (unfenced.get(movement) as readonly Int32Array[])[sign > 0 ? 0 : 1];
}

/** The bits of the opposite directions. */
function opposites(bits: number): number {
  return ((bits << 4) | (bits >> 4)) & 255;
}

/** These hops and their opposites, each once, with the lesser length of the two. An opposite keeps its hop's direction. */
export function bothWays(hops: readonly Hop[]): Hop[] {
  const byVector = new Map<string, Hop>();
  for (const hop of hops) {
    const opposite = {
      ...hop,
      dx: -hop.dx | 0,
      dy: -hop.dy | 0,
      side: opposites(hop.side),
      corner: opposites(hop.corner),
    };
    if ((byVector.get(`${hop.dx},${hop.dy}`)?.length ?? Infinity) <= hop.length) continue;
    for (const each of [hop, opposite]) byVector.set(`${each.dx},${each.dy}`, each);
  }
  return [...byVector.values()];
}

/** Whether `letsLeave` can refuse any of a piece's hops. Where it can't, a hot loop needn't ask. */
export function isRestricted(cells: Cells, { flanks }: Movement): boolean {
  return flanks > 0 || hasBarredHops(cells);
}

/** The same, flanks aside. */
export function hasBarredHops({ closedExits, fences }: Cells): boolean {
  return closedExits !== null || fences !== null;
}

/**
 * The cell where a hop from (x, y) lands, or in reverse (`sign` -1) the cell from which it comes to (x, y).
 * It is -1 if the hop may not leave, or if that cell is outside the grid. It may be a wall.
 */
export function landing(cells: Cells, x: number, y: number, hop: Hop, sign: 1 | -1 = 1): number {
  if (!isInside(cells, x + sign * hop.dx, y + sign * hop.dy)) return -1;
  const cell = (y + 1) * cells.stride + x + 1;
  const other = (cell + sign * (hop.dy * cells.stride + hop.dx)) | 0;
  return letsLeave(cells, sign > 0 ? cell : other, hop) ? other : -1;
}

const NO_LINKS: readonly Link[] = [];

/** The links that may be taken from a cell, or in reverse to it. Each ends on an open cell, and in reverse begins on one. */
export function linksFrom({ open, links }: Cells, cell: number, sign: 1 | -1 = 1): readonly Link[] {
  if (links === null || links.ends[cell] === 0) return NO_LINKS;
  return links.at(cell, sign).filter(({ from, to }) => open[to] === 1 && (sign > 0 || open[from] === 1));
}

/** The end of a link at which a search arrives. */
export function farEnd({ from, to }: Link, sign: 1 | -1): number {
  return sign > 0 ? to : from;
}

/**
 * Which open cells a hop or a link could join, taken either way and whatever the exits, corners and turns.
 * Cells that no chain of joins connects have no route between them, so a rule that adds routes must add joins.
 */
export class Joins {
  private readonly cells: Cells;
  private readonly hops: readonly Hop[];

  constructor(cells: Cells, { hops, steps }: Movement) {
    // A diagonal step that needs an open flank joins nothing that two straight steps don't.
    const walksRound = [0, 2, 4, 6].every((direction) => steps[direction] >= 0);
    this.cells = cells;
    this.hops = bothWays(hops.filter(({ flanks }) => !(walksRound && flanks > 0)));
  }

  /** Visits each open cell that is joined to this one. */
  forEach(cell: number, visit: (neighbour: number) => void): void {
    const { open, stride, width, fences, links } = this.cells;
    const x = (cell % stride) - 1;
    for (const { dx, dy, side } of this.hops) {
      if (fences !== null && fences[cell] & side) continue;
      const to = cell + dy * stride + dx;
      if (x + dx >= 0 && x + dx < width && to >= 0 && to < open.length && open[to] === 1) visit(to);
    }
    if (links === null || links.ends[cell] === 0) return;
    for (const { to } of links.at(cell)) if (open[to] === 1) visit(to);
    for (const { from } of links.at(cell, -1)) if (open[from] === 1) visit(from);
  }
}
