import { DX, DY } from "../../../model/direction.js";
import type { Terrain } from "../../../model/terrain.js";

/**
 * Numbers a terrain's lines: its rows, columns and diagonals, each once for either direction along it.
 * Those of one direction are numbered from its left to its right.
 */
export class Lines {
  /** One more than the highest number. */
  readonly count: number;
  /** For each direction, the line through (0, 0). */
  readonly throughZero: Int32Array;

  constructor({ width, height }: Terrain) {
    this.throughZero = new Int32Array(8);
    let count = 0;
    for (let direction = 0; direction < 8; direction++) {
      const [across, down] = [-DY[direction] * (width - 1), DX[direction] * (height - 1)];
      this.throughZero[direction] = count - Math.min(0, across) - Math.min(0, down);
      count += Math.abs(across) + Math.abs(down) + 1;
    }
    this.count = count;
  }

  through(direction: number, x: number, y: number): number {
    return (this.throughZero[direction] + Math.imul(DX[direction], y) - Math.imul(DY[direction], x)) | 0;
  }
}
