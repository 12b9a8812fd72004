// The lines of a trunk leave their common box by one side. Where they name none, each side is tried for all of them.
import type { Point } from "../model/point.js";
import type { Block } from "./input.js";
import { ANY_SIDE, type Call, type Request } from "./requests.js";
import type { Solo } from "./solo/solo.js";

/** An end of a link. */
interface Member {
  readonly link: number;
  readonly end: "from" | "to";
}

/** Ends of one trunk at one box that give no side, and the sides among which they choose one together. */
export interface Stem {
  readonly members: readonly Member[];
  readonly sides: readonly number[];
}

/** Among equally good sides, diagrams are read downward and to the right. */
const SIDES_BY_PREFERENCE: readonly number[] = [3, 2, 1, 0];

/** Marks the ends that share a side with another of their trunk, and lists those that have yet to choose it. */
export function findStems(requests: readonly Request[]): Stem[] {
  const trunks = new Map<unknown, { size: number; readonly byBlock: Map<Block, Member[]> }>();
  for (let link = 0; link < requests.length; link++) {
    const { from, to, trunk: key } = requests[link];
    // A loop needs two places on its box, so it chooses for itself.
    if (key === undefined || (from.block && from.block === to.block)) continue;
    const trunk = trunks.get(key) ?? { size: 0, byBlock: new Map<Block, Member[]>() };
    trunks.set(key, trunk);
    trunk.size++;
    for (const end of ["from", "to"] as const) {
      const { block } = requests[link][end];
      if (block && !trunk.byBlock.get(block)?.push({ link, end })) trunk.byBlock.set(block, [{ link, end }]);
    }
  }
  return [...trunks.values()].flatMap(({ size, byBlock }) =>
    [...byBlock.values()].flatMap((members) => stemsAt(members, members.length === size, requests)),
  );
}

/** At a box that only some of a trunk's links touch, those that leave share one side, and those that arrive another. */
function stemsAt(members: readonly Member[], isCommon: boolean, requests: readonly Request[]): Stem[] {
  if (members.length < 2) return [];
  const sideOf = ({ link, end }: Member): number => requests[link][end].side;
  const mark = (sharers: readonly Member[]): void => {
    if (sharers.length > 1) for (const { link, end } of sharers) requests[link][end].stem = true;
  };
  for (const side of SIDES_BY_PREFERENCE) mark(members.filter((member) => sideOf(member) === side));
  const sets = isCommon ? [members] : ["from", "to"].map((name) => members.filter(({ end }) => end === name));
  return sets.flatMap((set) => {
    const free = set.filter((member) => sideOf(member) === ANY_SIDE);
    if (free.length === 0 || set.length < 2) return [];
    mark(set);
    const given = SIDES_BY_PREFERENCE.filter((side) => set.some((member) => sideOf(member) === side));
    return { members: free, sides: given.length > 0 ? given : SIDES_BY_PREFERENCE };
  });
}

/**
 * The requests, with each stem's ends on the side where their lines give up least, and then cost least in all.
 * A line that has no way from that side stays free to take another.
 */
export function withSides(
  { requests: given, previous }: Call,
  stems: readonly Stem[],
  turnCost: number,
  solve: (link: number, request: Request) => Solo,
): readonly Request[] {
  const requests = [...given];
  for (const { members, sides } of stems) {
    let best = { solos: [] as Solo[], concessions: Infinity, cost: Infinity };
    for (const side of sides) {
      const trial: typeof best = { solos: [], concessions: 0, cost: 0 };
      for (const { link, end } of members) {
        const solo = solve(link, { ...requests[link], [end]: { ...requests[link][end], side } });
        trial.solos.push(solo);
        trial.concessions += solo.concessions;
        // As a line keeps its way within one turn's price, so a trunk keeps its side within that for each line.
        if (solo.isClear) trial.cost += solo.cost - (sideTaken(previous?.[link], end) === side ? turnCost : 0);
      }
      const { hair } = trial.solos[0].surroundings.ends;
      if ((trial.concessions - best.concessions || trial.cost - best.cost + hair) < 0) best = trial;
    }
    for (const [i, { isClear, request }] of best.solos.entries()) if (isClear) requests[members[i].link] = request;
  }
  return requests;
}

/** The side that an end of a line faces away from. */
function sideTaken(points: readonly Point[] | undefined, end: Member["end"]): number {
  if (points === undefined) return ANY_SIDE;
  const [tip, next] = end === "from" ? points : points.slice(-2).reverse();
  return [next.x < tip.x, next.y < tip.y, next.x > tip.x, next.y > tip.y].indexOf(true);
}
