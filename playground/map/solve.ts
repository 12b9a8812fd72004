import type { Field, Grid, Measure, Point, Route } from "turnwise";
import { blend, HEAT, pixelOf } from "../page/colours.js";
import { literal } from "../page/literal.js";
import { ask, type Finding } from "./ask.js";
import { type Ground, gridOf, isSameKind, type Kind } from "./ground.js";
import { DIRECTIONS, optionsOf, type Query } from "./state.js";
import { verdictOn } from "./verdict.js";

const HEAT_STEPS = 256;
const SHORT_MS = 150;

/** The rows that differ from those of the worker's last ground. */
export interface Patch {
  readonly kinds: readonly Kind[];
  readonly rows: ReadonlyMap<number, Uint16Array>;
}

/** A route to show. Its points are flat, as x, y, x, y…, since a million objects would take seconds to send. */
export interface Trace extends Pick<Route, "turns" | "moves" | "cost" | "distance" | "reached"> {
  readonly waypoints: Int32Array;
  /** Where a piece lands, or where one that only steps turns. */
  readonly marks: Int32Array;
}

export interface Heat {
  readonly measure: Measure;
  /** Row by row, and `Infinity` out of reach. */
  readonly values: Float64Array;
  readonly image: ImageBitmap;
  readonly most: number;
  readonly count: number;
}

export interface MapAnswer {
  readonly view: Query["view"];
  readonly searches: readonly { readonly trace: Trace | null; readonly ms: number }[];
  readonly heat: Heat | undefined;
  readonly verdict: string | undefined;
}

/** One grid is kept and edited, so that searches keep their tables. */
let kept: { ground: Ground; readonly grid: Grid; options?: string };

export async function solveMap({ map, query }: { map: Ground | Patch; query: Query }): Promise<MapAnswer> {
  if ("width" in map) kept = { ground: map, grid: gridOf(map) };
  else apply(map);
  const findings = askWarm(query);
  const steps = typeof query.piece === "string" && /way|king/.test(query.piece);
  const [{ field, route }] = findings;
  return {
    view: query.view,
    searches: findings.map(({ route, ms }) => ({ trace: route && traceOf(route, steps), ms })),
    heat: field && (await heatOf(field, kept.grid, query.minimize)),
    verdict: verdictOn(route, query, kept.ground),
  };
}

/**
 * The first search of its kind mostly times the compiler and the building of tables, so a short one is run again.
 * One that fails isn't: a grid remembers what is walled off, which would flatter the second run.
 */
function askWarm(query: Query): Finding[] {
  const findings = ask(kept.grid, query);
  const options = literal(optionsOf(query));
  const isCold = options !== kept.options && findings.every(({ route, ms }) => route?.reached && ms < SHORT_MS);
  kept.options = options;
  return isCold ? ask(kept.grid, query) : findings;
}

function apply({ kinds, rows }: Patch): void {
  const { ground, grid } = kept;
  for (const [y, row] of rows) {
    for (let x = 0; x < ground.width; x++) {
      const [before, now] = [ground.kinds[ground.rows[y][x]], kinds[row[x]]];
      if (isSameKind(before, now)) continue;
      grid.setCost(x, y, now.cost);
      if (before.exits || now.exits) grid.setExits(x, y, now.exits ?? DIRECTIONS);
    }
  }
  kept.ground = { ...ground, kinds, rows: ground.rows.map((row, y) => rows.get(y) ?? row) };
}

function traceOf(route: Route, onlySteps: boolean): Trace {
  const { turns, moves, cost, distance, reached } = route;
  const waypoints = flat(route.waypoints);
  return { turns, moves, cost, distance, reached, waypoints, marks: onlySteps ? waypoints : flat(route.stops()) };
}

function flat(points: readonly Point[]): Int32Array {
  const numbers = new Int32Array(2 * points.length);
  for (const [i, { x, y }] of points.entries()) numbers.set([x, y], 2 * i);
  return numbers;
}

async function heatOf(field: Field, { width, height }: Grid, measure: Measure): Promise<Heat> {
  const values = new Float64Array(width * height);
  let [most, count] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    values[at] = field.valueAt(at % width, Math.floor(at / width));
    if (values[at] === Infinity) continue;
    most = Math.max(most, values[at]);
    count++;
  }
  const shades = Uint32Array.from({ length: HEAT_STEPS + 1 }, (_, step) => pixelOf(blend(HEAT, step / HEAT_STEPS)));
  const picture = new ImageData(width, height);
  const pixels = new Uint32Array(picture.data.buffer);
  for (let at = 0; at < values.length; at++) {
    if (values[at] !== Infinity) pixels[at] = shades[Math.round((HEAT_STEPS * values[at]) / (most || 1))];
  }
  return { measure, values, image: await createImageBitmap(picture), most, count };
}
