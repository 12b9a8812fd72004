import { vectorBetween } from "./geometry.js";
import { isAmong, isClose, isWithin, rulesOf } from "./rules.js";

/**
 * Every route worth keeping, as { x, y, facing, cost, turns, moves }. It extends routes hop by hop until nothing
 * changes, and drops one only if another in exactly the same state is no worse in every measure that counts.
 * `run` is the hops since the last turn, and 0 before the first hop. `left` is the hops that its last move may still make.
 */
function allRoutes(rules) {
  const counted = ["cost", "turns", "moves"].filter((m) => rules.measures.includes(m) || rules.limits[m] < Infinity);
  const isNoWorse = (a, b) => counted.every((measure) => a[measure] <= b[measure] * (1 + 1e-13));
  const byState = new Map();
  const atRest = { facing: rules.heading, run: 0, left: 0, cost: 0, turns: 0, moves: 0 };
  const routes = rules.starts.map(({ x, y }) => ({ x, y, ...atRest }));
  const mayEndRun = ({ run }) => run === 0 || run >= rules.minRun;
  const offer = (next, cameBy) => {
    if (!isWithin(rules.limits, next)) return;
    const run = rules.maxRun < Infinity ? next.run : Math.min(next.run, rules.minRun);
    const state = `${next.x},${next.y},${cameBy},${next.left},${run}`;
    const rivals = byState.get(state) ?? [];
    if (rivals.some((rival) => isNoWorse(rival, next))) return;
    for (const rival of rivals) rival.beaten = isNoWorse(next, rival);
    byState.set(state, [...rivals.filter(({ beaten }) => !beaten), next]);
    routes.push(next);
  };
  for (const route of routes) {
    if (route.beaten) continue;
    const isFirst = route.moves === 0;
    for (const hop of rules.hops.values()) {
      const turn = rules.turn(route.facing, hop.vector);
      const goesOn = hop === route.hop && route.left > 0;
      const { x, y } = rules.landing(route.x, route.y, hop);
      const next = {
        x,
        y,
        hop,
        facing: hop.vector,
        run: turn.turns > 0 ? 1 : route.run + 1,
        left: (goesOn ? route.left : hop.range) - 1,
        cost: route.cost + turn.cost + rules.hopCost(route.x, route.y, hop, isFirst),
        turns: route.turns + turn.turns,
        moves: route.moves + (goesOn ? 0 : 1),
      };
      if (next.run <= rules.maxRun && (turn.turns === 0 || mayEndRun(route))) offer(next, hop.key);
    }
    for (const { to, cost } of rules.linksFrom(route.x, route.y, isFirst)) {
      const { facing, run, turns } = route;
      const next = { x: to.x, y: to.y, facing, run, left: 0, cost: route.cost + cost, turns, moves: route.moves + 1 };
      offer(next, `a link, facing ${facing}`);
    }
  }
  return routes.filter(mayEndRun);
}

/** The routes that end at a goal, each with its turn on the spot there. */
function finish(rules, routes) {
  return routes
    .filter(({ x, y }) => isAmong(rules.goals, x, y))
    .map((route) => {
      const turn = rules.turn(route.facing, rules.arrive);
      return { ...route, cost: route.cost + turn.cost, turns: route.turns + turn.turns };
    })
    .filter((route) => isWithin(rules.limits, route));
}

/** The least value of each measure in turn, among the routes that tie on those before it. Null for no routes. */
function bestValues(routes, measures) {
  if (routes.length === 0) return null;
  let tied = routes;
  return measures.map((measure) => {
    const least = tied.reduce((value, route) => Math.min(value, route[measure]), Infinity);
    tied = tied.filter((route) => isClose(route[measure], least));
    return least;
  });
}

/** Between centres it is a whole number in every layout, so rounding makes ties exact. */
export function squaredGap(targets, point, layout) {
  return Math.min(...targets.map((target) => Math.round(Math.hypot(...vectorBetween(layout, point, target)) ** 2)));
}

/** What findRoute must give: { values, reached, gap } or null. */
export function oracle(problem) {
  return bestAmong(allRoutes(rulesOf(problem)), problem);
}

/** The same as a function of the goals, for one search. It doesn't serve goals that may be walls. */
export function oracleByGoal(problem) {
  const routes = allRoutes(rulesOf({ ...problem, to: [] }));
  return (to) => bestAmong(routes, { ...problem, to });
}

function bestAmong(routes, problem) {
  const rules = rulesOf(problem);
  const finished = finish(rules, routes);
  if (finished.length > 0) return { values: bestValues(finished, rules.measures), reached: true, gap: 0 };
  if (!problem.options.nearest || rules.targets.length === 0) return null;
  const gapOf = (route) => squaredGap(rules.targets, route, problem.layout);
  const gap = routes.reduce((least, route) => Math.min(least, gapOf(route)), Infinity);
  const closest = routes.filter((route) => gapOf(route) === gap);
  return { values: bestValues(closest, rules.measures), reached: false, gap };
}

/** What reach must give: the best values at each `[y][x]`, or null. */
export function oracleField(problem) {
  const rules = rulesOf(problem);
  const byCell = problem.costs.map((row) => row.map(() => []));
  for (const route of allRoutes(rules)) byCell[route.y][route.x].push(route);
  return byCell.map((row) => row.map((routes) => bestValues(routes, rules.measures)));
}

/** What a flow must give at a case's one start: the best values, with the goal's cost in the first, or null. */
export function oracleFlow(problem) {
  const rules = rulesOf(problem);
  if (!rules.isOpen(problem.from.x, problem.from.y)) return null;
  const routes = finish(rules, allRoutes(rules));
  const charged = routes.map((route) => ({ ...route, cost: route.cost + rules.goalCost(route.x, route.y) }));
  return bestValues(charged, rules.measures);
}
