import { parseXml } from "@rgrove/parse-xml";
import fc from "fast-check";
import { convertIndexedToRgb, decode } from "fast-png";
import { expect, test } from "vitest";
import { perfectMaze, randomMaze } from "../../bench/mazes.js";
import { findRoute, Grid, reach } from "../../src/index.ts";
import { renderPng, renderSvg } from "../../src/render/index.ts";
import { escapeXml } from "../../src/render/output/xml-text.ts";
import { CHEAP, COLOUR, DEAR, HEAT } from "../../src/render/shapes/palette.ts";
import { failure, gridOf } from "../support/product.js";
import "../support/seed.js";

const MARGIN = 14;
const at = (x, y) => ({ x, y });
const gridOfMaze = ({ width, height, walls }) =>
  Grid.from(width, height, (x, y) => (walls[y * width + x] ? Infinity : 1));

/** The colour at a place given in cells, where (0.5, 0.5) is the centre of the first. */
function coloursOf(scene, cellSize = 40) {
  const { width, data } = decode(renderPng(scene, { cellSize }), { checkCrc: true });
  const left = (width - scene.grid.width * cellSize) / 2;
  return (x, y) => {
    const first = 3 * (Math.floor(MARGIN + y * cellSize) * width + Math.floor(left + x * cellSize));
    return (data[first] << 16) | (data[first + 1] << 8) | data[first + 2];
  };
}

function elementsOf(svg) {
  const walk = (node) => (node.type === "element" ? [node, ...node.children.flatMap(walk)] : []);
  return walk(parseXml(svg).root);
}

test("walls, floor, and dear and cheap ground each have their colour", () => {
  const colour = coloursOf({ grid: gridOf([[1, Infinity, 100, 0.5, 1.1]]) });
  const expected = [COLOUR.floor, COLOUR.wall, DEAR.at(-1).colour, CHEAP.at(-1).colour, DEAR[0].colour];
  expect([0.5, 1.5, 2.5, 3.5, 4.5].map((x) => colour(x, 0.5))).toEqual(expected);
});

test("a one-way cell is marked on the side of its exit alone", () => {
  const colour = coloursOf({ grid: gridOf([[1]], { "0,0": ["east"] }) });
  expect(colour(0.89, 0.5)).not.toBe(COLOUR.floor);
  expect([colour(0.11, 0.5), colour(0.5, 0.11), colour(0.5, 0.89)]).toEqual(Array(3).fill(COLOUR.floor));
});

test("a toll is marked on the way out that it prices", () => {
  const grid = new Grid(1, 1);
  grid.setToll(0, 0, "south", 2);
  const colour = coloursOf({ grid });
  expect([colour(0.5, 0.77), colour(0.5, 0.23), colour(0.77, 0.5)]).toEqual([COLOUR.toll, COLOUR.floor, COLOUR.floor]);
});

test("a toll shows over a route that pays it, and over the route's ends", () => {
  const grid = new Grid(3, 1);
  for (const x of [0, 1]) grid.setToll(x, 0, "east", 2);
  grid.setToll(2, 0, "west", 2);
  const colour = coloursOf({ grid, route: findRoute(grid, at(0, 0), at(2, 0)) });
  expect([0.77, 1.77, 2.23].map((x) => colour(x, 0.5))).toEqual(Array(3).fill(COLOUR.toll));
});

test("a route shows its start, its line, a ring at its turn, and its goal", () => {
  const grid = Grid.fromText("...\n##.\n##.");
  const colour = coloursOf({ grid, route: findRoute(grid, at(0, 0), at(2, 2)) });
  expect([colour(0.25, 0.5), colour(1.5, 0.5), colour(2.5, 0.5), colour(2.5, 1.5), colour(2.75, 2.5)]).toEqual([
    COLOUR.start,
    COLOUR.route,
    COLOUR.paper,
    COLOUR.route,
    COLOUR.goal,
  ]);
});

test("an end that didn't reach isn't drawn as a goal", () => {
  const grid = Grid.fromText("...#.");
  const colour = coloursOf({ grid, route: findRoute(grid, at(0, 0), at(4, 0), { nearest: true }), goals: [at(4, 0)] });
  expect([colour(2.75, 0.5), colour(4.75, 0.5)]).toEqual([COLOUR.route, COLOUR.goal]);
});

test("leaps are arcs, with a ring at each landing even in a straight line", () => {
  const grid = new Grid(5, 3);
  const colour = coloursOf({ grid, route: findRoute(grid, at(0, 0), at(4, 2), { piece: "knight" }) });
  expect([colour(1.5, 1.05), colour(2.5, 1.5)]).toEqual([COLOUR.floor, COLOUR.paper]);
  expect(colour(1.675, 0.65)).toBe(COLOUR.route);
});

test("a slanted line has soft edges", () => {
  const grid = new Grid(3, 3);
  const colour = coloursOf({ grid, route: findRoute(grid, at(0, 0), at(2, 2), { piece: "bishop" }) });
  const reds = Array.from({ length: 8 }, (_, step) => colour(1.5 + step / 40, 1.5) >> 16);
  expect(reds.some((red) => red > COLOUR.route >> 16 && red < COLOUR.floor >> 16)).toBe(true);
});

test("a heat map runs from its first colour to its last, and leaves the rest as floor", () => {
  const grid = Grid.fromText("....#.");
  const colour = coloursOf({ grid, field: reach(grid, at(0, 0)) });
  const expected = [HEAT[0].colour, HEAT[HEAT.length / 3].colour, HEAT.at(-1).colour, COLOUR.floor];
  expect([0.5, 1.5, 3.5, 5.5].map((x) => colour(x, 0.5))).toEqual(expected);
});

test("the legend can spell values of any size", () => {
  for (const cost of [1e-6, 0.123456789, 7, 98765.4, 1e9]) {
    const grid = gridOf([[cost, cost, cost]]);
    for (const maxMoves of [0, 2])
      expect(renderSvg({ grid, field: reach(grid, at(0, 0), { maxMoves }) })).not.toMatch("NaN");
  }
});

test("the SVG's rectangles and the PNG's pixels both hold exactly the walls", () => {
  fc.assert(
    fc.property(fc.integer({ min: 6, max: 20 }), fc.nat(1000), (size, seed) => {
      const maze = randomMaze(size, 0.4, seed);
      const scene = { grid: gridOfMaze(maze) };
      const colour = coloursOf(scene, 4);
      expect(maze.walls.map((_, i) => colour(i % size, Math.floor(i / size)) === COLOUR.wall)).toEqual(maze.walls);
      const path = elementsOf(renderSvg(scene)).find(
        ({ attributes }) => attributes.fill === `#${COLOUR.wall.toString(16)}`,
      );
      const walls = new Uint8Array(size * size);
      for (const match of (path?.attributes.d ?? "").matchAll(/M(\d+) (\d+)h(\d+)v(\d+)/g)) {
        const [x, y, across, down] = match.slice(1).map(Number);
        for (let row = y; row < y + down; row++) walls.fill(1, row * size + x, row * size + x + across);
      }
      expect(walls).toEqual(maze.walls);
    }),
    { numRuns: 20 },
  );
});

test("a large maze is embedded at a bit a cell, with every wall in place", () => {
  const maze = perfectMaze(2001);
  const grid = gridOfMaze(maze);
  const svg = renderSvg({ grid, route: findRoute(grid, maze.from, maze.to) });
  expect(svg.length).toBeLessThan(800_000);
  const { href } = elementsOf(svg).find(({ name }) => name === "image").attributes;
  const image = decode(Buffer.from(href.split(",")[1], "base64"), { checkCrc: true });
  expect(image.depth).toBe(1);
  const rgba = convertIndexedToRgb(image);
  const alphaOf = (i) => rgba[4 * (Math.floor(i / 2001) * image.width + (i % 2001)) + 3];
  expect(maze.walls.every((wall, i) => alphaOf(i) === 255 * wall)).toBe(true);
}, 30_000);

test.each([
  [10, 10, undefined, 508, 508],
  [1, 1, undefined, 76, 76],
  [15000, 70, undefined, 2171, 38],
  [10, 5, 7.9, 98, 63],
  [100, 50, 0.1, 38, 33],
  [100, 50, Number.MIN_VALUE, 29, 29],
])("%i × %i at cell size %s is %i × %i in both formats", (columns, rows, cellSize, width, height) => {
  const scene = { grid: new Grid(columns, rows), route: null, starts: [at(0, 0)] };
  expect(decode(renderPng(scene, { cellSize }))).toMatchObject({ width, height });
  expect(parseXml(renderSvg(scene, { cellSize })).root.attributes).toMatchObject({
    width: `${width}`,
    height: `${height}`,
  });
});

test("a thin wall survives scaling down", () => {
  const colour = coloursOf({ grid: Grid.from(200, 200, (x) => (x === 105 ? Infinity : 1)) }, 0.1);
  expect(colour(105, 100)).toBeLessThan(COLOUR.floor);
  expect(colour(95, 100)).toBe(COLOUR.floor);
});

test("a title stays text", () => {
  const scene = { grid: new Grid(2, 2) };
  const markup = `</title><script>alert("&amp;")</script>]]><!-- '迷路😀\r\n`;
  const title = `\0\x1b${markup}\ud800\uffff`;
  const elements = elementsOf(renderSvg(scene, { title }));
  expect(elements.find(({ name }) => name === "title").text).toBe(markup);
  expect(elements.map(({ name }) => name)).not.toContain("script");
  expect(decode(renderPng(scene, { title: "café\0迷.txt" })).text.Title).toBe("café??.txt");
});

test("any escaped text parses, and reads the same in an attribute and an element", () => {
  const unit = fc.oneof(fc.nat(0x7f), fc.nat(0xffff)).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const { root } = parseXml(`<a b="${escapeXml(text)}">${escapeXml(text)}</a>`);
      expect(root.attributes.b).toBe(root.text);
    }),
  );
});

const grid = new Grid(3, 3);
test.each([
  [undefined, {}, /^BAD_OPTION: Expected an object/],
  [grid, {}, /^BAD_OPTION: .*Write \{ grid \}/],
  [{}, {}, /^BAD_MAP/],
  [{ grid, goal: [] }, {}, /^BAD_OPTION: .*Did you mean "goals"/],
  [{ grid, route: [at(0, 0)] }, {}, /^BAD_OPTION: .*findRoute/],
  [{ grid, field: null }, {}, /^BAD_OPTION: .*reach/],
  [{ grid, route: findRoute(new Grid(9, 9), at(0, 0), at(8, 8)) }, {}, /^OUTSIDE_GRID/],
  [{ grid, starts: [at(0.5, 0)] }, {}, /^BAD_POINT/],
  [{ grid, goals: [at(3, 0)] }, {}, /^OUTSIDE_GRID/],
  [{ grid }, null, /^BAD_OPTION/],
  [{ grid }, { cellsize: 4 }, /^BAD_OPTION: .*Did you mean "cellSize"/],
  ...[0, -1, NaN, Infinity, "8"].map((cellSize) => [{ grid }, { cellSize }, /^BAD_OPTION: `cellSize`/]),
  [{ grid }, { title: 7 }, /^BAD_OPTION: `title`/],
  ...[1e4, 1e300, Number.MAX_VALUE].map((cellSize) => [{ grid }, { cellSize }, /^TOO_LARGE/]),
])("bad input %# is refused", (scene, options, message) => {
  for (const draw of [renderSvg, renderPng]) expect(failure(() => draw(scene, options))).toMatch(message);
});
