import { Bundles } from "./bundles.js";
import { type Block, type Request, type Rules, sameAnchor } from "./input.js";
import { lineOf } from "./path.js";
import { meets, type Rect } from "./rect.js";
import { RectIndex } from "./rect-index.js";
import type { Line } from "./types.js";
import { pathBefore, type Solo, soloOf, type Wire, wireOf } from "./wire.js";

/** Past this many changed rectangles, checking each line against them costs about as much as routing it. */
const MOST_CHANGES = 512;

/** Routes lines among blocks, and reuses those of the last call that no edit since can have affected. */
export class Router {
  /** By id. */
  readonly blocks: Map<unknown, Block> = new Map();
  private readonly rules: Rules;
  private readonly index: RectIndex<Block> = new RectIndex();
  private bundles: Bundles;
  /** What the last `route` found for each link. */
  private solos: Solo[] = [];
  private wires: (Wire | undefined)[] = [];
  /** Where boxes have come or gone since then. */
  private changes: Rect[] = [];

  constructor(rules: Rules) {
    this.rules = rules;
    this.bundles = new Bundles(rules);
  }

  add(block: Block): void {
    this.blocks.set(block.id, block);
    this.index.add(block);
    this.note(block);
  }

  remove(block: Block): void {
    this.blocks.delete(block.id);
    this.index.remove(block);
    this.note(block);
  }

  route(requests: readonly Request[]): (Line | null)[] {
    const solos = this.solosFor(requests);
    const { margin, spacing } = this.rules;
    const added: Wire[] = [];
    const disturbed: Wire[] = [];
    const wires = solos.map((solo, i) => {
      const kept = solo === this.solos[i];
      const wire = kept ? this.wires[i] : wireOf(solo, i);
      if (wire && !kept) added.push(wire);
      else if (wire?.leeway && this.changedNear(wire.rect, wire.leeway + 2 * (margin + spacing))) disturbed.push(wire);
      return wire;
    });
    const removed = this.wires.filter((wire, i): wire is Wire => wire !== undefined && wire !== wires[i]);
    if (spacing > 0) this.bundles.update(added, removed, disturbed);
    this.solos = solos;
    this.wires = wires;
    this.changes = [];
    return wires.map((wire) => (wire ? lineOf(pathBefore(wire, Infinity)) : null));
  }

  /** A link is mostly where it was in the last list. One that isn't is looked up by its ends. */
  private solosFor(requests: readonly Request[]): Solo[] {
    let byEnds: Map<string, Solo> | undefined;
    return requests.map((request, i) => {
      let solo: Solo | undefined = this.solos[i];
      if (solo && !mayBeSame(solo.surroundings.ends, request)) solo = undefined;
      if (solo === undefined && this.solos.length > 0) {
        byEnds ??= new Map(this.solos.map((old) => [keyOf(old.surroundings.ends), old]));
        solo = byEnds.get(keyOf(request));
      }
      if (solo && isSame(solo.surroundings.ends, request) && !this.changedNear(solo.seen, 0)) return solo;
      return soloOf(request, this.index, this.rules);
    });
  }

  private changedNear(rect: Rect, gap: number): boolean {
    for (const change of this.changes) if (meets(change, rect, gap)) return true;
    return false;
  }

  private note({ rect }: Block): void {
    if (this.solos.length === 0 || this.changes.push(rect) <= MOST_CHANGES) return;
    this.bundles = new Bundles(this.rules);
    this.solos = [];
    this.wires = [];
    this.changes = [];
  }
}

function isSame(a: Request, b: Request): boolean {
  return sameAnchor(a.from, b.from) && sameAnchor(a.to, b.to);
}

/** A link whose box or free point is being dragged is new, so looking for it elsewhere in the list would be in vain. */
function mayBeSame(a: Request, b: Request): boolean {
  return a.from.block?.id === b.from.block?.id && a.to.block?.id === b.to.block?.id;
}

function keyOf({ from, to }: Request): string {
  return [from, to].map(({ block, x, y, side, at }) => `${block?.id} ${x} ${y} ${side} ${at}`).join();
}
