import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { Diagram } from "../../dist/connectors/index.js";
import { layout } from "../../test/support/diagram-cases.js";
import { entities, flowchart, hub, jittered, layered, nested, pile, twins } from "../../test/support/diagram-kinds.js";
import { walkLine } from "../../test/support/diagram-walk.js";
import { dice } from "../../test/support/generate.js";
import { atLeast, atMost, digits, geometricMean, here, milliseconds, race, table, times } from "../measure.js";

const OPTIONS = { margin: 10, turnCost: 50, spacing: 6 };
const TIME_OUT_MS = 120_000;
const SEEDS = [1, 2, 3, 4, 5];
const KINDS = {
  "scattered, sides fixed": (roll, count) => layout(roll, count, count, { sided: 1 }),
  "scattered, sides free": (roll, count) => layout(roll, count, count, { sided: 0 }),
  flowchart: (roll, count) => jittered(roll, flowchart(roll, count)),
  layered: (roll, count) => jittered(roll, layered(roll, count)),
  entities: (roll, count) => jittered(roll, entities(roll, count)),
};

const route = ({ boxes, links }, options = OPTIONS) => new Diagram(boxes, options).route(links);
const costOf = ({ distance, turns }) => distance + OPTIONS.turnCost * turns;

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
    assert(ourLines[i].turns <= exact[i].turns);
    if (theirLines && obeys(boxes, link, theirLines[i], OPTIONS.margin)) {
      assert(costOf(exact[i]) <= costOf(theirLines[i]) + 1e-6);
    }
  });
}

function compare(count, make) {
  const diagrams = SEEDS.map((seed) => make(dice(seed), count));
  const input = JSON.stringify({ diagrams, options: OPTIONS });
  const child = spawnSync(process.execPath, [here("connectors-race.js")], {
    input,
    encoding: "utf8",
    timeout: TIME_OUT_MS,
  });
  assert.equal(child.status, 0, child.error?.message ?? child.stderr);
  const results = JSON.parse(child.stdout);
  for (const [i, { ourLines, theirLines }] of results.entries()) check(diagrams[i], ourLines, theirLines);
  const [ourMs, theirMs] = ["ourMs", "theirMs"].map((name) => geometricMean(results.map((result) => result[name])));
  return { ratio: theirMs / ourMs, cells: [`${digits(ourMs)} / ${digits(theirMs)}`, times(theirMs / ourMs)] };
}

const comparisons = Object.values(KINDS).map((make) => [20, 40].map((count) => compare(count, make)));
table(
  `A fresh routing, turnwise / libavoid-js: the mean of ${SEEDS.length} diagrams`,
  ["diagrams", "20 boxes, ms", "speed-up", "40 boxes, ms", "speed-up"],
  Object.keys(KINDS).map((kind, i) => [kind, ...comparisons[i].flatMap(({ cells }) => cells)]),
);
const ratios = comparisons.flat().map(({ ratio }) => ratio);
atLeast("Against libavoid-js, on the mean", geometricMean(ratios), 15);
atLeast("Against libavoid-js, at the least", Math.min(...ratios), 15);

/** The mean time of a frame that moves one box, over 30 boxes from all parts of the diagram. */
function dragging({ boxes, links }, steady) {
  const diagram = new Diagram(boxes, OPTIONS);
  const now = [...boxes];
  let lines = diagram.route(links);
  let step = 7;
  return () => {
    step = -step;
    let previous;
    const ms = milliseconds(() => {
      for (let i = 3; i < boxes.length; i += boxes.length / 30) {
        now[i] = { ...boxes[i], x: boxes[i].x + step, y: boxes[i].y + step };
        diagram.setBox(now[i]);
        previous = steady ? lines : undefined;
        lines = diagram.route(links, { previous });
      }
    });
    assert.deepEqual(lines, new Diagram(now, OPTIONS).route(links, { previous }));
    return ms / 30;
  };
}

const scalings = Object.entries(KINDS).map(([kind, make]) => {
  const [small, middling, large] = [100, 300, 1000].map((count) => make(dice(1), count));
  check(middling, route(middling));
  const afresh = (diagram) => () => milliseconds(() => route(diagram));
  const timed = [...[small, large, middling].map(afresh), dragging(middling, false), dragging(middling, true)];
  const [hundred, thousand, fresh, drag, steady] = race(15, ...timed);
  const [growth, share] = [thousand / hundred, drag / fresh];
  const drags = [digits(drag), times(share), times(steady / fresh)];
  return { growth, share, row: [kind, digits(hundred), digits(thousand), times(growth), ...drags] };
});
table(
  "Larger diagrams, and a drag among 300 boxes",
  ["diagrams", "100 boxes, ms", "1,000 boxes, ms", "growth", "a drag, ms", "against afresh", "with `previous`"],
  scalings.map(({ row }) => row),
);
atMost("1,000 boxes against 100", Math.max(...scalings.map(({ growth }) => growth)), 15);
atMost("A drag against a fresh routing", Math.max(...scalings.map(({ share }) => share)), 0.1);

const HARD = {
  "1,000 boxes heaped 17 deep, linked at random": pile(dice(1), 1000, 600),
  "the same, 1.5 deep": pile(dice(1), 1000, 2000),
  "the same, 0.5 deep": pile(dice(1), 1000, 3500),
  "one hub with 2,999 links": hub(3000),
  "5,000 nested groups": nested(5000),
  "20,000 links between two boxes": twins(20_000),
};
table(
  "The hardest diagrams",
  ["diagram", "seconds"],
  Object.entries(HARD).map(([name, { boxes, links }]) => {
    let lines;
    const ms = milliseconds(() => {
      lines = route({ boxes, links });
    });
    for (let i = 0; i < links.length; i += 97) if (lines[i]) walkLine(boxes, links[i], lines[i], 0, true);
    return [name, digits(ms / 1000)];
  }),
);
