import type { Rect } from "../rect.js";
import type { Crowd } from "./crowd.js";
import type { Row, Slider } from "./slider.js";

export type AnyCrowd = Pick<Crowd<{ readonly rect: Rect }>, "push" | "overlapping">;

/** A slide of more steps than this is worth remembering. */
const LONG_SLIDE = 48;
/** The steps that a slider takes in the crowds, before it looks for a row again. */
const STRIDE = 8;
const MOST_ROWS = 128;

/**
 * Some crowds, as one. It remembers its long slides as rows, which later sliders pass in one step. Otherwise each of
 * the labels on a shared stretch would walk past all those before it.
 */
export class Obstacles {
  private readonly crowds: readonly AnyCrowd[];
  /** The last used first. */
  private rows: Row[] = [];

  constructor(...crowds: AnyCrowd[]) {
    this.crowds = crowds;
  }

  /** Moves a slider to its first free place, or past its end. */
  slide(slider: Slider): void {
    const used: Row[] = [];
    for (let before = -1; slider.steps > before; ) {
      before = slider.steps;
      slider.pause = Infinity;
      if (before > 0) for (const row of this.rows) if (slider.isHeldBy(row.rect) && slider.pass(row)) used.push(row);
      slider.pause = slider.steps + (before > 0 ? STRIDE : 1);
      for (const crowd of this.crowds) crowd.push(slider);
    }
    const row = slider.steps > LONG_SLIDE || used.length > 2 ? slider.passed() : undefined;
    if (row === undefined && used.length === 0) return;
    const fresh = row ? [row, ...used.filter((old) => !servesFor(row, old, slider.axis))] : used;
    this.rows = fresh.concat(this.rows.filter((old) => !used.includes(old))).slice(0, MOST_ROWS);
  }

  /** Call this when a rectangle leaves one of the crowds. A row that may have held it is cut in two. */
  forget(gone: Rect): void {
    const mayHold = ({ rect }: Row): boolean =>
      gone[0] <= rect[2] && gone[2] >= rect[0] && gone[1] <= rect[3] && gone[3] >= rect[1];
    if (!this.rows.some(mayHold)) return;
    this.rows = this.rows.flatMap((row) => (mayHold(row) ? partsOf(row, gone) : row)).slice(0, MOST_ROWS);
  }
}

/** Whether every slider that passes the old row passes the new one too. */
function servesFor(row: Row, old: Row, axis: number): boolean {
  const isAsBroad = row.core[1 - axis] <= old.core[1 - axis] && row.core[3 - axis] >= old.core[3 - axis];
  return isAsBroad && row.gaps[axis] <= old.gaps[axis];
}

function partsOf({ rect, gaps }: Row, gone: Rect): Row[] {
  const axis = gaps[0] === Infinity ? 1 : 0;
  const gap = Math.max(0, gaps[axis]);
  const [before, after] = [[...rect], [...rect]];
  before[axis + 2] = Math.min(rect[axis + 2], gone[axis] - gap);
  after[axis] = Math.max(rect[axis], gone[axis + 2] + gap);
  return [before, after]
    .filter((part) => part[axis] < part[axis + 2])
    .map((part) => ({ rect: part, core: part, gaps }));
}
