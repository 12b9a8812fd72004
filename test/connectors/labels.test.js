import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { Diagram, labelPosition } from "../../src/connectors/index.ts";
import { layout } from "../support/diagram-cases.js";
import { anyDice, dice, holds } from "../support/generate.js";
import { allFit, areaOf, arrowheadsOf, awayOf, freePlaces, isOn, overlap, strokesOf } from "../support/label-oracle.js";
import { failure } from "../support/product.js";

const line = (...numbers) => ({ points: numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] })) });
const box = (x, y, width, height, group) => ({ id: `${[x, y, width, height]}`, x, y, width, height, group });
const size = (width, height) => ({ width, height });
const clearAt = (x, y) => ({ x, y, clear: true });
const besideAt = (x, y, anchorX, anchorY) => ({ ...clearAt(x, y), anchor: { x: anchorX, y: anchorY } });
const place = (boxes, lines, sizes, options) => new Diagram(boxes).placeLabels(lines, sizes, options);
const BARE = { arrowhead: 0 };
const copies = (count, item) => Array.from({ length: count }, () => item);
const countClear = (labels) => labels.filter((label) => label.clear).length;

test("a label with room is at its line's middle, and a missing line or size gives null", () => {
  const bent = line(0, 0, 100, 0, 100, 60);
  const labels = place([], [bent, null, bent, bent], [size(40, 10), size(40, 10), null, undefined]);
  expect(labels).toEqual([clearAt(80, 0), null, null, null]);
  expect(place([], [line(3, 4, 3, 4)], [size(0, 0)])).toEqual([clearAt(3, 4)]);
  expect(place([], [], [])).toEqual([]);
});

test("a label slides just clear of a box, round a corner if need be, and ignores a group", () => {
  const [lines, sizes] = [[line(0, 0, 100, 0, 100, 100)], [size(20, 10)]];
  expect(place([box(60, -20, 60, 30)], lines, sizes)).toEqual([clearAt(100, 15)]);
  expect(place([box(60, -20, 60, 30, true)], lines, sizes)).toEqual([clearAt(100, 0)]);
});

test("a label finds a gap of exactly its size, even where the sums round", () => {
  const boxes = [box(-5, -1, 5.1, 2), box(0.3, -1, 50, 2)];
  const [label] = place(boxes, [line(0, 0, 40, 0)], [size(0.2, 1)], BARE);
  expect(label).toEqual({ x: expect.closeTo(0.2, 12), y: 0, clear: true });
});

test("labels follow edits of the boxes", () => {
  const diagram = new Diagram([box(40, -5, 30, 10)]);
  const placed = () => diagram.placeLabels([line(0, 0, 100, 0)], [size(10, 10)]);
  expect(placed()).toEqual([clearAt(35, 0)]);
  diagram.deleteBox("40,-5,30,10");
  expect(placed()).toEqual([clearAt(50, 0)]);
});

test("an earlier label gives way to one that has no other place", () => {
  const labels = place([], [line(0, 0, 200, 0), line(100, 5, 100, 7)], copies(2, size(40, 10)), BARE);
  expect(labels).toEqual([clearAt(60, 0), clearAt(100, 6)]);
});

test.each([2, 4, 6, 10, 20])("%i labels all fit on a stretch that just holds them, whichever way they run", (count) => {
  const end = 40 * (count - 1);
  const lines = Array.from({ length: count }, (_, i) => (i % 2 ? line(0, 0, end, 0) : line(end, 0, 0, 0)));
  expect(place([], lines, copies(count, size(40, 10)), BARE).filter(({ clear, y }) => clear && y === 0)).toHaveLength(
    count,
  );
});

test("a label with no clear place on its line or beside it stays at its middle", () => {
  expect(place([box(-99, -99, 299, 199)], [line(0, 0, 50, 0)], [size(9, 9)])).toEqual([{ x: 25, y: 0, clear: false }]);
  expect(place([box(0, 0, 99, 9)], [line(0, 0, 50, 0)], [size(9, 9)])).toEqual([besideAt(25, -4.5, 25, 0)]);
});

test("labels that can't all fit pile up in one place, and leave the others clear", () => {
  const walls = [box(-99, -205, 400, 200), box(-99, 5, 400, 200)];
  // Five fit, and one of their places takes the pile.
  expect(countClear(place(walls, copies(30, line(0, 0, 160, 0)), copies(30, size(40, 10)), BARE))).toBe(4);
});

test("a label keeps off arrowheads, and off lines that have no label", () => {
  const [level, sizes] = [line(0, 0, 100, 0), [size(20, 10), null]];
  expect(place([], [level, line(45, -50, 45, 50)], sizes)).toEqual([clearAt(55, 0), null]);
  expect(place([], [level, line(45, -50, 45, -6)], sizes)[0]).toEqual(clearAt(50, 0));
  expect(place([], [level, line(38, -50, 38, -3)], sizes)[0]).toEqual(clearAt(52, 0));
  expect(place([], [level, line(38, -50, 38, -3)], sizes, { arrowhead: 20 })[0]).toEqual(clearAt(56, 0));
});

const boxAt = (id, x, y) => ({ id, x, y, width: 100, height: 60 });

/** Routes and labels links between boxes, and checks that no label hides a box, a label, an arrowhead or another line. */
function hidingNothing(boxes, pairs, labelSize, options) {
  const diagram = new Diagram(boxes);
  const lines = diagram.route(
    pairs.map(([from, to]) => ({ from: { box: from }, to: { box: to } })),
    options,
  );
  const labels = diagram.placeLabels(lines, copies(lines.length, labelSize));
  const areas = labels.map((label) => areaOf(label, labelSize));
  areas.forEach((area, i) => {
    const strokes = lines.flatMap((other, k) => (k === i && !labels[i].anchor ? [] : strokesOf(other)));
    const all = [...boxes, ...areas, ...strokes, ...lines.flatMap((other) => arrowheadsOf(other, 10))];
    expect(all.filter((other) => overlap(area, other, 1e-9))).toEqual([area]);
    expect([labels[i].clear, isOn(lines[i], labels[i].anchor ?? labels[i])]).toEqual([true, true]);
  });
  return { lines, labels };
}

test.each([110, 140, 200, 400])("each label of a trunk is on or beside its own branch, with its boxes at %i", (y) => {
  const boxes = [boxAt("top", 200, 0), ...[0, 1, 2].map((i) => boxAt(i, 200 * i, y))];
  const pairs = [0, 1, 2].map((i) => ["top", i]);
  const { lines, labels } = hidingNothing(boxes, pairs, size(50, 20), { trunk: () => 1 });
  const owners = labels.map((label) => lines.filter((other) => isOn(other, label.anchor ?? label)));
  expect(owners).toEqual(lines.map((own) => [own]));
});

test.each([1, -1])("a label too long for its branch leaves the stem in sight, mirrored by %i", (sign) => {
  const boxes = [box(sign * 120 - 20, -300, 40, 600)];
  const lines = [0, -130, 130].map((y) => (y ? line(0, 0, sign * 50, 0, sign * 50, y) : line(0, 0, sign * 100, 0)));
  const [label] = place(boxes, lines, [size(54, 20), null, null]);
  expect(label).toEqual(besideAt(sign * 63, -10, sign * 63, 0));
});

test.each([
  [124, 0, besideAt(112, -10, 112, 30)],
  [0, 84, besideAt(79, 72, 50, 72)],
])("the label of a line 24 long stands beside it, with a box at %i, %i", (x, y, expected) => {
  expect(hidingNothing([boxAt("a", 0, 0), boxAt("b", x, y)], [["a", "b"]], size(50, 20)).labels).toEqual([expected]);
});

test("the label of a short line leaves it in sight even where it must cover a box", () => {
  const walls = [box(-100, -500, 100, 1000), box(24, -500, 100, 1000)];
  expect(place(walls, [line(0, 0, 24, 0)], [size(50, 20)])).toEqual([{ ...besideAt(12, -14, 12, 0), clear: false }]);
  expect(place([], [line(5, 5, 5, 5)], [size(50, 20)])).toEqual([besideAt(5, -5, 5, 5)]);
});

test.each([2, 3, 5, 8])("the labels of %i links between two boxes are clear of each other's lines", (count) => {
  const pairs = Array.from({ length: count }, (_, i) => (i % 2 ? ["a", "b"] : ["b", "a"]));
  for (const other of [boxAt("b", 320, 0), boxAt("b", 0, 260), boxAt("b", 300, 200)]) {
    hidingNothing([boxAt("a", 0, 0), other], pairs, size(60, 20));
  }
});

test.each([
  ["lines that are no list", null, [], /^BAD_POINT: The lines can't be null/],
  ["no sizes", [], undefined, /^BAD_OPTION: The sizes can't be undefined/],
  ["too few sizes", [null, null], [null], /^BAD_OPTION: The lines number 2, and the sizes 1/],
  ["a link for a line", [{ from: 1, to: 2 }], [null], /^BAD_POINT: Label 0: A line/],
  ["a slanted line", [null, line(0, 0, 1, 1)], [null, size(1, 1)], /^BAD_POINT: Label 1: A segment.*right-angled/],
  ["a text for a size", [null], ["yes"], /^BAD_OPTION: Label 0: A size can't be "yes"/],
  ["a negative size", [null], [size(-1, 1)], /^BAD_OPTION: Label 0: width can't be -1/],
  ["half a size", [null], [{ width: 1 }], /^BAD_OPTION: Label 0: height can't be undefined/],
  ["a huge size", [null], [size(1, 1e13)], /^TOO_LARGE: Label 0: height/],
  ["a far line", [line(0, 0, 1e300, 0)], [size(1, 1)], /^TOO_LARGE: Label 0: A line's point/],
  ["too many lines", copies(20_001, null), copies(20_001, null), /^TOO_LARGE: 20001 lines/],
  ["a negative arrowhead", [], [], /^BAD_OPTION: `arrowhead` can't be -1/, { arrowhead: -1 }],
  ["an unknown option", [], [], /^BAD_OPTION: Unknown "gap"/, { gap: 2 }],
])("it refuses %s", (...[, lines, sizes, message, options]) => {
  expect(failure(() => place([], lines, sizes, options))).toMatch(message);
});

/** Even coordinates, so that each middle is whole. */
function tangle(roll, mostLabels, extent) {
  const at = () => 2 * roll.between(-extent, extent);
  const boxes = roll.some(0, 6, (_, id) => ({
    ...box(at(), at(), roll.between(1, 12), roll.between(1, 12), roll.chance(0.2)),
    id,
  }));
  const lines = roll.some(1, mostLabels, () => {
    const points = [{ x: at(), y: at() }];
    for (const axis of roll.some(1, 3, () => roll.pick(["x", "y"]))) points.push({ ...points.at(-1), [axis]: at() });
    return { points };
  });
  const sizes = lines.map(() => size(roll.between(0, 14), roll.between(0, 7)));
  return { boxes, lines, sizes, solid: boxes.filter(({ group }) => !group) };
}

function checkPlaces({ boxes, lines, sizes, solid }, arrowhead = 0) {
  const labels = place(boxes, lines, sizes, { arrowhead });
  const areas = labels.map((label, i) => areaOf(label, sizes[i]));
  const heads = lines.flatMap((other) => arrowheadsOf(other, arrowhead));
  labels.forEach((label, i) => {
    const hides = (things) => things.some((other) => overlap(areas[i], other, 1e-9));
    const taken = [...solid, ...areas.filter((_, k) => k !== i)];
    const { anchor = label } = label;
    assert(isOn(lines[i], anchor) && (anchor.x === label.x || anchor.y === label.y), `label ${i} is off its line`);
    assert.equal(label.clear, !hides(taken));
    const others = lines.filter((_, k) => k !== i);
    const everything = [...taken, ...heads, ...others.flatMap(strokesOf)];
    // A place on a stretch that the line runs along twice is shared.
    const isOwn = (spot) =>
      strokesOf(lines[i]).filter((stroke) => overlap(areaOf(spot, size(0.1, 0.1)), stroke)).length === 1;
    const ideal = freePlaces(lines[i], sizes[i], everything).filter(
      (spot) => isOwn(spot) && !others.some((other) => isOn(other, spot)),
    );
    if (ideal.length > 0) {
      assert(!label.anchor && !hides(everything), `label ${i} hides something`);
      const away = Math.min(...ideal.map((spot) => spot.away));
      assert(awayOf(lines[i], label) <= away + 1e-9, `label ${i} could be nearer`);
    }
    if (freePlaces(lines[i], sizes[i], [...taken, ...heads]).length > 0) assert(label.clear && !hides(heads));
  });
  assert.deepEqual(place([...boxes].reverse(), lines, sizes, { arrowhead }), labels);
}

test("each label is on or beside its line, says truly if it is clear, and hides nothing where its line allows", () => {
  holds(200, anyDice, (roll) =>
    checkPlaces(tangle(roll, roll.pick([4, 12, 40]), roll.pick([3, 6, 12])), roll.pick([0, 2.5])),
  );
});

test("a few labels are all clear whenever some arrangement on their lines has them so", () => {
  holds(300, anyDice, (roll) => {
    const { boxes, lines, sizes, solid } = tangle(roll, 4, roll.pick([2, 3, 4]));
    if (allFit(lines, sizes, solid)) assert.equal(countClear(place(boxes, lines, sizes, BARE)), lines.length);
  });
});

test("on routed lines at any coordinates, clear labels overlap nothing, and more are clear than at the middles", () => {
  const roll = dice(7);
  const { boxes: whole, links } = layout(roll, 100, 150);
  const boxes = whole.map((box) => ({ ...box, x: box.x + roll.fraction(), y: box.y - roll.fraction() }));
  const diagram = new Diagram(boxes);
  const lines = diagram.route(links);
  const sizes = lines.map(() => size(20 + 40 * roll.fraction(), 14.4));
  const areClear = (centres) => {
    const areas = centres.map((centre, i) => areaOf(centre, sizes[i]));
    return areas.map((area) => ![...boxes, ...areas].some((other) => other !== area && overlap(area, other, 1e-9)));
  };
  const labels = diagram.placeLabels(lines, sizes);
  expect(labels.map(({ clear }) => clear)).toEqual(areClear(labels));
  expect(countClear(labels)).toBeGreaterThan(140);
  expect(areClear(lines.map((line) => labelPosition(line))).filter(Boolean).length).toBeLessThan(130);
});

test("20,000 labels on one stretch stand in one unbroken row around its middle", () => {
  const labels = place([], copies(20_000, line(-1e6, 0, 1e6, 0)), copies(20_000, size(40, 10)));
  expect(countClear(labels)).toBe(20_000);
  expect(labels.map(({ x }) => x).sort((a, b) => a - b)).toEqual(labels.map((_, i) => 40 * (i - 10_000)));
});

test("labels that crowd a few long stretches among boxes each have no better place", () => {
  holds(6, anyDice, (roll) => {
    const boxes = roll.list(12, (_, id) => ({ ...box(roll.between(0, 200), roll.between(-4, 3), 2, 2), id }));
    const lines = roll.some(40, 110, () => {
      const y = roll.between(0, 1);
      return line(2 * roll.between(0, 30), y, 2 * roll.between(70, 100), y);
    });
    checkPlaces({ boxes, solid: boxes, lines, sizes: lines.map(() => size(roll.between(1, 4), roll.between(1, 4))) });
  });
});
