import { afterEach, expect, test, vi } from "vitest";
import { findRoute, flowTo, Grid, inflate, prepare, reach } from "../../src/index.ts";
import { terrainOf } from "../../src/model/grid.ts";
import { withStates } from "../../src/search/algorithms/heading-search/states.ts";
import { erode } from "../../src/search/view/erosion.ts";
import { failure } from "../support/product.js";

afterEach(() => vi.unstubAllGlobals());

const corner = { x: 0, y: 0 };
const LISTS = ["Uint8Array", "Uint16Array", "Int32Array", "Float64Array"];

/** Calls `note` with the bytes of each new typed array. */
function watchAllocations(note) {
  for (const name of LISTS) {
    const construct = (List, args) => {
      if (typeof args[0] === "number") note(args[0] * List.BYTES_PER_ELEMENT);
      return new List(...args);
    };
    vi.stubGlobal(name, new Proxy(globalThis[name], { construct }));
  }
}

test.each([
  ["one price", 1],
  ["prices by angle", (degrees) => (degrees === 180 ? Infinity : degrees / 45)],
])("an 8-way flow with %s on 5000 × 5000 is refused before it allocates", (_, turnCost) => {
  const grid = new Grid(5000, 5000);
  let bytes = 0;
  watchAllocations((more) => (bytes += more));
  const options = { piece: "8-way", turnCost };
  expect(failure(() => flowTo(grid, corner, options))).toMatch(/^TOO_LARGE: .*limit of 2 GiB/);
  expect(bytes).toBeLessThan(2 ** 27);
  expect(flowTo(grid, corner, { ...options, maxCost: 30 }).valueAt(30, 0)).toBe(30);
});

const far = { x: 99, y: 70 };

test.each([
  ["a grid", () => new Grid(100, 100).width],
  [
    "an edit",
    (grid) => [grid.setCost(3, 3, 2), grid.setFence(5, 5, "east", true), grid.setLink(far, corner, 1)].length,
  ],
  [
    "a route",
    (grid) => findRoute(grid, corner, far, { piece: "8-way", size: 2, avoid: [{ x: 9, y: 9 }], nearest: true }).cost,
  ],
  ["a trade-off", (grid) => findRoute(grid, corner, far, { piece: "8-way", minimize: "turns", maxCost: 140 }).turns],
  ["a field", (grid) => reach(grid, corner, { minimize: "moves" }).valueAt(99, 70)],
  ["a flow", (grid) => flowTo(grid, far, { turnCost: 2 }).valueAt(0, 0, "north")],
  ["a planner", (grid) => prepare(grid).findRoute(corner, far).cost],
  ["inflate", (grid) => inflate(grid, 1).costAt(50, 50)],
])("whichever allocation fails in %s, the answer is TOO_LARGE or right, and the next call is right", (_, call) => {
  const makeGrid = () => Grid.from(100, 100, (x, y) => (x === 40 && y > 5 && y < 90 ? Infinity : 1));
  const expected = call(makeGrid());
  let allowed = 0;
  for (let failed = true; failed; allowed++) {
    const grid = makeGrid();
    let left = allowed;
    failed = false;
    watchAllocations((bytes) => {
      if (bytes < 10_000 || left-- > 0) return;
      failed = true;
      throw new RangeError("Array buffer allocation failed");
    });
    const outcome = failure(() => expect(call(grid)).toBeCloseTo(expected, 9));
    vi.unstubAllGlobals();
    expect(outcome).toMatch(/^no failure|^TOO_LARGE: There is not enough free memory/);
    expect(call(grid)).toBeCloseTo(expected, 9);
  }
  expect(allowed).toBeGreaterThan(1);
});

test("the scratch space of a large search is released", () => {
  const flow = flowTo(new Grid(700, 700), corner, { piece: "8-way", turnCost: (degrees) => degrees / 45 });
  expect(flow.valueAt(699, 0)).toBe(699);
  expect(withStates(({ bytes }) => bytes)).toBe(0);
});

test("dozens of sizes in turn keep their tables", () => {
  const terrain = terrainOf(new Grid(50, 50));
  const sizes = Array.from({ length: 40 }, (_, i) => 2 + i);
  const first = sizes.map((size) => erode(terrain, size));
  expect(sizes.filter((size, i) => erode(terrain, size) !== first[i])).toEqual([]);
});
