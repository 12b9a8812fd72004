// Plain searches and checkers for timetables and plans. A booking is { startTick, stay, stops }, and a closure
// { x, y, fromTick, untilTick }.
import assert from "node:assert/strict";
import { isSameCell, tickRulesOf } from "./ticks.js";

/** The rules of a tick, which remember each stop's successors. The map must not change while they are in use. */
function rulesFor(map, options) {
  const rules = tickRulesOf(map, options);
  const known = new Map();
  const successors = (stop) => {
    const key = `${stop.x},${stop.y},${stop.heading}`;
    return known.get(key) ?? known.set(key, rules.successors(stop)).get(key);
  };
  return { ...rules, successors };
}

/** Where a booking is at a tick, if anywhere. */
export function stopAt({ startTick = 0, stay = true, stops }, tick) {
  return stay && tick >= startTick + stops.length ? stops.at(-1) : stops[tick - startTick];
}

/** The rules of a tick among bookings and closures. After `settled`, nothing changes any more. */
function trafficOf(rules, booked) {
  const [routes, closures] = [booked.filter((each) => each.stops), booked.filter((each) => !each.stops)];
  const isFree = (stop, tick) =>
    !closures.some((each) => isSameCell(each, stop) && each.fromTick <= tick && tick < each.untilTick) &&
    !routes.some((route) => stopAt(route, tick) && isSameCell(stopAt(route, tick), stop));
  const mayMove = (stop, next, tick) =>
    isFree(next, tick) &&
    !routes.some((route) => {
      const move = [stopAt(route, tick - 1), stopAt(route, tick)];
      return move[0] && move[1] && rules.collide([stop, next], move);
    });
  const changes = [
    ...routes.map(({ startTick = 0, stops }) => startTick + stops.length),
    ...closures.flatMap(({ fromTick, untilTick }) => [fromTick, untilTick]),
  ];
  const settled = Math.max(0, ...changes.filter(Number.isFinite));
  const mayStay = (stop, tick) => isFree(stop, tick) && (tick >= settled || mayStay(stop, tick + 1));
  return { isFree, mayMove, mayStay, settled };
}

/** The earliest arrival, or null, by a search of every (cell, heading, tick). */
export function earliestArrival(map, options, booked, from, to, { heading, startTick = 0, stay = true } = {}) {
  const rules = rulesFor(map, options);
  const { isFree, mayMove, mayStay, settled } = trafficOf(rules, booked);
  let stops = isFree(from, startTick)
    ? (heading ? [heading] : rules.headings).map((way) => ({ ...from, heading: way }))
    : [];
  for (let tick = startTick; ; tick++) {
    if (stops.some((stop) => isSameCell(stop, to)) && (!stay || mayStay(to, tick))) return tick;
    const reached = new Map();
    for (const stop of stops) {
      for (const next of rules.successors(stop)) {
        const key = `${next.x},${next.y},${options.turnTicks ? next.heading : ""}`;
        if (!reached.has(key) && mayMove(stop, next, tick + 1)) reached.set(key, next);
      }
    }
    if (tick > settled && reached.size === stops.length && tick > startTick) return null;
    stops = [...reached.values()];
  }
}

/** Throws unless a timed route answers its question, keeps the rules, and collides with nothing booked. */
export function checkTimedRoute(map, options, booked, from, to, { heading, startTick = 0, stay = true }, route) {
  const rules = rulesFor(map, options);
  const { isFree, mayMove, mayStay } = trafficOf(rules, booked);
  const { stops } = route;
  assert.deepEqual(route, { startTick, arrival: startTick + stops.length - 1, stay, stops });
  assert(isSameCell(stops[0], from) && isSameCell(stops.at(-1), to), "It has the wrong ends");
  assert((heading ? [heading] : rules.headings).includes(stops[0].heading), "It starts with the wrong heading");
  assert(isFree(from, startTick) && (!stay || mayStay(to, route.arrival)), "One of its ends is taken");
  for (let i = 1; i < stops.length; i++) {
    assert(rules.mayFollow(stops[i - 1], stops[i]), `Stop ${i} can't follow the one before`);
    assert(mayMove(stops[i - 1], stops[i], startTick + i), `It collides on the way to stop ${i}`);
  }
}

/** Throws unless a plan makes every trip, keeps the rules at every tick, and has the right sums. */
export function checkPlan(map, options, trips, { routes, totalTicks, lowerBound, makespan }) {
  const rules = rulesFor(map, options);
  assert.equal(routes.length, trips.length);
  for (const [i, { from, to, heading }] of trips.entries()) {
    const { stops } = routes[i];
    assert.deepEqual(
      { ...routes[i], stops: null },
      { startTick: 0, arrival: stops.length - 1, stay: true, stops: null },
    );
    assert(isSameCell(stops[0], from) && isSameCell(stops.at(-1), to), `Route ${i} has the wrong ends`);
    assert((heading ? [heading] : rules.headings).includes(stops[0].heading), `Route ${i} has the wrong heading`);
    assert(stops.length === 1 || !isSameCell(stops.at(-2), to), `Route ${i} goes on after it has arrived`);
  }
  const arrivals = routes.map(({ arrival }) => arrival);
  assert.equal(
    totalTicks,
    arrivals.reduce((sum, arrival) => sum + arrival, 0),
  );
  assert.equal(
    makespan,
    arrivals.reduce((latest, arrival) => Math.max(latest, arrival), 0),
  );
  assert(lowerBound <= totalTicks);
  for (let tick = 1; tick <= makespan; tick++) {
    rules.checkTick(routes.map((route) => [stopAt(route, tick - 1), stopAt(route, tick)]));
  }
}

/** Whether there is any plan, by a search of all joint positions, and of all joint headings where turns take time. */
export function hasPlan(map, options, trips) {
  const rules = rulesFor(map, options);
  const keyOf = (stops) => stops.map(({ x, y, heading }) => [x, y, options.turnTicks ? heading : ""]).join();
  const first = trips.map(({ from, heading }) => ({ ...from, heading: heading ?? rules.headings[0] }));
  const seen = new Map([[keyOf(first), first]]);
  for (const stops of seen.values()) {
    if (stops.every((stop, i) => isSameCell(stop, trips[i].to))) return true;
    const choices = stops.map(rules.successors);
    const extend = (chosen) => {
      const i = chosen.length;
      if (i === stops.length) return seen.has(keyOf(chosen)) || seen.set(keyOf(chosen), chosen);
      for (const next of choices[i]) {
        if (!chosen.some((other, j) => rules.collide([stops[i], next], [stops[j], other]))) extend([...chosen, next]);
      }
    };
    extend([]);
  }
  return false;
}
