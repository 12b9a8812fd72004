import { Grid, TurnwiseError } from "turnwise";
import { Pool } from "turnwise/workers";
import { at, check } from "./check.js";

const pool = new Pool(new Grid(3, 1));
const cells = [at(0, 0), at(1, 0), at(2, 0)];
const [from, , to] = cells;

check((await pool.findRoute(from, to, { signal: new AbortController().signal }))?.cells(), cells);
check((await pool.reach([from], { maxCost: 1 })).cells(), cells.slice(0, 2));
check((await pool.flowTo([to], { goalCosts: [5] })).valueAt(0, 0), 7);
check(
  await pool.findRoute(from, at(3, 0)).catch((error) => error instanceof TurnwiseError && error.code),
  "OUTSIDE_GRID",
);
check(await pool.flowTo(to, { signal: AbortSignal.abort("late") }).catch((reason) => reason), "late");
await pool.close();
check(await pool.reach(from).catch((error) => error instanceof DOMException && error.name), "AbortError");
