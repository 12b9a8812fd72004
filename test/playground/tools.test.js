import { expect, test } from "vitest";
import { groundFrom, kindAt, OPEN } from "../../playground/map/ground.ts";
import { DEFAULTS } from "../../playground/map/state.ts";
import { history } from "../../playground/map/store.ts";
import { brush, startStroke } from "../../playground/map/tools.ts";
import { anyDice, holds } from "../support/generate.js";

function openEmpty(side) {
  history.restart({ ...DEFAULTS, ground: groundFrom(side, side, () => OPEN), starts: [], goals: [] });
}

function stroke(tool, size, from, to) {
  brush.value = { ...brush.value, tool, size };
  startStroke(from, {})(to);
}

test("a wide brush paints the square around each cell that a narrow one paints", () => {
  const cells = Array.from({ length: 144 }, (_, i) => ({ x: i % 12, y: Math.floor(i / 12) }));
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
