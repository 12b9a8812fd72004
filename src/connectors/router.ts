import type { Block, Rules } from "./input.js";
import { lineOf } from "./path.js";
import { meets, type Rect } from "./rect.js";
import { type Call, isSameRequest, type Request } from "./requests.js";
import { Obstacles } from "./solo/obstacles.js";
import { Solo } from "./solo/solo.js";
import { Chooser } from "./spacing/choice.js";
import { Spacer } from "./spacing/spacer.js";
import { Wire } from "./spacing/wire.js";
import type { Line } from "./types.js";

/** Past this many changed rectangles, checking each line against them costs about as much as routing it. */
const MOST_CHANGES = 512;

/** Routes lines among blocks, and reuses those of the last call that no edit since can have affected. */
export class Router {
  private readonly rules: Rules;
  private readonly obstacles: Obstacles = new Obstacles();
  private chooser: Chooser;
  private spacer: Spacer;
  /** What the last `route` found for each link. */
  private solos: Solo[] = [];
  private wires: (Wire | undefined)[] = [];
  /** Where boxes have come or gone since then. */
  private changes: Rect[] = [];

  constructor(rules: Rules) {
    this.rules = rules;
    this.chooser = new Chooser(rules);
    this.spacer = new Spacer(rules);
  }

  /** By id. */
  get blocks(): ReadonlyMap<unknown, Block> {
    return this.obstacles.blocks;
  }

  /** Adds a block, or puts it in place of the one with its id. Tells whether that changed anything. */
  set(block: Block): boolean {
    const old = this.blocks.get(block.id);
    if (old?.group === block.group && old.rect.every((edge, i) => edge === block.rect[i])) return false;
    if (old) this.remove(old);
    this.obstacles.add(block);
    this.note(block);
    return true;
  }

  remove(block: Block): void {
    this.obstacles.remove(block);
    this.note(block);
  }

  route({ requests, previous }: Call): (Line | null)[] {
    const { rules } = this;
    const solos = this.solosFor(requests);
    const kept = previous?.map((points, i) => points && solos[i].keeping(points));
    const paths = this.chooser.choose(solos, kept);
    const wires = solos.map((solo, i) => {
      const path = paths[i];
      const wire = this.wires[i];
      if (wire?.solo === solo && wire.ideal === path && !this.changedNear(solo.surroundings.seen)) return wire;
      return path && new Wire(i, solo, path, rules);
    });
    if (rules.spacing > 0) this.spacer.update(wires, this.wires);
    this.solos = solos;
    this.wires = wires;
    this.changes = [];
    return wires.map((wire) => (wire ? lineOf(wire.before(Infinity), wire.solo.blocked) : null));
  }

  /** A link is mostly where it was in the last list. One that isn't is looked up by its ends. */
  private solosFor(requests: readonly Request[]): Solo[] {
    let byEnds: Map<string, Solo> | undefined;
    return requests.map((request, i) => {
      let solo: Solo | undefined = this.solos[i];
      if (solo && !mayBeSame(solo.request, request)) solo = undefined;
      if (solo === undefined && this.solos.length > 0) {
        byEnds ??= new Map(this.solos.map((old) => [keyOf(old.request), old]));
        solo = byEnds.get(keyOf(request));
      }
      if (solo && isSameRequest(solo.request, request) && !this.changedNear(solo.seen)) return solo;
      return new Solo(request, this.obstacles, this.rules);
    });
  }

  private changedNear(rect: Rect): boolean {
    for (const change of this.changes) if (meets(change, rect, 0)) return true;
    return false;
  }

  private note({ rect }: Block): void {
    if (this.solos.length === 0 || this.changes.push(rect) <= MOST_CHANGES) return;
    this.chooser = new Chooser(this.rules);
    this.spacer = new Spacer(this.rules);
    this.solos = [];
    this.wires = [];
    this.changes = [];
  }
}

/** A link whose box or free point is being dragged is new, so looking for it elsewhere in the list would be in vain. */
function mayBeSame(a: Request, b: Request): boolean {
  return a.from.block?.id === b.from.block?.id && a.to.block?.id === b.to.block?.id;
}

function keyOf({ from, to }: Request): string {
  return [from, to].map(({ block, x, y, side, at }) => `${block?.id} ${x} ${y} ${side} ${at}`).join();
}
