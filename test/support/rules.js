// The rules of a route, written out plainly for the oracle and the walker. A case is
// { costs: [y][x], exits: { "x,y": directions }, layout, fences: { "x,y": sides }, links, tolls: { "x,y": { direction: toll } },
// from, to, options }.
// Either of a fence's two cells may list it. A link is { from, to, cost }, and no two have the same ends.
import { COMPASS, compassOf, neighbour, OPPOSITE } from "./geometry.js";

export { COMPASS };

const move = (dx, dy, range) => ({ dx, dy, range });
const KING = [move(1, 0), move(1, 1)];
export const PIECES = {
  "4-way": { moves: [move(1, 0)] },
  "8-way": { moves: KING, corners: "block" },
  "8-way-cut": { moves: KING, corners: "cut" },
  king: { moves: KING },
  knight: { moves: [move(1, 2)] },
  bishop: { moves: [move(1, 1, Infinity)] },
  rook: { moves: [move(1, 0, Infinity)] },
  queen: { moves: [move(1, 0, Infinity), move(1, 1, Infinity)] },
  "super-ryuma": { moves: [move(1, 1, Infinity), move(1, 0), move(2, 0), move(3, 0), move(1, 2)] },
};

export const isClose = (a, b) => a === b || Math.abs(a - b) <= 1e-9 * Math.min(Math.abs(a), Math.abs(b));
export const isAmong = (points, x, y) => points.some((point) => point.x === x && point.y === y);

/** The angle between two vectors in degrees, or 0 where either is missing. */
export function angle(a, b) {
  if (a === undefined || b === undefined || a === b) return 0;
  const degrees = Math.abs(Math.atan2(a[0] * b[1] - a[1] * b[0], a[0] * b[0] + a[1] * b[1]) * (180 / Math.PI));
  return Math.abs(degrees - Math.round(degrees)) < 1e-9 ? Math.round(degrees) : degrees;
}

function hopsOf({ moves, symmetric = true }) {
  const hops = new Map();
  for (const { dx, dy, range = 1, length = Math.hypot(dx, dy) } of moves) {
    const images = [dx, -dx].flatMap((a) => [dy, -dy].flatMap((b) => [`${a},${b}`, `${b},${a}`]));
    for (const key of symmetric ? images : [`${dx},${dy}`]) {
      const vector = key.split(",").map(Number);
      hops.set(key, { key, vector, length, range: Math.max(range, hops.get(key)?.range ?? 0) });
    }
  }
  return hops;
}

/** On hexagons a hop's key is its direction, and any piece but "6-way" is the rook. */
function hexagonalHops(compass, piece) {
  const range = piece === "6-way" ? 1 : Infinity;
  return new Map(Object.entries(compass).map(([key, vector]) => [key, { key, vector, length: 1, range }]));
}

export function rulesOf({
  costs,
  exits = {},
  layout = "square",
  fences,
  links = [],
  tolls,
  from,
  to = [],
  options = {},
}) {
  const isSquare = layout === "square";
  const {
    piece = isSquare ? "4-way" : "6-way",
    minimize = "cost",
    turnCost = 0,
    size = 1,
    avoid = [],
    openEnds,
  } = options;
  const definition = PIECES[piece] ?? piece;
  const compass = compassOf(layout);
  const hops = isSquare ? hopsOf(definition) : hexagonalHops(compass, piece);
  const [starts, targets] = [[from].flat(), [to].flat()];
  const square = Array.from({ length: size * size }, (_, i) => [i % size, Math.floor(i / size)]);
  const covered = (x, y) => square.map(([u, v]) => [x + u, y + v]);
  const anyExits = Object.keys(exits).length > 0;
  const under = starts.flatMap(({ x, y }) => covered(x, y)).map(([x, y]) => ({ x, y }));
  const cellCost = (x, y) => (isAmong(avoid, x, y) && !isAmong(under, x, y) ? Infinity : (costs[y]?.[x] ?? Infinity));
  const hasFence = (x, y, side) => {
    const other = neighbour(layout, x, y, side);
    return Boolean(fences[`${x},${y}`]?.includes(side) || fences[`${other.x},${other.y}`]?.includes(OPPOSITE[side]));
  };
  const holdsFence = (x, y) =>
    square.some(([u, v]) => (u > 0 && hasFence(x + u, y + v, "west")) || (v > 0 && hasFence(x + u, y + v, "north")));
  // A start may overhang the edge, where it covers no cell.
  const crosses = (x, y, side) =>
    fences !== undefined && covered(x, y).some(([u, v]) => costs[v]?.[u] !== undefined && hasFence(u, v, side));
  const costAt = (x, y) => {
    if (size === 1) return cellCost(x, y);
    return fences && holdsFence(x, y) ? Infinity : Math.max(...covered(x, y).map(([u, v]) => cellCost(u, v)));
  };
  const isOpen = (x, y) => costAt(x, y) < Infinity;
  const goals = targets.filter(({ x, y }) => isOpen(x, y) || openEnds === true || openEnds === "goal");
  const landing = (x, y, { key, vector }) =>
    isSquare ? { x: x + vector[0], y: y + vector[1] } : neighbour(layout, x, y, key);

  /** The dearest toll, among the cells that the piece covers, in the very direction of a hop. */
  function tollOf(x, y, { vector }) {
    const listed = tolls ? covered(x, y).flatMap(([u, v]) => Object.entries(tolls[`${u},${v}`] ?? {})) : [];
    return Math.max(0, ...listed.filter(([way]) => angle(compass[way], vector) === 0).map(([, toll]) => toll));
  }

  /** Whether fences and corners let a hop by. */
  function isClear(x, y, { key, vector: [dx, dy] }) {
    if (!isSquare) return !crosses(x, y, key);
    if (Math.abs(dx) > 1 || Math.abs(dy) > 1) return true;
    const [across, down] = [dx > 0 ? "east" : "west", dy > 0 ? "south" : "north"];
    if (dx === 0 || dy === 0) return !crosses(x, y, dx === 0 ? down : across);
    const { corners = "ignore" } = definition;
    const counts = (first, u, v, second) =>
      !crosses(x, y, first) && !crosses(u, v, second) && (corners === "ignore" || isOpen(u, v));
    const [a, b] = [counts(across, x + dx, y, down), counts(down, x, y + dy, across)];
    return corners === "block" ? a && b : a || b;
  }

  return {
    starts,
    targets,
    goals,
    isOpen,
    hops,
    landing,
    measures: [minimize].flat(),
    heading: compass[options.heading],
    arrive: compass[options.arrive],
    limits: {
      cost: options.maxCost ?? Infinity,
      turns: options.maxTurns ?? Infinity,
      moves: options.maxMoves ?? Infinity,
    },
    minRun: options.minRun ?? 1,
    maxRun: options.maxRun ?? Infinity,

    /** What ending at a goal adds to a route's value. A goal that is listed twice adds the lesser. */
    goalCost(x, y) {
      return Math.min(...targets.map((goal, i) => (isAmong([goal], x, y) ? (options.goalCosts?.[i] ?? 0) : Infinity)));
    },

    /** The piece's hop from one position to another, if it has one. */
    hopBetween(a, b) {
      if (isSquare) return hops.get(`${b.x - a.x},${b.y - a.y}`);
      return [...hops.values()].find((hop) => isAmong([landing(a.x, a.y, hop)], b.x, b.y));
    },

    /** What a hop costs, turns aside: Infinity where it can't be made. Only a route's first move may leave a wall. */
    hopCost(x, y, hop, isFirst) {
      if (!isFirst && !isOpen(x, y)) return Infinity;
      for (const [u, v] of anyExits ? covered(x, y) : []) {
        const ways = exits[`${u},${v}`];
        if (ways && ways.length < 8 && !ways.some((way) => angle(compass[way], hop.vector) === 0)) return Infinity;
      }
      if (!isClear(x, y, hop)) return Infinity;
      const end = landing(x, y, hop);
      const cost = costAt(end.x, end.y);
      return hop.length * (cost === Infinity && isAmong(goals, end.x, end.y) ? 1 : cost) + tollOf(x, y, hop);
    },

    /** The links that may be taken from a position. */
    linksFrom(x, y, isFirst) {
      const mayTake = (link) => (isFirst || isOpen(x, y)) && isOpen(link.to.x, link.to.y);
      return links.filter((link) => link.from.x === x && link.from.y === y && mayTake(link));
    },

    /** The turns, 0 or 1, and their price, between two directions. */
    turn(a, b) {
      const degrees = angle(a, b);
      if (degrees === 0) return { turns: 0, cost: 0 };
      return { turns: 1, cost: typeof turnCost === "function" ? turnCost(degrees) : turnCost };
    },
  };
}

export function isWithin(limits, { cost, turns, moves }) {
  return cost < Infinity && cost <= limits.cost * (1 + 1e-9) && turns <= limits.turns && moves <= limits.moves;
}
