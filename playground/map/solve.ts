import { type Grid, type Route, smooth, TurnwiseError } from "turnwise";
import { literal } from "../page/literal.js";
import { ask, type Finding } from "./ask.js";
import type { Ground } from "./ground.js";
import { KeptGrid, type Patch } from "./kept-grid.js";
import { optionsOf, radiusInCells } from "./options.js";
import { arrowsOf, type Heat, heatOf, shadesOf } from "./overlay.js";
import type { Query } from "./state.js";
import { type Trace, traceOf } from "./trace.js";
import { refusalOfStart, verdictOn } from "./verdict.js";

const SHORT_MS = 150;

export interface MapAnswer {
  readonly view: Query["view"];
  /** None where the start is refused. The verdict then says why, and the shades still show a radius. */
  readonly searches: readonly { readonly trace: Trace | null; readonly ms: number }[];
  readonly verdict: string | undefined;
  readonly shades: Uint8Array | undefined;
  readonly heat?: Heat | undefined;
  readonly arrows?: Uint8Array | undefined;
  /** Of a tour: the goals' indices, as it takes them. */
  readonly order?: readonly number[] | undefined;
}

let kept: KeptGrid;
/** The options that the kept grid was last searched with. */
let warmFor: string | undefined;

/** Answers a query in force. */
export function solveMap({ map, query }: { map: Ground | Patch; query: Query }): MapAnswer {
  if ("width" in map) [kept, warmFor] = [new KeptGrid(map), undefined];
  else kept.apply(map);
  const { grid, ground } = kept;
  const { view, piece, size, avoid } = query;
  const radius = radiusInCells(query);
  const inflated = kept.inflatedBy(radius);
  const findings = askWarm(inflated, query);
  if (findings === undefined) {
    return { view, searches: [], verdict: refusalOfStart(query, ground), shades: shadesOf(grid, inflated, undefined) };
  }

  const onlySteps = typeof piece === "string" && /way|king/.test(piece);
  const trace = (route: Route): Trace =>
    traceOf(route, onlySteps, query.smooth ? smooth(grid, route, { radius, size, avoid }) : undefined);
  const [{ route, order, flow, field = flow }] = findings;
  const heat = field && heatOf(field, grid, query.minimize);
  return {
    view,
    searches: findings.map(({ route, ms }) => ({ trace: route && trace(route), ms })),
    verdict: verdictOn(route, query, { ground, grid, inflated, count: heat?.count }),
    shades: shadesOf(grid, inflated, heat),
    heat,
    arrows: flow && heat && arrowsOf(flow, grid, heat),
    order,
  };
}

/**
 * The first search of its kind mostly times the compiler and the building of tables, so a short one is run again.
 * One that fails isn't: a grid remembers what is walled off, which would flatter the second run.
 * Gives nothing where the piece can't stand at a start.
 */
function askWarm(grid: Grid, query: Query): Finding[] | undefined {
  try {
    const findings = ask(grid, query);
    const options = literal([query.view, query.radius, optionsOf(query)]);
    const isCold = options !== warmFor && findings.every(({ route, ms }) => route?.reached && ms < SHORT_MS);
    warmFor = options;
    return isCold ? ask(grid, query) : findings;
  } catch (error) {
    if (error instanceof TurnwiseError && error.code === "START_ON_WALL") return undefined;
    throw error;
  }
}
