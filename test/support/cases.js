import { openCells, randomCosts } from "./generate.js";
import { COMPASS, PIECES, rulesOf } from "./rules.js";

const DIRECTIONS = Object.keys(COMPASS);
const MEASURES = ["cost", "turns", "moves"];
const PALETTES = [[1, 2, 5], [0.5, 1, 3], [0.1, 0.7, 1.3], [3], [0.3], [1, 1, 1, 400], [1e-6, 3e-6], [2e8, 1e9]];
const TURN_COSTS = [
  (degrees) => degrees / 45,
  (degrees) => (degrees === 180 ? Infinity : 1),
  (degrees) => (degrees > 45 ? Infinity : 0),
  (degrees) => (degrees === 90 ? 7 : 0.25),
  (degrees) => (degrees < 100 ? Infinity : 2),
  () => 2,
  (degrees) => (degrees > 45 ? 1e15 : 0.5),
  ...[0.1, 1, 3, 3, 1000, 1e13, 1e100, Infinity],
];

export function randomPiece(roll, ranges = [1, 1, 1, 2, 3, 7, Infinity], span = 3) {
  const symmetric = roll.chance(0.4);
  const moves = roll.some(1, symmetric ? 2 : 7, () => {
    const [dx, dy] = roll.chance(0.5) ? COMPASS[roll.pick(DIRECTIONS)] : [0, 0].map(() => roll.between(-span, span));
    return { dx: dx || (dy === 0 ? 1 : 0), dy, range: roll.pick(ranges) };
  });
  return { moves, symmetric, corners: roll.pick(["ignore", "ignore", "cut", "block"]) };
}

export function randomPoint(roll, costs) {
  return { x: roll.between(0, costs[0].length - 1), y: roll.between(0, costs.length - 1) };
}

export function randomExits(roll) {
  return DIRECTIONS.filter(() => roll.chance(0.6));
}

/** `maxRun` is drawn as its lead over `minRun`, so that the two still fit however a failing case is shrunk. */
export function randomRuns(roll, most = 3) {
  const [minRun, lead] = [roll.between(1, most), roll.between(0, most)];
  return roll.pick([{ minRun }, { maxRun: 1 + lead }, { minRun, maxRun: minRun + lead }]);
}

/** `share` is the chance of each feature. */
export function randomMap(roll, side, share) {
  const palette = roll.chance(share) ? roll.pick(PALETTES) : [1];
  const costs = randomCosts(
    roll,
    roll.between(1, side),
    roll.between(1, side),
    roll.pick([0, 0.1, 0.2, 0.35]),
    palette,
  );
  const oneWay = roll.chance(share) ? roll.some(1, side, () => randomPoint(roll, costs)) : [];
  return { costs, palette, exits: Object.fromEntries(oneWay.map(({ x, y }) => [`${x},${y}`, randomExits(roll)])) };
}

export function randomOptions(roll, { costs, palette }, share) {
  const first = roll.pick(MEASURES);
  const makers = {
    turnCost: () => roll.pick(TURN_COSTS),
    heading: () => roll.pick(DIRECTIONS),
    arrive: () => roll.pick(DIRECTIONS),
    maxCost: () => roll.between(0, 2 * costs.length + 4) * roll.pick(palette),
    maxTurns: () => roll.between(0, 4),
    maxMoves: () => roll.between(0, 8),
    size: () => roll.pick([1, 2, 2, 2, 3]),
    avoid: () => roll.some(0, 4, () => randomPoint(roll, costs)),
    openEnds: () => roll.pick([true, true, "start", "goal", false]),
    nearest: () => true,
  };
  return {
    piece: roll.chance(0.3) ? randomPiece(roll) : roll.pick(["4-way", "4-way", "8-way", ...Object.keys(PIECES)]),
    minimize: roll.chance(share) ? [first, roll.pick(MEASURES.filter((other) => other !== first))] : first,
    ...Object.fromEntries(
      Object.entries(makers).flatMap(([name, make]) => (roll.chance(share) ? [[name, make()]] : [])),
    ),
    ...(roll.chance(Math.min(share, 0.25)) ? randomRuns(roll) : {}),
  };
}

/** Adds starts and goals to a map and its options. Null where the piece fits nowhere. */
export function withEnds(roll, map, options) {
  const { isOpen } = rulesOf({ ...map, from: [], options: { ...options, avoid: [] } });
  const open = openCells(map.costs).filter(({ x, y }) => isOpen(x, y));
  if (open.length === 0) return null;
  const ends = (wallChance) =>
    roll.some(1, roll.pick([1, 1, 3]), () =>
      roll.chance(wallChance) ? randomPoint(roll, map.costs) : roll.pick(open),
    );
  const openStart = options.openEnds === true || options.openEnds === "start";
  return { ...map, options, from: ends(openStart ? 1 : 0), to: ends(options.openEnds || options.nearest ? 1 : 0.1) };
}

/** The same for `reach`, without the options that need a goal. */
export function withStarts(roll, map, { arrive, nearest, openEnds, ...options }) {
  const problem = withEnds(roll, map, { ...options, openEnds: openEnds ? "start" : undefined });
  return problem && { ...problem, to: [] };
}

/** The same for `flowTo`, without the options that need a start. `share` is the chance of `goalCosts`. */
export function withGoals(roll, map, { heading, nearest, openEnds, ...options }, share = 0) {
  const problem = withEnds(roll, map, { ...options, openEnds: openEnds ? "goal" : undefined });
  if (problem === null || !roll.chance(share)) return problem && { ...problem, from: [] };
  const { maxCost, maxTurns, maxMoves, minimize, ...others } = problem.options;
  const to = [...problem.to, ...roll.some(0, 3, () => randomPoint(roll, map.costs))];
  // Quarters of a power of two add up exactly, and this one is about the cost of a step.
  const unit = 2 ** Math.round(Math.log2(map.palette[0])) / 4;
  const goalCosts = roll.list(to.length, () => unit * roll.pick([1, 4]) * roll.between(-6, 6));
  const second = [minimize].flat().find((measure) => measure !== "cost");
  const measures = Array.isArray(minimize) ? ["cost", second] : "cost";
  return { ...problem, from: [], to, options: { ...others, minimize: measures, goalCosts } };
}
