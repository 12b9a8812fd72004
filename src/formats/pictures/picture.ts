import { Grid, terrainOf } from "../../model/grid.js";
import type { Point, Size } from "../../model/point.js";
import type { MapContent, Source } from "../map.js";

/** The cost of a pixel's cell, or 0 for a wall, from its channels, each from 0 to 1. */
export type Judge = (red: number, green: number, blue: number, alpha: number) => number;

/** Bytes are enough where every verdict is 0 or 1. */
export type Verdicts = Uint8Array | Float64Array;

/** A decoded picture. */
export interface Picture extends Size {
  /** Writes the verdict on each pixel, with pixel (x, y) at `first + y * stride + x`. */
  paint(judge: Judge, into: Verdicts, first: number, stride: number): void;
}

/** The grey that SLAM tools give to unexplored space. */
export const UNEXPLORED: number = 205 / 255;
/** The grey that others give it, as an occupancy of one half. */
const MID_GREY = 128 / 255;

export function lumaOf(red: number, green: number, blue: number): number {
  return green + 0.299 * (red - green) + 0.114 * (blue - green);
}

/** `isGraded` says that the judge may give other costs than 1. */
export function gridOfPicture(picture: Picture, judge: Judge, isGraded: boolean = false): Grid {
  const { width, height } = picture;
  const grid = new Grid(width, height);
  const terrain = terrainOf(grid);
  const verdicts = isGraded ? new Float64Array(terrain.open.length) : terrain.open;
  picture.paint(judge, verdicts, terrain.cellAt(0, 0), terrain.stride);
  if (isGraded) for (let cell = 0; cell < verdicts.length; cell++) terrain.initCost(cell, verdicts[cell] || Infinity);
  return grid;
}

/** A picture with no ROS file. A pixel darker than mid-grey, laid over white, is a wall. */
export function mazeOfPicture(picture: Picture, source: Source): MapContent {
  const { unknown } = source.options;
  const [unexplored, transparent] = [+(unknown === "open"), +(unknown !== "wall")];
  const grid = gridOfPicture(picture, (red, green, blue, alpha) => {
    if (alpha * lumaOf(red, green, blue) + 1 - alpha < 0.5) return 0;
    if (alpha < 1) return transparent;
    return (red === UNEXPLORED || red === MID_GREY) && green === red && blue === red ? unexplored : 1;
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
