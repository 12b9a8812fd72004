import { TurnwiseError } from "turnwise";
import {
  type Box,
  type BoxEnd,
  Diagram,
  type DiagramOptions,
  type End,
  type Line,
  type Link,
  labelPosition,
  type Point,
  type PointEnd,
  type Side,
  type SvgPathOptions,
  svgPath,
} from "turnwise/connectors";
import { at, check, present } from "./check.js";

interface Shape extends Box {
  label: string;
}
interface Edge extends Link {
  label: string;
}

const order: Shape = { id: "a", x: 0, y: 0, width: 100, height: 60, label: "Order" };
const frame: Box = { id: "frame", x: 150, y: -500, width: 100, height: 1000, group: true };
const options: DiagramOptions = { margin: 10, turnCost: 50, spacing: 6 };
const diagram = new Diagram([order, frame, { id: 2, x: 300, y: 200, width: 100, height: 60, label: "Bill" }], options);

const from: BoxEnd = { box: "a", side: "right" };
const to: End = { box: 2, side: "left", at: 0.5 };
const bills: Edge = { id: "bills", from, to, label: "bills" };
const points: Point[] = [at(100, 30), at(200, 30), at(200, 230), at(300, 230)];
const own: Line = { points, distance: 400, turns: 2 };
const line: Line = present(diagram.route([bills])[0]);
check(line, own);
check([labelPosition(line), labelPosition({ points }, 0.25)], [at(200, 130), at(200, 30)]);
check(svgPath(line), "M100 30 L200 30 L200 230 L300 230");
const rounded: SvgPathOptions = { radius: 5 };
check(svgPath(own, rounded), "M100 30 L195 30 A5 5 0 0 1 200 35 L200 225 A5 5 0 0 0 205 230 L300 230");

diagram.setBox({ id: 2, x: 300, y: 0, width: 100, height: 60, label: "Bill" });
check(diagram.route<Edge>([bills]), [{ points: [at(100, 30), at(300, 30)], turns: 0 }]);
diagram.setBox<Box>({ ...frame, group: false });
check(diagram.route([bills]), [{ distance: 200 + 2 * 480, turns: 4 }]);
diagram.deleteBox("frame");
check(diagram.route([{ from: { box: "a", port: 1 }, to: { box: 2 }, label: "" }]), [{ distance: 200 }]);

const starts: [Side, Point][] = [
  ["top", at(50, 0)],
  ["right", at(100, 30)],
  ["bottom", at(50, 60)],
  ["left", at(0, 30)],
];
const pointer: PointEnd = { x: 200, y: 200, side: "top" };
for (const [side, start] of starts)
  check(diagram.route([{ from: { box: "a", side }, to: pointer }])[0]?.points[0], start);

const empty = new Diagram();
[order].forEach(empty.setBox, empty);
for (const [code, call] of [
  ["BAD_BOX", () => empty.deleteBox(2)],
  ["BAD_LINK", () => empty.route([bills])],
] as const) {
  let thrown: unknown;
  try {
    call();
  } catch (error) {
    thrown = error instanceof TurnwiseError && error.code;
  }
  check(thrown, code);
}
