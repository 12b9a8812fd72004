import type { Pen } from "../../connectors/drawing/trace.js";

/** How far the straight pieces of an arc may stray from it, in pixels. */
const TOLERANCE = 0.05;
const MOST_PIECES = 64;

/** Draws a path as straight pieces, for a picture with `scale` pixels to a unit. */
export class Polyline implements Pen {
  /** x, y, x, y and so on, in units. */
  readonly line: number[] = [];
  private readonly scale: number;

  constructor(scale: number) {
    this.scale = scale;
  }

  moveTo(x: number, y: number): void {
    this.line.push(x, y);
  }

  lineTo(x: number, y: number): void {
    this.line.push(x, y);
  }

  /** The arc is at most a half circle. */
  arcTo(x: number, y: number, radius: number, isClockwise: boolean): void {
    const { line } = this;
    const dx = x - line[line.length - 2];
    const dy = y - line[line.length - 1];
    const sign = isClockwise ? 1 : -1;
    const half = Math.asin(Math.min(1, Math.sqrt(dx * dx + dy * dy) / (2 * radius)));
    const pieces = Math.min(MOST_PIECES, Math.ceil(half * Math.sqrt((radius * this.scale) / (2 * TOLERANCE))));
    // The centre is this many chords from the chord's middle.
    const inward = sign / (2 * Math.tan(half));
    const centreX = x - dx / 2 - dy * inward;
    const centreY = y - dy / 2 + dx * inward;
    for (let left = pieces - 1; left > 0; left--) {
      const angle = (-2 * sign * half * left) / pieces;
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      line.push(
        centreX + (x - centreX) * cos - (y - centreY) * sin,
        centreY + (x - centreX) * sin + (y - centreY) * cos,
      );
    }
    line.push(x, y);
  }
}
