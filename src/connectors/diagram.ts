import { refusal } from "../model/error.js";
import { Bundles } from "./bundles.js";
import {
  type Block,
  checkCount,
  checkList,
  MAX_BOXES,
  MAX_LINES,
  type Request,
  type Rules,
  readBlock,
  readRequest,
  readRules,
  sameAnchor,
} from "./input.js";
import { lineOf } from "./path.js";
import { meets, type Rect } from "./rect.js";
import { RectIndex } from "./rect-index.js";
import type { Box, DiagramOptions, Line, Link } from "./types.js";
import { pathBefore, type Solo, soloOf, type Wire, wireOf } from "./wire.js";

/** Past this many changed rectangles, checking each line against them costs about as much as routing it. */
const MOST_CHANGES = 512;

/**
 * Boxes, and the right-angled lines between them. It holds up to 10,000 boxes, with coordinates and sizes up to 10^12.
 * It copies what it is given, and a call that throws leaves it as it was.
 */
export class Diagram {
  readonly #rules: Rules;
  readonly #blocks: Map<unknown, Block> = new Map();
  readonly #index: RectIndex<Block> = new RectIndex();
  #bundles: Bundles;
  /** What the last `route` found for each link. */
  #solos: Solo[] = [];
  #wires: (Wire | undefined)[] = [];
  /** Where boxes have come or gone since then. */
  #changes: Rect[] = [];

  /** @throws `BAD_BOX` for a wrong box or a repeated id, `BAD_OPTION` for a wrong or unknown option, `TOO_LARGE`. */
  constructor(boxes: readonly Box[] = [], options: DiagramOptions = {}) {
    this.#rules = readRules(options);
    this.#bundles = new Bundles(this.#rules);
    checkList(boxes, "boxes", MAX_BOXES, "BAD_BOX");
    for (const box of boxes) {
      const block = readBlock(box);
      if (this.#blocks.has(block.id)) throw refusal("BAD_BOX", "The id of two boxes", block.id, "each id once");
      this.#add(block);
    }
  }

  /**
   * Adds a box, or replaces the one with its id.
   * @throws `BAD_BOX`, `TOO_LARGE`.
   */
  setBox(box: Box): void {
    const block = readBlock(box);
    const old = this.#blocks.get(block.id);
    if (old === undefined) checkCount(this.#blocks.size + 1, "boxes", MAX_BOXES);
    else if (old.group === block.group && old.rect.every((edge, i) => edge === block.rect[i])) return;
    else this.#remove(old);
    this.#add(block);
  }

  /**
   * Removes a box.
   * @throws `BAD_BOX` if no box has that id.
   */
  deleteBox(id: string | number): void {
    const block = this.#blocks.get(id);
    if (block === undefined) throw refusal("BAD_BOX", "The box to delete", id, "the id of a box in the diagram");
    this.#remove(block);
  }

  /**
   * A line for each of up to 20,000 links, or `null` where every way crosses a box. Each has the least
   * distance + `turnCost` × turns before `spacing` moves it clear of the other lines of this call.
   * The answer depends only on the boxes, the options and the links. The lines of the last call that no edit can have
   * affected are reused, so pass all the links each time.
   * @throws `BAD_LINK` for a wrong end or an unknown box, `TOO_LARGE`.
   */
  route(links: readonly Link[]): (Line | null)[] {
    checkList(links, "links", MAX_LINES, "BAD_LINK");
    const requests: Request[] = [];
    for (let i = 0; i < links.length; i++) requests.push(readRequest(links[i], i, this.#blocks));
    const solos = this.#solosFor(requests);
    const { margin, spacing } = this.#rules;
    const added: Wire[] = [];
    const disturbed: Wire[] = [];
    const wires = solos.map((solo, i) => {
      const kept = solo === this.#solos[i];
      const wire = kept ? this.#wires[i] : wireOf(solo, i);
      if (wire && !kept) added.push(wire);
      else if (wire?.leeway && this.#changedNear(wire.rect, wire.leeway + 2 * (margin + spacing))) disturbed.push(wire);
      return wire;
    });
    const removed = this.#wires.filter((wire, i): wire is Wire => wire !== undefined && wire !== wires[i]);
    if (spacing > 0) this.#bundles.update(added, removed, disturbed);
    this.#solos = solos;
    this.#wires = wires;
    this.#changes = [];
    return wires.map((wire) => (wire ? lineOf(pathBefore(wire, Infinity)) : null));
  }

  /** A link is mostly where it was in the last list. One that isn't is looked up by its ends. */
  #solosFor(requests: readonly Request[]): Solo[] {
    let byEnds: Map<string, Solo> | undefined;
    return requests.map((request, i) => {
      let solo: Solo | undefined = this.#solos[i];
      if (solo && !mayBeSame(solo.surroundings.ends, request)) solo = undefined;
      if (solo === undefined && this.#solos.length > 0) {
        byEnds ??= new Map(this.#solos.map((old) => [keyOf(old.surroundings.ends), old]));
        solo = byEnds.get(keyOf(request));
      }
      if (solo && isSame(solo.surroundings.ends, request) && !this.#changedNear(solo.seen, 0)) return solo;
      return soloOf(request, this.#index, this.#rules);
    });
  }

  #changedNear(rect: Rect, gap: number): boolean {
    for (const change of this.#changes) if (meets(change, rect, gap)) return true;
    return false;
  }

  #add(block: Block): void {
    this.#blocks.set(block.id, block);
    this.#index.add(block);
    this.#note(block);
  }

  #remove(block: Block): void {
    this.#blocks.delete(block.id);
    this.#index.remove(block);
    this.#note(block);
  }

  #note({ rect }: Block): void {
    if (this.#solos.length === 0 || this.#changes.push(rect) <= MOST_CHANGES) return;
    this.#bundles = new Bundles(this.#rules);
    this.#solos = [];
    this.#wires = [];
    this.#changes = [];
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
