// Generated states of the playground's map, each beside the same question as a case for the oracle.
import { groundFrom, tollsFrom } from "../../playground/map/ground.ts";
import { DIRECTIONS } from "../../playground/map/layout.ts";
import { DEFAULTS } from "../../playground/map/state.ts";
import * as fleet from "../../src/fleet/index.ts";
import * as turnwise from "../../src/index.ts";
import { randomPoint, withEnds } from "./cases.js";
import { PIECES, rulesOf } from "./rules.js";
import { optionsFor, randomWorld } from "./worlds.js";

export function groundOf({ costs, exits = {}, fences = {}, layout, links = [], tolls = {} }) {
  const kindOf = (x, y) => {
    const at = `${x},${y}`;
    return {
      cost: costs[y][x],
      exits: exits[at],
      fences: fences[at],
      tolls: tollsFrom(DIRECTIONS, (way) => tolls[at]?.[way]),
    };
  };
  return { ...groundFrom(costs[0].length, costs.length, kindOf, layout), links };
}

/** Null where the piece fits nowhere. */
export function randomPlay(roll) {
  const features = ["hexagons", "fences", "links", "tolls"].filter(() => roll.chance(0.25));
  const world = randomWorld(roll, features, 6, 0.4);
  const { map } = world;
  const isSquare = map.layout === "square";
  const { piece: drawn, minimize, openEnds, maxCost, ...others } = optionsFor(roll, world, 0.25);
  const piece = isSquare ? drawn : roll.pick(["6-way", "rook"]);
  const price = roll.pick([0, 0, 1, 2.5]);
  const sharpestTurn = roll.pick(isSquare ? [180, 180, 135, 90, 45] : [180, 120, 60]);
  const diagonal = isSquare && roll.chance(0.3) ? roll.pick([1, 1.5, 3]) : undefined;

  const hops = isSquare ? [...rulesOf({ ...map, from: [], options: { piece } }).hops.values()] : [];
  const moves = hops.map(({ vector: [dx, dy], range }) => ({ dx: dx + 0, dy: dy + 0, range }));
  const priced = moves.map((move) => (Math.abs(move.dx * move.dy) === 1 ? { ...move, length: diagonal } : move));
  const shared = { ...others, maxCost: maxCost && Math.min(maxCost, 1e9), openEnds: Boolean(openEnds) };
  const problem = withEnds(roll, map, {
    ...shared,
    piece: isSquare ? { moves: priced, symmetric: false, corners: PIECES[piece]?.corners } : piece,
    minimize,
    turnCost: (degrees) => (degrees > sharpestTurn ? Infinity : price),
  });
  if (problem === null) return null;
  const [first, second] = [minimize].flat();
  const query = {
    piece: piece.moves ? moves : piece,
    diagonal,
    minimize: first,
    second,
    turnCost: price,
    sharpestTurn,
  };
  const places = {
    starts: problem.from,
    goals: problem.to,
    units: roll
      .some(0, 5, () => randomPoint(roll, map.costs))
      .map((cell, id) => ({ id, ...cell, goal: roll.pick([undefined, randomPoint(roll, map.costs)]) })),
  };
  return { problem, state: { ...DEFAULTS, ...shared, ...query, ...places, ground: groundOf(map) } };
}

/** Runs a program that the page shows, with only the names that it imports. Gives the values of each line. */
export function linesOf(code) {
  const printed = [];
  const body = code.replace(/^import (\{.*\}) from (".*");/gm, "const $1 = modules[$2];");
  const modules = { turnwise, "turnwise/fleet": fleet };
  new Function("modules", "console", body)(modules, { log: (...values) => printed.push(values) });
  return printed;
}
