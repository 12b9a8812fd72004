import { isAmong, rulesOf } from "./rules.js";

/**
 * The least cost or turns of a tour, or null: a search over (cell, facing, stops passed) that runs until nothing changes.
 * A case is that of rules.js, with `stops`, and with `order` and `to` among its options.
 */
export function tourOracle({ stops, ...problem }) {
  const { order = "best", to, minimize = "cost" } = problem.options;
  const rules = rulesOf({ ...problem, to: to ?? [] });
  const all = 2 ** stops.length - 1;
  const values = new Map();
  const states = [];
  const offer = ({ x, y }, facing, before, value) => {
    let passed = before;
    for (const [i, stop] of stops.entries()) {
      if (isAmong([stop], x, y) && (order === "best" || passed === 2 ** i - 1)) passed |= 2 ** i;
    }
    const key = `${x},${y},${facing},${passed}`;
    if (!(value < (values.get(key) ?? Infinity))) return;
    values.set(key, value);
    states.push({ x, y, facing, passed, value, key });
  };
  const weigh = ({ cost, turns }) => (minimize === "cost" || cost === Infinity ? cost : turns);
  const lastStops = order === "best" ? stops : stops.slice(-1);
  const ends = to === undefined ? (stops.length > 0 ? lastStops : rules.starts) : rules.goals;
  let best = Infinity;
  for (const start of rules.starts) offer(start, rules.heading, 0, 0);
  for (const { x, y, facing, passed, value, key } of states) {
    if (values.get(key) < value) continue;
    if (passed === all && isAmong(ends, x, y)) best = Math.min(best, value + weigh(rules.turn(facing, rules.arrive)));
    for (const hop of rules.hops.values()) {
      const turn = rules.turn(facing, hop.vector);
      const cost = turn.cost + rules.hopCost(x, y, hop, false);
      offer(rules.landing(x, y, hop), hop.vector, passed, value + weigh({ ...turn, cost }));
    }
    for (const link of rules.linksFrom(x, y, false))
      offer(link.to, facing, passed, value + weigh({ ...link, turns: 0 }));
  }
  return best < Infinity ? best : null;
}
