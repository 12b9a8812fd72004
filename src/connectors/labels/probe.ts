import type { Rect } from "../rect.js";
import type { RectIndex } from "../spatial/rect-index.js";
import type { Visitor } from "../spatial/types.js";
import type { AnyCrowd } from "./obstacles.js";
import type { Mark } from "./scenery.js";
import type { Slider } from "./slider.js";

/** What a label is to keep off. */
export interface Hindrances {
  readonly labels?: Pick<AnyCrowd, "push">;
  readonly indexes?: readonly RectIndex<Mark>[];
  readonly marks?: readonly Mark[];
  /** The segments of all lines but one. */
  readonly others?: { readonly segments: RectIndex<Mark>; readonly own: number };
}

/** A look that has moved the slider ends after this many marks. */
const MOST_VISITS = 8;

/** Slides a label past what hinders it, with a limit on the looks that all its slides may take. */
export class Probe implements Visitor<Mark> {
  private readonly hindrances: Hindrances;
  private looks: number;
  /** Of the look in hand. */
  private slider: Slider | undefined = undefined;
  private ignored: number | undefined = undefined;
  private visits: number = 0;

  constructor(hindrances: Hindrances, looks: number) {
    this.hindrances = hindrances;
    this.looks = looks;
  }

  get isSpent(): boolean {
    return this.looks <= 0;
  }

  /** Moves a slider to its first free place, or past its end if there is none or the looks run out. */
  slide(slider: Slider): void {
    const { labels, indexes = [], marks = [], others } = this.hindrances;
    this.slider = slider;
    for (let before = -1; slider.steps > before && slider.place() !== undefined; ) {
      if (this.looks-- <= 0) {
        slider.at = Infinity;
        return;
      }
      before = slider.steps;
      slider.pause = before + MOST_VISITS;
      for (const mark of marks) if (slider.isHeldBy(mark.rect)) slider.pass(mark);
      if (others) this.look(slider, others.segments, others.own);
      for (const index of indexes) if (slider.steps === before) this.look(slider, index, undefined);
      if (slider.steps === before) labels?.push(slider);
    }
  }

  visit(mark: Mark, area: Rect): void {
    const slider = this.slider as Slider;
    const moves = mark.line !== this.ignored && slider.isHeldBy(mark.rect) && slider.pass(mark);
    if ((moves || this.visits > 0) && ++this.visits === MOST_VISITS) area[0] = Infinity;
  }

  private look(slider: Slider, index: RectIndex<Mark>, ignored: number | undefined): void {
    this.ignored = ignored;
    this.visits = 0;
    index.visit(slider.inside(), this);
  }
}
