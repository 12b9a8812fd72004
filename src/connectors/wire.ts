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
  /** The ideal path after separation. */
  path: Path;
  /** How far separation may move any of its segments. */
  leeway: number;
  /** The wires that it was last separated with, itself included. */
  bundle: readonly Wire[];
}

export function soloOf(request: Request, index: RectIndex<Block>, rules: Rules): Solo {
  const surroundings = new Surroundings(new Ends(request, rules), index);
  const path = bestPath(surroundings, rules);
  return { surroundings, path, seen: [...surroundings.seen] };
}

export function wireOf({ surroundings, path }: Solo, rank: number): Wire | undefined {
  if (path === undefined) return undefined;
  const rect = emptyRect();
  for (let k = 1; k < path.stops.length - 1; k++) cover(rect, rectOf(path, k));
  return { rect, gone: false, rank, surroundings, ideal: path, path, leeway: 0, bundle: [] };
}
