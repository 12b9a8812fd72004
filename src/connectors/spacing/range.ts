import type { Rules } from "../input.js";
import { axisOf, type Path } from "../path.js";
import { isPinned } from "../requests.js";
import { cornerGap } from "../solo/steps.js";
import type { Surroundings } from "../solo/surroundings.js";
import { keepVia } from "../solo/via.js";

/** Where a segment may move, across its own axis. Both ranges hold its present place. */
export class Range {
  /** Here it keeps the margin, and leaves the segments next to it long enough for an arrowhead. */
  least: number = 0.5;
  most: number = 0.5;
  /** Here it only keeps a sliver from the boxes, and of those segments. */
  hardLeast: number = 0.5;
  hardMost: number = 0.5;

  set(least: number, most: number, hardLeast: number, hardMost: number): void {
    this.least = least;
    this.most = most;
    this.hardLeast = hardLeast;
    this.hardMost = hardMost;
  }
}

/** Ranges are measured so often that they share this pair. */
const hard = [0.5, 0.5];

/** Whether segment k is that of an end which must stay, or passes a point of `via`. */
export function isHeld(path: Path, k: number, { ends }: Surroundings): boolean {
  if ((k === 1 && isPinned(ends.from)) || (k === path.stops.length - 2 && isPinned(ends.to))) return true;
  if (ends.via.length === 0) return false;
  const range = [-Infinity, Infinity];
  keepVia(range, path, k, ends.via, ends.rounding);
  return range[0] === range[1];
}

/** Narrows a range, of which only the hard limits are given, to that of segment k. */
export function narrow(range: Range, path: Path, k: number, around: Surroundings, rules: Rules): void {
  const { stops } = path;
  const { ends } = around;
  const at = stops[k];
  const last = stops.length - 2;
  if (isHeld(path, k, around)) {
    range.set(at, at, at, at);
    return;
  }
  const clearance = Math.max(rules.margin, rules.spacing);
  hard[0] = range.hardLeast;
  hard[1] = range.hardMost;
  keepVia(hard, path, k, ends.via, ends.rounding);
  let least = hard[0];
  let most = hard[1];
  // Two segments of one line may both move, so each takes half of what the segment between them can spare.
  for (let n = k > 1 ? k - 2 : k + 2; n <= k + 2 && n <= last + 1; n += 4) {
    const length = Math.abs(stops[n] - at);
    const share = n === 0 || n > last || isHeld(path, n, around) ? 1 : 0.5;
    const spare = share * Math.max(0, length - clearance);
    const hardSpare = share * (length - Math.min(clearance / 4, length / 2));
    if (stops[n] < at) {
      least = Math.max(least, at - spare);
      hard[0] = Math.max(hard[0], at - hardSpare);
    } else {
      most = Math.min(most, at + spare);
      hard[1] = Math.min(hard[1], at + hardSpare);
    }
  }
  const across = 1 - axisOf(path, k);
  for (let end = 0; end < 2; end++) {
    const { block, at: kind } = end ? ends.to : ends.from;
    if (block === undefined || k !== (end ? last : 1)) continue;
    const low = block.rect[across];
    const high = block.rect[across + 2];
    const inset = cornerGap(high - low, kind, rules);
    const sliver = Math.min(inset, (high - low) / 8) / 4;
    least = Math.max(least, low + inset);
    most = Math.min(most, high - inset);
    hard[0] = Math.max(hard[0], low + sliver);
    hard[1] = Math.min(hard[1], high - sliver);
  }
  const near = Math.min(hard[0], at) - clearance;
  const far = Math.max(hard[1], at) + clearance;
  let walls = around.walls(path, k, near, far);
  // Boxes that it only comes near must not pin it.
  if (walls.high - walls.low < clearance / 4) walls = around.walls(path, k, near, far, 0);
  const { low, high } = walls;
  const sliver = Math.min(clearance / 4, (high - low) / 8);
  range.least = Math.min(Math.max(least, low + clearance), at);
  range.most = Math.max(Math.min(most, high - clearance), at);
  range.hardLeast = Math.min(Math.max(hard[0], low + sliver), at);
  range.hardMost = Math.max(Math.min(hard[1], high - sliver), at);
}
