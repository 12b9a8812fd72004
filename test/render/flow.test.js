import { decode } from "fast-png";
import { expect, test } from "vitest";
import { perfectMaze } from "../../bench/mazes.js";
import { flowTo, Grid, reach } from "../../src/index.ts";
import { renderPng, renderSvg } from "../../src/render/index.ts";
import { COLOUR, HEAT } from "../../src/render/shapes/palette.ts";
import { drawMap } from "../../src/render/terminal/map.ts";
import { FIRST_STOP } from "../../src/search/flow-to.ts";
import { failure } from "../support/product.js";

const MARGIN = 14;
const CELL = 40;
const at = (x, y) => ({ x, y });
const screen = { columns: 40, rows: 20, colour: false };
const sceneOf = (grid, to, options) => ({ grid, flow: flowTo(grid, to, options) });

/** The colour at a place given in cells, where (0.5, 0.5) is the centre of the first. */
function coloursOf(scene) {
  const { width, data } = decode(renderPng(scene, { cellSize: CELL }));
  const left = (width - scene.grid.width * CELL) / 2;
  return (x, y) => {
    const first = 3 * (Math.floor(MARGIN + y * CELL) * width + Math.floor(left + x * CELL));
    return (data[first] << 16) | (data[first + 1] << 8) | data[first + 2];
  };
}

/** The angle of each arrow of an SVG, in degrees clockwise from east. Its lines are a shaft, then a head. */
function anglesOf(svg) {
  const lines = [...svg.matchAll(/opacity="0.85"[^>]* d="([^"]*)"/g)].flatMap(([, d]) => d.split("M").slice(1));
  return lines
    .filter((line) => !line.endsWith("h0"))
    .filter((_, i) => i % 2 === 0)
    .map((shaft) => {
      const [, kind, a, b = 0] = /([hvl])(\S+) ?(\S+)?$/.exec(shaft);
      return Math.round(((kind === "v" ? Math.atan2(a, 0) : Math.atan2(b, a)) * 180) / Math.PI);
    });
}

test.each([0, -7, 1e12, -1e12])("heat runs from the least value to the greatest, at a goal cost of %d", (cost) => {
  const scene = sceneOf(Grid.fromText("....#."), at(0, 0), { goalCosts: [cost] });
  const colour = coloursOf(scene);
  const expected = [HEAT[0].colour, HEAT[HEAT.length / 3].colour, HEAT.at(-1).colour, COLOUR.floor];
  expect([0.1, 1.1, 3.1, 5.1].map((x) => colour(x, 0.1))).toEqual(expected);
  expect(renderSvg(scene)).not.toMatch(/NaN|Infinity/);
});

test("marks are dark on pale heat and pale on dark heat, and a dot shows where a unit stays", () => {
  const colour = coloursOf(sceneOf(new Grid(4, 1), at(0, 0)));
  expect([0.5, 1.5, 3.5].map((x) => colour(x, 0.5) >> 16 < 128)).toEqual([true, true, false]);
  expect(colour(3.5, 0.5) & 255).toBeGreaterThan(220);
});

test.each([
  ["4-way", 1, 3, at(0, 1), [-90, 90]],
  ["rook", 4, 1, at(3, 0), [0, 0, 0]],
  ["bishop", 2, 2, at(0, 0), [-135]],
  ["knight", 3, 2, at(2, 1), [27]],
])("the arrows of a %s point along its moves", (piece, width, height, goal, angles) => {
  expect(anglesOf(renderSvg(sceneOf(new Grid(width, height), goal, { piece }))).sort()).toEqual(angles);
});

test("a flow with no cells leaves the map as it is", () => {
  const scene = sceneOf(Grid.fromText(".#"), at(1, 0));
  expect(renderSvg(scene).match(/<path/g)).toHaveLength(renderSvg({ grid: scene.grid }).match(/<path/g).length);
  expect(coloursOf(scene)(0.5, 0.5)).toBe(COLOUR.floor);
  expect(drawMap(scene, screen)).toBe("· ██\n");
});

test.each([
  [1000, 1000, undefined],
  [300, 300, 12],
  [40_000, 3, 9],
  [300, 300, 0.01],
])("%i × %i at cell size %s has some arrows, but not too many", (width, height, cellSize) => {
  const svg = renderSvg(sceneOf(new Grid(width, height), at(0, 0)), { cellSize });
  expect(anglesOf(svg).length).toBeGreaterThan(0);
  expect(anglesOf(svg).length).toBeLessThanOrEqual(10_000);
  expect(svg.length).toBeLessThan(1_000_000);
});

test("a fine maze is asked for few moves, since a slide's costs its whole route", () => {
  const { width, walls, to } = perfectMaze(601);
  const { grid, flow } = sceneOf(
    Grid.from(width, width, (x, y) => (walls[y * width + x] ? Infinity : 1)),
    to,
  );
  let asked = 0;
  renderSvg({ grid, flow: { ...flow, [FIRST_STOP]: (...cell) => ++asked && flow[FIRST_STOP](...cell) } });
  expect(asked).toBeGreaterThan(0);
  expect(asked).toBeLessThan(600);
});

test("the terminal has an arrow for each of eight directions, and says when it rounds a leap", () => {
  expect(drawMap(sceneOf(new Grid(3, 3), at(1, 1), { piece: "8-way" }), screen)).toBe("↘ ↓ ↙\n→ • ←\n↗ ↑ ↖\n");
  expect(drawMap(sceneOf(new Grid(3, 2), at(2, 1), { piece: "knight" }), screen)).toMatch(/^↘ · ·\n· · •\nA leap's/);
});

test("the terminal scales a flow down, and inks negative values from near to far", () => {
  const scene = sceneOf(new Grid(400, 1), at(399, 0), { goalCosts: [-1000] });
  expect(drawMap(scene, screen)).toMatch(/^→{40}\nScaled down/);
  const inks = drawMap(scene, { ...screen, colour: true }).match(/0;\d+/g);
  expect(inks).toEqual(["0;35", "0;34", "0;36", "0;32"]);
});

const { grid, flow } = sceneOf(new Grid(3, 3), at(0, 0));
const field = reach(grid, at(0, 0));
test.each([
  [{ grid, flow: null }, /^BAD_OPTION: .*flowTo/],
  [{ grid, flow: field }, /^BAD_OPTION: .*flowTo/],
  [{ grid, flow, field }, /^BAD_OPTION: .*both a field and a flow/],
])("bad scene %# is refused", (scene, message) => {
  for (const draw of [renderSvg, renderPng]) expect(failure(() => draw(scene))).toMatch(message);
});
