import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { Diagram } from "../../dist/connectors/index.js";
import { layout } from "../../test/support/diagram-cases.js";
import { crossings, overlaps, walkLine } from "../../test/support/diagram-walk.js";
import { dice } from "../../test/support/generate.js";
import { atLeast, atMost, digits, geometricMean, here, milliseconds, race, sum, table, times } from "../measure.js";

const OPTIONS = { margin: 10, turnCost: 50, spacing: 6 };
const TIME_OUT_MS = 120_000;
const SEEDS = [1, 2, 3, 4, 5];
const SIDES = { fixed: 1, free: 0 };

const route = ({ boxes, links }, options = OPTIONS) => new Diagram(boxes, options).route(links);
const costOf = ({ distance, turns }) => distance + OPTIONS.turnCost * turns;

/** libavoid's points as a line, less any that are repeated or lie in a straight run. */
function lineOf(given) {
  const distinct = given.filter((p, i) => i === 0 || p.x !== given[i - 1].x || p.y !== given[i - 1].y);
  const points = distinct.filter((_, i) => {
    const [a, b] = [distinct[i - 1], distinct[i + 1]];
    return !a || !b || (a.x !== b.x && a.y !== b.y);
  });
  const distance = sum(points.slice(1).map((p, i) => Math.abs(p.x - points[i].x) + Math.abs(p.y - points[i].y)));
  return { points, distance, turns: points.length - 2 };
}

function obeys(...walk) {
  try {
    walkLine(...walk);
    return true;
  } catch {
    return false;
  }
}

/** Our lines must obey the rules, and none of libavoid's that obeys them may beat our optimum. */
function check(diagram, ourLines, theirLines) {
  const { boxes, links } = diagram;
  const exact = route(diagram, { ...OPTIONS, spacing: 0 });
  links.forEach((link, i) => {
    walkLine(boxes, link, exact[i], OPTIONS.margin);
    walkLine(boxes, link, ourLines[i], 0, true);
    assert.equal(ourLines[i].turns, exact[i].turns);
    if (theirLines && obeys(boxes, link, theirLines[i], OPTIONS.margin)) {
      assert(costOf(exact[i]) <= costOf(theirLines[i]) + 1e-6);
    }
  });
}

function compare(count, sides) {
  const diagrams = SEEDS.map((seed) => layout(dice(seed), count, count, { sided: SIDES[sides] }));
  const input = JSON.stringify({ diagrams, options: OPTIONS });
  const child = spawnSync(process.execPath, [here("libavoid.js")], { input, encoding: "utf8", timeout: TIME_OUT_MS });
  if (child.error?.code === "ETIMEDOUT") return { ratios: [], row: [count, sides, "timed out"] };
  assert.equal(child.status, 0, child.stderr);
  const results = JSON.parse(child.stdout);
  const sheets = [results.map(({ ourLines }) => ourLines), results.map(({ theirLines }) => theirLines.map(lineOf))];
  for (const [i, diagram] of diagrams.entries()) check(diagram, sheets[0][i], sheets[1][i]);
  const both = (measure) => sheets.map((all) => Math.round(sum(all.map(measure))).toLocaleString("en")).join(" / ");
  const ratios = results.map(({ theirMs, ourMs }) => theirMs / ourMs);
  const row = [
    count,
    sides,
    ["ourMs", "theirMs"].map((name) => digits(geometricMean(results.map((result) => result[name])))).join(" / "),
    times(geometricMean(ratios)),
    both((lines) => sum(lines.map(({ turns }) => turns))),
    both((lines) => sum(lines.map(({ distance }) => distance))),
    both(crossings),
    both((lines) => overlaps(lines).length),
    both((lines, i) => {
      const { boxes, links } = diagrams[i];
      return lines.filter((line, j) => !obeys(boxes, links[j], line, 0, true)).length;
    }),
  ];
  return { ratios, row };
}

const comparisons = [20, 40].flatMap((count) => Object.keys(SIDES).map((sides) => compare(count, sides)));
table(
  `Connectors, turnwise / libavoid-js: the mean time and the totals of ${SEEDS.length} diagrams`,
  ["boxes and links", "sides", "ms", "speed-up", "bends", "distance", "crossings", "overlaps", "broken lines"],
  comparisons.map(({ row }) => row),
);
atLeast("Against libavoid-js", geometricMean(comparisons.flatMap(({ ratios }) => ratios)), 10);

/** The mean time to move one box and route again, over 50 boxes from all parts of the diagram. */
function dragging({ boxes, links }) {
  const diagram = new Diagram(boxes, OPTIONS);
  const now = [...boxes];
  diagram.route(links);
  let step = 7;
  return () => {
    step = -step;
    const ms = milliseconds(() => {
      for (let i = 0; i < boxes.length; i += boxes.length / 50) {
        now[i] = { ...boxes[i], x: boxes[i].x + step, y: boxes[i].y + step };
        diagram.setBox(now[i]);
        diagram.route(links);
      }
    });
    assert.deepEqual(diagram.route(links), route({ boxes: now, links }));
    return ms / 50;
  };
}

const scalings = Object.entries(SIDES).map(([sides, sided]) => {
  const [small, large] = [100, 1000].map((count) => layout(dice(1), count, count, { sided }));
  check(large, route(large));
  const afresh = (diagram) => () => milliseconds(() => route(diagram));
  const [hundred, thousand, moved] = race(12, afresh(small), afresh(large), dragging(large));
  const [growth, share] = [thousand / hundred, moved / thousand];
  return { growth, share, row: [sides, digits(hundred), digits(thousand), times(growth), digits(moved), times(share)] };
});
table(
  "Larger diagrams, with as many links as boxes",
  ["sides", "100, ms", "1,000, ms", "1,000 against 100", "one of 1,000 moved, ms", "moved against afresh"],
  scalings.map(({ row }) => row),
);
atMost("1,000 boxes against 100", Math.max(...scalings.map(({ growth }) => growth)), 20);
atMost("Routing again after a move", Math.max(...scalings.map(({ share }) => share)), 0.1);
