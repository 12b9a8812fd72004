import type { Block, Rules } from "./input.js";
import { lineOf } from "./path.js";
import { meets, type Rect } from "./rect.js";
import { type Call, isSameRequest, type Request } from "./requests.js";
import { Obstacles } from "./solo/obstacles.js";
import { Solo } from "./solo/solo.js";
import { Chooser } from "./spacing/choice.js";
import { Spacer } from "./spacing/spacer.js";
import { Wire } from "./spacing/wire.js";
import { findStems, withSides } from "./trunks.js";
import type { Line } from "./types.js";

/** Past this many changed rectangles, checking each line against them costs about as much as routing it. */
const MOST_CHANGES = 512;

/** Routes lines among blocks, and reuses those of the last call that no edit since can have affected. */
export class Router {
  private readonly rules: Rules;
  private readonly obstacles: Obstacles;
  private chooser: Chooser;
  private spacer: Spacer;
  /** What the last `route` found for each link. */
  private solos: Solo[] = [];
  private wires: (Wire | undefined)[] = [];
  /** By link, the lines that it tried from the sides that its trunk might take. */
  private trials: Map<number, Solo[]> = new Map();
  /** Where boxes have come or gone since then. */
  private changes: Rect[] = [];

  constructor(rules: Rules) {
    this.rules = rules;
    this.obstacles = new Obstacles(rules);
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

  route(call: Call): (Line | null)[] {
    const { rules } = this;
    const trials = new Map<number, Solo[]>();
    const solos = this.solosFor(this.withTrunkSides(call, trials), trials);
    const kept = call.previous?.map((points, i) => points && solos[i].keeping(points));
    const paths = this.chooser.choose(solos, kept);
    const wires = solos.map((solo, i) => {
      const path = paths[i];
      const wire = this.wires[i];
      if (wire?.solo === solo && wire.ideal === path && !this.changedNear(solo.surroundings.seen)) return wire;
      return path && new Wire(i, solo, path, rules);
    });
    if (rules.spacing > 0) this.spacer.update(wires, this.wires);
    this.solos = solos;
    this.trials = trials;
    this.wires = wires;
    this.changes = [];
    return wires.map((wire) => (wire ? lineOf(wire.path, wire.solo.blocked) : null));
  }

  /** It adds the lines that it tries to `trials`. */
  private withTrunkSides(call: Call, trials: Map<number, Solo[]>): readonly Request[] {
    const { rules } = this;
    const stems = findStems(call.requests);
    if (stems.length === 0 || rules.spacing === 0) return call.requests;
    return withSides(call, stems, rules.turnCost, (link, request) => {
      const old = this.trials.get(link)?.find((solo) => this.holdsFor(solo, request));
      const solo = old ?? new Solo(request, this.obstacles, rules);
      trials.set(link, [...(trials.get(link) ?? []), solo]);
      return solo;
    });
  }

  /** A link is mostly where it was in the last list. One that isn't is looked up by its ends. */
  private solosFor(requests: readonly Request[], trials: ReadonlyMap<number, Solo[]>): Solo[] {
    let byEnds: Map<string, Solo> | undefined;
    return requests.map((request, i) => {
      const tried = trials.size > 0 && trials.get(i)?.find((trial) => isSameRequest(trial.request, request));
      if (tried) return tried;
      let solo: Solo | undefined = this.solos[i];
      if (solo && !mayBeSame(solo.request, request)) solo = undefined;
      if (solo === undefined && this.solos.length > 0) {
        byEnds ??= new Map(this.solos.map((old) => [keyOf(old.request), old]));
        solo = byEnds.get(keyOf(request));
      }
      return solo && this.holdsFor(solo, request) ? solo : new Solo(request, this.obstacles, this.rules);
    });
  }

  private holdsFor(solo: Solo, request: Request): boolean {
    return isSameRequest(solo.request, request) && !this.changedNear(solo.seen);
  }

  private changedNear(rect: Rect): boolean {
    const { changes } = this;
    for (let i = 0; i < changes.length; i++) if (meets(changes[i], rect, 0)) return true;
    return false;
  }

  private note({ rect }: Block): void {
    if (this.solos.length === 0 || this.changes.push(rect) <= MOST_CHANGES) return;
    this.chooser = new Chooser(this.rules);
    this.spacer = new Spacer(this.rules);
    this.solos = [];
    this.trials = new Map();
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
