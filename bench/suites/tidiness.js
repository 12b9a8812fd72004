// How the connectors look beside libavoid's: crossings, shared stretches, small steps, and lines that a nudge moves.
// A row is the total of five generated diagrams of 30 boxes, or of the shared files less the links that libavoid can't
// route. libavoid leaves lines on top of each other, which hides crossings, so they are counted again once parted.
// Shared stretches are pairs of segments. turnwise has them only where two ends have the same fixed `at`.
import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Diagram } from "../../dist/connectors/index.js";
import { parseCanvas } from "../../dist/formats/index.js";
import { layout } from "../../test/support/diagram-cases.js";
import { entities, flowchart, jittered, layered, unsided } from "../../test/support/diagram-kinds.js";
import { crossings, overlaps, segmentsOf, smallSteps, walkLine } from "../../test/support/diagram-walk.js";
import { dice } from "../../test/support/generate.js";
import { dataPath, readData } from "../../test/support/shared-data.js";
import { lineOf, routeWithLibavoid } from "../libavoid.js";
import { atMost, sum, table } from "../measure.js";

const OPTIONS = { margin: 10, turnCost: 50, spacing: 6 };
const SEEDS = [1, 2, 3, 4, 5];
const BOXES = 30;
const NUDGES = 8;
const SMALL = 6;

function ours({ boxes, links }) {
  const lines = new Diagram(boxes, OPTIONS).route(links);
  for (const [i, line] of lines.entries()) walkLine(boxes, links[i], line, 0, true);
  return lines;
}

const theirs = (diagram) => routeWithLibavoid(diagram, OPTIONS).map(lineOf);
const isRouted = (line) => segmentsOf(line).every(([a, b]) => a.x === b.x || a.y === b.y);

/** libavoid finds no line to a pin that lies on another, as where a box has a fixed side and a free one. */
function routable(diagram) {
  const lines = theirs(diagram);
  const links = diagram.links.filter((_, i) => isRouted(lines[i]));
  return links.length < lines.length ? routable({ ...diagram, links }) : diagram;
}

/** The crossings once lines that share a stretch are parted, each pair by a hair in the direction that suits it best. */
function partedCrossings(lines) {
  const hairs = [-0.01, 0.01].flatMap((dx) => [-0.01, 0.01].map((dy) => ({ dx, dy })));
  const shifted = lines.map(({ points }) =>
    hairs.map(({ dx, dy }) => ({ points: points.map(({ x, y }) => ({ x: x + dx, y: y + dy })) })),
  );
  return sum(
    lines.flatMap((line, i) =>
      shifted.slice(0, i).map((others) => Math.min(...others.map((other) => crossings([line, other])))),
    ),
  );
}

/** Moves each of some boxes by one unit, and counts the other boxes' lines that change. */
function nudged(route, { boxes, links }, lines, roll) {
  const counts = roll.list(NUDGES, () => {
    const [moved, axis] = [roll.pick(boxes.filter(({ group }) => !group)), roll.pick(["x", "y"])];
    const after = route({
      boxes: boxes.map((box) => (box === moved ? { ...box, [axis]: box[axis] + 1 } : box)),
      links,
    });
    const isOwn = ({ from, to }) => from.box === moved.id || to.box === moved.id;
    return links.filter((link, i) => !isOwn(link) && !isDeepStrictEqual(lines[i].points, after[i].points)).length;
  });
  return sum(counts);
}

function totals(route, diagrams) {
  const rows = diagrams.map((diagram, i) => {
    const lines = route(diagram);
    return [
      crossings(lines),
      partedCrossings(lines),
      overlaps(lines).length,
      smallSteps(lines, SMALL),
      nudged(route, diagram, lines, dice(i + 1)),
    ];
  });
  return rows[0].map((_, column) => sum(rows.map((row) => row[column])));
}

const KINDS = {
  flowcharts: flowchart,
  "flowcharts with free sides": (roll, count) => unsided(flowchart(roll, count)),
  "layered graphs": layered,
  "entities joined by rows": entities,
  "entities with free sides": (roll, count) => unsided(entities(roll, count)),
  scattered: (roll, count) => layout(roll, count, count, { grain: 20, sided: 1 }),
};
const generated = Object.entries(KINDS).map(([kind, make]) => [kind, SEEDS.map((seed) => make(dice(seed), BOXES))]);
const shared = readdirSync(dataPath("diagrams")).map((name) => parseCanvas(readData(`diagrams/${name}`)));
const results = [["shared files", shared], ...generated].flatMap(([kind, diagrams]) =>
  [false, true].map((jitter) => {
    const drawn = diagrams.map((diagram, i) => routable(jitter ? jittered(dice(100 + i), diagram) : diagram));
    const lines = sum(drawn.map(({ links }) => links.length));
    return { name: jitter ? `${kind}, jittered` : kind, lines, mine: totals(ours, drawn), peer: totals(theirs, drawn) };
  }),
);

const MEASURES = ["crossings", "once parted", "shared stretches", "small steps", "lines moved"];
table(
  "Tidiness, turnwise / libavoid-js",
  ["diagrams", "lines", ...MEASURES],
  results.map(({ name, lines, mine, peer }) => [name, lines, ...mine.map((count, i) => `${count} / ${peer[i]}`)]),
);
for (const [i, measure] of MEASURES.entries()) {
  atMost(
    `Kinds where turnwise has more, under "${measure}"`,
    results.filter(({ mine, peer }) => mine[i] > peer[i]).length,
    0,
    "",
  );
}
