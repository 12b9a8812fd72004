// An edge in a diagram editor, routed again while a box is dragged across its way.
import { Diagram, svgPath } from "turnwise/connectors";

const order = { id: "order", x: 0, y: 100, width: 120, height: 60 };
const invoice = { id: "invoice", x: 480, y: 100, width: 120, height: 60 };
const note = { id: "note", x: 240, y: 0, width: 120, height: 80 };

// Keep one diagram for the editor's lifetime: it works out again only the lines that an edit can reach.
const diagram = new Diagram([order, invoice, note], { margin: 16 });
const edges = [{ label: "is billed by", from: { box: "order", side: "right" }, to: { box: "invoice", side: "left" } }];

let lines;

function draw() {
  // All the edges go in one call, so that lines that would overlap are moved apart.
  lines = diagram.route(edges, { fallback: true, previous: lines });
  const labels = diagram.placeLabels(
    lines,
    edges.map(({ label }) => ({ width: 8 * label.length, height: 20 })),
  );
  lines.forEach((line, i) => {
    console.log(`<path d="${svgPath(line, { radius: 8 })}" fill="none" stroke="black"/>`);
    console.log(`<text x="${labels[i].x}" y="${labels[i].y}" text-anchor="middle">${edges[i].label}</text>`);
  });
}

function onDrag(box, x, y) {
  diagram.setBox({ ...box, x, y });
  draw();
}

for (const y of [0, 60, 120, 180]) {
  console.log(`<!-- The note is dragged to (240, ${y}). -->`);
  onDrag(note, 240, y);
}
