import { bestPath } from "./best-path.js";
import { Ends } from "./ends.js";
import type { Block, Request, Rules } from "./input.js";
import { type Path, rectOf } from "./path.js";
import { cover, emptyRect, type Rect } from "./rect.js";
import type { Placed, RectIndex } from "./rect-index.js";
import { Surroundings } from "./surroundings.js";

/** A link's line as if it were alone. It holds until a box changes within `seen`, or one of its ends does. */
export interface Solo {
  readonly surroundings: Surroundings;
  readonly path: Path | undefined;
  readonly seen: Rect;
}

/** A line among the others. */
export interface Wire extends Placed {
  /** The link's place in the list, which breaks ties between lines. */
  readonly rank: number;
  readonly surroundings: Surroundings;
  readonly ideal: Path;
  /** The path before each pass of separation. The last stands for all later ones, and for the result. */
  readonly stages: Path[];
  /** Its segments, in order. */
  readonly strands: Strand[];
  /** How far separation may move any of its segments. */
  leeway: number;
}

/** Segment k of a wire. */
export interface Strand {
  readonly wire: Wire;
  readonly k: number;
  bundle: Bundle | undefined;
}

/** Segments along one axis that are separated together. */
export interface Bundle {
  readonly axis: number;
  readonly strands: Strand[];
}

export function soloOf(request: Request, index: RectIndex<Block>, rules: Rules): Solo {
  const surroundings = new Surroundings(new Ends(request, rules), index);
  const path = bestPath(surroundings, rules);
  return { surroundings, path, seen: [...surroundings.seen] };
}

/** Undefined for a link that has no line. */
export function wireOf({ surroundings, path }: Solo, rank: number): Wire | undefined {
  if (path === undefined) return undefined;
  const rect = emptyRect();
  const wire: Wire = { rect, gone: false, rank, surroundings, ideal: path, stages: [path], strands: [], leeway: 0 };
  for (let k = 1; k < path.stops.length - 1; k++) {
    cover(rect, rectOf(path, k));
    wire.strands.push({ wire, k, bundle: undefined });
  }
  return wire;
}

/** With a pass of Infinity, the finished path. */
export function pathBefore({ stages }: Wire, pass: number): Path {
  return stages[Math.min(pass, stages.length - 1)];
}

/** Records where a pass leaves segment k. Tells whether that differs from what was recorded before. */
export function record(wire: Wire, k: number, pass: number, at: number): boolean {
  if (pathBefore(wire, pass + 1).stops[k] === at) return false;
  const { stages } = wire;
  while (stages.length <= pass + 1) stages.push({ axis: wire.ideal.axis, stops: [...stages[stages.length - 1].stops] });
  // The wire's bundles are all separated again in the later passes, which then correct these.
  for (let later = pass + 1; later < stages.length; later++) stages[later].stops[k] = at;
  return true;
}
