import { inflate } from "../../geometry/inflate.js";
import { TurnwiseError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import { BlockedStart } from "../../search/problem/blocked-start.js";
import type { RouteOptions } from "../../search/problem/options.js";
import type { OpenedMap } from "../map/open-map.js";
import type { Units } from "../map/units.js";
import { fitting } from "./blocked-ends.js";
import type { Clearance } from "./radius.js";

/** What a command asks of a map. */
interface Question {
  readonly starts: readonly Point[];
  /** Lists of points, of each of which a route must reach one. */
  readonly goals: readonly (readonly Point[])[];
  readonly options: Pick<RouteOptions, "size" | "openEnds">;
  readonly clearance: Clearance | undefined;
  /** Whether it has an answer on another grid of the same size. */
  isAnswered(grid: Grid): boolean;
}

/** Adds to reasons and refusals what only the map's file can tell. */
interface Explainer {
  explain(reason: string): Promise<string>;
  /** Runs a search, and explains its refusal of an end. */
  attempt<Result>(search: () => Result): Promise<Result>;
}

const UNEXPLORED = "Unexplored space counts as a wall. To allow it, add --unknown open.";

export function explainerOf(map: OpenedMap, units: Units, question: Question): Explainer {
  const explain = async (reason: string): Promise<string> => {
    const opened = await map.withUnknownOpen();
    return opened && helps(opened, map.grid, question) ? `${reason} ${UNEXPLORED}` : reason;
  };
  const attempt = async <Result>(search: () => Result): Promise<Result> => {
    try {
      return search();
    } catch (error) {
      if (!(error instanceof TurnwiseError && ["START_ON_WALL", "BAD_POINT"].includes(error.code))) throw error;
      throw new TurnwiseError(
        error.code,
        await explain(error instanceof BlockedStart ? inUnits(error, units) : error.message),
      );
    }
  };
  return { explain, attempt };
}

/** Swapping a cell's column and row is not swapping the x and y of a point in metres or pixels. */
function inUnits({ start, words, hint }: BlockedStart, units: Units): string {
  return `The start ${units.name(start)} ${words}${units.cellWidth === undefined ? hint : ""}`;
}

/** Whether `opened`, in place of `grid`, frees the first end that is blocked, or else gives an answer. */
function helps(opened: Grid, grid: Grid, { starts, goals, options, clearance, isAnswered }: Question): boolean {
  const { size, openEnds } = options;
  const [before, after] = clearance ? [clearance.inflated, inflate(opened, clearance.radius)] : [grid, opened];
  const ends = [
    ...(openEnds === true || openEnds === "start" ? [] : starts.map((start) => [start])),
    ...(openEnds === true || openEnds === "goal" ? [] : goals),
  ];
  const blocked = ends.find((points) => fitting(before, points, size).length === 0);
  return blocked ? fitting(after, blocked, size).length > 0 : isAnswered(after);
}
