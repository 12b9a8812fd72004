import { Grid, terrainOf } from "../model/grid.js";
import type { Point, Size } from "../model/point.js";
import type { MapContent, Source } from "./map.js";

/** The verdict on a pixel, from its channels, each from 0 to 1: 0 for a wall, 1 for an open cell, or `DOUBTED`. */
export type Judge = (red: number, green: number, blue: number, alpha: number) => number;

/** Whether a pixel is open, where it isn't of the grey that SLAM tools give to unexplored space. */
export type Rule = (red: number, green: number, blue: number, alpha: number) => boolean;

/** An open cell of that grey. */
const DOUBTED = 2;
const UNEXPLORED = 205 / 255;
/** Smoothed edges give any one grey to far fewer pixels than this. */
const COMMON_SHARE = 0.01;

/** A decoded picture. */
export interface Picture extends Size {
  /** Writes the verdict on each pixel, with pixel (x, y) at `first + y * stride + x`. */
  paint(judge: Judge, into: Uint8Array, first: number, stride: number): void;
}

export function gridOfPicture(picture: Picture, isOpen: Rule, source: Source): Grid {
  const { unknown } = source.options;
  const judge: Judge = (red, green, blue, alpha) => {
    if (red !== UNEXPLORED || green !== red || blue !== red || alpha !== 1) return +isOpen(red, green, blue, alpha);
    if (unknown !== undefined) return +(unknown === "open");
    return isOpen(red, green, blue, alpha) ? DOUBTED : 0;
  };
  const grid = new Grid(picture.width, picture.height);
  const terrain = terrainOf(grid);
  picture.paint(judge, terrain.open, terrain.cellAt(0, 0), terrain.stride);
  const share = openDoubted(terrain.open) / (grid.width * grid.height);
  if (share >= COMMON_SHARE) {
    const found = `${Math.round(100 * share)}% of the pixels are grey 205, which SLAM tools give to unexplored space`;
    source.warn(`${found}, and they were read as open. Set \`unknown\` to "wall" or "open".`);
  }
  return grid;
}

/** Makes the doubted cells plain open ones, and counts them. */
function openDoubted(open: Uint8Array): number {
  let count = 0;
  for (let cell = open.indexOf(DOUBTED); cell >= 0 && cell < open.length; cell++) {
    if (open[cell] !== DOUBTED) continue;
    open[cell] = 1;
    count++;
  }
  return count;
}

/** A pixel darker than mid-grey, laid over white, is a wall. */
export function mazeOfPicture(picture: Picture, source: Source): MapContent {
  const isLight: Rule = (red, green, blue, alpha) => {
    const brightness = green + 0.299 * (red - green) + 0.114 * (blue - green);
    return alpha * brightness + 1 - alpha >= 0.5;
  };
  const grid = gridOfPicture(picture, isLight, source);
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
