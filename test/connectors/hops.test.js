import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { Diagram, svgPath, svgPaths } from "../../src/connectors/index.ts";
import { indexes, sortByKey } from "../../src/connectors/sorting.ts";
import { layered } from "../support/diagram-kinds.js";
import { anyDice, dice, holds } from "../support/generate.js";
import { hopsOf, withoutHops } from "../support/hop-oracle.js";
import { failure } from "../support/product.js";

const line = (...numbers) => ({ points: numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] })) });
const upright = (x) => line(x, -50, x, 50);
const LEVEL = line(0, 0, 100, 0);
const isPlain = (lines, options) =>
  svgPaths(lines, { ...options, jump: 5 }).every((path, i) => path === svgPath(lines[i], options));

test("the horizontal line hops over, upward whichever way it runs, and null stays null", () => {
  expect(svgPaths([upright(50), null, LEVEL])).toEqual(["M50 -50 L50 50", null, "M0 0 L46 0 A4 4 0 0 1 54 0 L100 0"]);
  expect(svgPaths([line(100, 0, 0, 0), upright(50)], { jump: 5 })[0]).toBe("M100 0 L55 0 A5 5 0 0 0 45 0 L0 0");
  expect(svgPaths([LEVEL, upright(50)], { jump: 0 })[0]).toBe("M0 0 L100 0");
  expect(svgPaths([])).toEqual([]);
});

test("hops that would overlap merge, and those that only touch don't", () => {
  expect(svgPaths([LEVEL, ...[40, 46, 52, 62].map(upright)], { jump: 5 })[0]).toBe(
    "M0 0 L35 0 A5 5 0 0 1 40 -5 L52 -5 A5 5 0 0 1 57 0 L57 0 A5 5 0 0 1 67 0 L100 0",
  );
});

test("there is no hop at a fork, on a shared stretch, or too near a corner", () => {
  expect(isPlain([LEVEL, line(0, 0, 50, 0, 50, 50), line(70, -50, 70, 0.1 + 0.2 - 0.3)])).toBe(true);
  expect(isPlain([LEVEL, line(20, 0, 80, 0), upright(50)])).toBe(true);
  expect(isPlain([line(0, 0, 100, 0, 100, 90), upright(92)], { radius: 4 })).toBe(true);
  expect(isPlain([line(0, 0, 100, 0, 100, 90), upright(91)], { radius: 4 })).toBe(false);
  expect(isPlain([LEVEL, line(50, 50, 50, -3, 90, -3)])).toBe(true);
});

test("a slanted segment is drawn, and neither hops nor is hopped", () => {
  expect(isPlain([LEVEL, line(0, -50, 100, 50), line(20, 5, 20, 5)], { radius: 2 })).toBe(true);
});

function checkHops(lines, style) {
  svgPaths(lines, style).forEach((path, i) => {
    assert.equal(withoutHops(path, hopsOf(lines, i, style)), svgPath(lines[i], { radius: style.radius }));
  });
}

test("tangled lines hop exactly where a test of every pair says", () => {
  holds(150, anyDice, (roll) => {
    const extent = roll.pick([8, 30, 2000]);
    const at = () => roll.between(-extent, extent) / 2;
    const lines = roll.some(1, roll.pick([6, 90]), () => {
      const points = [{ x: at(), y: at() }];
      for (let left = roll.between(1, 5), axis = roll.between(0, 1); left > 0; left--, axis ^= 1) {
        const name = "xy"[axis];
        points.push({ ...points.at(-1), [name]: points.at(-1)[name] + (at() || 1) });
      }
      return { points };
    });
    checkHops(lines, { radius: roll.pick([0, 1, 4]), jump: roll.pick([0.5, 1, 4]) });
  });
});

test("so do routed lines, with trunks", () => {
  const { boxes, links } = layered(dice(3), 100);
  checkHops(new Diagram(boxes).route(links, { trunk: ({ from }) => (from.box % 2 ? from.box : null) }), {
    radius: 4,
    jump: 4,
  });
});

test("a hundred million crossings close together are a hop for each line", () => {
  const places = Array.from({ length: 10_000 }, (_, i) => i);
  const paths = svgPaths(places.flatMap((at) => [line(-9, at, 10_009, at), line(at, -9, at, 10_009)]));
  expect(paths[2]).toBe("M-9 1 L-4 1 A4 4 0 0 1 0 -3 L9999 -3 A4 4 0 0 1 10003 1 L10009 1");
});

test("the bucket sort is stable, however its keys are spread", () => {
  holds(60, anyDice, (roll) => {
    const key = roll.pick([
      () => roll.between(0, 9),
      () => 2 ** roll.between(-1074, 1023) * roll.pick([-1, 1]),
      () => roll.between(0, 3) * 5e-324,
    ]);
    const keys = roll.some(0, 600, key);
    const expected = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
    assert.deepEqual([...sortByKey(indexes(keys.length), keys)], expected);
  });
});

test.each([
  [LEVEL, {}, /^BAD_POINT: The lines can't be/],
  [[LEVEL, undefined], {}, /^BAD_POINT: Line 1: A line can't be undefined/],
  [[LEVEL], { jump: -1 }, /^BAD_OPTION: `jump` can't be -1/],
  [[LEVEL], { radius: "4" }, /^BAD_OPTION: `radius`/],
  [[LEVEL], { jumps: 4 }, /^BAD_OPTION: Unknown "jumps"/],
  [Array(20_001).fill(null), {}, /^TOO_LARGE: 20001 lines/],
])("it refuses bad input: %#", (lines, options, message) => {
  expect(failure(() => svgPaths(lines, options))).toMatch(message);
});
