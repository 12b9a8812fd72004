import { refusal } from "../../model/error.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import { type Point, readPoint } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { FREE } from "../../model/turning.js";
import { FIRST_STOP, type Flow, type ShownFlow, type Stop } from "../../search/flow-to.js";

/** Where the first move of a route ends. */
export interface FirstMove extends Stop {
  /** Whether the move is a link, and not a hop. */
  readonly takesLink: boolean;
}

/**
 * Gives a function from a cell to the first move of its best route with the heading free, or `null` where it has none.
 * It is for showing a flow, and not for steering by one: it answers even where `flow.next` is refused.
 * @throws `BAD_MAP` for what is no grid, `BAD_OPTION` for what is no flow. The function throws as `routeFrom` does.
 */
export function firstMoves(grid: Grid, flow: Flow): (cell: Point) => FirstMove | null {
  const terrain = terrainOf(grid);
  if (!(FIRST_STOP in Object(flow))) throw refusal("BAD_OPTION", "The flow", flow, "a result of flowTo");
  return firstMovesOn(terrain, flow);
}

export function firstMovesOn(terrain: Terrain, flow: Flow): (cell: Point) => FirstMove | null {
  const size = terrain.lattice.gridSize(terrain);
  const firstStop = (flow as Flow & ShownFlow)[FIRST_STOP];
  return (point) => {
    const cell = readPoint(size, point, "The cell");
    const stop = firstStop(cell.x, cell.y, FREE);
    if (stop === null) return null;
    const { x, y, heading } = stop;
    // A link leaves a free heading free, which tells it from a step or a slide to the same cell.
    const cost = heading
      ? undefined
      : terrain.links?.costOf(terrain.cellOfGrid(cell.x, cell.y), terrain.cellOfGrid(x, y));
    return { x, y, heading, takesLink: Number.isFinite(cost) };
  };
}
