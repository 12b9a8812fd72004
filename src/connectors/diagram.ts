import { refusal } from "../model/error.js";
import { type Hidden, hide } from "../model/hidden.js";
import type { Point } from "../model/point.js";
import { checkCount, MAX_BOXES, readBlock, readBlocks, readRules } from "./input.js";
import { readLabels } from "./labels/input.js";
import { placeLabels } from "./labels/place-labels.js";
import type { LabelOptions, LabelSize, PlacedLabel } from "./labels/types.js";
import { readCall } from "./requests.js";
import { Router } from "./router.js";
import type { Box, DiagramOptions, Line, LineOptions, Link } from "./types.js";

const ROUTER: unique symbol = Symbol("router");

/**
 * Boxes, and the right-angled lines between them. It holds up to 10,000 boxes, with coordinates and sizes up to 10^12.
 * It copies what it is given, and a call that throws leaves it as it was.
 * It works behind a UI framework's proxy, such as Vue's `reactive`, which sees its edits.
 */
export class Diagram {
  /** @internal */
  declare readonly [ROUTER]: Hidden<Router>;

  // The type parameters below let a literal carry other properties. A constructor can have none, so it has a union.

  /**
   * A diagram of these boxes. Its options hold for all its lines.
   * @throws `BAD_BOX` for a wrong box or a repeated id, `BAD_OPTION` for a wrong or unknown option, `TOO_LARGE`.
   */
  constructor(boxes: readonly (Box | (Box & Readonly<Record<string, unknown>>))[] = [], options: DiagramOptions = {}) {
    const router = new Router(readRules(options));
    for (const block of readBlocks(boxes).values()) router.set(block);
    hide(this, ROUTER, router);
  }

  /**
   * Adds a box, or replaces the one with its id.
   * @throws `BAD_BOX`, `TOO_LARGE`.
   */
  setBox<OwnBox extends Box>(box: OwnBox): void {
    const router = this[ROUTER].open();
    const block = readBlock(box);
    if (!router.blocks.has(block.id)) checkCount(router.blocks.size + 1, "boxes", MAX_BOXES);
    if (router.set(block)) this[ROUTER].noteEdit();
  }

  /**
   * Replaces all the boxes. Only those that differ count as edits, so it may be called for each frame of a drag.
   * @throws `BAD_BOX` for a wrong box or a repeated id, `TOO_LARGE`.
   */
  setBoxes<OwnBox extends Box>(boxes: readonly OwnBox[]): void {
    const router = this[ROUTER].open();
    const blocks = readBlocks(boxes);
    let edited = false;
    for (const block of blocks.values()) edited = router.set(block) || edited;
    for (const block of router.blocks.size > blocks.size ? [...router.blocks.values()] : []) {
      if (blocks.has(block.id)) continue;
      router.remove(block);
      edited = true;
    }
    if (edited) this[ROUTER].noteEdit();
  }

  /**
   * Removes a box.
   * @throws `BAD_BOX` if no box has that id.
   */
  deleteBox(id: string | number): void {
    const router = this[ROUTER].open();
    const block = router.blocks.get(id);
    if (block === undefined) throw refusal("BAD_BOX", "The box to delete", id, "the id of a box in the diagram");
    router.remove(block);
    this[ROUTER].noteEdit();
  }

  /**
   * With `fallback`, every link gets a line.
   * @throws as without it.
   */
  route<OwnLink extends Link>(
    links: readonly OwnLink[],
    options: LineOptions<OwnLink> & { readonly fallback: true },
  ): Line[];
  /**
   * A line for each of up to 20,000 links, or `null` where every way crosses a box. Each has the least
   * distance + `turnCost` × turns before `spacing` fits it among the other lines of this call.
   * The answer depends only on the boxes, the options and the arguments. The lines of the last call that no edit can
   * have affected are reused, so pass all the links each time.
   * @throws `BAD_LINK` for a wrong end or point or an unknown box, `BAD_OPTION`, `TOO_LARGE`.
   */
  route<OwnLink extends Link>(links: readonly OwnLink[], options?: LineOptions<OwnLink>): (Line | null)[];
  route(links: readonly Link[], options: LineOptions = {}): (Line | null)[] {
    const router = this[ROUTER].open();
    return router.route(readCall(links, options, router.blocks));
  }

  /**
   * Where to centre the label of each of up to 20,000 lines, or `null` where the line or its size is `null`.
   * Each sits on its own line, as near the middle as it can while clear of the other labels and of boxes other than
   * groups. Where there is a choice it keeps off arrowheads, other lines and a stretch that its line shares. Where its
   * line has no such place, or is too short to hold it, it goes beside the line. `clear` is false where no place is left.
   * Time grows about in step with the number of labels, lines and boxes.
   * @throws `BAD_POINT` for what is no right-angled line, `BAD_OPTION` for a wrong size or option, `TOO_LARGE`.
   */
  placeLabels(
    lines: readonly ({ readonly points: readonly Point[] } | null)[],
    sizes: readonly (LabelSize | null | undefined)[],
    options: LabelOptions = {},
  ): (PlacedLabel | null)[] {
    const obstacles = [...this[ROUTER].open().blocks.values()].filter(({ group }) => !group);
    return placeLabels(readLabels(lines, sizes, options), obstacles);
  }
}
