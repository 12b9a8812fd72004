// Checks on finished lines. Nothing here is from src/.
import assert from "node:assert/strict";
import { intrudes, obstaclesOf, placesOf } from "./diagram-oracle.js";

const NOISE = 1e-9;
const close = (a, b) => Math.abs(a - b) <= NOISE * Math.max(1, Math.abs(a));
const headingOf = (a, b) => [Math.sign(b.x - a.x), Math.sign(b.y - a.y)];

export const segmentsOf = ({ points }) => points.slice(1).map((point, i) => [points[i], point]);

/** Asserts that a line obeys the rules at a margin. With `spread`, an end without `at` may be anywhere on its side. */
export function walkLine(boxes, link, line, margin, spread = false) {
  const segments = segmentsOf(line);
  const obstacles = obstaclesOf(boxes, link);
  const lengths = segments.map(([a, b]) => Math.abs(b.x - a.x) + Math.abs(b.y - a.y));
  const distance = lengths.reduce((sum, length) => sum + length);
  assert(close(line.distance, distance), "the distance is that of the points");
  assert.equal(line.turns, segments.length - 1);
  placesOf(boxes, link).forEach((places, i) => {
    const end = i ? link.to : link.from;
    const own = boxes.find(({ id }) => id === end.box);
    const [tip, next] = i ? segments.at(-1).toReversed() : segments[0];
    const [dx, dy] = headingOf(tip, next);
    const fits = ({ x, y, out }) => {
      const facing = dx * out[0] + dy * out[1];
      if (distance > 0 && facing !== 1 && !(facing === -1 && own && !obstacles.includes(own))) return false;
      if (!(spread && own && end.at === undefined)) return close(tip.x, x) && close(tip.y, y);
      if (out[0]) return close(tip.x, x) && tip.y > own.y && tip.y < own.y + own.height;
      return close(tip.y, y) && tip.x > own.x && tip.x < own.x + own.width;
    };
    assert(places.some(fits), `end ${i} meets its side at a right angle`);
  });
  if (distance === 0) return;
  segments.forEach(([a, b], i) => {
    assert((a.x === b.x) !== (a.y === b.y), `segment ${i} runs along one axis`);
    assert(i === 0 || (a.x === b.x) !== (segments[i - 1][0].x === a.x), `segment ${i} turns by a right angle`);
    for (const box of obstacles) {
      const exempt = (i === 0 && box.id === link.from.box) || (i === segments.length - 1 && box.id === link.to.box);
      assert(!intrudes(a, b, box, (exempt ? 0 : margin) - NOISE), `segment ${i} keeps clear of ${box.id}`);
    }
  });
}

function* segmentPairs(lines) {
  const all = lines.map((line) => (line ? segmentsOf(line) : []));
  for (let i = 0; i < all.length; i++) {
    for (let j = 0; j < i; j++) {
      for (const [m, p] of all[i].entries()) for (const [n, q] of all[j].entries()) yield { i, j, m, n, p, q };
    }
  }
}

const span = ([a, b], name) => [Math.min(a[name], b[name]), Math.max(a[name], b[name])];

/** The pairs of segments, m of line i and n of line j, that run on top of each other. */
export function overlaps(lines) {
  const along = (p, q, name, other) => {
    if (![p[1], ...q].every((point) => Math.abs(point[other] - p[0][other]) < NOISE)) return false;
    const [a, b] = [span(p, name), span(q, name)];
    return Math.min(a[1], b[1]) - Math.max(a[0], b[0]) > NOISE;
  };
  const found = [];
  for (const pair of segmentPairs(lines)) {
    if (along(pair.p, pair.q, "x", "y") || along(pair.p, pair.q, "y", "x")) found.push(pair);
  }
  return found;
}

export function crossings(lines) {
  const inside = (value, [low, high]) => value > low + NOISE && value < high - NOISE;
  const cross = (p, q) => inside(q[0].x, span(p, "x")) && inside(p[0].y, span(q, "y"));
  let count = 0;
  for (const { p, q } of segmentPairs(lines)) count += cross(p, q) || cross(q, p);
  return count;
}
