import { parseXml } from "@rgrove/parse-xml";
import { expect, test } from "vitest";
import { planFleet } from "../../src/fleet/index.ts";
import { Grid } from "../../src/index.ts";
import { cellGeometry, renderAnimationSvg, renderSvg } from "../../src/render/index.ts";
import { failure } from "../support/product.js";

const at = (x, y, heading) => ({ x, y, heading });
const SIZE = 60;
const childrenOf = (node, name) => node.children.filter((child) => child.name === name);

/** The value of a SMIL animation after so many seconds, by the rules of SVG. */
function valueAt({ attributes: { values, keyTimes, dur, calcMode } }, seconds) {
  const [list, times] = [values.split(";"), keyTimes.split(";").map(Number)];
  expect([times.length, times[0], times.at(-1)]).toEqual([list.length, 0, 1]);
  expect(times).toEqual([...times].sort((a, b) => a - b));
  const share = seconds / Number.parseFloat(dur);
  const i = times.findLastIndex((time) => time <= share);
  if (calcMode === "discrete") return list[i];
  const [from, to] = [list[i], list[i + 1]].map((value) => value.split(" ").map(Number));
  return from
    .map((part, axis) => part + ((to[axis] - part) * (share - times[i])) / (times[i + 1] - times[i]))
    .join(" ");
}

/** Gives the units and the goals that show after so many ticks. Places are in cells' widths from the first centre. */
function play(scene) {
  const { root } = parseXml(renderAnimationSvg(scene, { cellSize: SIZE, ticksPerSecond: 1 }));
  const moving = childrenOf(root, "g")[0].children.find((node) => node.attributes?.class === "turnwise-moving");
  const [marks] = childrenOf(moving, "g");
  return (tick) => {
    const numbersOf = (node) => {
      const [change] = childrenOf(node, "animateTransform");
      return (change ? valueAt(change, tick) : node.attributes.transform).match(/-?[\d.]+(e-\d+)?/g).map(Number);
    };
    const placeOf = (node) => numbersOf(node).map((pixels) => pixels / SIZE);
    const shown = (name) =>
      childrenOf(marks, name).filter((node) =>
        childrenOf(node, "animate").every((change) => valueAt(change, tick) === "visible"),
      );
    return {
      units: shown("g").map((node) => [...placeOf(node), numbersOf(childrenOf(node, "path")[0])[0] / 360]),
      goals: shown("circle").map(placeOf),
    };
  };
}

const near = (...rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 1)));

test.each([
  ["square", "4-way", 0],
  ["square", "8-way", 1],
  ["odd-r", "6-way", 1],
  ["even-r", "6-way", 0],
  ["odd-q", "6-way", 0],
  ["even-q", "6-way", 1],
])("on %s, %s units with turnTicks %i are where their plan says, at and between ticks", (layout, piece, turnTicks) => {
  const grid = Grid.from(7, 5, (x, y) => (x === 3 && y !== 2 ? Infinity : 1), { layout });
  const trips = [0, 2, 4].flatMap((y) => [0, 6].map((x) => ({ from: at(x, y), to: at(6 - x, 4 - y) })));
  const { routes, makespan } = planFleet(grid, trips, { piece, turnTicks });
  const { centreOf, angleOf } = cellGeometry(layout);
  const origin = centreOf(at(0, 0));
  const frameAt = play({ grid, routes });
  for (let tick = 0; tick <= makespan; tick += 0.5) {
    for (const [i, [x, y, turns]] of frameAt(tick).units.entries()) {
      const { stops, arrival } = routes[i];
      const [before, after] = [Math.floor(tick), Math.ceil(tick)].map((whole) => stops[Math.min(whole, arrival)]);
      const [from, to] = [before, after].map(centreOf);
      expect([[x, y]]).toEqual(near([(from.x + to.x) / 2 - origin.x, (from.y + to.y) / 2 - origin.y]));
      if (before === after) expect(Math.cos(2 * Math.PI * turns - angleOf(after.heading))).toBeGreaterThan(0.99);
    }
    expect(frameAt(tick).units).toHaveLength(6);
  }
});

test("a unit turns the shorter way, and jumps along a link, even to a neighbour", () => {
  const grid = new Grid(9, 2);
  grid.setLink(at(0, 0), at(1, 1), 1);
  const stops = [at(0, 0, "west"), at(0, 0, "north"), at(1, 1, "north"), at(8, 1, "north")];
  const frameAt = play({ grid, routes: [{ stops }] });
  expect([0.5, 1.4, 1.6, 2.4, 2.6].map((tick) => frameAt(tick).units[0])).toEqual(
    near([0, 0, 0.875], [0, 0, 1], [1, 1, 1], [1, 1, 1], [8, 1, 1]),
  );
});

test("a booking shows from its start until it is gone, and faces the way that it goes", () => {
  const guard = { startTick: 1002, stay: false, stops: [at(2, 0), at(2, 1), at(1, 1)] };
  const frameAt = play({ grid: new Grid(3, 2), routes: [{ startTick: 1000, stops: [at(0, 0)] }, guard] });
  expect([1.9, 2.01, 4, 4.6].map((tick) => frameAt(tick).units.slice(1))).toEqual([
    [],
    near([2, 0, 0.5]),
    near([1, 1, 0.75]),
    [],
  ]);
  expect([1, 3, 5].map((tick) => frameAt(tick).goals.length)).toEqual([1, 2, 1]);
});

test("a goal's ring moves when the unit gets the next, and a unit may have none", () => {
  const routes = [0, 1].map((y) => ({ stops: [0, 1, 2, 3, 2].map((x) => at(x, y)) }));
  const frameAt = play({ grid: new Grid(4, 2), routes, goals: [[at(3, 0), { x: 0, y: 1, tick: 3 }], []] });
  expect([0, 2.9, 3.1].map((tick) => frameAt(tick).goals)).toEqual([[[3, 0]], [[3, 0]], [[0, 1]]]);
});

test("the map is that of renderSvg, the title stays text, and only the still picture shows without SMIL", () => {
  const grid = Grid.fromText("..#\n...");
  const options = { title: "<script>&" };
  const svg = renderAnimationSvg({ grid, routes: [{ stops: [at(0, 0), at(1, 0)] }] }, options);
  expect(svg.split("\n")).toEqual(expect.arrayContaining(renderSvg({ grid }, options).split("\n")));
  const groups = childrenOf(childrenOf(parseXml(svg).root, "g")[0], "g").slice(-2);
  expect(groups.map(({ attributes }) => attributes.display)).toEqual([undefined, "none"]);
  expect(childrenOf(groups[0], "path")).toHaveLength(3);
  expect(play({ grid, routes: [] })(0)).toEqual({ units: [], goals: [] });
});

test("a long run and a long wait take no more room than short ones", () => {
  const grid = new Grid(2000, 1);
  const sizeOf = (length) => {
    const stops = Array.from({ length: 2 * length }, (_, tick) => at(Math.max(0, tick - length), 0));
    return renderAnimationSvg({ grid, routes: [{ stops }] }).length;
  };
  expect(sizeOf(2000)).toBeLessThan(sizeOf(2) + 100);
});

const one = { stops: [at(0, 0)] };
test.each([
  [{ routes: null }, {}, /^BAD_OPTION: The routes can't be null/],
  [{ route: one }, {}, /Did you mean "routes"/],
  [{ routes: [one, null] }, {}, /^BAD_OPTION: routes\[1\]: A route can't be null/],
  [{ routes: [{ stops: [] }] }, {}, /^BAD_OPTION: routes\[0\]: A route/],
  [{ routes: [{ stops: [at(2, 0)] }] }, {}, /^OUTSIDE_GRID: routes\[0\]/],
  [{ routes: [{ stops: [at(0, 0, "up")] }] }, {}, /heading can't be "up"/],
  [{ routes: [{ ...one, startTick: -1 }] }, {}, /start tick can't be -1/],
  [{ routes: [{ ...one, stay: 0 }] }, {}, /true or false/],
  [{ routes: [one], goals: [] }, {}, /for each of the 1 routes/],
  [{ routes: [one], goals: [at(0, 0)] }, {}, /Its goals can't be/],
  [{ routes: [one], goals: [[2, 1].map((tick) => ({ x: 0, y: 0, tick }))] }, {}, /tick can't be 1. .* from 2/],
  [{ routes: [one] }, { ticksPerSecond: 0 }, /`ticksPerSecond` can't be 0/],
  [{ routes: [one] }, { speed: 2 }, /Unknown "speed"/],
  [{ routes: Array(10_001).fill(one) }, {}, /^TOO_LARGE: .* 10001 units/],
  [{ routes: Array(2049).fill({ stops: Array(2048) }) }, {}, /^TOO_LARGE: .* 2\^22/],
])("bad input %# is refused", (scene, options, message) => {
  expect(failure(() => renderAnimationSvg({ grid: new Grid(2, 1), ...scene }, options))).toMatch(message);
});
