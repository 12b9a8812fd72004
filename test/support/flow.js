import assert from "node:assert/strict";
import { findRoute } from "../../src/index.ts";
import { FIRST_STOP } from "../../src/search/flow-to.ts";
import { explained } from "./agree.js";
import { compassOf, directionsOf, vectorBetween } from "./geometry.js";
import { oracleFlow } from "./oracle.js";
import { gridOfMap } from "./product.js";
import { angle, COMPASS, isAmong, isClose, rulesOf } from "./rules.js";
import { trace, walk } from "./walk.js";

const headingsOf = (layout) => [undefined, ...directionsOf(layout)];
export const HEADINGS = headingsOf("square");

export const pointsOf = (costs) => costs.flatMap((row, y) => row.map((_, x) => ({ x, y })));

const nameOf = (layout, vector) => Object.entries(compassOf(layout)).find(([, way]) => angle(way, vector) === 0)?.[0];

/** A flow has no start to spare, so every avoided point is a wall. */
function withAvoidedWalls({ costs, options: { avoid = [], ...options }, ...problem }) {
  const walled = costs.map((row, y) => row.map((cost, x) => (isAmong(avoid, x, y) ? Infinity : cost)));
  return { ...problem, costs: walled, options };
}

/** The oracle's answers for a flow, at each of the points and headings: { unit, values }, where `unit` is a case. */
export function unitsOf(problem, points = pointsOf(problem.costs), headings = headingsOf(problem.layout)) {
  const plain = withAvoidedWalls(problem);
  return points.flatMap((from) =>
    headings.map((heading) => {
      const unit = { ...plain, from, options: { ...plain.options, heading } };
      return { unit, values: oracleFlow(unit) };
    }),
  );
}

/** A flow has the oracle's value for each unit, a legal route with those values, and moves that lead to the goal. */
export function assertFlow(flow, units) {
  for (const { unit, values } of units) {
    const { from, options } = unit;
    explained(from, `facing ${options.heading}`, () => {
      const value = flow.valueAt(from.x, from.y, options.heading);
      const route = flow.routeFrom(from, options.heading);
      const next = nextOrRefusal(flow, unit);
      if (values === null) return assert.deepEqual([value, route, next ?? null], [Infinity, null, null]);
      assertValue(unit, value, values[0], "valueAt");
      assert.equal(route?.reached, true);
      const byLink = walk(unit, route).includes(1);
      for (const [i, found] of valuesOf(unit, route, route.waypoints.at(-1)).entries()) {
        assertValue(unit, found, values[i], `measure ${i} of routeFrom`);
      }
      const stop = route.stops()[1];
      const heading = stop && !byLink ? nameOf(unit.layout, vectorBetween(unit.layout, from, stop)) : options.heading;
      const shown = flow[FIRST_STOP](from.x, from.y, Object.keys(COMPASS).indexOf(options.heading));
      assert.deepEqual(shown, stop ? { ...stop, heading } : null);
      if (next === undefined) return;
      assert.deepEqual(next, shown);
      assertArrives(flow, unit, values[0]);
    });
  }
}

/** The units must cover every cell that has a route, row by row. */
export function assertCells(flow, units) {
  const inReach = units.filter(({ unit, values }) => values !== null && unit.options.heading === undefined);
  assert.deepEqual(
    flow.cells(),
    inReach.map(({ unit }) => unit.from),
  );
}

/** `findRoute` gives each unit the flow's value: with `goalCosts`, the best of a search for each goal. */
export function assertFindRouteAgrees(flow, units) {
  const grid = gridOfMap(units[0].unit);
  for (const { unit } of units) {
    const {
      from,
      to,
      options: { goalCosts, ...options },
    } = unit;
    const rules = rulesOf(unit);
    if (!rules.isOpen(from.x, from.y)) continue;
    const routes = (goalCosts ? to : [to]).map((goals) => findRoute(grid, from, goals, options));
    const best = Math.min(
      ...routes.map((route) => (route ? valuesOf(unit, route, route.waypoints.at(-1))[0] : Infinity)),
    );
    assertValue(
      unit,
      flow.valueAt(from.x, from.y, options.heading),
      best,
      `valueAt(${from.x}, ${from.y}, ${options.heading})`,
    );
  }
}

/** The measures that are minimised, with the goal's cost in the first. */
function valuesOf(unit, totals, end) {
  const { measures, goalCost } = rulesOf(unit);
  return measures.map((measure, i) => totals[measure] + (i === 0 ? goalCost(end.x, end.y) : 0));
}

/** A negative goal cost can bring a sum near 0, so rounding is judged against the sum's parts. */
function assertValue({ options: { goalCosts = [] } }, found, best, what) {
  const lift = 2 * Math.max(0, ...goalCosts.map(Math.abs));
  assert(isClose(found + lift, best + lift), `${what} is ${found}, and the best is ${best}`);
}

/** Undefined where `next` is refused, which it may be only where the manual says so. */
function nextOrRefusal(flow, unit) {
  try {
    return flow.next(unit.from, unit.options.heading);
  } catch (error) {
    assert(error.code === "BAD_OPTION" && error.message.includes("routeFrom") && !mayFollow(unit), error);
    return undefined;
  }
}

/** False for the three things that need `routeFrom`. */
function mayFollow(unit) {
  const { measures, limits, minRun, maxRun, hops } = rulesOf(unit);
  const limitsLater = Object.keys(limits).some((measure) => measure !== measures[0] && limits[measure] < Infinity);
  const turnsMatter = measures.includes("turns") || Boolean(unit.options.turnCost);
  const allNamed = [...hops.values()].every(({ vector }) => nameOf(unit.layout, vector) !== undefined);
  return minRun === 1 && maxRun === Infinity && !limitsLater && (allNamed || !turnsMatter);
}

function assertArrives(flow, unit, value) {
  const [cells, linkEnds] = [[unit.from], []];
  const seen = new Set();
  for (let here = { ...unit.from, heading: unit.options.heading }; ; ) {
    const next = flow.next(here, here.heading);
    if (next === null) break;
    assert(!seen.has(JSON.stringify(next)), "following next never goes round in a circle");
    seen.add(JSON.stringify(next));
    // A stop alone doesn't tell one long hop from several short ones, or from a link.
    const route = flow.routeFrom(here, here.heading);
    const rest = { ...unit, from: here, options: { ...unit.options, heading: here.heading } };
    if (route.links && walk(rest, route).includes(1)) linkEnds.push(cells.length);
    const onward = route.cells().slice(1);
    cells.push(...onward.slice(0, 1 + onward.findIndex(({ x, y }) => x === next.x && y === next.y)));
    here = next;
  }
  const totals = { ...trace(unit, cells, true, linkEnds).total, moves: seen.size };
  assertValue(unit, valuesOf(unit, totals, cells.at(-1))[0], value, "the value of following next");
}
