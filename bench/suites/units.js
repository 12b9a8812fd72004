// Derived grids, tours and whyNoRoute. ONLY=pattern picks parts.
import assert from "node:assert/strict";
import { findRoute, findTour, Grid, whyNoRoute } from "../../dist/index.js";
import { openCells } from "../../test/support/generate.js";
import { randomNumbers } from "../mazes.js";
import { atMost, best, digits, gridOfCosts, milliseconds, race, sum, table, timeQueries } from "../measure.js";
import { costsOf, sample } from "../six-maps.js";

const CITY = "Berlin_0_256";
const KINDS = { "4-way": {}, "8-way": { piece: "8-way" }, "4-way, turnCost 2": { turnCost: 2 } };
const random = randomNumbers(3);
const pick = (items) => items[Math.floor(random() * items.length)];
const isClose = (a, b) => Math.abs(a - b) <= 1e-9 * a;

/** A city with 20 threats. Each makes the cells within `radius` dearer, the nearer the more, and moves a cell a tick. */
function battle(radius) {
  const costs = costsOf(CITY);
  const base = gridOfCosts(costs);
  const { width, height } = base;
  const danger = new Float64Array(width * height);
  const threats = Array.from({ length: 20 }, () => pick(openCells(costs)));
  const move = () => {
    danger.fill(0);
    for (const threat of threats) {
      threat.x = (threat.x + 1) % width;
      for (let y = Math.max(0, threat.y - radius); y <= Math.min(height - 1, threat.y + radius); y++) {
        for (let x = Math.max(0, threat.x - radius); x <= Math.min(width - 1, threat.x + radius); x++) {
          danger[y * width + x] += Math.max(0, radius + 1 - Math.abs(x - threat.x) - Math.abs(y - threat.y));
        }
      }
    }
  };
  move();
  const afresh = () => Grid.from(width, height, (x, y) => costs[y][x] + danger[y * width + x]);
  return { move, afresh, derived: base.derive((cost, x, y) => cost + danger[y * width + x]) };
}

function derivedGrids() {
  const queries = sample(CITY, 30);
  const rows = Object.entries(KINDS).flatMap(([name, options]) =>
    [0, 2, 5].map((radius) => {
      const { move, afresh, derived } = battle(radius);
      const on = (grid) => (query) => findRoute(grid, query.from, query.to, options)?.cost ?? 0;
      const [plain, same] = timeQueries(queries, on(afresh()), on(derived)).map(sum);
      const tick = () => {
        move();
        return milliseconds(() => {
          derived.refresh();
          queries.forEach(on(derived));
        });
      };
      // After a tick the map is still, with the costs that the tick's own queries met.
      const [moving, still] = race(20, tick, () => milliseconds(() => queries.forEach(on(derived))));
      assert.deepEqual(queries.map(on(derived)), queries.map(on(afresh())));
      return [`${name}, threats of radius ${radius}`, same / plain, still, moving, moving / still];
    }),
  );
  table(
    "A danger map on 256 × 256, and 30 queries",
    ["unit", "derived ÷ plain", "still, ms", "tick, ms", "tick ÷ still"],
    rows.map(([name, ...figures]) => [name, ...figures.map(digits)]),
  );
  atMost("A derived grid against a plain one", Math.max(...rows.map((row) => row[1])), 1.1);
  atMost("A tick against its queries alone", Math.max(...rows.map((row) => row[4])), 2);

  const { move, afresh, derived } = battle(5);
  const refresh = () => {
    move();
    return milliseconds(() => derived.refresh());
  };
  const [refreshed, built] = race(40, refresh, () => milliseconds(afresh));
  atMost(`refresh (${digits(refreshed)} ms) against Grid.from`, refreshed / built, 1);
}

function tours() {
  const noReversal = (degrees) => (degrees === 180 ? Infinity : 2);
  const costs = costsOf("warehouse-10-20-10-2-1");
  const [grid, open] = [gridOfCosts(costs), openCells(costs)];
  const timeOf = (count, options) => {
    const [from, ...stops] = Array.from({ length: count + 1 }, () => pick(open));
    const ms = best(count > 12 ? 1 : 3, () => milliseconds(() => findTour(grid, from, stops, options)));
    // With one price for all turns, no facing at a stop can add more than a turn to the plain routes between them.
    const { cost, order } = findTour(grid, from, stops, options);
    const { piece, turnCost } = options;
    const points = [from, ...order.map((stop) => stops[stop])];
    const legs = sum(order.map((_, i) => findRoute(grid, points[i], points[i + 1], { piece, turnCost }).cost));
    assert(isClose(cost, legs) || (cost > legs && (turnCost === noReversal || cost <= legs + count * turnCost)));
    return ms;
  };
  const worstOf = (runs, count, options) => Math.max(...Array.from({ length: runs }, () => timeOf(count, options)));
  atMost("The best order of 12 stops, 4-way", worstOf(5, 12, { turnCost: 2 }), 100, " ms");
  atMost("The same, 8-way", worstOf(3, 12, { piece: "8-way", turnCost: 2 }), 100, " ms");
  atMost("The same, 4-way with no reversal", worstOf(3, 12, { turnCost: noReversal }), 100, " ms");
  atMost("16 stops, 4-way", worstOf(1, 16, { turnCost: 2 }), 3000, " ms");
  atMost("16 stops, 8-way", worstOf(1, 16, { piece: "8-way", turnCost: 2 }), 3000, " ms");
  console.log(`1,000 stops in a given order: ${digits(timeOf(1000, { order: "given", turnCost: 2 }))} ms`);
}

function explanations() {
  const grid = gridOfCosts(costsOf(CITY));
  const queries = sample(CITY, 10);
  const ring = ({ x, y }) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ x: x + dx, y: y + dy })));
  const causes = {
    avoid: ({ to }) => ({ avoid: ring(to).toSpliced(4, 1) }),
    limit: ({ distance }) => ({ turnCost: 2, maxCost: 0.99 * distance }),
  };
  for (const [cause, optionsOf] of Object.entries(causes)) {
    const ask = (call, more) => (query) => call(grid, query.from, query.to, { ...optionsOf(query), ...more });
    const unlimited = ask(findRoute, { maxCost: undefined });
    const [why, search] = timeQueries(queries, ask(whyNoRoute), unlimited).map(sum);
    assert(queries.every((query) => ask(whyNoRoute)(query).cause === cause));
    atMost(`whyNoRoute for "${cause}", against one search`, why / search, 5);
  }
}

for (const part of [derivedGrids, tours, explanations]) if (new RegExp(process.env.ONLY ?? "").test(part.name)) part();
