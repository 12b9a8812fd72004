// Checks on finished lines. Nothing here is from src/.
import assert from "node:assert/strict";
import { intrudes, isPort, obstaclesOf, placesOf } from "./diagram-oracle.js";

const NOISE = 1e-9;
const close = (a, b) => Math.abs(a - b) <= NOISE * Math.max(1, Math.abs(a));
export const headingOf = (a, b) => [Math.sign(b.x - a.x), Math.sign(b.y - a.y)];

export const segmentsOf = ({ points }) => points.slice(1).map((point, i) => [points[i], point]);

/**
 * Asserts that a line obeys the rules at a margin, and passes `link.via`. `options` are the diagram's.
 * With `spread`, an end without a fixed `at` may be anywhere on its side.
 */
export function walkLine(boxes, link, line, margin, spread = false, options = {}) {
  const segments = segmentsOf(line);
  const obstacles = obstaclesOf(boxes, link, options.margin);
  const lengths = segments.map(([a, b]) => Math.abs(b.x - a.x) + Math.abs(b.y - a.y));
  const distance = lengths.reduce((sum, length) => sum + length);
  assert(close(line.distance, distance), "the distance is that of the points");
  assert.equal(line.turns, segments.length - 1);
  placesOf(boxes, link, options.margin).forEach((places, i) => {
    const end = i ? link.to : link.from;
    const own = boxes.find(({ id }) => id === end.box);
    const [tip, next] = i ? segments.at(-1).toReversed() : segments[0];
    const [dx, dy] = headingOf(tip, next);
    const fits = ({ x, y, out, play }) => {
      const facing = dx * out[0] + dy * out[1];
      if (distance > 0 && facing !== 1 && !(facing === -1 && own && !isPort(end) && !obstacles.includes(own)))
        return false;
      const slack = play + (own ? (options.straighten ?? 0) : 0) + NOISE * Math.max(1, Math.abs(x), Math.abs(y));
      if (out[0] ? close(tip.x, x) && Math.abs(tip.y - y) <= slack : close(tip.y, y) && Math.abs(tip.x - x) <= slack) {
        return true;
      }
      if (!spread || !own || ![undefined, "auto"].includes(end.at)) return false;
      if (out[0]) return close(tip.x, x) && tip.y > own.y && tip.y < own.y + own.height;
      return close(tip.y, y) && tip.x > own.x && tip.x < own.x + own.width;
    };
    assert(places.some(fits), `end ${i} meets its side at a right angle`);
  });
  if (distance === 0) return;
  const ahead = [...(link.via ?? [])];
  const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  for (let [a, b] of segments) {
    while (ahead.length > 0 && close(apart(a, ahead[0]) + apart(ahead[0], b), apart(a, b))) a = ahead.shift();
  }
  assert.deepEqual(ahead, [], "it passes its points in order");
  segments.forEach(([a, b], i) => {
    assert((a.x === b.x) !== (a.y === b.y), `segment ${i} runs along one axis`);
    assert(i === 0 || (a.x === b.x) !== (segments[i - 1][0].x === a.x), `segment ${i} turns by a right angle`);
    for (const box of obstacles) {
      const exempt = (i === 0 && box.id === link.from.box) || (i === segments.length - 1 && box.id === link.to.box);
      if (exempt && (isPort(link.from) || isPort(link.to))) continue;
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

/** The middle segments that are no longer than `most`, between two that run the same way. */
export function smallSteps(lines, most) {
  const isSmall = ([a, b], i, all) =>
    all[i - 1] &&
    all[i + 1] &&
    Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= most &&
    headingOf(...all[i - 1]).join() === headingOf(...all[i + 1]).join();
  return lines.flatMap((line) => (line ? segmentsOf(line).filter(isSmall) : [])).length;
}
