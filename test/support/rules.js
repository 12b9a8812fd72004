// The rules of a route, written out plainly for the oracle and the walker. A case is
// { costs: [y][x], exits: { "x,y": directions }, from, to, options }.

export const COMPASS = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};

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
function angle(a, b) {
  if (a === undefined || b === undefined || a === b) return 0;
  const degrees = Math.abs(Math.atan2(a[0] * b[1] - a[1] * b[0], a[0] * b[0] + a[1] * b[1]) * (180 / Math.PI));
  return Math.abs(degrees - Math.round(degrees)) < 1e-9 ? Math.round(degrees) : degrees;
}

function hopsOf({ moves, symmetric = true }) {
  const hops = new Map();
  for (const { dx, dy, range = 1 } of moves) {
    const images = [dx, -dx].flatMap((a) => [dy, -dy].flatMap((b) => [`${a},${b}`, `${b},${a}`]));
    for (const key of symmetric ? images : [`${dx},${dy}`]) {
      hops.set(key, { key, vector: key.split(",").map(Number), range: Math.max(range, hops.get(key)?.range ?? 0) });
    }
  }
  return hops;
}

export function rulesOf({ costs, exits = {}, from, to = [], options = {} }) {
  const { piece = "4-way", minimize = "cost", turnCost = 0, size = 1, avoid = [], openEnds } = options;
  const definition = PIECES[piece] ?? piece;
  const [starts, targets] = [[from].flat(), [to].flat()];
  const square = Array.from({ length: size * size }, (_, i) => [i % size, Math.floor(i / size)]);
  const covered = (x, y) => square.map(([u, v]) => [x + u, y + v]);
  const anyExits = Object.keys(exits).length > 0;
  const under = starts.flatMap(({ x, y }) => covered(x, y)).map(([x, y]) => ({ x, y }));
  const cellCost = (x, y) => (isAmong(avoid, x, y) && !isAmong(under, x, y) ? Infinity : (costs[y]?.[x] ?? Infinity));
  const costAt = (x, y) => (size === 1 ? cellCost(x, y) : Math.max(...covered(x, y).map(([u, v]) => cellCost(u, v))));
  const isOpen = (x, y) => costAt(x, y) < Infinity;
  const goals = targets.filter(({ x, y }) => isOpen(x, y) || openEnds === true || openEnds === "goal");
  return {
    starts,
    targets,
    goals,
    isOpen,
    hops: hopsOf(definition),
    measures: [minimize].flat(),
    heading: COMPASS[options.heading],
    arrive: COMPASS[options.arrive],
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

    /** What a hop costs, turns aside: Infinity where it can't be made. Only a route's first hop may leave a wall. */
    hopCost(x, y, [dx, dy], isFirst) {
      if (!isFirst && !isOpen(x, y)) return Infinity;
      for (const [u, v] of anyExits ? covered(x, y) : []) {
        const ways = exits[`${u},${v}`];
        if (ways && ways.length < 8 && !ways.some((way) => angle(COMPASS[way], [dx, dy]) === 0)) return Infinity;
      }
      if (Math.abs(dx) === 1 && Math.abs(dy) === 1) {
        const [a, b] = [isOpen(x + dx, y), isOpen(x, y + dy)];
        if (definition.corners === "block" ? !(a && b) : definition.corners === "cut" && !(a || b)) return Infinity;
      }
      const cost = costAt(x + dx, y + dy);
      return Math.hypot(dx, dy) * (cost === Infinity && isAmong(goals, x + dx, y + dy) ? 1 : cost);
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
