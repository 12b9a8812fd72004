// Times libavoid-js and turnwise on the diagram given on standard input, and prints both sides' lines.
// It is a process of its own so that it can be stopped: libavoid can run for minutes.
import { readFileSync } from "node:fs";
import { AvoidLib } from "libavoid-js";
import { Diagram } from "../dist/connectors/index.js";
import { milliseconds, race } from "./measure.js";

await AvoidLib.load();
const Avoid = AvoidLib.getInstance();
const { ConnDirUp, ConnDirRight, ConnDirDown, ConnDirLeft } = Avoid.ConnDirFlag;
const PINS = {
  top: { x: 0.5, y: 0, directions: ConnDirUp },
  right: { x: 1, y: 0.5, directions: ConnDirRight },
  bottom: { x: 0.5, y: 1, directions: ConnDirDown },
  left: { x: 0, y: 0.5, directions: ConnDirLeft },
};

/** A box gets only the pins that its links can use, since each pin adds to libavoid's graph. */
function routeWithLibavoid({ boxes, links }, { margin, turnCost, spacing }) {
  const router = new Avoid.Router(Avoid.RouterFlag.OrthogonalRouting);
  router.setRoutingParameter(Avoid.RoutingParameter.shapeBufferDistance, margin);
  router.setRoutingParameter(Avoid.RoutingParameter.segmentPenalty, turnCost);
  router.setRoutingParameter(Avoid.RoutingParameter.idealNudgingDistance, spacing);
  const shapes = new Map(boxes.map((box) => [box.id, { shape: router.addShape(box), classes: new Set() }]));
  const endOf = ({ box, side }) => {
    const { shape, classes } = shapes.get(box);
    const classId = Object.keys(PINS).indexOf(side) + 2;
    if (!classes.has(classId)) {
      for (const pin of side ? [PINS[side]] : Object.values(PINS)) {
        shape.addPin({ classId, ...pin }).setExclusive(false);
      }
      classes.add(classId);
    }
    return { shape, pin: classId };
  };
  const connectors = links.map(({ from, to }) => router.addConnector(endOf(from), endOf(to)));
  router.processTransaction();
  const lines = connectors.map((connector) => connector.displayRoute().map(({ x, y }) => ({ x, y })));
  router.delete();
  return lines;
}

const { diagrams, options } = JSON.parse(readFileSync(0, "utf8"));
const theirs = (diagram) => routeWithLibavoid(diagram, options);
const ours = ({ boxes, links }) => new Diagram(boxes, options).route(links);
// Each side gets the same time to warm up.
for (const route of [theirs, ours]) {
  for (const end = performance.now() + 1000; performance.now() < end; ) diagrams.map(route);
}
const results = diagrams.map((diagram) => {
  const [theirMs, ourMs] = race(5, ...[theirs, ours].map((route) => () => milliseconds(() => route(diagram))));
  return { theirMs, ourMs, theirLines: theirs(diagram), ourLines: ours(diagram) };
});
console.log(JSON.stringify(results));
