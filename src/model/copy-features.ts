// A cell's features are all that it has besides its cost. A new kind is added here, and then reaches clones, derived
// grids and inflated ones.

import type { Terrain } from "./terrain.js";

/** Gives a cell the exits, fences, tolls and outgoing links that it has in a terrain of the same shape. Only a change is an edit. */
export function copyFeatures(from: Terrain, into: Terrain, cell: number): void {
  into.setClosedExits(cell, from.closedExitsOf(cell));
  into.setFences(cell, from.fencesOf(cell));
  into.copyTolls(cell, from.tolls, cell);
  if (!(from.links?.ends[cell] || into.links?.ends[cell])) return;
  for (const { to } of into.links?.at(cell) ?? []) into.setLink(cell, to, from.links?.costOf(cell, to) ?? Infinity);
  for (const { to, cost } of from.links?.at(cell) ?? []) into.setLink(cell, to, cost);
}

export function copyAllFeatures(from: Terrain, into: Terrain): void {
  if (!hasFeatures(from) && !hasFeatures(into)) return;
  for (let cell = 0; cell < from.open.length; cell++) copyFeatures(from, into, cell);
}

/** Makes a terrain that no search has seen yet equal to another of the same shape. */
export function copyTerrain(from: Terrain, into: Terrain): Terrain {
  into.open.set(from.open);
  into.costs = from.costs?.slice() ?? null;
  copyAllFeatures(from, into);
  return into;
}

function hasFeatures({ oneWayCells, fencedCells, links, tolls }: Terrain): boolean {
  return oneWayCells > 0 || fencedCells > 0 || links !== null || tolls !== null;
}
