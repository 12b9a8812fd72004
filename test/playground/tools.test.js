import { expect, test } from "vitest";
import { groundFrom, hasFence, kindAt, OPEN } from "../../playground/map/ground.ts";
import { KeptGrid } from "../../playground/map/kept-grid.ts";
import { DEFAULTS } from "../../playground/map/state.ts";
import { history, query } from "../../playground/map/store.ts";
import { setBrush } from "../../playground/map/tools/brush.ts";
import { endAt, holdEnd, toggleGoal } from "../../playground/map/tools/ends.ts";
import { startFence } from "../../playground/map/tools/fences.ts";
import { startLink } from "../../playground/map/tools/links.ts";
import { startStroke } from "../../playground/map/tools/strokes.ts";
import { findRoute } from "../../src/index.ts";
import { cellGeometry } from "../../src/render/index.ts";
import { anyDice, holds } from "../support/generate.js";
import { HEXAGONAL, neighbour, sidesOf, vectorBetween } from "../support/geometry.js";

function openEmpty(side, layout) {
  history.restart({ ...DEFAULTS, ground: groundFrom(side, side, () => OPEN, layout), starts: [], goals: [] });
}

function stroke(tool, size, from, to) {
  setBrush({ tool, size });
  startStroke(from, {})(to);
}

const cellsOf = (side) => Array.from({ length: side * side }, (_, i) => ({ x: i % side, y: Math.floor(i / side) }));
const along = (tool, from, to) => stroke(tool, 1, { x: from, y: 0 }, { x: to, y: 0 });

/** The top row, with an arrow after a one-way cell. */
function topRow() {
  const { ground } = history.state;
  const kinds = Array.from(ground.rows[0], (index) => ground.kinds[index]);
  return kinds
    .map(({ cost, exits }) => ({ 1: ".", 5: "~", 0.5: "=", Infinity: "#" })[cost] + (exits ? ">" : ""))
    .join("");
}

function fences() {
  const { ground } = history.state;
  const sides = cellsOf(ground.width).flatMap((cell) => sidesOf(ground.layout).map((side) => ({ cell, side })));
  return sides.filter((side) => hasFence(ground, side)).map(({ cell, side }) => `${cell.x},${cell.y} ${side}`);
}

test("a wide brush paints the square around each cell that a narrow one paints", () => {
  const cells = cellsOf(12);
  holds(100, anyDice, (roll) => {
    const [from, to, size] = [roll.pick(cells), roll.pick(cells), roll.pick([3, 9])];
    const [narrow, wide] = [1, size].map((width) => {
      openEmpty(12);
      stroke("wall", width, from, to);
      return cells.filter((cell) => kindAt(history.state.ground, cell).cost === Infinity);
    });
    const isNear = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < size / 2;
    expect(wide).toEqual(cells.filter((cell) => narrow.some((centre) => isNear(cell, centre))));
  });
});

test("one sweep of the widest eraser takes thousands of avoided cells off a large map", () => {
  openEmpty(2001);
  stroke("avoid", 27, { x: 0, y: 0 }, { x: 2000, y: 2000 });
  expect(history.state.avoid).toHaveLength(4001);
  stroke("erase", 27, { x: 2000, y: 2000 }, { x: 0, y: 0 });
  expect(history.state.avoid).toEqual([]);
});

test("on hexagons a brush is round, and a stroke leaves no gap", () => {
  holds(100, anyDice, (roll) => {
    const [layout, from, to] = [roll.pick(HEXAGONAL), roll.pick(cellsOf(12)), roll.pick(cellsOf(12))];
    const wallsAfter = (size, end) => {
      openEmpty(12, layout);
      stroke("wall", size, from, end);
      return cellsOf(12).filter((cell) => kindAt(history.state.ground, cell).cost === Infinity);
    };
    const gap = (a, b) => Math.hypot(...vectorBetween(layout, a, b));
    expect(wallsAfter(9, from)).toEqual(cellsOf(12).filter((cell) => gap(from, cell) < 4.5));
    const line = wallsAfter(1, to);
    const joined = new Set(line.filter((cell) => gap(cell, from) === 0));
    for (const cell of joined) for (const other of line) if (gap(cell, other) < 1.01) joined.add(other);
    expect([joined.size, line]).toEqual([line.length, expect.arrayContaining([to])]);
  });
});

test("each tool changes only its own layer, and takes only that away", () => {
  openEmpty(6);
  const steps = [
    ["road", 1, 2, ".==..."],
    ["rough", 3, 3, ".==~.."],
    ["oneWay", 2, 4, ".==>~>.>."],
    ["wall", 0, 2, "###>~>.>."],
    ["wall", 0, 5, ".==>~>.>."],
    ["wall", 4, 2, ".=#>#>#>."],
    ["rough", 5, 1, ".~#>#>#>~"],
    ["erase", 3, 2, ".~=>~>#>~"],
    ["road", 4, 4, ".~=>~>=>~"],
    ["rough", 1, 5, "..=>.>=>."],
    ["oneWay", 2, 3, "..=.=>."],
    ["erase", 0, 5, "......"],
  ];
  for (const [tool, from, to, row] of steps) {
    along(tool, from, to);
    expect(topRow(), `${tool} from ${from}`).toBe(row);
  }
});

test("an eraser that passes twice takes a wall off a road, and leaves the road", () => {
  openEmpty(3);
  along("road", 0, 2);
  along("wall", 0, 2);
  setBrush({ tool: "erase" });
  const goTo = startStroke({ x: 0, y: 0 }, {});
  for (const x of [2, 0]) goTo({ x, y: 0 });
  expect(topRow()).toBe("===");
});

test("a fence follows the lines that it is dragged along, from wherever near a corner it starts", () => {
  for (const first of [
    { x: 1.02, y: 1.05 },
    { x: 0.9, y: 1.01 },
    { x: 1.1, y: 1.6 },
  ]) {
    openEmpty(4);
    const goTo = startFence(first, {});
    goTo({ x: 0.9, y: 2.9 });
    goTo({ x: 2.1, y: 3.1 });
    expect(fences()).toEqual(["0,1 east", "1,1 west", "0,2 east", "1,2 south", "1,2 west", "1,3 north"]);
  }
  startFence({ x: 1.05, y: 2.5 }, {})({ x: 1, y: 0 });
  expect(fences()).toEqual(["1,2 south", "1,3 north"]);
  stroke("erase", 1, { x: 1, y: 3 }, { x: 1, y: 3 });
  expect(fences()).toEqual([]);
});

test.each(HEXAGONAL)("a press between two %s hexagons fences the side that they share", (layout) => {
  for (const side of sidesOf(layout)) {
    openEmpty(3, layout);
    const [a, b] = [{ x: 1, y: 1 }, neighbour(layout, 1, 1, side)].map(cellGeometry(layout).centreOf);
    const press = (share) => startFence({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) }, {});
    press(0.4);
    expect([fences().length, fences()]).toEqual([2, expect.arrayContaining([`1,1 ${side}`])]);
    press(0.6);
    expect(fences()).toEqual([]);
  }
});

test("a fence has no holes, however it is dragged across squares or hexagons", () => {
  holds(100, anyDice, (roll) => {
    const layout = roll.pick(["square", ...HEXAGONAL]);
    openEmpty(9, layout);
    const [first, ...rest] = [-2, 4, 11].map((y) => ({ x: roll.between(200, 600) / 100, y }));
    rest.forEach(startFence(first, {}));
    const { grid } = new KeptGrid(history.state.ground);
    expect(findRoute(grid, { x: 0, y: 4 }, { x: 8, y: 4 })).toBe(null);
  });
});

test("a link is made by a drag or by two presses, repriced by another, and taken away by the same", () => {
  openEmpty(4);
  const [a, b] = [cellsOf(4)[0], cellsOf(4)[9]];
  const links = () => history.state.ground.links;
  const drag = () => {
    const link = startLink(a, {});
    for (const cell of [{ x: 3, y: 3 }, b]) link.move(cell);
    link.end();
  };
  setBrush({ offersAll: true, tool: "link", linkCost: 2, bothWays: false });
  for (const cell of [a, b]) startLink(cell, {}).end();
  expect(links()).toEqual([{ from: a, to: b, cost: 2 }]);
  setBrush({ linkCost: 0, bothWays: true });
  drag();
  expect(links()).toEqual([
    { from: a, to: b, cost: 0 },
    { from: b, to: a, cost: 0 },
  ]);
  drag();
  expect(links()).toEqual([]);
});

test("a toll joins those of other directions, and a stroke that starts on it takes only it away", () => {
  openEmpty(3);
  const paint = (exit, to) => {
    setBrush({ offersAll: true, exit, toll: 2 });
    along("toll", 0, to);
    return [0, 1, 2].map((x) => kindAt(history.state.ground, { x, y: 0 }).tolls?.join(" "));
  };
  expect(paint("west", 2)).toEqual(["west,2", "west,2", "west,2"]);
  expect(paint("north", 0)).toEqual(["north,2 west,2", "west,2", "west,2"]);
  expect(paint("west", 1)).toEqual(["north,2", undefined, "west,2"]);
});

test("a goal is added beside a wall that is pressed, and taken away unless it is the last", () => {
  openEmpty(4);
  along("wall", 0, 3);
  history.change({ goals: [{ x: 0, y: 3 }] });
  const press = (x, y) => {
    toggleGoal({ x, y }, 0, 1, {});
    return history.state.goals.map((goal) => `${goal.x},${goal.y}`).join(" ");
  };
  expect([press(2.5, 0.5), press(9, 9), press(0.5, 3.5), press(2.5, 1.5)]).toEqual([
    "0,3 2,1",
    "0,3 2,1",
    "2,1",
    "2,1",
  ]);
});

test("a large piece is held by any of its cells, and stays where all of it fits", () => {
  openEmpty(8);
  history.change({ size: 3, starts: [{ x: 1, y: 1 }] });
  const grip = { x: 3.5, y: 2.5 };
  const drag = holdEnd(endAt(grip, 0), grip, 1, {});
  drag({ x: 4.5, y: 4.5 });
  expect(history.state.starts).toEqual([{ x: 2, y: 3 }]);
  drag({ x: 30, y: 30 });
  expect([history.state.starts, endAt({ x: 4.9, y: 6 }, 0)]).toEqual([[{ x: 5, y: 5 }], undefined]);
});

test("options that hexagons have no use for are out of force there, and come back on squares", () => {
  openEmpty(3);
  const options = {
    piece: "queen",
    size: 2,
    heading: "north",
    sharpestTurn: 135,
    radius: 1,
    smooth: true,
    diagonal: 1,
  };
  history.change(options);
  const setLayout = (layout) => history.change({ ground: { ...history.state.ground, layout } });
  setLayout("odd-r");
  expect(query.value).toMatchObject({
    ...{ piece: "6-way", size: 1, heading: undefined, sharpestTurn: 120 },
    ...{ radius: 0, smooth: false, diagonal: undefined },
  });
  setLayout("square");
  // Its heading and its sharpest turn still set smoothing aside.
  expect(query.value).toMatchObject({ ...options, smooth: false });
});
