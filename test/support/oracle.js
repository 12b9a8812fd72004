import { isAmong, isClose, isWithin, rulesOf } from "./rules.js";

/**
 * Every route worth keeping, as { x, y, facing, cost, turns, moves }. It extends routes hop by hop until nothing
 * changes, and drops one only if another in exactly the same state is no worse in every measure that counts.
 * `run` is the hops since the last turn, and 0 before the first hop.
 */
function allRoutes(rules) {
  const counted = ["cost", "turns", "moves"].filter((m) => rules.measures.includes(m) || rules.limits[m] < Infinity);
  const isNoWorse = (a, b) => counted.every((measure) => a[measure] <= b[measure] * (1 + 1e-13));
  const byState = new Map();
  const atRest = { facing: rules.heading, run: 0, cost: 0, turns: 0, moves: 0 };
  const routes = rules.starts.map(({ x, y }) => ({ x, y, ...atRest }));
  const mayEndRun = ({ run }) => run === 0 || run >= rules.minRun;
  for (const route of routes) {
    if (route.beaten) continue;
    for (const hop of rules.hops.values()) {
      const turn = rules.turn(route.facing, hop.vector);
      const goesOn = hop === route.hop && route.left > 0;
      const next = {
        x: route.x + hop.vector[0],
        y: route.y + hop.vector[1],
        hop,
        facing: hop.vector,
        run: turn.turns > 0 ? 1 : route.run + 1,
        left: (goesOn ? route.left : hop.range) - 1,
        cost: route.cost + turn.cost + rules.hopCost(route.x, route.y, hop.vector, route.hop === undefined),
        turns: route.turns + turn.turns,
        moves: route.moves + (goesOn ? 0 : 1),
      };
      if (!isWithin(rules.limits, next)) continue;
      if (next.run > rules.maxRun || (turn.turns > 0 && !mayEndRun(route))) continue;
      const run = rules.maxRun < Infinity ? next.run : Math.min(next.run, rules.minRun);
      const state = `${next.x},${next.y},${hop.key},${next.left},${run}`;
      const rivals = byState.get(state) ?? [];
      if (rivals.some((rival) => isNoWorse(rival, next))) continue;
      for (const rival of rivals) rival.beaten = isNoWorse(next, rival);
      byState.set(state, [...rivals.filter(({ beaten }) => !beaten), next]);
      routes.push(next);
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

export function squaredGap(targets, { x, y }) {
  return Math.min(...targets.map((target) => (target.x - x) ** 2 + (target.y - y) ** 2));
}

/** What findRoute must give: { values, reached, gap } or null. */
export function oracle(problem) {
  const rules = rulesOf(problem);
  const routes = allRoutes(rules);
  const finished = finish(rules, routes);
  if (finished.length > 0) return { values: bestValues(finished, rules.measures), reached: true, gap: 0 };
  if (!problem.options.nearest || rules.targets.length === 0) return null;
  const gap = routes.reduce((least, route) => Math.min(least, squaredGap(rules.targets, route)), Infinity);
  const closest = routes.filter((route) => squaredGap(rules.targets, route) === gap);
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
