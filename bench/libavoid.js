// libavoid-js, set up as a `Diagram` is. It keeps its other defaults.
import { AvoidLib } from "libavoid-js";

await AvoidLib.load();
const Avoid = AvoidLib.getInstance();
const { ConnDirUp, ConnDirRight, ConnDirDown, ConnDirLeft } = Avoid.ConnDirFlag;
const PINS = {
  top: { y: 0, directions: ConnDirUp },
  right: { x: 1, directions: ConnDirRight },
  bottom: { y: 1, directions: ConnDirDown },
  left: { x: 0, directions: ConnDirLeft },
};

/** A box gets only the pins that its links can use, since each pin adds to libavoid's graph. */
export function routeWithLibavoid({ boxes, links }, { margin, turnCost, spacing }) {
  const router = new Avoid.Router(Avoid.RouterFlag.OrthogonalRouting);
  router.setRoutingParameter(Avoid.RoutingParameter.shapeBufferDistance, margin);
  router.setRoutingParameter(Avoid.RoutingParameter.segmentPenalty, turnCost);
  router.setRoutingParameter(Avoid.RoutingParameter.idealNudgingDistance, spacing);
  const solids = boxes.filter(
    ({ id, group }) => !group || links.some(({ from, to }) => from.box === id || to.box === id),
  );
  const shapes = new Map(solids.map((box) => [box.id, { shape: router.addShape(box), classes: [] }]));
  const endOf = ({ box, side, at = 0.5 }) => {
    const { shape, classes } = shapes.get(box);
    const name = `${side} ${at}`;
    if (!classes.includes(name)) {
      const classId = classes.push(name);
      for (const pin of side ? [PINS[side]] : Object.values(PINS)) {
        shape.addPin({ classId, x: at, y: at, ...pin }).setExclusive(false);
      }
    }
    return { shape, pin: classes.indexOf(name) + 1 };
  };
  const connectors = links.map(({ from, to }) => router.addConnector(endOf(from), endOf(to)));
  router.processTransaction();
  const lines = connectors.map((connector) => connector.displayRoute().map(({ x, y }) => ({ x, y })));
  router.delete();
  return lines;
}

/** libavoid's points as a line, less any that are repeated or lie in a straight run. */
export function lineOf(given) {
  const distinct = given.filter((p, i) => i === 0 || p.x !== given[i - 1].x || p.y !== given[i - 1].y);
  const points = distinct.filter((_, i) => {
    const [a, b] = [distinct[i - 1], distinct[i + 1]];
    return !a || !b || (a.x !== b.x && a.y !== b.y);
  });
  const lengths = points.slice(1).map((p, i) => Math.abs(p.x - points[i].x) + Math.abs(p.y - points[i].y));
  return { points, distance: lengths.reduce((a, b) => a + b, 0), turns: points.length - 2 };
}
