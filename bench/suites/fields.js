// Fields and flows beside rot.js, and beside the plain searches of bench/plain.js: breadth first, or Dijkstra's with a
// binary heap, which under limits on runs goes over (cell, direction, run).
import assert from "node:assert/strict";
import { Path } from "rot-js";
import { findRoute, flowTo, Grid, reach } from "../../dist/index.js";
import { isClose } from "../../test/support/rules.js";
import { randomNumbers } from "../mazes.js";
import { best, bytesHeld, digits, geometricMean, gridOfCosts, milliseconds, race, table, times } from "../measure.js";
import { breadthFirst, dijkstra, dijkstraWithRuns, flat } from "../plain.js";
import { costsOf, MAPS, sample } from "../six-maps.js";

const timer = (runs, work) => () => best(runs, () => milliseconds(work));

function assertValues({ width, costs }, field, expected) {
  for (let cell = 0; cell < costs.length; cell++) {
    const value = field.valueAt(cell % width, Math.floor(cell / width));
    assert(isClose(value, expected[cell] < 0 ? Infinity : expected[cell]));
  }
}

/** It floods until it finds the start, so a start on a wall makes it cover the map. It counts every step as 1. */
function rotFlood({ width, height, open }, { x, y }, topology) {
  const isOpen = (x, y) => x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;
  new Path.Dijkstra(x, y, isOpen, { topology }).compute(-1, -1, () => {});
}

const JOBS = {
  "4-way": { directions: 4, plain: breadthFirst },
  "8-way": { directions: 8, plain: dijkstra },
  "4-way, terrain": { directions: 4, plain: dijkstra, patch: 16 },
  "8-way, terrain": { directions: 8, plain: dijkstra, patch: 16 },
};

const floods = Object.entries(JOBS).map(([name, { directions, plain, patch }]) => {
  const options = { piece: `${directions}-way` };
  const byMap = MAPS.map((mapName) => {
    const rows = costsOf(mapName, patch);
    const [map, grid, { from }] = [flat(rows), gridOfCosts(rows), sample(mapName).at(-1)];
    assertValues(map, reach(grid, from, options), plain(map, from, directions));
    assertValues(map, flowTo(grid, from, options), plain(map, from, directions, true));
    const results = race(
      5,
      timer(3, () => reach(grid, from, options)),
      timer(3, () => flowTo(grid, from, options)),
      timer(3, () => plain(map, from, directions)),
    );
    return [...results, patch ? 0 : timer(2, () => rotFlood(map, from, directions))()];
  });
  const [forward, backward, theirs, rot] = [0, 1, 2, 3].map((i) => geometricMean(byMap.map((each) => each[i])));
  const worst = Math.min(...byMap.map(([a, b, c]) => c / Math.max(a, b)));
  const againstRot = patch ? "no costs" : times(rot / backward);
  return [name, digits(forward), digits(backward), digits(theirs), times(theirs / backward), times(worst), againstRot];
});
table(
  "Whole maps: the geometric mean of the six",
  ["job", "reach, ms", "flowTo, ms", "plain, ms", "flowTo against plain", "either, on the worst map", "against rot.js"],
  floods,
);

const random = randomNumbers(3);
const land = gridOfCosts(costsOf("Aftershock", 16));
const { to: base } = sample("Aftershock").at(-1);
const OPTIONS = {
  "4-way": {},
  "8-way": { piece: "8-way" },
  "fewest turns": { minimize: "turns" },
  "a knight's moves": { piece: "knight", minimize: "moves" },
  "4-way, turnCost 3": { turnCost: 3 },
};
table(
  "A flow over Aftershock's terrain",
  ["options", "flowTo, ms", "next for 10,000 units, ms", "bytes kept for each cell"],
  Object.entries(OPTIONS).map(([name, options]) => {
    const flow = flowTo(land, base, options);
    const cells = flow.cells();
    const units = Array.from({ length: 10_000 }, () => ({ ...cells[Math.floor(random() * cells.length)] }));
    assert(
      isClose(
        flow.valueAt(units[0].x, units[0].y),
        findRoute(land, units[0], base, options)[options.minimize ?? "cost"],
      ),
    );
    const step = () => {
      for (const unit of units) flow.next(unit, "east");
    };
    const bytes = bytesHeld(() => flowTo(land, base, options)) / (land.width * land.height);
    return [name, digits(timer(5, () => flowTo(land, base, options))()), digits(timer(50, step)()), digits(bytes)];
  }),
);

table(
  "A range of maxCost: 10",
  ["map", "piece", "first call, ms", "later calls, µs", "kB that the grid and the field hold on to"],
  [256, 4096].flatMap((side) =>
    ["4-way", "8-way"].map((piece) => {
      const grid = new Grid(side, side);
      const range = () => reach(grid, { x: 100, y: 100 }, { piece, maxCost: 10 });
      let first;
      const bytes = bytesHeld(() => {
        const began = performance.now();
        const field = range();
        first = performance.now() - began;
        return field;
      });
      assert.equal(range().valueAt(110, 100), 10);
      return [`${side}²`, piece, digits(first), digits(1000 * timer(2000, range)()), digits(Math.max(0, bytes) / 1000)];
    }),
  ),
);

const heat = Array.from({ length: 141 }, () => Array.from({ length: 141 }, () => 1 + Math.floor(9 * random())));
const [heatMap, heatGrid] = [flat(heat), gridOfCosts(heat)];
table(
  "Limits on runs, on 141 × 141 cells of costs 1 to 9",
  ["runs", "turnwise, ms", "plain, ms", "ratio"],
  [
    [1, 3],
    [4, 10],
  ].map(([minRun, maxRun]) => {
    const options = { minRun, maxRun, turnCost: (degrees) => (degrees === 180 ? Infinity : 0) };
    const solve = () => findRoute(heatGrid, { x: 0, y: 0 }, { x: 140, y: 140 }, options).cost;
    assert.equal(solve(), dijkstraWithRuns(heatMap, minRun, maxRun));
    const [ours, theirs] = race(
      8,
      timer(5, solve),
      timer(2, () => dijkstraWithRuns(heatMap, minRun, maxRun)),
    );
    return [`${minRun} to ${maxRun}`, digits(ours), digits(theirs), times(theirs / ours)];
  }),
);
