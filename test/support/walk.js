import assert from "node:assert/strict";
import { isAmong, isClose, isWithin, rulesOf } from "./rules.js";

/** Walks a route hop by hop, and checks each hop and everything that the route reports. */
export function walk(problem, route) {
  const { total, waypoints, stops } = trace(problem, route.cells(), route.reached);
  for (const [name, value] of Object.entries(total)) assert(isClose(route[name], value), `${name} is ${value}`);
  assert.equal(JSON.stringify(route.waypoints), JSON.stringify(waypoints));
  assert.equal(JSON.stringify(route.stops()), JSON.stringify(stops));
}

/** Checks that a piece may go through these cells, and gives the measures, waypoints and stops of doing so. */
export function trace(problem, cells, reached = true) {
  const rules = rulesOf(problem);
  const end = cells.at(-1);
  assert(isAmong(rules.starts, cells[0].x, cells[0].y), "begins at a start");
  assert(reached ? isAmong(rules.goals, end.x, end.y) : problem.options.nearest, "ends at a goal");

  const total = { cost: 0, distance: 0, turns: 0, moves: 0 };
  const [waypoints, stops] = [[cells[0]], [cells[0]]];
  const turnTo = (from, to) => {
    const turn = rules.turn(from, to);
    total.cost += turn.cost;
    total.turns += turn.turns;
    return turn.turns > 0;
  };
  const runs = [];
  let last;
  let left = 0;
  for (let i = 1; i < cells.length; i++) {
    const [from, to] = [cells[i - 1], cells[i]];
    const hop = rules.hops.get(`${to.x - from.x},${to.y - from.y}`);
    assert(hop, "makes only the piece's hops");
    const turned = turnTo(last?.vector ?? rules.heading, hop.vector);
    if (turned && i > 1) waypoints.push(from);
    if (turned || i === 1) runs.push(0);
    runs[runs.length - 1]++;
    total.cost += rules.hopCost(from.x, from.y, hop.vector, i === 1);
    total.distance += Math.hypot(...hop.vector);
    if (hop !== last || left === 0) {
      if (i > 1) stops.push(from);
      total.moves++;
      left = hop.range;
    }
    left--;
    last = hop;
  }
  if (reached) turnTo(last?.vector ?? rules.heading, rules.arrive);
  if (cells.length > 1) for (const list of [waypoints, stops]) list.push(end);

  assert(isWithin(rules.limits, total), "makes only legal hops and turns, within the limits");
  for (const hops of runs) assert(hops >= rules.minRun && hops <= rules.maxRun, `has no run of ${hops} hops`);
  return { total, waypoints, stops };
}
