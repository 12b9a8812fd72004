import { decode } from "fast-png";
import { expect, test } from "vitest";
import { findRoute, Grid, inflate, reach, smooth } from "../../src/index.ts";
import { renderPng, renderSvg } from "../../src/render/index.ts";
import { COLOUR, HEAT } from "../../src/render/shapes/palette.ts";
import { drawMap } from "../../src/render/terminal/map.ts";
import { failure } from "../support/product.js";

const BORDER = 14;
const at = (x, y) => ({ x, y });
const text = (scene, columns = 80) => drawMap(scene, { columns, rows: 24, colour: false });

/** The colour at a place, in cells from the centre of the first. */
function coloursOf(scene, cellSize = 40) {
  const { width, data } = decode(renderPng(scene, { cellSize }));
  const left = (width - scene.grid.width * cellSize) >> 1;
  return (x, y) => {
    const first = 3 * (Math.floor(BORDER + (y + 0.5) * cellSize) * width + Math.floor(left + (x + 0.5) * cellSize));
    return (data[first] << 16) | (data[first + 1] << 8) | data[first + 2];
  };
}

function sceneOf(grid, from, to, options) {
  const route = findRoute(grid, from, to, options);
  return { grid, route, smoothed: smooth(grid, route) };
}

const linked = new Grid(13, 3);
linked.setLink(at(2, 1), at(10, 1), 0);
const throughLink = sceneOf(linked, at(0, 1), at(12, 1));

test("a smoothed line is straight, and its route is faint", () => {
  const scene = sceneOf(new Grid(9, 5), at(0, 0), at(8, 4), { minimize: "turns" });
  const colourAt = coloursOf(scene);
  expect([1, 2, 3].map((y) => colourAt(2 * y, y))).toEqual([COLOUR.route, COLOUR.route, COLOUR.route]);
  const corner = scene.route.waypoints[1];
  expect([COLOUR.route, COLOUR.floor]).not.toContain(colourAt(4, corner.y));
  expect(renderSvg(scene, { cellSize: 40 })).toContain('d="M34 34l320 160"');
});

test("a link in a smoothed line is not drawn as a walk", () => {
  const colourAt = coloursOf(throughLink);
  expect([1, 5, 6, 7, 11].map((x) => colourAt(x, 1) === COLOUR.route)).toEqual([true, false, false, false, true]);
  expect(text(throughLink).split("\n")[1]).toBe("S * ◆ · · · · · · · ◆ * G");
});

test("the terminal rings each bend, and a leap hides no wall", () => {
  expect(text(sceneOf(Grid.fromText("...\n##.\n##."), at(0, 0), at(2, 2)))).toBe("S * o\n████*\n████G\n");
  expect(text(sceneOf(Grid.fromText(".#."), at(0, 0), at(2, 0), { piece: { moves: [{ dx: 2, dy: 0 }] } }))).toBe(
    "S ██G\n",
  );
});

test("no smoothed line draws the route as before", () => {
  expect(renderSvg({ ...throughLink, smoothed: null })).toBe(renderSvg({ grid: linked, route: throughLink.route }));
});

test("the margin has a colour of its own, beside walls, floor and heat", () => {
  const grid = Grid.from(9, 5, (x) => (x === 4 ? Infinity : 1));
  const inflated = inflate(grid, 0.5);
  const colourAt = coloursOf({ grid, inflated, field: reach(inflated, at(2, 2)) });
  const expected = [HEAT[0].colour, COLOUR.margin, COLOUR.wall, COLOUR.margin, COLOUR.floor];
  expect([2, 3, 4, 5, 6].map((x) => colourAt(x, 2))).toEqual(expected);
});

test("a map that is scaled down shows the margin where it is at least half of a block", () => {
  const grid = new Grid(40, 40);
  const scene = { grid, inflated: inflate(grid, 5) };
  const colourAt = coloursOf(scene, 0.25);
  expect([1, 5].map((x) => colourAt(x, 20))).toEqual([COLOUR.margin, COLOUR.floor]);
  expect(text(scene, 10).split("\n")[2]).toBe(":        :");
});

test.each([
  ["a line that is no array", { smoothed: throughLink.route }, /^BAD_OPTION.*a result of smooth/],
  ["an empty line", { smoothed: [] }, /^BAD_OPTION.*a result of smooth/],
  ["a line without its route", { route: null }, /^BAD_OPTION.*Give its route too/],
  ["a line that skips a link", { smoothed: [at(0, 1), at(12, 1)] }, /^BAD_OPTION.*skips a link/],
  ["a line that leaves the grid", { smoothed: [at(13, 0)] }, /^OUTSIDE_GRID/],
  ["a line through what is no point", { smoothed: [at("<b>", 0)] }, /^BAD_POINT/],
  ["a radius in place of a grid", { inflated: 2 }, /^BAD_OPTION.*a result of inflate/],
  ["an inflated grid of another size", { inflated: new Grid(3, 13) }, /^BAD_OPTION.*of one size/],
  ["inflated hexagons", { inflated: new Grid(13, 3, { layout: "odd-r" }) }, /^BAD_OPTION.*square grids/],
])("a scene refuses %s", (_, parts, message) => {
  expect(failure(() => renderSvg({ ...throughLink, ...parts }))).toMatch(message);
});
