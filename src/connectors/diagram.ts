import { refusal } from "../model/error.js";
import { refuseExtra, refuseExtraToItem } from "../model/extra-arguments.js";
import { type Hidden, hide } from "../model/hidden.js";
import type { Point } from "../model/point.js";
import { checkCount, checkList, MAX_BOXES, MAX_LINES, readBlock, readRequest, readRules } from "./input.js";
import { readLabels } from "./labels/input.js";
import { placeLabels } from "./labels/place-labels.js";
import type { LabelSize, PlacedLabel } from "./labels/types.js";
import { Router } from "./router.js";
import type { Box, DiagramOptions, Line, Link } from "./types.js";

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
  constructor(boxes?: readonly (Box | (Box & Readonly<Record<string, unknown>>))[], options?: DiagramOptions);
  constructor(boxes: readonly Box[] = [], options: DiagramOptions = {}, ...extra: unknown[]) {
    refuseExtra(extra, "new Diagram(boxes, options)");
    const router = new Router(readRules(options));
    checkList(boxes, "boxes", MAX_BOXES, "BAD_BOX");
    for (const box of boxes) {
      const block = readBlock(box);
      if (router.blocks.has(block.id)) throw refusal("BAD_BOX", "The id of two boxes", block.id, "each id once");
      router.add(block);
    }
    hide(this, ROUTER, router);
  }

  /**
   * Adds a box, or replaces the one with its id.
   * @throws `BAD_BOX`, `TOO_LARGE`.
   */
  setBox<OwnBox extends Box>(box: OwnBox): void;
  setBox(box: Box, ...extra: unknown[]): void {
    refuseExtraToItem(box, extra, "setBox(box)");
    const router = this[ROUTER].open();
    const block = readBlock(box);
    const old = router.blocks.get(block.id);
    if (old === undefined) checkCount(router.blocks.size + 1, "boxes", MAX_BOXES);
    else if (old.group === block.group && old.rect.every((edge, i) => edge === block.rect[i])) return;
    else router.remove(old);
    router.add(block);
    this[ROUTER].noteEdit();
  }

  /**
   * Removes a box.
   * @throws `BAD_BOX` if no box has that id.
   */
  deleteBox(id: string | number): void;
  deleteBox(id: string | number, ...extra: unknown[]): void {
    refuseExtraToItem(id, extra, "deleteBox(id)");
    const router = this[ROUTER].open();
    const block = router.blocks.get(id);
    if (block === undefined) throw refusal("BAD_BOX", "The box to delete", id, "the id of a box in the diagram");
    router.remove(block);
    this[ROUTER].noteEdit();
  }

  /**
   * A line for each of up to 20,000 links, or `null` where every way crosses a box. Each has the least
   * distance + `turnCost` × turns before `spacing` moves it clear of the other lines of this call.
   * The answer depends only on the boxes, the options and the links. The lines of the last call that no edit can have
   * affected are reused, so pass all the links each time.
   * @throws `BAD_LINK` for a wrong end or an unknown box, `TOO_LARGE`.
   */
  route<OwnLink extends Link>(links: readonly OwnLink[]): (Line | null)[];
  route(links: readonly Link[], ...extra: unknown[]): (Line | null)[] {
    refuseExtraToItem(links, extra, "route(links)");
    checkList(links, "links", MAX_LINES, "BAD_LINK");
    const router = this[ROUTER].open();
    return router.route(Array.from(links, (link, i) => readRequest(link, i, router.blocks)));
  }

  /**
   * Where to centre the label of each of up to 20,000 lines, or `null` where the line or its size is `null`.
   * Each sits on its own line, as near the middle as it can while clear of the other labels and of boxes other than
   * groups. Labels give way to one that has no other place. `clear` is false where no place is left.
   * Time grows about in step with the number of labels and boxes.
   * @throws `BAD_POINT` for what is no right-angled line, `BAD_OPTION` for a wrong or missing size, `TOO_LARGE`.
   */
  placeLabels(
    lines: readonly ({ readonly points: readonly Point[] } | null)[],
    sizes: readonly (LabelSize | null | undefined)[],
  ): (PlacedLabel | null)[];
  placeLabels(
    lines: readonly ({ readonly points: readonly Point[] } | null)[],
    sizes: readonly (LabelSize | null | undefined)[],
    ...extra: unknown[]
  ): (PlacedLabel | null)[] {
    refuseExtra(extra, "placeLabels(lines, sizes)");
    const obstacles = [...this[ROUTER].open().blocks.values()].filter(({ group }) => !group);
    return placeLabels(readLabels(lines, sizes), obstacles);
  }
}
