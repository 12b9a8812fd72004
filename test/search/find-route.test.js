import { expect, test } from "vitest";
import { parseMap } from "../../src/formats/index.ts";
import { findRoute, Grid, reach } from "../../src/index.ts";
import { failure } from "../support/product.js";

const grid = Grid.fromText("..#.\n#...");
const turns = { minimize: "turns" };
const at = (x, y) => ({ x, y });

test("from a cell to itself there are no moves and one waypoint", () => {
  const route = findRoute(grid, { x: 1, y: 0, name: "unit" }, at(1, 0), turns);
  expect(route).toMatchObject({ cost: 0, distance: 0, turns: 0, moves: 0, reached: true });
  expect([route.waypoints, route.cells(), route.stops()]).toEqual([[at(1, 0)], [at(1, 0)], [at(1, 0)]]);
});

test("goals on walls are skipped, and no goal gives null", () => {
  expect(findRoute(grid, at(0, 0), [at(2, 0), at(1, 1)], turns).waypoints.at(-1)).toEqual(at(1, 1));
  expect(findRoute(grid, at(0, 0), at(2, 0), turns)).toBeNull();
  expect(findRoute(grid, at(0, 0), [], turns)).toBeNull();
});

test.each([
  [[], at(0, 0), /^BAD_POINT.*no start/],
  [[0, 0], at(0, 0), /^BAD_POINT.*\{ x: 3, y: 0 \}, not \[0, 0\]/],
  [at(0, 0), undefined, /^BAD_POINT: The goal/],
  [at("0", 0), at(0, 0), /^BAD_POINT.*"0"/],
  [at(0, 0), at(1.5, 0), /^BAD_POINT.*1\.5/],
  [at(0, 0), at(1, 3), /^OUTSIDE_GRID.*swapped\? \(3, 1\)/],
  [at(-1, 0), at(0, 0), /^OUTSIDE_GRID.*from 0 to 3 and y from 0 to 1\.$/],
  [at(2, 0), at(0, 0), /^START_ON_WALL.*\(2, 0\)/],
])("refuses the ends %j and %j", (from, to, message) => {
  expect(failure(() => findRoute(grid, from, to, turns))).toMatch(message);
});

test.each([
  [{ minimise: "turns" }, /^BAD_OPTION.*Did you mean "minimize"/],
  [{ minimize: "turn" }, /^BAD_OPTION.*Did you mean "turns"/],
  [{ minimize: ["cost", "cost"] }, /^BAD_OPTION.*two different/],
  [{ minimize: [] }, /^BAD_OPTION.*one measure/],
  [{ turnCost: -1 }, /^BAD_OPTION.*-1.*from 0/],
  [{ turnCost: Number.NaN }, /^BAD_OPTION.*NaN/],
  [{ turnCost: "3" }, /^BAD_OPTION.*"3"/],
  [{ turnCost: Number.MAX_VALUE }, /^TOO_LARGE.*Infinity to forbid/],
  [{ turnCost: (degrees) => ({ 90: 1 })[degrees] }, /^BAD_OPTION.*undefined for 180 degrees/],
  [{ heading: "up" }, /^BAD_OPTION.*"north"/],
  [{ arrive: "North" }, /^BAD_OPTION.*Did you mean "north"/],
  [{ maxCost: Number.NaN }, /^BAD_OPTION.*maxCost/],
  [{ maxTurns: 1.5 }, /^BAD_OPTION.*whole/],
  [{ maxMoves: -1 }, /^BAD_OPTION.*from 0/],
  [{ size: 0 }, /^BAD_OPTION.*from 1/],
  [{ size: 1e12 }, /^START_ON_WALL.*over the edge/],
  [{ avoid: [at(0, 0.5)] }, /^BAD_POINT: The point to avoid.*whole numbers/],
  [{ avoid: [[1, 1]] }, /^BAD_POINT/],
  [{ openEnds: "both" }, /^BAD_OPTION.*true for both/],
  [{ nearest: 1 }, /^BAD_OPTION.*true or false/],
  [{ piece: "NR3" }, /^BAD_PIECE.*definePiece/],
  ["turns", /^BAD_OPTION.*object/],
  [{ ...turns, piece: "dragon" }, /^BAD_PIECE.*"4-way"/],
])("refuses the options %j", (options, message) => {
  expect(failure(() => findRoute(grid, at(0, 0), at(3, 1), options))).toMatch(message);
});

test.each([
  ["rows", [[0]], /^BAD_MAP.*Make one with Grid\.fromRows/],
  ["nothing", null, /^BAD_MAP.*not null. Make one/],
  ["another library's grid", { width: 1, height: 1, nodes: [] }, /^BAD_MAP.*Make one/],
  ["a clone", structuredClone(grid), /^BAD_MAP.*give the grid itself to a Pool from "turnwise\/workers"/],
  ["a loaded map", parseMap("S.G"), /^BAD_MAP.*Pass its \.grid/],
])("refuses %s in place of a grid, and says what to do", (_, given, message) => {
  expect(failure(() => findRoute(given, at(0, 0), at(0, 0), turns))).toMatch(message);
  expect(failure(() => reach(given, at(0, 0)))).toMatch(message);
});

test.each([
  ["a route", findRoute(grid, at(0, 0), at(1, 1)), true],
  ["a nearest route", findRoute(grid, at(0, 0), at(3, 1), { nearest: true, maxCost: 2 }), false],
  ["a field's route", reach(grid, at(0, 0)).routeTo(at(1, 1)), true],
])("%s can be cloned, and its methods work apart from it", (_, route, reached) => {
  const waypoints = [at(0, 0), at(1, 0), at(1, 1)];
  const data = { cost: 2, distance: 2, turns: 1, moves: 2, reached, waypoints };
  expect([structuredClone(route), JSON.parse(JSON.stringify(route))]).toEqual([data, data]);
  const { cells, stops } = route;
  expect([cells(), stops(), Object.freeze(route).cells()]).toEqual([waypoints, waypoints, waypoints]);
});

test.each([{ arrive: "north" }, { nearest: true }, { openEnds: true }, { openEnds: "goal" }])(
  "reach refuses %j",
  (options) => {
    expect(failure(() => reach(grid, at(0, 0), options))).toMatch(/^BAD_OPTION/);
  },
);

test("a turnCost that throws, or that searches itself, leaves later searches right", () => {
  const fault = new Error("mine");
  const thrower = () => {
    throw fault;
  };
  expect(() => findRoute(grid, at(0, 0), at(3, 1), { turnCost: thrower, avoid: [at(1, 1)] })).toThrow(fault);
  const turnCost = () => findRoute(grid, at(0, 0), at(3, 0)).cost;
  expect(findRoute(grid, at(0, 0), at(3, 1), { turnCost }).cost).toBe(4 + 2 * 5);
});

test("turnCost is asked once for each angle, with multiples of 45 exact", () => {
  const anglesOf = (piece) => {
    const angles = [];
    findRoute(grid, at(0, 0), at(3, 1), { piece, turnCost: (degrees) => angles.push(degrees) });
    return angles.sort((a, b) => a - b);
  };
  expect(anglesOf("king")).toEqual([45, 90, 135, 180]);
  expect(anglesOf("knight").filter(Number.isInteger)).toEqual([90, 180]);
  expect(
    anglesOf({
      moves: [
        { dx: 1, dy: 2 },
        { dx: 1, dy: 3 },
      ],
    }).filter(Number.isInteger),
  ).toEqual([45, 90, 135, 180]);
});

test("costs within one part in 10^9 tie, and costs further apart don't", () => {
  const turnsWith = (cost) => {
    const land = Grid.from(3, 3, (x, y) => (Math.abs(x - y) === 2 ? cost : 1));
    return findRoute(land, at(0, 0), at(2, 2), { minimize: ["cost", "turns"] }).turns;
  };
  expect([turnsWith(1 + 1e-9), turnsWith(1 + 1e-7)]).toEqual([1, 2]);
});

test("a short query on a huge map is answered, though the fastest search's tables would be too large", () => {
  const huge = new Grid(15_000, 15_000);
  huge.setCost(1, 1, Infinity);
  expect(findRoute(huge, at(0, 0), at(4, 2), { piece: "knight" }).moves).toBe(2);
  expect(findRoute(huge, at(1, 0), at(1, 2), { turnCost: 0.5, piece: "bishop" }).cost).toBe(2 * Math.SQRT2 + 0.5);
});

test("a search past its scratch space is refused, and the grid still serves others", () => {
  const huge = new Grid(16_000, 16_000);
  expect(failure(() => findRoute(huge, at(0, 0), at(5, 5), { size: 8000 }))).toMatch(/^TOO_LARGE.*2 GiB/);
  expect(findRoute(huge, at(0, 0), at(5, 5), turns).turns).toBe(1);
});

test.each([
  [new Set([at(1, 0)]), "[object Set]"],
  [new Map(), "[object Map]"],
  [Promise.resolve(at(1, 0)), "[object Promise]"],
  [Uint8Array.of(1, 0), "[object Uint8Array]"],
  [{}, "{}"],
])("a message tells %o from a plain object", (goals, quoted) => {
  expect(failure(() => findRoute(grid, at(0, 0), goals))).toContain(`not ${quoted}.`);
});

test.each([
  [() => findRoute(grid, 0, 0, 2, 1), /^BAD_POINT.*\{ x: 3, y: 0 \}.*findRoute\(grid, from, to, options\)/],
  [() => findRoute(0, 0, 2, 1, grid), /^BAD_POINT.*findRoute\(grid, from, to, options\)/],
  [() => findRoute(grid, at(0, 0), at(1, 0), () => {}), /^BAD_OPTION.*a function.*which returns the route/],
  [() => reach(grid, 0, 0), /^BAD_POINT.*reach\(grid, from, options\)/],
  [() => grid.costAt(at(1, 0)), /^BAD_POINT.*Pass x and y apart/],
  [() => grid.setCost(at(1, 0), 5), /^BAD_POINT.*Pass x and y apart/],
  [() => grid.exitsAt(at(1, 0)), /^BAD_POINT.*Pass x and y apart/],
  [() => grid.setExits(at(1, 0), ["east"]), /^BAD_POINT.*Pass x and y apart/],
  [() => reach(grid, at(0, 0)).valueAt(at(1, 0)), /^BAD_POINT.*Pass x and y apart/],
])("shows the right form of the wrong call %#", (call, message) => {
  expect(failure(call)).toMatch(message);
});

test.each(["allowDiagonal", "diagonalMovement", "dontCrossCorners", "corners"])("%s points to piece", (name) => {
  const message = new RegExp(`^BAD_OPTION: Unknown "${name}".*set \`piece\` to "8-way"`);
  expect(failure(() => findRoute(grid, at(0, 0), at(1, 0), { [name]: true }))).toMatch(message);
  expect(failure(() => reach(grid, at(0, 0), { [name]: true }))).toMatch(message);
});
