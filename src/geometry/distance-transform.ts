// The exact distance transform of Felzenszwalb and Huttenlocher ("Distance Transforms of Sampled Functions", 2012), in
// half cells. The nearest point of a wall or a fence lies straight above or below a centre, or on a line between two
// columns. So one pass finds the distance along each such line, and another takes each row's lowest parabola.

import { NORTH, SOUTH, WEST } from "../model/direction.js";
import { allocate, checkScratch } from "../model/limits.js";
import type { Terrain } from "../model/terrain.js";

/** Visits each row, with the squared distance from each of its centres to the nearest wall, fence or edge. */
export function forEachRow(terrain: Terrain, visit: (y: number, squared: Float64Array) => void): void {
  const { width, height } = terrain;
  const fenced = terrain.fencedCells > 0;
  checkScratch(width * (height * (fenced ? 8 : 4) + 48));
  const toWalls = alongColumns(terrain, (cell) => terrain.open[cell] === 0, true);
  const toFences = fenced ? alongColumns(terrain, (cell) => (terrain.fencesOf(cell) & WEST) !== 0, false) : null;
  const envelope = new Envelope(width);
  const squared = allocate(Float64Array, width);
  for (let y = 0; y < height; y++) {
    const walls = toWalls.subarray(y * width, (y + 1) * width);
    envelope.fill(walls, toFences?.subarray(y * width, (y + 1) * width) ?? walls);
    envelope.read(walls, squared);
    visit(y, squared);
  }
}

/** For each cell, the distance up or down to the nearest that `fills` its own height, to the edge, and to a level fence. */
function alongColumns(terrain: Terrain, fills: (cell: number) => boolean, countsLevel: boolean): Int32Array {
  const { width, height } = terrain;
  const fences = countsLevel ? terrain.fences : null;
  const distances = allocate(Int32Array, width * height).fill(2 * height);
  for (const [firstRow, onward, behind] of [
    [0, 1, NORTH],
    [height - 1, -1, SOUTH],
  ]) {
    const running = allocate(Int32Array, width).fill(1);
    for (let y = firstRow; y >= 0 && y < height; y += onward) {
      for (let x = 0, cell = terrain.cellAt(0, y), at = y * width; x < width; x++, cell++, at++) {
        const distance = fills(cell) ? 0 : fences !== null && fences[cell] & behind ? 1 : running[x];
        running[x] = distance === 0 ? 1 : distance + 2;
        if (distance < distances[at]) distances[at] = distance;
      }
    }
  }
  return distances;
}

/** The lowest of the parabolas that stand on the lines between a row's columns. Line i is at 2i, and centre x at 2x + 1. */
class Envelope {
  private readonly lines: Int32Array;
  private readonly heights: Float64Array;
  /** Where each becomes the lowest. */
  private readonly starts: Float64Array;
  private count: number = 0;

  constructor(width: number) {
    this.lines = allocate(Int32Array, width + 1);
    this.heights = allocate(Float64Array, width + 1);
    this.starts = allocate(Float64Array, width + 1);
  }

  /** A line touches what the columns on both its sides hold, and the fences along it. The first and the last are edges. */
  fill(walls: Int32Array, fences: Int32Array): void {
    const { lines, heights, starts } = this;
    let top = 0;
    starts[0] = -Infinity;
    for (let i = 1; i <= walls.length; i++) {
      const distance = i === walls.length ? 0 : Math.min(walls[i - 1], walls[i], fences[i]);
      const height = distance * distance;
      let start = 0;
      for (; ; top--) {
        start = (height - heights[top]) / (4 * (i - lines[top])) + i + lines[top];
        if (start > starts[top]) break;
      }
      top++;
      lines[top] = i;
      heights[top] = height;
      starts[top] = start;
    }
    this.count = top + 1;
  }

  read(walls: Int32Array, squared: Float64Array): void {
    const { lines, heights, starts, count } = this;
    for (let x = 0, lowest = 0; x < walls.length; x++) {
      while (lowest + 1 < count && starts[lowest + 1] < 2 * x + 1) lowest++;
      const across = 2 * (x - lines[lowest]) + 1;
      squared[x] = Math.min(walls[x] * walls[x], across * across + heights[lowest]);
    }
  }
}
