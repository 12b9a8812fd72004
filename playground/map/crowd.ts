import type { Layout, Point } from "turnwise";
import { fits, type Ground } from "./ground.js";
import { isSameCell, middleOf } from "./layout.js";
import { isByLink, lengthOf, pointOf, type Trail } from "./trace.js";

export const MOST_UNITS: number = 1000;
const MOST_TRIES = 5000;
/** Steps of 1/p and 1/p², for the plastic number p, cover a square evenly however many are taken. */
const PLASTIC = 1.324717957244746;

/** Up to `count` cells where a piece fits, spread over the map. */
export function scatter(ground: Ground, size: number, count: number): Point[] {
  const crowd: Point[] = [];
  for (let i = 1; i <= MOST_TRIES && crowd.length < count; i++) {
    const cell = {
      x: Math.floor(((i / PLASTIC) % 1) * ground.width),
      y: Math.floor(((i / PLASTIC ** 2) % 1) * ground.height),
    };
    if (fits(ground, cell, size) && !crowd.some((unit) => isSameCell(unit, cell))) crowd.push(cell);
  }
  return crowd;
}

/** The moves of the unit that arrives last. */
export function longestOf(walks: readonly (Trail | null)[]): number {
  return Math.max(0, ...walks.map((walk) => (walk ? lengthOf(walk) - 1 : 0)));
}

/** Where in the drawing a unit is after some moves, and part of the next. It doesn't glide along a link. */
export function placeOn(walk: Trail, moves: number, layout: Layout, size: number): Point {
  const [done, next] = [Math.floor(moves), Math.floor(moves) + 1].map((stop) => Math.min(stop, lengthOf(walk) - 1));
  const [from, to] = [done, next].map((stop) => middleOf(layout, pointOf(walk, stop), size));
  const share = isByLink(walk, next) ? Math.round(moves % 1) : moves % 1;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
