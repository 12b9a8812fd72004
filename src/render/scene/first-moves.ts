import { compassIndex, DIRECTIONS } from "../../model/direction.js";
import { refusal, TurnwiseError } from "../../model/error.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { isSame } from "../../model/walks.js";
import type { Flow, Stop } from "../../search/flow-to.js";

/** Where the first move of a route ends. */
export interface FirstMove extends Stop {
  /** Whether the move is a link, and not a hop. */
  readonly isLink: boolean;
}

/**
 * Gives a function from a cell to the first move of its best route with the heading free, or `null` where it has none.
 * It is for showing a flow, and not for steering by one: where `flow.next` is refused, it reads the cell's whole route.
 * @throws `BAD_MAP` for what is no grid, `BAD_OPTION` for what is no flow. The function throws as `routeFrom` does.
 */
export function firstMoves(grid: Grid, flow: Flow): (cell: Point) => FirstMove | null {
  const terrain = terrainOf(grid);
  if (typeof flow?.routeFrom !== "function") throw refusal("BAD_OPTION", "The flow", flow, "a result of flowTo");
  return firstMovesOn(terrain, flow);
}

export function firstMovesOn(terrain: Terrain, flow: Flow): (cell: Point) => FirstMove | null {
  const read = canSteer(flow) ? byNext : byRoute;
  return (cell) => read(terrain, flow, cell);
}

/** `next` is refused for a whole flow or for none of it, and every grid has the cell (0, 0). */
function canSteer(flow: Flow): boolean {
  try {
    flow.next({ x: 0, y: 0 });
    return true;
  } catch (error) {
    if (error instanceof TurnwiseError && error.code === "BAD_OPTION") return false;
    throw error;
  }
}

function byNext(terrain: Terrain, flow: Flow, cell: Point): FirstMove | null {
  const stop = flow.next(cell);
  if (stop === null) return null;
  const { x, y, heading } = stop;
  // A link leaves a free heading free, which tells it from a step or a slide to the same cell.
  const cost = heading
    ? undefined
    : terrain.links?.costOf(terrain.cellOfGrid(cell.x, cell.y), terrain.cellOfGrid(x, y));
  return { x, y, heading, isLink: Number.isFinite(cost) };
}

function byRoute({ lattice }: Terrain, flow: Flow, cell: Point): FirstMove | null {
  const route = flow.routeFrom(cell);
  const stop = route?.stops()[1];
  if (stop === undefined) return null;
  const link = route?.links?.[0];
  const isLink = link !== undefined && isSame(link.from, cell) && isSame(link.to, stop);
  const [from, to] = [lattice.inward(cell), lattice.inward(stop)];
  const heading = isLink ? undefined : DIRECTIONS[compassIndex(to.x - from.x, to.y - from.y)];
  return { x: stop.x, y: stop.y, heading, isLink };
}
