// Generated states of the playground's map, each beside the same question as a case for the oracle.
import { groundFrom } from "../../playground/map/ground.ts";
import { DEFAULTS } from "../../playground/map/state.ts";
import { randomMap, randomOptions, withEnds } from "./cases.js";
import { rulesOf } from "./rules.js";

export function groundOf({ costs, exits = {} }) {
  return groundFrom(costs[0].length, costs.length, (x, y) => ({ cost: costs[y][x], exits: exits[`${x},${y}`] }));
}

/** Null where the piece fits nowhere. */
export function randomPlay(roll) {
  const map = randomMap(roll, 6, 0.4);
  const { piece, minimize, openEnds, maxCost, minRun, maxRun, ...others } = randomOptions(roll, map, 0.25);
  const [price, sharpestTurn] = [roll.pick([0, 0, 1, 2.5]), roll.pick([180, 180, 135, 90, 45])];
  const moves = piece.moves && [...rulesOf({ ...map, from: [], options: { piece } }).hops.values()];
  const own = moves?.map(({ vector: [dx, dy], range }) => ({ dx, dy, range }));
  const shared = { ...others, maxCost: maxCost && Math.min(maxCost, 1e9), openEnds: Boolean(openEnds) };
  const problem = withEnds(roll, map, {
    ...shared,
    piece: own ? { moves: own, symmetric: false } : piece,
    minimize,
    turnCost: (degrees) => (degrees > sharpestTurn ? Infinity : price),
  });
  if (problem === null) return null;
  const [first, second] = [minimize].flat();
  const query = { piece: own ?? piece, minimize: first, second, turnCost: price, sharpestTurn };
  const state = { ...DEFAULTS, ...shared, ...query, ground: groundOf(map), starts: problem.from, goals: problem.to };
  return { problem, state };
}
