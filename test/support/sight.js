// Straight lines and clearance by exact geometry, on the maps of rules.js. Lengths are doubled, so that centres and
// corners are whole, and a squared distance is a fraction [over, under] of whole numbers. Up to 150 cells a side,
// no product passes 2^53.
import { rulesOf } from "./rules.js";

/** A radius as a caller would write it, with the exact square of twice what was meant. */
export const radiusOf = (over, under = 1) => ({ cells: over / under, squared: [4 * over * over, under * under] });
export const rootRadiusOf = (over, under = 1) => ({ cells: Math.sqrt(over / under), squared: [4 * over, under] });

const isAtMost = ([a, b], [c, d]) => a * d <= c * b;
const least = (fractions) => fractions.reduce((best, other) => (isAtMost(best, other) ? best : other));
const centreOf = ({ x, y }) => [2 * x + 1, 2 * y + 1];
const minus = (p, q) => [p[0] - q[0], p[1] - q[1]];
const dot = (u, v) => u[0] * v[0] + u[1] * v[1];
const cross = (u, v) => u[0] * v[1] - u[1] * v[0];

function sidesOf(x, y) {
  const corner = (u, v) => [2 * (x + u), 2 * (y + v)];
  const [a, b, c, d] = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
  return { north: [a, b], east: [b, c], south: [c, d], west: [d, a] };
}

function pointToSegment(p, [a, b]) {
  const [along, toPoint] = [minus(b, a), minus(p, a)];
  if (dot(along, toPoint) <= 0) return [dot(toPoint, toPoint), 1];
  if (dot(along, toPoint) >= dot(along, along)) return [dot(minus(p, b), minus(p, b)), 1];
  return [cross(along, toPoint) ** 2, dot(along, along)];
}

function segmentToSegment(one, other) {
  const parts = ([a, b], [p, q]) => cross(minus(b, a), minus(p, a)) * cross(minus(b, a), minus(q, a)) < 0;
  if (parts(one, other) && parts(other, one)) return [0, 1];
  return least([...one.map((p) => pointToSegment(p, other)), ...other.map((p) => pointToSegment(p, one))]);
}

/** A map as a piece sees it. Points to avoid that lie under the piece at one of `ends` are exempt. */
export function sightOf(map, ends = [], { size = 1, avoid = [] } = {}) {
  const { costs, exits = {}, fences = {} } = map;
  const { isOpen } = rulesOf({ ...map, from: ends, options: { size, avoid } });
  const covered = (x, y) => Array.from({ length: size * size }, (_, i) => [x + (i % size), y + Math.floor(i / size)]);
  const edges = [];
  for (let y = 0; y < costs.length; y++) {
    for (let x = 0; x < costs[0].length; x++) {
      const { north, east, south, west } = sidesOf(x, y);
      if (!isOpen(x, y)) continue;
      if (!isOpen(x, y - 1)) edges.push(north);
      if (!isOpen(x + 1, y)) edges.push(east);
      if (!isOpen(x, y + 1)) edges.push(south);
      if (!isOpen(x - 1, y)) edges.push(west);
    }
  }
  // For a larger piece, the positions that straddle a fence are walls, and stand in for it.
  for (const [place, sides] of size === 1 ? Object.entries(fences) : []) {
    for (const side of sides) edges.push(sidesOf(...place.split(",").map(Number))[side]);
  }

  function clearance(a, b) {
    if (!isOpen(a.x, a.y)) return [0, 1];
    return least(edges.map((edge) => segmentToSegment([centreOf(a), centreOf(b)], edge)));
  }

  return {
    clearance,
    sees: (a, b, radius) => !isAtMost(clearance(a, b), radius.squared),
    costAt: (x, y) => (isOpen(x, y) ? Math.max(...covered(x, y).map(([u, v]) => costs[v][u])) : Infinity),
    isOneWay: (x, y) => covered(x, y).some((cell) => exits[cell]?.length < 8),
  };
}

/** Each cell that a segment has some length in, with that length. It clips the segment to every cell around it. */
export function cellsAlong(a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const whole = 2 * Math.abs((dx || 1) * (dy || 1));
  const spanOf = (offset, shift) =>
    shift === 0 ? [0, whole] : [-1, 1].map((side) => ((2 * offset + side * Math.sign(shift)) * whole) / (2 * shift));
  const found = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      const [across, down] = [spanOf(x - a.x, dx), spanOf(y - a.y, dy)];
      const share = Math.min(across[1], down[1], whole) - Math.max(across[0], down[0], 0);
      if (share > 0) found.push({ x, y, length: (share / whole) * Math.hypot(dx, dy) });
    }
  }
  return found;
}
