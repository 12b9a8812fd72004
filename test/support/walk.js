import assert from "node:assert/strict";
import { compassOf } from "./geometry.js";
import { angle, isAmong, isClose, isWithin, rulesOf } from "./rules.js";

/**
 * Walks a route hop by hop, and checks each hop and everything that the route reports.
 * Gives the places in `cells()` at which its links end.
 */
export function walk(problem, route) {
  const cells = route.cells();
  assert(!("links" in route) || route.links.length > 0, "has `links` only where it takes some");
  let failure;
  for (const linkEnds of placings(cells, route.links ?? [], 1)) {
    try {
      const { total, waypoints, stops, steps } = trace(problem, cells, route.reached, linkEnds);
      for (const [name, value] of Object.entries(total)) assert(isClose(route[name], value), `${name} is ${value}`);
      assert.equal(JSON.stringify(route.waypoints), JSON.stringify(waypoints));
      assert.equal(JSON.stringify(route.stops()), JSON.stringify(stops));
      assertSteps(route, steps);
      return linkEnds;
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure ?? new Error("`cells()` holds both ends of each link, in order");
}

/** A flow's costs so far are differences, so they are exact to a share of the whole. */
function assertSteps(route, expected) {
  const steps = route.steps();
  const withoutCosts = (list) => list.map(({ x, y, heading }) => `${x},${y} ${heading}`).join();
  assert.equal(withoutCosts(steps), withoutCosts(expected));
  assert.equal(steps.at(-1).cost, route.cost);
  for (const [i, { cost }] of expected.slice(0, -1).entries()) {
    assert(Math.abs(steps[i].cost - cost) <= 1e-9 * route.cost, `step ${i} has cost ${cost}, not ${steps[i].cost}`);
  }
}

/** Each way to find the links among the cells, since a route may go between two cells both by a hop and by a link. */
function* placings(cells, [link, ...later], first) {
  if (link === undefined) return yield [];
  for (let i = first; i < cells.length; i++) {
    if (JSON.stringify(link) !== JSON.stringify({ from: cells[i - 1], to: cells[i] })) continue;
    for (const others of placings(cells, later, i + 1)) yield [i, ...others];
  }
}

/**
 * Checks that a piece may go through these cells, and gives the measures, waypoints, stops and steps of doing so.
 * It comes to the places in `linkEnds` by links.
 */
export function trace(problem, cells, reached = true, linkEnds = []) {
  const rules = rulesOf(problem);
  const end = cells.at(-1);
  assert(isAmong(rules.starts, cells[0].x, cells[0].y), "begins at a start");
  assert(reached ? isAmong(rules.goals, end.x, end.y) : problem.options.nearest, "ends at a goal");

  const total = { cost: 0, distance: 0, turns: 0, moves: 0 };
  const [waypoints, stops] = [new Set([0]), new Set([0])];
  const turnTo = (from, to) => {
    const turn = rules.turn(from, to);
    total.cost += turn.cost;
    total.turns += turn.turns;
    return turn.turns > 0;
  };
  const runs = [];
  const compass = Object.entries(compassOf(problem.layout));
  const steps = [{ ...cells[0], heading: problem.options?.heading, cost: 0 }];
  let last;
  let left = 0;
  for (let i = 1; i < cells.length; i++) {
    const [from, to] = [cells[i - 1], cells[i]];
    if (linkEnds.includes(i)) {
      const link = rules.linksFrom(from.x, from.y, i === 1).find((link) => isAmong([link.to], to.x, to.y));
      assert(link, "takes only links that are there, to open positions");
      total.cost += link.cost;
      total.moves++;
      left = 0;
      for (const places of [waypoints, stops]) places.add(i - 1).add(i);
      steps.push({ ...to, heading: steps.at(-1).heading, cost: total.cost });
      continue;
    }
    const hop = rules.hopBetween(from, to);
    assert(hop, "makes only the piece's hops");
    const turned = turnTo(last?.vector ?? rules.heading, hop.vector);
    if (turned) waypoints.add(i - 1);
    if (turned || last === undefined) runs.push(0);
    runs[runs.length - 1]++;
    total.cost += rules.hopCost(from.x, from.y, hop, i === 1);
    total.distance += hop.length;
    if (hop !== last || left === 0) {
      stops.add(i - 1);
      total.moves++;
      left = hop.range;
    }
    left--;
    const heading = hop === last ? steps.at(-1).heading : compass.find(([, way]) => angle(way, hop.vector) === 0)?.[0];
    steps.push({ ...to, heading, cost: total.cost });
    last = hop;
  }
  if (reached) turnTo(last?.vector ?? rules.heading, rules.arrive);
  for (const places of [waypoints, stops]) places.add(cells.length - 1);

  assert(isWithin(rules.limits, total), "makes only legal hops and turns, within the limits");
  for (const hops of runs) assert(hops >= rules.minRun && hops <= rules.maxRun, `has no run of ${hops} hops`);
  const cellsAt = (places) => Array.from(places, (i) => cells[i]);
  return { total, waypoints: cellsAt(waypoints), stops: cellsAt(stops), steps };
}
