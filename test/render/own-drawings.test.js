import { parseXml } from "@rgrove/parse-xml";
import { describe, expect, test } from "vitest";
import { cellGeometry, renderDrawingSvg } from "../../src/render/index.ts";
import { directionsOf, HEXAGONAL, neighbour, sidesOf } from "../support/geometry.js";
import { failure } from "../support/product.js";

const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
const cellsFrom = (first) => Array.from({ length: 16 }, (_, i) => ({ x: first + (i % 4), y: first + (i >> 2) }));

describe.each(["square", ...HEXAGONAL])("the geometry of %s", (layout) => {
  const { directions, sides, corners, extentOf, centreOf, cellAt, angleOf, exitMarks } = cellGeometry(layout);

  test("has the layout's directions and sides", () => {
    expect([directions, sides]).toEqual([directionsOf(layout), sidesOf(layout)]);
  });

  test("puts each neighbour 1 away at its side's angle, with that side halfway", () => {
    for (const cell of cellsFrom(-2)) {
      const { x, y } = centreOf(cell);
      for (const [i, side] of sides.entries()) {
        const [dx, dy] = [Math.sin(angleOf(side)), -Math.cos(angleOf(side))];
        expect(centreOf(neighbour(layout, cell.x, cell.y, side))).toEqual(near(x + dx, y + dy));
        const [from, to] = [corners[i], corners[(i + 1) % corners.length]];
        expect({ x: from.x + to.x, y: from.y + to.y }).toEqual(near(dx, dy));
      }
    }
  });

  test("finds a cell from just inside each of its corners, off the map too", () => {
    for (const cell of cellsFrom(-2)) {
      const { x, y } = centreOf(cell);
      for (const corner of corners) expect(cellAt({ x: x + 0.99 * corner.x, y: y + 0.99 * corner.y })).toEqual(cell);
    }
  });

  test("gives the least room that holds every corner", () => {
    const points = cellsFrom(0).flatMap((cell) =>
      corners.map(({ x, y }) => ({ x: centreOf(cell).x + x, y: centreOf(cell).y + y })),
    );
    const extreme = (pick) => ({ x: pick(...points.map(({ x }) => x)), y: pick(...points.map(({ y }) => y)) });
    const { width, height } = extentOf({ width: 4, height: 4 });
    expect([extreme(Math.min), extreme(Math.max)]).toEqual([near(0, 0), near(width, height)]);
  });

  test("points an arrowhead at each exit, within the cell", () => {
    const centre = centreOf({ x: 1, y: 1 });
    for (const [i, mark] of exitMarks(directions).entries()) {
      const [tip, angle] = [mark[1], angleOf(directions[i])];
      const length = Math.hypot(tip.x, tip.y);
      expect(tip).toEqual(near(length * Math.sin(angle), -length * Math.cos(angle)));
      for (const { x, y } of mark) expect(cellAt({ x: centre.x + x, y: centre.y + y })).toEqual({ x: 1, y: 1 });
    }
  });
});

test("an arrow at a right angle runs east through the centre", () => {
  const [shaft, head] = cellGeometry("square").arrow(Math.PI / 2);
  expect([shaft, head[1]]).toEqual([[near(-0.5, 0), near(0.5, 0)], near(0.5, 0)]);
});

const PAGE = { width: 30, height: 20, paper: "white" };

test.each([
  [() => cellGeometry("hex"), /^BAD_OPTION.*layout/],
  [() => cellGeometry("odd-r").angleOf("north"), /^BAD_OPTION.*"north".*"odd-r"/],
  [() => cellGeometry("odd-r").centreOf({ x: 0.5, y: 0 }), /^BAD_POINT/],
  [() => cellGeometry("square").cellAt([1, 2]), /^BAD_POINT/],
  [() => renderDrawingSvg({ ...PAGE, shapes: [] }), /^BAD_OPTION.*"shapes"/],
  [() => renderDrawingSvg(PAGE), /^BAD_OPTION.*figures/],
  [() => renderDrawingSvg({ ...PAGE, width: 0, figures: [] }), /^BAD_OPTION.*size/],
  [() => renderDrawingSvg({ ...PAGE, figures: [null] }), /^BAD_OPTION.*figure/],
  [() => renderDrawingSvg({ ...PAGE, figures: [{ d: "M0 0", width: Number.NaN }] }), /^BAD_OPTION.*width/],
])("%s is refused", (call, message) => {
  expect(failure(call)).toMatch(message);
});

function elementsOf(figures) {
  const group = parseXml(renderDrawingSvg({ ...PAGE, figures })).root.children.find(({ name }) => name === "g");
  return group.children.filter(({ type }) => type === "element");
}

test("figures become elements in their order, and an empty path none", () => {
  const elements = elementsOf([
    { name: "link", d: "M0 0h9", stroke: "red", width: 1.234, dots: 3, opacity: 0.5 },
    { d: "", fill: "red" },
    { d: "M0 0h9v9z", fill: "red", stroke: "blue", opacity: 0.5, crisp: true },
    { href: "data:,", x: 1, y: 2, width: 3, height: 4 },
    { text: "S", x: 5, y: 6, size: 7, fill: "#fff", bold: true, centred: true },
  ]);
  expect(elements.map(({ name, attributes }) => [name, attributes])).toMatchObject([
    ["path", { class: "link", "stroke-width": "1.23", "stroke-dasharray": "0 3", "stroke-opacity": "0.5" }],
    ["path", { fill: "red", stroke: "blue", opacity: "0.5", "shape-rendering": "crispEdges" }],
    ["image", { href: "data:,", x: "1", y: "2", width: "3", height: "4" }],
    ["text", { "font-size": "7", "font-weight": "700", "text-anchor": "middle" }],
  ]);
});

test("every string of a figure stays text", () => {
  const text = '"/><b>&';
  const [path, label] = elementsOf([
    { name: text, d: text, fill: text },
    { text, x: 0, y: 0, size: 9, fill: "red" },
  ]);
  expect([path.attributes.class, path.attributes.d, path.attributes.fill, label.text]).toEqual(Array(4).fill(text));
});
