import { Grid, terrainOf } from "../model/grid.js";
import type { Point, Size } from "../model/point.js";
import type { MapContent } from "./map.js";

/** Whether a pixel is open, from its channels, each from 0 to 1. */
export type Judge = (red: number, green: number, blue: number, alpha: number) => boolean;

/** A decoded picture. */
export interface Picture extends Size {
  /** Writes 1 for each open pixel and 0 for each other, with pixel (x, y) at `first + y * stride + x`. */
  paint(judge: Judge, into: Uint8Array, first: number, stride: number): void;
}

export function gridOfPicture(picture: Picture, judge: Judge): Grid {
  const grid = new Grid(picture.width, picture.height);
  const terrain = terrainOf(grid);
  picture.paint(judge, terrain.open, terrain.cellAt(0, 0), terrain.stride);
  return grid;
}

/** A pixel darker than mid-grey, laid over white, is a wall. */
export function mazeOfPicture(picture: Picture): MapContent {
  const grid = gridOfPicture(picture, (red, green, blue, alpha) => {
    const brightness = green + 0.299 * (red - green) + 0.114 * (blue - green);
    return alpha * brightness + 1 - alpha >= 0.5;
  });
  const gaps = borderGaps(grid).sort((a, b) => a.y - b.y || a.x - b.x);
  return gaps.length === 2 ? { grid, starts: [gaps[0]], goals: [gaps[1]] } : { grid };
}

/** The middle of each run of open cells around the border, up to three of them. */
function borderGaps(grid: Grid): Point[] {
  const [right, bottom] = [grid.width - 1, grid.height - 1];
  if (right === 0 || bottom === 0) return [];
  const length = 2 * (right + bottom);
  const pointAt = (step: number): Point => {
    const along = step % length;
    if (along < right + bottom) return { x: Math.min(along, right), y: Math.max(0, along - right) };
    return { x: Math.max(0, 2 * right + bottom - along), y: Math.min(bottom, length - along) };
  };
  const isOpen = (step: number): boolean => grid.costAt(pointAt(step).x, pointAt(step).y) < Infinity;
  const gaps: Point[] = [];
  for (let first = 1; first <= length && gaps.length < 3; first++) {
    if (!isOpen(first) || isOpen(first - 1)) continue;
    let last = first;
    while (isOpen(last + 1)) last++;
    gaps.push(pointAt((first + last) >> 1));
  }
  return gaps;
}
