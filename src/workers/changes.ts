import type { Terrain } from "../model/terrain.js";

/**
 * What some cells of a terrain have become. For each there is the cell, its cost, its closed exits, its fences and the
 * number of links that leave it, then the target and the cost of each of those, then 0, or 1 and its eight tolls.
 */
export type Changes = Float64Array;

/** The terrain must remember that revision. */
export function changesSince(terrain: Terrain, revision: number): Changes {
  const cells = new Set<number>();
  for (let edit = revision; edit < terrain.revision; edit++) cells.add(terrain.editedAt(edit));
  const numbers: number[] = [];
  for (const cell of cells) {
    const links = terrain.links?.at(cell) ?? [];
    numbers.push(cell, terrain.costOf(cell), terrain.closedExitsOf(cell), terrain.fencesOf(cell), links.length);
    for (const { to, cost } of links) numbers.push(to, cost);
    const hasTolls = Boolean(terrain.tolls?.rowAt[cell]);
    numbers.push(+hasTolls);
    for (let direction = 0; hasTolls && direction < 8; direction++) numbers.push(terrain.tollOf(cell, direction));
  }
  return new Float64Array(numbers);
}

/** They are logged as any edits are, so tables are repaired and not rebuilt. */
export function applyChanges(terrain: Terrain, changes: Changes): void {
  let read = 0;
  const next = (): number => changes[read++];
  while (read < changes.length) {
    const cell = next() | 0;
    terrain.setCost(cell, next());
    terrain.setClosedExits(cell, next() | 0);
    terrain.setFences(cell, next() | 0);
    const costs = new Map(terrain.links?.at(cell).map(({ to }) => [to, Infinity]));
    for (let left = next(); left > 0; left--) costs.set(next() | 0, next());
    for (const [to, cost] of costs) terrain.setLink(cell, to, cost);
    const hasTolls = next() === 1;
    for (let direction = 0; direction < 8; direction++) terrain.setToll(cell, direction, hasTolls ? next() : 0);
  }
}
