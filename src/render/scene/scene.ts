import { TurnwiseError } from "../../model/error.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import { checkKeys } from "../../model/names.js";
import { type Point, readPoints, type Size } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import type { Route } from "../../model/route.js";
import type { Terrain } from "../../model/terrain.js";
import { walksOf } from "../../model/walks.js";
import type { Flow } from "../../search/flow-to.js";
import type { Field } from "../../search/reach.js";
import { gridSizeOf } from "./grid-size.js";
import { type NumberedStop, numberedStops } from "./tour-stops.js";

/** A map, and what to show on it. */
export interface Scene {
  /** The map, with its walls, costs, one-way cells, fences, links and tolls as they are now. */
  readonly grid: Grid;
  /** A route on this grid, not a copy of one. Its ends, and a tour's stops, are marked. `null`, which stands for no route, draws nothing. */
  readonly route?: Route | null | undefined;
  /** What `smooth` made of `route`. It is drawn as the line to follow, over a faint route. `null` draws nothing. */
  readonly smoothed?: readonly Point[] | null | undefined;
  /** What `inflate` made of `grid`. The cells that it closes are tinted, apart from the walls. */
  readonly inflated?: Grid | undefined;
  /** A result of `reach` on this grid, shown as a heat map. */
  readonly field?: Field | undefined;
  /** A result of `flowTo` on this grid, shown as a heat map with arrows. A scene may have this or `field`, not both. */
  readonly flow?: Flow | undefined;
  /** Cells to mark as starts. */
  readonly starts?: readonly Point[] | undefined;
  /** Cells to mark as goals. */
  readonly goals?: readonly Point[] | undefined;
}

/** A scene whose points all lie inside its grid. */
interface CheckedScene {
  readonly terrain: Terrain;
  /** The route's cells, cut at each link that it takes: none where there is no route. */
  readonly walks: readonly (readonly Point[])[];
  /** The smoothed line, cut in the same way. */
  readonly smoothed: readonly (readonly Point[])[];
  readonly inflated: Terrain | undefined;
  readonly reached: boolean;
  readonly stops: readonly NumberedStop[];
  readonly field: Field | undefined;
  readonly flow: Flow | undefined;
  readonly starts: readonly Point[];
  readonly goals: readonly Point[];
}

export function readScene(scene: Scene): CheckedScene {
  if (typeof (scene as Partial<Grid> | null)?.costAt === "function") {
    throw new TurnwiseError("BAD_OPTION", "Expected a scene, not a bare Grid. Write { grid }.");
  }
  checkKeys(scene, ["grid", "route", "smoothed", "inflated", "field", "flow", "starts", "goals"], "the scene");
  const { grid, route = null, smoothed = null, inflated, field, flow, starts = [], goals = [] } = scene;
  const terrain = terrainOf(grid);
  const size = gridSizeOf(terrain);
  const isRoute = typeof route?.cells === "function" && typeof route.reached === "boolean";
  if (route !== null && !isRoute) throw notFrom("findRoute", "route", route);
  if (field !== undefined && typeof field?.valueAt !== "function") throw notFrom("reach", "field", field);
  const isFlow = typeof flow?.valueAt === "function" && typeof flow.next === "function";
  if (flow !== undefined && !isFlow) throw notFrom("flowTo", "flow", flow);
  if (field !== undefined && flow !== undefined) {
    throw new TurnwiseError(
      "BAD_OPTION",
      "The scene has both a field and a flow, and one would hide the other. Give one.",
    );
  }
  return {
    terrain,
    walks: route ? walksOf(readPoints(size, route.cells(), "The route's cell"), route.links) : [],
    smoothed: smoothed === null ? [] : readSmoothed(smoothed, route, size),
    inflated: inflated === undefined ? undefined : readInflated(inflated, terrain),
    reached: route?.reached ?? true,
    stops: numberedStops(route),
    field,
    flow,
    starts: readPoints(size, starts, "The start"),
    goals: readPoints(size, goals, "The goal"),
  };
}

/** Only the route can tell which pairs of points are links. */
function readSmoothed(points: readonly Point[], route: Route | null, size: Size): (readonly Point[])[] {
  if (!Array.isArray(points) || points.length === 0) throw notFrom("smooth", "smoothed", points);
  if (route === null) throw new TurnwiseError("BAD_OPTION", "The scene has a smoothed line. Give its route too.");
  const walks = walksOf(readPoints(size, points, "The smoothed point"), route.links);
  if (walks.length > (route.links?.length ?? 0)) return walks;
  throw new TurnwiseError("BAD_OPTION", "The scene's smoothed line skips a link of its route. Smooth that route.");
}

function readInflated(inflated: Grid, terrain: Terrain): Terrain {
  if (typeof inflated?.costAt !== "function") throw notFrom("inflate", "inflated", inflated);
  const other = terrainOf(inflated);
  const areSquare = terrain.lattice.isSquare && other.lattice.isSquare;
  if (areSquare && other.width === terrain.width && other.height === terrain.height) return other;
  throw new TurnwiseError("BAD_OPTION", "The scene's grid and its inflated one must be square grids of one size.");
}

function notFrom(maker: string, part: string, value: unknown): TurnwiseError {
  return new TurnwiseError(
    "BAD_OPTION",
    `The scene's ${part} must be a result of ${maker} itself, not ${quote(value)}.`,
  );
}
