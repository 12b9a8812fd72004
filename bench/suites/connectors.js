import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { decode } from "fast-png";
import { Diagram, svgPath, svgPaths } from "../../dist/connectors/index.js";
import { renderDiagramPng, renderDiagramSvg } from "../../dist/render/index.js";
import { layout } from "../../test/support/diagram-cases.js";
import {
  complete,
  entities,
  flowchart,
  hub,
  jittered,
  layered,
  nested,
  pile,
  twins,
} from "../../test/support/diagram-kinds.js";
import { walkLine } from "../../test/support/diagram-walk.js";
import { dice } from "../../test/support/generate.js";
import { hopsOf, withoutHops } from "../../test/support/hop-oracle.js";
import { atLeast, atMost, best, digits, geometricMean, here, milliseconds, race, table, times } from "../measure.js";

const OPTIONS = { margin: 10, turnCost: 50, spacing: 6 };
const STYLE = { radius: 4, jump: 4 };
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

/** The least time of `svgPaths`. Some of its paths are checked against a test of every pair of segments. */
function drawing(lines, runs) {
  let paths;
  const ms = best(runs, () =>
    milliseconds(() => {
      paths = svgPaths(lines, STYLE);
    }),
  );
  for (let i = 0; i < lines.length; i += Math.ceil(lines.length / 7)) {
    if (!lines[i]) continue;
    assert.equal(withoutHops(paths[i], hopsOf(lines, i, STYLE)), svgPath(lines[i], { radius: STYLE.radius }));
  }
  return ms;
}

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
  const paths = drawing(route(large), 15) / thousand;
  return {
    growth,
    share,
    paths,
    row: [kind, digits(hundred), digits(thousand), times(growth), times(paths), ...drags],
  };
});
table(
  "Larger diagrams, and a drag among 300 boxes",
  [
    "diagrams",
    "100 boxes, ms",
    "1,000 boxes, ms",
    "growth",
    "`svgPaths`",
    "a drag, ms",
    "against afresh",
    "with `previous`",
  ],
  scalings.map(({ row }) => row),
);
atMost("1,000 boxes against 100", Math.max(...scalings.map(({ growth }) => growth)), 13);
atMost("A drag against a fresh routing", Math.max(...scalings.map(({ share }) => share)), 0.1);

const COMPLETE = "a complete graph of 100 by 100, in two rows";
/** On the machine of docs/benchmarks.md. */
const MOST_SECONDS = { complete: 0.69, png: 1.7 };
const HARD = {
  "1,000 boxes heaped 17 deep, linked at random": pile(dice(1), 1000, 600),
  "the same, 1.5 deep": pile(dice(1), 1000, 2000),
  "the same, 0.5 deep": pile(dice(1), 1000, 3500),
  "one hub with 2,999 links": hub(3000),
  "5,000 nested groups": nested(5000),
  "20,000 links between two boxes": twins(20_000),
  "10,000 scattered boxes with 20,000 links": layout(dice(1), 10_000, 20_000),
  [COMPLETE]: complete(100),
};
const hard = Object.entries(HARD).map(([name, { boxes, links }]) => {
  let lines;
  const ms = best(3, () =>
    milliseconds(() => {
      lines = route({ boxes, links });
    }),
  );
  for (let i = 0; i < links.length; i += 397) if (lines[i]) walkLine(boxes, links[i], lines[i], 0, true);
  return { name, seconds: ms / 1000, paths: drawing(lines, 3) / ms };
});
table(
  "The hardest diagrams",
  ["diagram", "seconds", "`svgPaths`"],
  hard.map(({ name, seconds, paths }) => [name, digits(seconds), times(paths)]),
);
const dense = hard.find(({ name }) => name === COMPLETE);
const others = [...scalings, ...hard].filter((result) => result !== dense);
atMost("`svgPaths` against the routing", Math.max(...others.map(({ paths }) => paths)), 0.2);
atMost("The same for the complete graph", dense.paths, 0.2);
atMost("Routing the complete graph", dense.seconds, MOST_SECONDS.complete, " s");

/** The least time of a PNG. Where the SVG has a box, the PNG must have the box's fill, and paper at its corner. */
function painting(scene) {
  let file;
  const ms = best(2, () =>
    milliseconds(() => {
      file = renderDiagramPng(scene);
    }),
  );
  const { data, width } = decode(file, { checkCrc: true });
  const [left, top, units] = /viewBox="(.*?)"/.exec(renderDiagramSvg(scene))[1].split(" ").map(Number);
  const redAt = (x, y) =>
    data[3 * (Math.floor(((y - top) * width) / units) * width + Math.floor(((x - left) * width) / units))];
  for (const { x, y } of scene.boxes) assert(redAt(x + 9, y + 7) > 230 && redAt(x + 9, y + 7) < 250);
  assert.equal(redAt(left, top), 255);
  return { seconds: ms / 1000, pixels: data.length / 3, bytes: file.length };
}

const { boxes, links } = layout(dice(1), 10_000, 10_000);
const named = boxes.map((box) => ({ ...box, label: `Box ${box.id}` }));
const png = painting({ boxes: named, links, lines: route({ boxes, links }) });
table(
  "A PNG",
  ["diagram", "megapixels", "MB", "seconds"],
  [
    [
      "10,000 scattered boxes with names, and 10,000 links",
      ...[png.pixels / 1e6, png.bytes / 1e6, png.seconds].map(digits),
    ],
  ],
);
atMost("A PNG of 10,000 boxes", png.seconds, MOST_SECONDS.png, " s");
