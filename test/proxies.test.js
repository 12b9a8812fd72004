import { expect, test } from "vitest";
import { Diagram, labelPosition, svgPath } from "../src/connectors/index.ts";
import { parseMap } from "../src/formats/index.ts";
import { definePiece, findRoute, Grid, planeRoute, reach } from "../src/index.ts";
import { terrainOf } from "../src/model/grid.ts";
import { renderSvg } from "../src/render/index.ts";
import { pgm, ROS, sketch } from "./support/files.js";
import { reactivity } from "./support/reactive.js";

const { reactive, watch } = reactivity();
const at = (x, y) => ({ x, y });
const box = (id, x) => ({ id, x, y: 0, width: 10, height: 10 });
const LINKS = [{ from: { box: "a", side: "right" }, to: { box: "b", side: "left" } }];

test("a search takes a grid, points, a piece and options behind proxies", () => {
  const { grid, from, to, options } = reactive({
    grid: Grid.fromRows(
      reactive([
        [0, 0, 0],
        [0, 7, 0],
        [0, 0, 0],
      ]),
      reactive({ walls: [7], costs: { 0: 2 } }),
    ),
    from: [at(0, 0)],
    to: at(2, 0),
    options: { piece: definePiece("R"), minimize: ["moves", "cost"], avoid: [at(1, 0)] },
  });
  const route = reactive(findRoute(grid, from, to, options));
  expect([route.moves, route.cost, route.cells().length]).toEqual([3, 12, 7]);
  expect(route.stops()).toEqual([at(0, 0), at(0, 2), at(2, 2), at(2, 0)]);
  const { cells } = route;
  expect(cells()).toHaveLength(7);
  const field = reactive(reach(grid, from, options));
  expect([field.valueAt(2, 2), field.routeTo(to).cost, field.cells().length]).toEqual([2, 12, 7]);
  expect(renderSvg(reactive({ grid, route, field, starts: from }), reactive({ title: "Yard" }))).toContain("Yard");
});

test("a piece works behind a proxy, as a definition or as a copy that isn't frozen", () => {
  for (const piece of [{ moves: [{ dx: 1, dy: 2 }] }, structuredClone(definePiece("N"))].map(reactive)) {
    expect(findRoute(new Grid(8, 8), at(0, 0), at(7, 7), { piece, minimize: "moves" }).moves).toBe(6);
    expect(planeRoute(reactive(at(0, 0)), reactive(at(2, 2)), reactive({ piece })).moves).toBe(4n);
  }
});

test("a search never runs through a grid's proxy, so it keeps its speed and its tables", () => {
  const grid = new Grid(2, 2);
  expect(terrainOf(reactive(grid))).toBe(terrainOf(grid));
});

test("a framework sees each edit of a grid, and neither a search nor an edit that changes nothing", () => {
  const grid = reactive(new Grid(3, 2));
  const costs = watch(() => findRoute(grid, at(0, 0), at(2, 0))?.cost);
  const cells = watch(() => grid.costAt(1, 0));
  expect(findRoute(grid, at(0, 0), at(2, 0), { avoid: [at(1, 0)] }).cost).toBe(4);
  for (let again = 0; again < 2; again++) {
    grid.setCost(1, 0, 2);
    grid.setExits(0, 0, ["south"]);
  }
  expect(costs).toEqual([2, 3, 4]);
  expect(cells).toEqual([1, 2, 2]);
});

test("a framework sees each fence and link, and no edit that changes nothing", () => {
  const grid = reactive(new Grid(3, 2, reactive({ layout: "odd-r" })));
  const costs = watch(() => findRoute(grid, at(0, 0), at(2, 0)).cost);
  const counts = watch(() => grid.fencesAt(1, 0).length + grid.linksAt(0, 0).length);
  for (const present of [true, true, false, false]) {
    grid.setFence(0, 0, "east", present);
    grid.setLink(reactive(at(0, 0)), reactive(at(2, 0)), present ? 0.5 : Infinity);
  }
  expect([grid.layout, costs, counts]).toEqual(["odd-r", [2, 3, 0.5, 0.5, 2], [0, 1, 2, 1, 0]]);
});

test("a framework sees each edit of a diagram, and neither routing nor an edit that changes nothing", () => {
  const diagram = reactive(new Diagram(reactive([box("a", 0), box("b", 100)]), reactive({ spacing: 4 })));
  const turns = watch(() => diagram.route(reactive(LINKS))[0].turns);
  const [line] = reactive(diagram.route(LINKS));
  expect([svgPath(line), labelPosition(line)]).toEqual(["M10 5 L100 5", at(55, 5)]);
  for (let again = 0; again < 2; again++) diagram.setBox(reactive(box("between", 50)));
  diagram.deleteBox("between");
  expect(turns).toEqual([0, 4, 0]);
});

test("a grid and a diagram can be edited when frozen, which is how a framework is kept out", () => {
  const [grid, diagram] = [new Grid(2, 1), new Diagram([box("a", 0)])].map(Object.freeze);
  grid.setCost(1, 0, 5);
  diagram.setBox(box("b", 30));
  expect([grid.costAt(1, 0), diagram.route(LINKS)[0].distance]).toEqual([5, 20]);
});

test("a map is read with its files in any kind of map, and works behind a proxy", () => {
  const entries = [["floor.pgm", pgm(254, 0, 254)]];
  for (const files of [Object.fromEntries(entries), new Map(entries), { [Symbol.iterator]: () => entries.values() }]) {
    const map = reactive(parseMap(ROS, reactive({ files })));
    expect([sketch(map), map.toCell(map.toWorld(reactive(at(2, 0))))]).toEqual([".#.", at(2, 0)]);
  }
});

test("a framework sees a derived grid change, by an edit of its base or by a refresh", () => {
  let extra = 0;
  const base = reactive(new Grid(3, 1));
  const derived = reactive(base.derive((cost) => cost + extra));
  const costs = watch(() => findRoute(derived, at(0, 0), at(2, 0)).cost);
  base.setCost(1, 0, 5);
  extra = 1;
  derived.refresh();
  expect(costs).toEqual([2, 6, 8]);
});
