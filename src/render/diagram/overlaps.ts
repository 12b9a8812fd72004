import { cover, emptyRect, holds, type Rect } from "../../connectors/rect.js";
import { RectIndex } from "../../connectors/spatial/rect-index.js";
import type { Placed } from "../../connectors/spatial/types.js";

/** More boxes than this on one count as the one rectangle that holds them all. */
const MOST_COVERS = 24;
const MOST_PARTS = 32;

/** Which boxes are drawn over which. A box is known by its index, and lies over those before it. */
export class Overlaps {
  private readonly rects: readonly Rect[];
  private readonly index: RectIndex<Placed & { readonly box: number }> = new RectIndex();

  constructor(rects: readonly Rect[]) {
    this.rects = rects;
    for (const [box, rect] of rects.entries()) this.index.add({ rect, gone: false, box });
  }

  /** Whether a box above this one covers any of an area. */
  hides(box: number, area: Rect): boolean {
    return this.someAbove(box, area, () => true);
  }

  holdsAnother(box: number): boolean {
    return this.someAbove(box, this.rects[box], (other) => holds(this.rects[box], other));
  }

  /** The maximal rectangles within a box that no box above it covers, the largest first. */
  openParts(box: number): Rect[] {
    const whole = this.rects[box];
    const covers: Rect[] = [];
    const all = emptyRect();
    this.someAbove(box, whole, (other) => {
      cover(all, other);
      return covers.push(other) > MOST_COVERS && holds(all, whole);
    });
    let parts = [whole];
    for (const other of covers.length > MOST_COVERS ? [all] : covers) {
      const split = parts.flatMap((part) => around(part, other)).sort((a, b) => areaOf(b) - areaOf(a));
      parts = split.filter((part, i) => split.findIndex((larger) => holds(larger, part)) === i).slice(0, MOST_PARTS);
    }
    return parts;
  }

  private someAbove(box: number, area: Rect, test: (other: Rect) => boolean): boolean {
    let found = false;
    this.index.visit([...area], {
      visit: (other, searched) => {
        found ||= other.box > box && overlap(other.rect, area) && test(other.rect);
        if (found) searched[0] = Infinity;
      },
    });
    return found;
  }
}

/** What is left of a part above, below and to each side of a cover. */
function around(part: Rect, other: Rect): Rect[] {
  if (!overlap(part, other)) return [part];
  const [left, top, right, bottom] = part;
  return [
    [left, top, right, other[1]],
    [left, other[3], right, bottom],
    [left, top, other[0], bottom],
    [other[2], top, right, bottom],
  ].filter((rest) => rest[0] < rest[2] && rest[1] < rest[3]);
}

function overlap(a: Rect, b: Rect): boolean {
  return a[0] < b[2] && a[2] > b[0] && a[1] < b[3] && a[3] > b[1];
}

function areaOf([left, top, right, bottom]: Rect): number {
  return (right - left) * (bottom - top);
}
