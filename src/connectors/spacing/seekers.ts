import { cover, emptyRect, type Rect } from "../rect.js";
import { RectIndex } from "../spatial/rect-index.js";
import type { Placed, Visitor } from "../spatial/types.js";
import { APART, bondOf, mayBond } from "./bonds.js";
import { axisOfPass, type Segment } from "./segment.js";

interface Seeker extends Placed {
  readonly segment: Segment;
}

/** Segments of one pass, whose neighbours are being looked for. */
export class Seekers implements Visitor<Seeker> {
  /** Any segment that has a bond with one of them meets this. */
  readonly area: Rect = emptyRect();
  private readonly index: RectIndex<Seeker> = new RectIndex();
  private readonly spacing: number;
  /** The area of the look in hand, the segment that it is for, and whether it has found anything. */
  private readonly sought: Rect = emptyRect();
  private other: Segment | undefined = undefined;
  private found: boolean = false;

  constructor(segments: readonly Segment[], spacing: number) {
    this.spacing = spacing;
    for (const segment of segments) {
      const rect = coveredBy(segment, 2 * spacing, emptyRect());
      this.index.add({ rect, gone: false, segment });
      cover(this.area, rect);
    }
  }

  /** Whether any of them could have a bond with a segment whose reach is within an area. */
  meet(area: Rect): boolean {
    for (let edge = 0; edge < 4; edge++) this.sought[edge] = area[edge];
    return this.look(undefined);
  }

  haveBondWith(segment: Segment): boolean {
    coveredBy(segment, 0, this.sought);
    return this.look(segment);
  }

  visit({ segment }: Seeker, area: Rect): void {
    const { other, spacing } = this;
    if (other && (!mayBond(segment, other, spacing) || bondOf(segment, other, spacing) === APART)) return;
    this.found = true;
    area[0] = Infinity;
  }

  private look(other: Segment | undefined): boolean {
    this.other = other;
    this.found = false;
    this.index.visit(this.sought, this);
    return this.found;
  }
}

/** Sets a rectangle to a segment's span and reach, with a gap around them. */
function coveredBy({ pass, low, high, reachLow, reachHigh }: Segment, gap: number, rect: Rect): Rect {
  const axis = axisOfPass(pass);
  rect[axis] = low - gap;
  rect[axis + 2] = high + gap;
  rect[1 - axis] = reachLow - gap;
  rect[3 - axis] = reachHigh + gap;
  return rect;
}
