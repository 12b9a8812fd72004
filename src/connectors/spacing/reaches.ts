import { emptyRect, type Rect } from "../rect.js";

const NOWHERE = /* @__PURE__ */ emptyRect();

/** Each wire's reach, by rank, in one array. They change too often for a tree, and this is quick to scan. */
export class Reaches {
  private readonly rects: number[] = [];

  set(rank: number, rect: Rect = NOWHERE): void {
    const { rects } = this;
    while (rects.length <= 4 * rank) rects.push(Infinity, Infinity, -Infinity, -Infinity);
    for (let edge = 0; edge < 4; edge++) rects[4 * rank + edge] = rect[edge];
  }

  /** The first rank from `first` on whose reach comes within `gap` of an area. Otherwise -1. */
  next(first: number, area: Rect, gap: number): number {
    const { rects } = this;
    const left = area[0] - gap;
    const top = area[1] - gap;
    const right = area[2] + gap;
    const bottom = area[3] + gap;
    for (let at = 4 * first; at < rects.length; at += 4) {
      if (+(rects[at] <= right) & +(rects[at + 1] <= bottom) & +(rects[at + 2] >= left) & +(rects[at + 3] >= top))
        return at >> 2;
    }
    return -1;
  }
}
