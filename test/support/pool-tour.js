// A user's program, which runs alike in Node and in a page. `TOUR` in packed.js has what each function should give.
import { Grid, TurnwiseError } from "turnwise";
import { Pool } from "turnwise/workers";
import { longSearch } from "./long-search.js";

const at = (x, y) => ({ x, y });

export async function answers() {
  const grid = new Grid(5, 2);
  const pool = new Pool(grid, { workers: 2 });
  const calls = [pool.findRoute(at(0, 0), at(4, 0))];
  grid.setFence(1, 0, "east", true);
  calls.push(pool.findRoute(at(0, 0), at(4, 0), { turnCost: (degrees) => (degrees === 180 ? Infinity : 0) }));
  grid.setLink(at(0, 0), at(4, 0), 1);
  calls.push(pool.findRoute(at(0, 0), at(4, 0)));
  const [field, flow, ...routes] = await Promise.all([pool.reach(at(0, 0)), pool.flowTo(at(4, 0)), ...calls]);
  await pool.close();
  return {
    costs: routes.map(({ cost }) => cost),
    cells: routes[0].cells().length,
    links: routes[2].links.length,
    field: [field.valueAt(4, 0), field.routeTo(at(4, 0)).moves],
    next: flow.next(at(3, 0)),
  };
}

export async function refusals() {
  const pool = new Pool(new Grid(2, 2));
  const calls = [pool.reach(at(2, 2)), pool.reach(at(1, 1), { size: 2 })];
  const codes = await Promise.all(
    calls.map((call) => call.catch((error) => error instanceof TurnwiseError && error.code)),
  );
  await pool.close();
  return codes;
}

/** A pool whose only worker has begun a long search, and two calls that wait behind it, each after an edit. */
export async function busyPool(signal) {
  const { grid, options } = longSearch(Grid);
  const pool = new Pool(grid, { workers: 1 });
  const step = (cost) => {
    grid.setCost(1, 0, cost);
    return pool.findRoute(at(0, 0), at(1, 0)).then((route) => route.cost);
  };
  await step(1);
  return { pool, calls: [pool.reach(at(0, 0), { ...options, signal }), step(2), step(3)] };
}

export const outcomes = (calls) => Promise.all(calls.map((call) => call.catch((reason) => reason.name ?? reason)));

export async function aborts() {
  const controller = new AbortController();
  const { pool, calls } = await busyPool(controller.signal);
  const results = outcomes([pool.reach(at(0, 0), { signal: AbortSignal.abort("before") }), ...calls]);
  controller.abort("during");
  await results;
  await pool.close();
  return results;
}

export async function closing() {
  const { pool, calls } = await busyPool();
  const results = outcomes(calls);
  await pool.close();
  return results;
}
