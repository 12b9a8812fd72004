// Whether a short query's time follows the route and not the map, with and without edits.
import assert from "node:assert/strict";
import { findRoute, Grid } from "../../dist/index.js";
import { randomNumbers } from "../mazes.js";
import { atMost, bytesHeld, digits, milliseconds, race, table, times } from "../measure.js";

const JOBS = {
  "4-way": {},
  "8-way": { piece: "8-way" },
  "turnCost 3": { turnCost: 3 },
  terrain: {},
  "fewest turns": { minimize: "turns" },
  "knight's moves": { piece: "knight", minimize: "moves" },
  "size 2": { size: 2 },
  "cost, then turns": { piece: "8-way", minimize: ["cost", "turns"] },
};

/** Both sizes repeat one pattern, so a short query is the same job on each. */
function patterned(size, wallShare, withTerrain) {
  const random = randomNumbers(3);
  const cost = () => (random() < wallShare ? Infinity : withTerrain ? 1 + Math.floor(5 * random()) : 1);
  const pattern = Array.from({ length: 1e6 }, cost);
  return Grid.from(size, size, (x, y) => pattern[(y % 1000) * 1000 + (x % 1000)]);
}

/** Microseconds for each of 50 queries some 20 cells long. An edit opens or shuts a cell near the query. */
function shortQueries(grid, options, withEdit) {
  const ends = Array.from({ length: 50 }, (_, i) =>
    [0, 1].map((end) => ({ x: 300 + 7 * i + 17 * end, y: 400 + 9 * end })),
  );
  for (const { x, y } of ends.flat()) for (let i = 0; i < 16; i++) grid.setCost(x - 1 + (i & 3), y - 1 + (i >> 2), 1);
  const pass = () => {
    for (const [from, to] of ends) {
      if (withEdit) grid.setCost(from.x, 380, grid.costAt(from.x, 380) === 1 ? Infinity : 1);
      assert(findRoute(grid, from, to, options) !== null);
    }
  };
  return () => Math.min(...Array.from({ length: 20 }, () => (1000 * milliseconds(pass)) / ends.length));
}

const results = Object.entries(JOBS).flatMap(([name, options]) =>
  [0, 0.05].map((wallShare) => {
    const [small, large] = [1000, 3163].map((size) => patterned(size, wallShare, name === "terrain"));
    const timers = [shortQueries(small, options), shortQueries(large, options), shortQueries(large, options, true)];
    const [one, ten, edited] = race(8, ...timers);
    const row = [name, `${100 * wallShare}%`, digits(one), times(ten / one), times(edited / ten)];
    return { row, growth: ten / one, edit: edited / ten };
  }),
);
table(
  "Short queries",
  ["job", "walls", "µs on 1 million cells", "10 million against 1", "with an edit against without"],
  results.map(({ row }) => row),
);
atMost("Ten million cells", Math.max(...results.map(({ growth }) => growth)), 2);
atMost("With an edit", Math.max(...results.map(({ edit }) => edit)), 3);

/** A goal in a closed ring, so that the first search covers the whole map. */
function walledOff(wallShare) {
  const grid = patterned(2000, wallShare);
  for (let i = 0; i < 9; i++) grid.setCost(1900 + (i % 3), 1900 + Math.floor(i / 3), i === 4 ? 1 : Infinity);
  for (let i = 0; i < 25; i++) grid.setCost(i % 5, Math.floor(i / 5), 1);
  return () => assert.equal(findRoute(grid, { x: 0, y: 0 }, { x: 1901, y: 1901 }, { piece: "8-way" }), null);
}

// A grid freed during a later measurement would lower it, so all are kept.
const kept = [];
const floods = [0, 0.1, 0.25].map((wallShare) => {
  let first;
  let again;
  const held = bytesHeld(() => {
    const search = walledOff(wallShare);
    first = milliseconds(search);
    again = milliseconds(() => Array.from({ length: 1000 }, search));
    return kept.push(search);
  });
  return { row: [`${100 * wallShare}%`, digits(first), digits(again), digits(held / 4e6)], bytes: held / 4e6 };
});
table(
  "A walled-off goal on 2000 × 2000, 8-way",
  ["walls", "first query, ms", "later queries, µs", "bytes a cell, grid included"],
  floods.map(({ row }) => row),
);
atMost("Memory", Math.max(...floods.map(({ bytes }) => bytes)), 32, " bytes a cell");
