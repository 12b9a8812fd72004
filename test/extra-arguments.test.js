import { expect, test } from "vitest";
import { Diagram, labelPosition } from "../src/connectors/index.ts";
import { parseMap } from "../src/formats/index.ts";
import { definePiece, findRoute, Grid, reach } from "../src/index.ts";
import { loadMap } from "../src/node/index.ts";
import { failure } from "./support/product.js";

const at = (x, y) => ({ x, y });
const box = (id, x) => ({ id, x, y: 0, width: 10, height: 10 });
const [from, to] = [at(0, 0), at(2, 0)];
const map = parseMap("...");
const { grid } = map;
const field = reach(grid, from);
const diagram = new Diagram([box("a", 0), box("b", 50)]);
const links = [{ from: { box: "a" }, to: { box: "b" } }];
const [line] = diagram.route(links);

test("the constructor refuses a matrix, alone or after the size, and names fromRows", () => {
  for (const args of [[[[0, 1]]], [2, 1, [[0, 1]]]]) {
    expect(failure(() => new Grid(...args))).toMatch(/^BAD_MAP.*not \[\[0, 1\]\].*Grid\.fromRows/);
  }
});

test.each([
  ["findRoute", () => findRoute(grid, from, to, {}, () => {})],
  ["findRoute", () => findRoute(grid, from, to, undefined, undefined, () => {})],
  ["reach", () => reach(grid, from, {}, { maxCost: 1 })],
  ["definePiece", () => definePiece("K", { corners: "block" })],
  ["definePiece", () => definePiece("N", "B", "R")],
  ["Grid.fromText", () => Grid.fromText(".", {}, { ".": 2 })],
  ["Grid.fromRows", () => Grid.fromRows([[0]], {}, { 0: 2 })],
  ["setLink", () => grid.setLink(from, to, 1, { bothWays: true })],
  ["valueAt", () => field.valueAt(0, 0, "turns")],
  ["routeTo", () => field.routeTo(to, { arrive: "north" })],
  ["parseMap", () => parseMap(".", {}, { walls: "." })],
  ["labelPosition", () => labelPosition(line, 0.5, 8)],
])("%s refuses an argument too many, shows the right call and changes nothing", (name, call) => {
  expect(failure(call)).toMatch(new RegExp(`^BAD_OPTION: Unknown argument .* Use ${name}\\(`));
  expect(grid.linksAt(0, 0)).toEqual([]);
});

test("Grid.from refuses a legend", () => {
  expect(failure(() => Grid.from(1, 1, () => 1, { walls: [1] }))).toMatch(/^BAD_OPTION.*"walls".*"layout"/);
});

test("loadMap refuses a callback", async () => {
  await expect(loadMap("examples/maps/maze.txt", {}, () => {})).rejects.toThrow(/a function. Use await loadMap\(/);
});

test("an undefined argument loses nothing, and passes", () => {
  expect(findRoute(new Grid(3, 1, undefined), from, to, {}, undefined).cost).toBe(2);
});

test.each([
  ["an array's map", (item, call) => [item].map(call)],
  ["Array.from", (item, call) => Array.from([item], call)],
  ["a Set's forEach", (item, call) => new Set([item]).forEach(call)],
  ["a Map's forEach", (item, call) => new Map([["key", item]]).forEach(call)],
  ["a walk over an object's values", (item, call) => call(item, "key", { key: item })],
])("a call of one item takes what %s adds", (_, iterate) => {
  const through = (item, call) => {
    let result;
    iterate(item, (...args) => {
      result = call(...args);
    });
    return result;
  };
  expect([through(to, map.toWorld), through(to, map.toCell), through(to, field.routeTo).cost]).toEqual([to, to, 2]);
  expect(through("knight", definePiece).moves).toHaveLength(8);
  const edited = new Diagram([box("a", 0), box("b", 100)]);
  through(box("between", 50), edited.setBox.bind(edited));
  expect(edited.route(links)[0].turns).toBeGreaterThan(0);
  through("between", edited.deleteBox.bind(edited));
  expect(edited.route(links)[0].distance).toBe(90);
});

test("labelPosition never takes the index that map adds for `at`", () => {
  expect(failure(() => [line, line].map(labelPosition))).toMatch(/^BAD_OPTION.*labelPosition\(line, at\)/);
});
