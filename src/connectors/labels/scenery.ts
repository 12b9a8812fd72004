import { lengthOf, towards } from "../drawing/trace.js";
import { type Rect, rectBetween } from "../rect.js";
import { RectIndex } from "../spatial/rect-index.js";
import type { Placed } from "../spatial/types.js";
import { type Polylines, Stretches } from "../stretches.js";
import type { Label, Leg } from "./label.js";
import { NO_GAPS, type Row } from "./slider.js";

/** Half an arrowhead's width, as a share of its length. */
const FLARE = 0.4;

/** A box, an arrowhead, or a segment as a rectangle with no thickness. */
export interface Mark extends Placed, Row {
  /** The index of its line, or -1 for a box. */
  readonly line: number;
}

/** All that labels keep off, other than each other. */
export class Scenery {
  readonly boxes: RectIndex<Mark> = new RectIndex();
  readonly arrowheads: RectIndex<Mark> = new RectIndex();
  readonly segments: RectIndex<Mark> = new RectIndex();
  private readonly lines: Polylines;
  private readonly arrowhead: number;
  /** By line, and then by the point at which a segment ends, the low and high end of each part that is its alone. */
  private readonly unshared: (number[] | undefined)[][];

  constructor(boxes: readonly { readonly rect: Rect }[], lines: Polylines, arrowhead: number) {
    this.lines = lines;
    this.arrowhead = arrowhead;
    this.unshared = lines.map(() => []);
    for (const { rect } of boxes) this.boxes.add(markOf(rect, -1));
    for (let line = 0; line < lines.length; line++) {
      for (const mark of this.arrowheadsOf(line)) this.arrowheads.add(mark);
      for (const mark of this.segmentsOf(line)) this.segments.add(mark);
    }
    for (const axis of [0, 1]) {
      const stretches = new Stretches(lines, axis);
      stretches.forEachUnshared((stretch, low, high) => {
        const parts = this.unshared[stretches.line[stretch]];
        parts[stretches.end[stretch]] ??= [];
        parts[stretches.end[stretch]]?.push(low, high);
      });
    }
  }

  /** The room for one at each end. On a line with no length it is a point. */
  arrowheadsOf(line: number): Mark[] {
    const points = this.lines[line];
    if (points === null || this.arrowhead === 0) return [];
    return [points.slice(0, 2), points.slice(-2).reverse()].map(([tip, next]) => {
      const length = Math.min(this.arrowhead, lengthOf(tip, next));
      const [left, top, right, bottom] = rectBetween(tip, towards(tip, next, length));
      const [dx, dy] = tip.y === next.y ? [0, FLARE * length] : [FLARE * length, 0];
      return markOf([left - dx, top - dy, right + dx, bottom + dy], line);
    });
  }

  segmentsOf(line: number): Mark[] {
    const points = this.lines[line] ?? [];
    return points.slice(1).map((point, i) => markOf(rectBetween(points[i], point), line));
  }

  /** The parts of a line that another lies on. */
  sharedOf(line: number): Mark[] {
    return this.segmentsOf(line).flatMap(({ rect }, i) => {
      const axis = rect[1] === rect[3] ? 0 : 1;
      const ends = [rect[axis], ...(this.unshared[line][i + 1] ?? []), rect[axis + 2]];
      return ends.flatMap((low, k) => {
        if (k % 2 === 1 || low === ends[k + 1]) return [];
        const part = [...rect];
        [part[axis], part[axis + 2]] = [low, ends[k + 1]];
        return markOf(part, line);
      });
    });
  }

  /** The label, on just the parts of its line that no other line lies on. If it shares none, it is the same object. */
  onOwnBranch(label: Label): Label {
    const isUnshared = ({ end, from, to }: Leg): boolean => {
      const parts = this.unshared[label.line][end];
      return parts !== undefined && from !== to && parts[0] <= Math.min(from, to) && parts[1] >= Math.max(from, to);
    };
    if (label.legs.every(isUnshared)) return label;
    const legs: Leg[] = [];
    for (const leg of label.legs) {
      const parts = this.unshared[label.line][leg.end] ?? [];
      for (let i = 0; i < parts.length; i += 2) {
        const low = Math.max(parts[i], Math.min(leg.from, leg.to));
        const high = Math.min(parts[i + 1], Math.max(leg.from, leg.to));
        const [from, to] = leg.to < leg.from ? [high, low] : [low, high];
        if (low < high) legs.push({ ...leg, from, to, away: leg.away + Math.abs(from - leg.from) });
      }
    }
    return { ...label, legs: legs.sort((a, b) => a.away - b.away) };
  }
}

function markOf(rect: Rect, line: number): Mark {
  return { rect, gone: false, core: rect, gaps: NO_GAPS, line };
}
