import assert from "node:assert/strict";
import { findRoute, Grid } from "../../dist/index.js";
import { Pool } from "../../dist/workers/index.js";
import { randomNumbers } from "../mazes.js";
import { atLeast, atMost, digits, milliseconds, table, times } from "../measure.js";

const whole = (route) => route && { ...structuredClone(route), stops: route.stops() };

/** The least milliseconds for each route, of each way to get them all. They take turns, and must give the same routes. */
async function raceRoutes(rounds, ...ways) {
  const least = ways.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    let expected;
    for (const [i, way] of ways.entries()) {
      const began = performance.now();
      const routes = await way();
      least[i] = Math.min(least[i], (performance.now() - began) / routes.length);
      expected ??= routes.map(whole);
      assert.deepEqual(routes.map(whole), expected);
    }
  }
  return least;
}

/** The plain call, then a pool of each size. `before` runs ahead of each call. */
async function compare(grid, queries, sizes, before = () => {}) {
  const pools = sizes.map((workers) => new Pool(grid, { workers }));
  const all = (find) =>
    queries.map((query, i) => {
      before(i);
      return find(...query);
    });
  const results = await raceRoutes(
    6,
    () => all((...query) => findRoute(grid, ...query)),
    ...pools.map((pool) => () => Promise.all(all((...query) => pool.findRoute(...query)))),
  );
  await Promise.all(pools.map((pool) => pool.close()));
  return results;
}

const random = randomNumbers(7);
const upTo = (count) => Math.floor(count * random());

const rough = Grid.from(512, 512, () => 1 + upTo(5));
const JOBS = { "8-way": { piece: "8-way" }, "8-way, turnCost 2": { piece: "8-way", turnCost: 2 } };
const throughputs = [];
for (const [name, options] of Object.entries(JOBS)) {
  const across = () => [{ x: upTo(100), y: upTo(512) }, { x: 511 - upTo(100), y: upTo(512) }, options];
  const leastTime = (query) => Math.min(...[0, 1].map(() => milliseconds(() => findRoute(rough, ...query))));
  const queries = Array.from({ length: 60 }, across).filter((query) => leastTime(query) >= 5);
  assert(queries.length >= 20, "Too few queries take 5 ms on this machine.");
  const [plain, one, two] = await compare(rough, queries, [1, 2]);
  throughputs.push({ row: [name, digits(plain), times(plain / one), times(plain / two)], gain: plain / two });
}
table(
  "Queries of 5 ms or more, on 512 × 512 with terrain costs",
  ["job", "ms on one thread", "throughput of 1 worker", "of 2 workers"],
  throughputs.map(({ row }) => row),
);
atLeast("Two workers", Math.min(...throughputs.map(({ gain }) => gain)), 1.6);

const short = Array.from({ length: 4000 }, (_, i) => [
  { x: 10, y: 20 + (i % 10) },
  { x: 30, y: 25 },
]);
const overheads = [];
for (const side of [64, 4000]) {
  const grid = new Grid(side, side);
  const [plain, pooled] = await compare(grid, short, [2]);
  const edit = (i) => grid.setCost(20, 25, i % 2 === 0 ? Infinity : 1);
  const [plainEdited, pooledEdited] = await compare(grid, short, [2], edit);
  overheads.push({ side, bare: pooled - plain, edited: pooledEdited - plainEdited });
}
table(
  "What a pool of 2 adds to each of 4,000 short queries, all queued at once",
  ["map", "ms", "with an edit before each, ms"],
  overheads.map(({ side, bare, edited }) => [`${side} × ${side}`, digits(bare), digits(edited)]),
);
atMost("Overhead", Math.max(...overheads.map(({ bare }) => bare)), 0.3, " ms");
atMost("With an edit, the huge map against the small", overheads[1].edited / overheads[0].edited, 1.5);
