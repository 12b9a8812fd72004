import { joinRuns, type Path } from "../../../model/route.js";
import { isTurn } from "../../../model/turning.js";
import type { Problem } from "../../problem/problem.js";
import { costOfHop } from "../../view/hops.js";

/** A path after one of its hops. */
interface Prefix {
  readonly hop: number;
  /** The cell times 32, plus the hop. */
  readonly state: number;
  readonly cost: number;
  readonly turns: number;
}

/**
 * Where two paths come to a cell by the same hop, the start of one and the rest of the other make a path too.
 * This gives the best such path within the limits on cost and turns, or null. Paths with links have none.
 */
export function bestSplice(problem: Problem, head: Path, tail: Path): Path | null {
  const { movement, turning, limits, measures } = problem;
  if (head.links !== undefined || tail.links !== undefined || tail.runs.length === 0) return null;
  const [heads, tails] = [prefixesOf(problem, head), prefixesOf(problem, tail)];
  const whole = tails[tails.length - 1];
  const { direction } = movement.hops[whole.hop];
  const indexOf = new Map(tails.map(({ state }, index) => [state, index]));
  let best = { value: Infinity, lastOfHead: -1, lastSkipped: -1 };
  for (const [lastOfHead, prefix] of heads.entries()) {
    const lastSkipped = indexOf.get(prefix.state);
    if (lastSkipped === undefined) continue;
    const cost = prefix.cost + whole.cost - tails[lastSkipped].cost + turning.price(direction, turning.arrive);
    const turns = prefix.turns + whole.turns - tails[lastSkipped].turns + +isTurn(direction, turning.arrive);
    const value = measures[0] === "cost" ? cost : turns;
    if (cost <= limits.cost && turns <= limits.turns && value < best.value) best = { value, lastOfHead, lastSkipped };
  }
  if (best.value === Infinity) return null;
  const hops = [...heads.slice(0, best.lastOfHead + 1), ...tails.slice(best.lastSkipped + 1)];
  return joinRuns(
    head.start,
    hops.flatMap(({ hop }) => [hop, 1]),
  );
}

function prefixesOf({ view, movement, turning }: Problem, { start, runs }: Path): Prefix[] {
  const prefixes: Prefix[] = [];
  let [cell, facing, cost, turns] = [view.cellAt(start.x, start.y), turning.heading, 0, 0];
  for (let i = 0; i < runs.length; i += 2) {
    const hop = runs[i];
    const { dx, dy, direction } = movement.hops[hop];
    cost += turning.price(facing, direction);
    turns += +isTurn(facing, direction);
    facing = direction;
    for (let left = runs[i + 1]; left > 0; left--) {
      const to = cell + dy * view.stride + dx;
      cost += costOfHop(view, cell, to, movement.hops[hop]);
      cell = to;
      prefixes.push({ hop, state: 32 * cell + hop, cost, turns });
    }
  }
  return prefixes;
}
