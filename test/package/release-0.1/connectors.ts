import { Diagram, type Line, type Link, labelPosition, type PortLink, svgPath } from "turnwise/connectors";
import { parseCanvas } from "turnwise/formats";
import { at, check, codeOf, present } from "./check.js";

interface Edge extends Link {
  label: string;
}

const order = { id: "a", x: 0, y: 0, width: 100, height: 60, label: "Order" };
const frame = { id: "frame", x: 150, y: -500, width: 100, height: 1000, group: true };
const options = { margin: 10, turnCost: 50, spacing: 6 };
const diagram = new Diagram([order, frame, { id: 2, x: 300, y: 200, width: 100, height: 60, label: "Bill" }], options);

const from = { box: "a", side: "right" } as const;
const to = { box: 2, side: "left", at: 0.5 } as const;
const bills: Edge = { id: "bills", from, to, label: "bills" };
const points = [at(100, 30), at(200, 30), at(200, 230), at(300, 230)];
const own = { points, distance: 400, turns: 2 };
const line: Line = present(diagram.route([bills])[0]);
check(line, own);
check([labelPosition(line), labelPosition(line, 0.25)], [at(200, 130), at(200, 30)]);
check(svgPath(line), "M100 30 L200 30 L200 230 L300 230");
const rounded = { radius: 5 };
check(svgPath(line, rounded), "M100 30 L195 30 A5 5 0 0 1 200 35 L200 225 A5 5 0 0 0 205 230 L300 230");

diagram.setBox({ id: 2, x: 300, y: 0, width: 100, height: 60, label: "Bill" });
check(diagram.route([bills]), [{ points: [at(100, 30), at(300, 30)], turns: 0 }]);
diagram.setBox({ ...frame, group: false });
check(diagram.route([bills]), [{ distance: 200 + 2 * 480, turns: 4 }]);
diagram.deleteBox("frame");
check(diagram.route([{ from: { box: "a", port: 1 }, to: { box: 2 }, label: "" }]), [{ distance: 200 }]);

const starts = [
  ["top", at(50, 0)],
  ["right", at(100, 30)],
  ["bottom", at(50, 60)],
  ["left", at(0, 30)],
] as const;
const pointer = { x: 200, y: 200, side: "top" } as const;
for (const [side, start] of starts)
  check(diagram.route([{ from: { box: "a", side }, to: pointer }])[0]?.points[0], start);

const empty = new Diagram();
[order].forEach(empty.setBox, empty);
check([codeOf(() => empty.deleteBox(2)), codeOf(() => empty.route([bills]))], ["BAD_BOX", "BAD_LINK"]);

// Ports, and the options of one call
const box = (id: string, x: number, y: number) => ({ id, x, y, width: 100, height: 60 });
const pair = new Diagram([box("a", 0, 0), box("b", 300, 4)], { straighten: 5 });
const across = { from: { box: "a", side: "right" }, to: { box: "b", side: "left" }, bends: [at(200, 200)] } as const;
check(pair.route([across]), [{ turns: 0 }]);
pair.setBoxes([box("a", 0, 0), box("b", 300, 20)]);
const ported: PortLink = { from: { box: "a", at: at(100, 45) }, to: { box: "b", at: "auto" } };
const lines = pair.route([ported]);
check(lines, [{ points: [at(100, 45), at(300, 45)] }]);
check(pair.route([ported], { previous: lines, trunk: () => "bus" }), lines);
check(pair.route([across], { via: (link) => link.bends, previous: [null] }), [{ distance: 200 + 170 + 150 }]);
check(pair.placeLabels([lines[0], null], [{ width: 40, height: 20 }, null]), [{ x: 200, y: 45, clear: true }, null]);
pair.setBoxes([box("a", 0, 0), box("b", 300, 0), box("c", 100, 0)]);
check([pair.route([across]), pair.route([across], { fallback: true })[0].blocked], [[null], true]);

// Canvas files
const nodes = [
  { ...box("a", 0, 0), type: "text", text: "Order", color: "#0088ff" },
  { ...box("b", 300, 0), type: "group" },
];
const edges = [{ fromNode: "a", fromSide: "right", toNode: "b", label: "bills" }];
check(parseCanvas(JSON.stringify({ nodes, edges })), {
  boxes: [{ ...box("a", 0, 0), label: "Order", color: "#0088ff" }, { group: true }],
  links: [{ id: "#0", label: "bills", from: { box: "a", side: "right", arrow: false }, to: { arrow: true } }],
  warnings: [],
});
