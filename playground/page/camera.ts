import { type Signal, signal } from "@preact/signals";
import type { Point } from "turnwise";
import { clamp } from "./numbers.js";

const MARGIN = 14;
/** What is fitted or revealed leaves this much more at the bottom, where the zoom buttons are. */
const FOOT = 30;

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** A stage's size in CSS pixels, and where it looks: a point p of the drawing is at p × scale + (x, y). */
export interface View extends Area {
  readonly scale: number;
}

/** Pans and zooms over a drawing. Until it is moved, it keeps the drawing fitted to the stage. */
export class Camera {
  readonly view: Signal<View> = signal({ x: 0, y: 0, width: 1, height: 1, scale: 1 });
  /** The drawing that it looks at. A camera outlives its stage, so a tab is found as it was left. */
  subject: { readonly source: object; readonly shape: string | undefined } | undefined;
  private area: Area = { x: 0, y: 0, width: 1, height: 1 };
  private isFitted = true;
  private isHeld = false;

  /** @param closest The largest scale that fitting chooses. Zooming goes to three times that. */
  constructor(private readonly closest: number) {}

  fit(area: Area): void {
    this.area = area;
    this.isFitted = true;
    const { width, height } = this.view.peek();
    const scale = this.fittingScale();
    const x = Math.round(width / 2 - (area.x + area.width / 2) * scale);
    const y = Math.round((height - FOOT) / 2 - (area.y + area.height / 2) * scale);
    this.view.value = { x, y, width, height, scale };
  }

  resize(width: number, height: number): void {
    this.view.value = { ...this.view.peek(), width, height };
    if (this.isFitted && !this.isHeld) this.fit(this.area);
  }

  /** Keeps the drawing still under a hand, though the stage changes its size. */
  hold(): void {
    this.isHeld = true;
  }

  /** Fits the drawing again only if it has outgrown the stage meanwhile, since the next stroke is aimed at it as it is. */
  release(): void {
    this.isHeld = false;
    const { width, height } = this.view.peek();
    const { x, y } = this.toStage({ x: this.area.x + this.area.width, y: this.area.y + this.area.height });
    if (this.isFitted && (x > width || y > height)) this.fit(this.area);
  }

  panBy(dx: number, dy: number): void {
    const view = this.view.peek();
    this.isFitted = false;
    this.view.value = { ...view, x: view.x + dx, y: view.y + dy };
  }

  /** Zooms about a point of the stage, by default its centre. */
  zoomBy(factor: number, about?: Point): void {
    const view = this.view.peek();
    const { x, y } = about ?? { x: view.width / 2, y: view.height / 2 };
    const scale = clamp(view.scale * factor, this.fittingScale() / 4, this.closest * 3);
    const ratio = scale / view.scale;
    this.isFitted = false;
    this.view.value = { ...view, scale, x: x + (view.x - x) * ratio, y: y + (view.y - y) * ratio };
  }

  /** Pans as little as will bring a point of the drawing into sight. */
  reveal(point: Point): void {
    const { width, height } = this.view.peek();
    const { x, y } = this.toStage(point);
    const [dx, dy] = [clamp(x, MARGIN, width - MARGIN) - x, clamp(y, MARGIN, height - MARGIN - FOOT) - y];
    if (dx !== 0 || dy !== 0) this.panBy(dx, dy);
  }

  toStage(point: Point): Point {
    const { x, y, scale } = this.view.peek();
    return { x: point.x * scale + x, y: point.y * scale + y };
  }

  toDrawing(point: Point): Point {
    const { x, y, scale } = this.view.peek();
    return { x: (point.x - x) / scale, y: (point.y - y) / scale };
  }

  private fittingScale(): number {
    const { width, height } = this.view.peek();
    const [across, down] = [width, height - FOOT].map((side) => Math.max(1, side - 2 * MARGIN));
    return Math.min(this.closest, across / this.area.width, down / this.area.height);
  }
}
