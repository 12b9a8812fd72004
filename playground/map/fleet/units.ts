import { flowTo, type Point } from "turnwise";
import { fits, type Ground } from "../ground.js";
import { KeptGrid } from "../kept-grid.js";
import { isSameCell } from "../layout.js";
import { fleetOptionsOf, inForce } from "../options.js";
import type { MapState, PlacedUnit } from "../state.js";

export const MOST_UNITS: number = 1000;
/** The arrivals of so many ticks are charted. */
export const CHARTED_TICKS: number = 60;
const MOST_TRIES = 5000;
/** Steps of 1/p and 1/p², for the plastic number p, cover a square evenly however many are taken. */
const PLASTIC = 1.324717957244746;

/** Up to `count` open cells, spread over the map. */
export function scatter(ground: Ground, count: number): Point[] {
  const cells: Point[] = [];
  for (let i = 1; i <= MOST_TRIES && cells.length < count; i++) {
    const cell = {
      x: Math.floor(((i / PLASTIC) % 1) * ground.width),
      y: Math.floor(((i / PLASTIC ** 2) % 1) * ground.height),
    };
    if (fits(ground, cell, 1) && !cells.some((other) => isSameCell(other, cell))) cells.push(cell);
  }
  return cells;
}

/** Up to `count` units, each with a goal of its own. They leave a small map room to move in. */
export function crossingUnits(ground: Ground, count: number): Omit<PlacedUnit, "id">[] {
  const cells = scatter(ground, 4 * count);
  const length = Math.ceil(cells.length / 4);
  return Array.from({ length }, (_, i) => ({ ...cells[i], goal: cells[cells.length - 1 - i] }));
}

/** Units at some cells, each sent to the goal that is cheapest from there, or to the first where it can reach none. */
export function unitsBoundFor(state: MapState, cells: readonly Point[]): PlacedUnit[] {
  const { ground, goals } = state;
  const { piece } = fleetOptionsOf(inForce({ ...state, view: "fleet" }));
  const flow = cells.length > 0 && goals.length > 1 ? flowTo(new KeptGrid(ground).grid, goals, { piece }) : undefined;
  return cells.map((cell, id) => ({ id, ...cell, goal: flow?.routeFrom(cell)?.waypoints.at(-1) ?? goals[0] }));
}
