import { copyAllFeatures } from "../model/copy-features.js";
import { badOption, TurnwiseError } from "../model/error.js";
import { Grid, terrainOf } from "../model/grid.js";
import { isCost, MAX_COST } from "../model/limits.js";
import { checkKeys } from "../model/names.js";
import { quote } from "../model/quote.js";
import { readRadius, squareTerrainOf } from "./arguments.js";
import { squaredReach } from "./clearance.js";
import { forEachRow } from "./distance-transform.js";

/** How to keep a robot away from walls. */
export interface InflateOptions {
  /**
   * A pure function of the distance in cells from a cell's centre to the nearest wall, fence or edge.
   * Its result is added to the cost of each cell that stays open. `Infinity` makes a wall.
   */
  readonly penalty?: ((distance: number) => number) | undefined;
}

/**
 * A new grid for a round robot: each cell whose centre is within `radius` cells of a wall, a fence or the outside is a
 * wall. Exits, fences, links and tolls carry over. It takes time linear in the cells, whatever the radius.
 * @throws `BAD_OPTION`, `BAD_MAP` on hexagons, or `TOO_LARGE` for a cost past 1e9.
 */
export function inflate(grid: Grid, radius: number, options: InflateOptions = {}): Grid {
  const terrain = squareTerrainOf(grid, "inflate");
  const reach = squaredReach(readRadius(radius));
  checkKeys(options, ["penalty"], "the options");
  const penalty = options.penalty ?? null;
  if (penalty !== null && typeof penalty !== "function")
    throw badOption("penalty", penalty, "a function of the distance");
  const inflated = new Grid(terrain.width, terrain.height);
  const into = terrainOf(inflated);
  forEachRow(terrain, (y, squared) => {
    for (let x = 0, cell = terrain.cellAt(0, y); x < squared.length; x++, cell++) {
      const cost = squared[x] <= reach ? Infinity : terrain.costOf(cell);
      into.initCost(
        cell,
        penalty === null || cost === Infinity ? cost : charge(cost, Math.sqrt(squared[x]) / 2, penalty),
      );
    }
  });
  copyAllFeatures(terrain, into);
  return inflated;
}

function charge(cost: number, distance: number, penalty: (distance: number) => number): number {
  const added = penalty(distance);
  if (typeof added === "number" && isCost(cost + added)) return cost + added;
  throw new TurnwiseError(
    typeof added === "number" && cost + added > MAX_COST ? "TOO_LARGE" : "BAD_OPTION",
    `\`penalty\` gave ${quote(added)} for a distance of ${distance}, on a cell that costs ${cost}. Their sum must be from 1e-6 to 1e9, or Infinity for a wall.`,
  );
}
