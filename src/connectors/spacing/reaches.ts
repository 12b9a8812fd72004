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

  /** The first rank from `first` on whose reach meets an area. Otherwise -1. */
  next(first: number, area: Rect): number {
    const { rects } = this;
    const left = area[0];
    const top = area[1];
    const right = area[2];
    const bottom = area[3];
    for (let at = 4 * first; at < rects.length; at += 4) {
      if (+(rects[at] <= right) & +(rects[at + 1] <= bottom) & +(rects[at + 2] >= left) & +(rects[at + 3] >= top))
        return at >> 2;
    }
    return -1;
  }
}
