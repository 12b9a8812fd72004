import { describe, expect, test } from "vitest";
import { Diagram, labelPosition, svgPath } from "../../src/connectors/index.ts";
import { layout } from "../support/diagram-cases.js";
import { crossings, overlaps } from "../support/diagram-walk.js";
import { dice } from "../support/generate.js";
import { failure } from "../support/product.js";

const box = (id, x, y, width = 100, height = 60, more = {}) => ({ id, x, y, width, height, ...more });
const end = (text) => (typeof text === "string" ? { box: text.split(".")[0], side: text.split(".")[1] } : text);
const link = (from, to) => ({ from: end(from), to: end(to) });
const spelt = (line) => line?.points.map(({ x, y }) => `${x},${y}`).join(" ") ?? null;
const draw = (boxes, links, options) => new Diagram(boxes, options).route(links).map(spelt);
const one = (boxes, from, to, options) => draw(boxes, [link(from, to)], options)[0];

const A = box("a", 0, 0);
const B = box("b", 300, 0);
const LOWER = box("b", 300, 200);

describe("a line", () => {
  test("has its points, its distance and its turns", () => {
    const points = [
      { x: 100, y: 30 },
      { x: 300, y: 30 },
    ];
    expect(new Diagram([A, B]).route([link("a", "b")])).toEqual([{ points, distance: 200, turns: 0 }]);
  });

  test("runs down the centre of its channel", () => {
    expect(one([A, LOWER], "a.right", "b.left")).toBe("100,30 200,30 200,230 300,230");
    expect(one([A, LOWER, box("c", 120, 100, 100)], "a.right", "b.left")).toMatch(/^100,30 (260|110),30 /);
    expect(one([A, LOWER, box("c", 60, 100, 160)], "a.right", "b.left")).toBe("100,30 260,30 260,230 300,230");
  });

  test("starts at `at`, counted rightward or downward", () => {
    const from = { box: "a", side: "bottom", at: 0.25 };
    expect(one([A, LOWER], from, { box: "b", side: "left", at: 1 })).toBe("25,60 25,260 300,260");
  });

  test("goes round a box at the margin, but through a group or a box that encloses an end", () => {
    const between = (more) => [A, B, box("c", 180, -100, 40, 150, more)];
    expect(one(between(), "a.right", "b.left")).toBe("100,30 140,30 140,60 260,60 260,30 300,30");
    expect(one(between({ group: true }), "a", "b")).toBe("100,30 300,30");
    expect(one([A, B, box("frame", -20, -20, 140, 100)], "a", "b")).toBe("100,30 300,30");
  });

  test("joins a box to one inside it from within", () => {
    expect(one([A, box("frame", -50, -20, 200, 100)], "frame.left", "a.left")).toBe("-50,30 0,30");
  });

  test.each([
    [12, 10],
    [9, 5],
    [4, 2.5],
    [2, 0],
  ])("that starts %d from a box keeps a margin of %d", (gap, margin) => {
    const [line] = new Diagram([A]).route([link({ x: 50, y: -gap }, { x: 50, y: 100 })]);
    expect(Math.max(...line.points.map(({ x }) => Math.abs(x - 50)))).toBe(50 + margin);
  });

  test("is null only where every way crosses a box", () => {
    const ring = [box(1, -10, -10, 30, 10), box(2, -10, 10, 30, 10), box(3, -10, -5, 10, 20), box(4, 10, -5, 10, 20)];
    expect(one(ring, { x: 5, y: 5 }, { x: 50, y: 5 })).toBe(null);
    expect(one(ring.slice(1), { x: 5, y: 5 }, { x: 50, y: 5 })).not.toBe(null);
  });

  test("loops between two places of its box", () => {
    expect(new Diagram([A]).route([link("a", "a")])[0]).toMatchObject({ distance: 120, turns: 3 });
    expect(one([A], "a.right", "a.right")).toBe("100,20 110,20 110,40 100,40");
  });

  test("has no length where its ends can only coincide", () => {
    expect(one([A, box("b", 100, 0)], "a.right", "b.left")).toBe("100,30 100,30");
    expect(one([], { x: 1, y: 2 }, { x: 1, y: 2 })).toBe("1,2 1,2");
  });

  test("leaves a free point by a margin's length where it must turn back", () => {
    expect(one([], { x: 0, y: 0, side: "right" }, { x: -50, y: 40 })).toBe("0,0 10,0 10,40 -50,40");
    expect(one([], { x: 0, y: 0, side: "right" }, { x: 3, y: 40 })).toBe("0,0 3,0 3,40");
  });

  test("is straight between centres that differ only by rounding", () => {
    const boxes = [box("a", 0, 0.1, 9, 0.4), box("b", 50, 0, 9, 0.6)];
    expect(new Diagram(boxes).route([link("a", "b")])[0].turns).toBe(0);
    expect(new Diagram().route([link({ x: 0, y: 0.1 + 0.2 }, { x: 9, y: 0.3 })])[0].turns).toBe(0);
  });
});

describe("spacing", () => {
  const thrice = Array(3).fill(link("a", "b"));

  test("spreads the ends that share a side about its middle", () => {
    expect(draw([A, B], thrice).sort()).toEqual(["100,24 300,24", "100,30 300,30", "100,36 300,36"]);
    expect(draw([A, B], thrice, { spacing: 0 })).toEqual(Array(3).fill("100,30 300,30"));
  });

  test("leaves an end with `at` where it is", () => {
    const lines = draw([A, B], [link({ box: "a", at: 0.5 }, "b"), link("a", "b")]);
    expect(lines).toEqual(["100,30 300,30", expect.stringMatching(/^100,(24|36) /)]);
  });

  test("shrinks to fit a side", () => {
    const lines = new Diagram([A, B]).route(Array(100).fill(link("a", "b")));
    expect(overlaps(lines)).toEqual([]);
    expect(lines.every(({ points: [{ y }], turns }) => y > 0 && y < 60 && turns === 0)).toBe(true);
  });

  test("keeps the margin where there is room, and fans lines out with no crossing", () => {
    const leaves = [3, -2, 0, 1, -3, 2, -1].map((i) => box(`c${i}`, 150 * i, 200));
    const lines = new Diagram([A, ...leaves]).route(leaves.map(({ id }) => link("a.bottom", `${id}.top`)));
    expect([crossings(lines), overlaps(lines)]).toEqual([0, []]);
    const loops = new Diagram([A, B]).route(Array(3).fill(link("a.top", "b.top")));
    expect(loops.map(({ points }) => points[1].y).sort()).toEqual([-10, -16, -22]);
    expect(crossings(loops)).toBe(0);
  });
});

describe("an end", () => {
  const bar = box("bar", 0, 0, 400, 40);

  test('with "auto" goes where the line is best, but keeps the margin from the corners', () => {
    const auto = { box: "bar", side: "bottom", at: "auto" };
    expect(one([bar, box("c", 20, 120)], auto, "c.top")).toBe("70,40 70,120");
    expect(one([bar, box("c", 500, 120)], auto, "c.left")).toBe("390,40 390,150 500,150");
    expect(one([bar, box("c", 300, 120, 200)], auto, { box: "c", side: "top", at: "auto" })).toBe("350,40 350,120");
  });

  test("at a port leaves by the nearest side, or by the one given", () => {
    const at = { x: 90, y: 20 };
    expect(one([A], { box: "a", at }, { x: 200, y: 20 })).toBe("90,20 200,20");
    expect(one([A], { box: "a", at, side: "bottom" }, { x: 200, y: 90 })).toBe("90,20 90,90 200,90");
  });

  test("slides by the spacing to remove a step, and from a given `at` only by `straighten`", () => {
    const fixed = { box: "a", at: 0.5 };
    expect(one([A, box("b", 300, 6)], fixed, "b")).toBe("100,30 300,30");
    expect(one([A, box("b", 300, 7)], fixed, "b")).toBe("100,30 200,30 200,37 300,37");
    expect(one([A, box("b", 300, 7)], fixed, "b", { straighten: 1 })).toBe("100,31 300,31");
    expect(one([box("a", 0, 6.7, 100, 40), box("b", 300, 12.7, 100, 40)], fixed, "b")).toMatch(
      /^100,26.7\d* 300,26.7\d*$/,
    );
    expect(one([A, box("b", 300, 22)], fixed, { box: "b", at: "auto" }, { straighten: 1 })).toMatch(/ 300,32$/);
  });

  test("doesn't flicker between a step and none, as a box is shaken at the limit", () => {
    let lines;
    const turns = [13, 12, 13, 11, 6, 11, 12, 13].map((y) => {
      lines = new Diagram([A, box("b", 300, y)]).route([link("a", "b")], { previous: lines });
      return lines[0].turns;
    });
    expect(turns).toEqual([2, 2, 2, 2, 0, 0, 0, 2]);
  });
});

describe("a trunk", () => {
  test("joins children that are out of line on one bar, and keeps other lines off it", () => {
    const children = [-2, -1, 0, 1, 2].map((i) => box(`c${i}`, 150 * i + 2, 160 + 9 * i));
    const links = [
      ...children.map(({ id }) => ({ ...link("a.bottom", `${id}.top`), bus: 0 })),
      link("a.bottom", "c2.top"),
    ];
    const lines = new Diagram([A, ...children]).route(links, { trunk: ({ bus }) => bus });
    const branches = lines.slice(0, 5).filter(({ turns }) => turns > 0);
    expect(branches.map(({ points }) => points[1])).toEqual(Array(4).fill(branches[0].points[1]));
    expect(lines[2].points.map(({ x }) => x)).toEqual(Array(2).fill(branches[0].points[1].x));
    expect(overlaps(lines).filter(({ i }) => i === 5)).toEqual([]);
  });
});

describe("a trunk with no side at its common box", () => {
  const children = [-1, 0, 1].map((i) => box(`c${i}`, 200 * i, 160));
  const links = children.map(({ id }) => link("a", id));
  const starts = (lines) => lines.map((line) => spelt(line)?.split(" ")[0]);
  const route = (boxes, some, options, more) => new Diagram(boxes, options).route(some, { trunk: () => 1, ...more });

  test("leaves by one side, and forks on one bar", () => {
    expect(route([A, ...children], links).map(spelt)).toEqual([
      "50,60 50,110 -150,110 -150,160",
      "50,60 50,160",
      "50,60 50,110 250,110 250,160",
    ]);
  });

  test("takes the side that one of its links names, and has none without spacing", () => {
    expect(starts(route([A, ...children], [link("a.left", "c-1"), ...links.slice(1)]))).toEqual(Array(3).fill("0,30"));
    expect(new Set(starts(route([A, ...children], links, { spacing: 0 }))).size).toBe(3);
  });

  test("passes over a side that is shut, and costs no link its line", () => {
    const boxes = [A, ...children, box("lid", 20, 60, 60, 20)];
    expect(new Set(starts(route(boxes, links))).size).toBe(1);
    expect(route(boxes, [link("a.bottom", "c-1"), links[2]]).map(Boolean)).toEqual([false, true]);
  });

  test("keeps its side during a drag while that is nearly as good", () => {
    const at = (x, y) => [A, box("b", x, y), box("c", x + 130, y + 130)];
    const pair = [link("a", "b"), link("a", "c")];
    const previous = new Diagram(at(300, 300)).route([link("a.right", "b"), link("a.right", "c")]);
    expect(starts(route(at(300, 300), pair))).toEqual(Array(2).fill("50,60"));
    expect(starts(route(at(300, 300), pair, {}, { previous }))).toEqual(Array(2).fill("100,30"));
  });
});

test("a line that has no way round one group still goes round the others", () => {
  const group = (id, x, width) => box(id, x, -20, width, 100, { group: true });
  const boxes = [A, box("b", 600, 0), group("touching", 100, 50), group("apart", 300, 100)];
  expect(one(boxes, "a.right", "b.left")).toBe("100,30 600,30");
  expect(one(boxes, "a.right", "b.left", { groups: "avoid" })).toMatch(/^100,30 \d+,30 \d+,(-30|90) /);
  expect(failure(() => new Diagram([], { groups: "avoids" }))).toMatch(/^BAD_OPTION.*`groups`.*"avoid"/);
});

test("lines of one trunk that follow each other still lose their steps", () => {
  const chain = [A, box("b", 3, 150), box("c", 0, 300)];
  const lines = new Diagram(chain).route([link("a.bottom", "b.top"), link("b.bottom", "c.top")], { trunk: () => 1 });
  expect(lines.map(({ turns }) => turns)).toEqual([0, 0]);
});

test("a previous way is dropped for a line that is much better once it has lost its step", () => {
  const diagram = new Diagram([box("a", 103, 217, 76, 55), box("b", 396, 190, 55, 46)]);
  const points = [136, 136, 423.5, 423.5].map((x, i) => ({ x, y: [212, 180, 180, 190][i] }));
  expect(diagram.route([link("a.top", "b")], { previous: [{ points }] })[0].turns).toBe(1);
});

describe("among other lines", () => {
  test("an end segment keeps its length, even at the price of a crossing", () => {
    const links = [
      link("a", { box: "b", at: "auto" }),
      link({ box: "b", side: "top", at: 0.5 }, "a.left"),
      link("b", { box: "a", at: "auto" }),
    ];
    const lines = new Diagram([box("a", 320, 39, 99, 48), box("b", 258, 244, 104, 64)]).route(links);
    for (const { points } of lines) {
      const [a, b] = points.slice(-2);
      expect(Math.abs(a.x - b.x) + Math.abs(a.y - b.y)).toBeGreaterThanOrEqual(10);
    }
  });

  test("a line takes the one of two equal ways that crosses less", () => {
    const ends = [A, box("b", 0, 400), box("wall", 0, 200)];
    for (const x of [-300, 400]) {
      const lines = new Diagram([...ends, box("c", x, 200)]).route([link("a", "b"), link("wall", "c")]);
      expect(crossings(lines)).toBe(0);
    }
  });

  test("a box that is near no line changes none", () => {
    const { boxes, links } = layout(dice(2), 36, 50);
    const far = (x) => draw([...boxes, box("far", x, -200)], links);
    for (const x of [3, 333, 777]) expect(far(x)).toEqual(draw(boxes, links));
  });

  test("a crowd that runs along a group's border keeps the spacing from it", () => {
    const lane = box("lane", -50, -50, 250, 400, { group: true });
    const lines = new Diagram([A, LOWER, lane]).route(Array(4).fill(link("a.right", "b.left")));
    expect(Math.min(...lines.map(({ points }) => Math.abs(points[1].x - 200)))).toBe(6);
    expect([crossings(lines), overlaps(lines)]).toEqual([0, []]);
  });
});

describe("a diagram", () => {
  test("takes all its boxes at once, and loses those that are left out", () => {
    const diagram = new Diagram([A, B, box("c", 150, 0)]);
    diagram.route([link("a", "b")]);
    diagram.setBoxes([B, A]);
    expect(diagram.route([link("a", "b")]).map(spelt)).toEqual(["100,30 300,30"]);
    expect(failure(() => diagram.deleteBox("c"))).toMatch(/^BAD_BOX/);
  });

  test("shares no object with its caller", () => {
    const boxes = [{ ...A, label: "mine" }, { ...LOWER }];
    const links = [{ from: { box: "a", note: 1 }, to: { box: "b" }, id: "e" }];
    const diagram = new Diagram(boxes);
    const [first, second] = [diagram.route(links), diagram.route(links)];
    const copy = structuredClone(first);
    boxes[0].x = 999;
    second[0].points[0].x = 999;
    second[0].points.pop();
    expect(diagram.route(links)).toEqual(copy);
    links[0].from.side = "left";
    diagram.setBox(B);
    expect(diagram.route(links)).toEqual(new Diagram([A, B]).route(links));
    expect(first).toEqual(copy);
  });

  test("routes as a fresh one after every box has moved", () => {
    const { boxes, links } = layout(dice(1), 400, 400);
    const diagram = new Diagram(boxes);
    diagram.route(links);
    const moved = boxes.map((old, i) => ({ ...old, x: old.x + (i % 7) }));
    for (const next of moved) diagram.setBox(next);
    expect(diagram.route(links)).toEqual(new Diagram(moved).route(links));
  });

  test.each([
    [(d) => d.setBox({ ...A, width: 0 }), /^BAD_BOX: Box "a": width can't be 0/],
    [(d) => d.setBox({ ...A, height: -1 }), /^BAD_BOX: Box "a": height can't be -1/],
    [(d) => d.setBox({ ...A, x: Number.NaN }), /^BAD_BOX: Box "a": x can't be NaN/],
    [(d) => d.setBox({ ...A, y: "3" }), /^BAD_BOX: Box "a": y can't be "3"/],
    [(d) => d.setBox({ ...A, group: "yes" }), /^BAD_BOX: Box "a": group/],
    [(d) => d.setBox({ ...A, x: 1e300 }), /^TOO_LARGE: Box "a": x/],
    [(d) => d.setBox(null), /^BAD_BOX: A box can't be null/],
    [(d) => d.deleteBox("z"), /^BAD_BOX: .*"z"/],
    [(d) => d.route(link("a", "b")), /^BAD_LINK: The links can't be/],
    [(d) => d.route([link("b", "a"), link("a", "z")]), /^BAD_LINK: Link 1, "to": box can't be "z"/],
    [(d) => d.route([{ ...link("a.rigth", "b"), id: "e" }]), /^BAD_LINK: Link "e", "from": .*Did you mean "right"/],
    [(d) => d.route([link({ box: "a", at: 2 }, "b")]), /^BAD_LINK: Link 0, "from": at can't be 2/],
    [(d) => d.route([link("a", { x: Infinity, y: 0 })]), /^BAD_LINK: Link 0, "to": x can't be Infinity/],
    [(d) => d.route([{ from: "a", to: "b" }]), /^BAD_LINK: Link 0, "from": An end can't be "a"/],
    [(d) => d.setBoxes([B, B]), /^BAD_BOX: The id of two boxes/],
    [(d) => d.setBoxes([B, { ...A, width: 0 }]), /^BAD_BOX: Box "a": width/],
    [(d) => d.route([link({ box: "a", at: "middle" }, "b")]), /^BAD_LINK: .*"auto"/],
    [(d) => d.route([link({ box: "a", at: { x: 101, y: 0 } }, "b")]), /^BAD_LINK: .*at.x can't be 101.*width/],
    [(d) => d.route([link("a", "b")], { via: [] }), /^BAD_OPTION: `via` .*function/],
    [(d) => d.route([link("a", "b")], { via: () => [{ x: 1 }] }), /^BAD_LINK: Link 0, "via": y can't be/],
    [(d) => d.route([link("a", "b")], { via: () => Array(1001) }), /^TOO_LARGE: Link 0, "via": 1001 points/],
    [(d) => d.route([link("a", "b")], { previous: [] }), /^BAD_OPTION: `previous` has 0 lines for 1 links/],
    [(d) => d.route([link("a", "b")], { previous: [{}] }), /^BAD_OPTION: Line 0 of `previous`/],
    [(d) => d.route([link("a", "b")], { fallbak: true }), /^BAD_OPTION: .*Did you mean "fallback"/],
    [(d) => d.route(Array(1)), /^BAD_LINK: Link 0/],
    [(d) => d.route(Array(20_001)), /^TOO_LARGE: 20001 links/],
    [() => new Diagram([A, A]), /^BAD_BOX: .*"a"/],
    [() => new Diagram(Array(10_001)), /^TOO_LARGE: 10001 boxes/],
    [() => new Diagram([], { margn: 1 }), /^BAD_OPTION: .*Did you mean "margin"/],
    [() => new Diagram([], { spacing: -1 }), /^BAD_OPTION: `spacing` can't be -1/],
    [() => new Diagram([], { turnCost: Infinity }), /^BAD_OPTION: `turnCost` can't be Infinity/],
  ])("refuses bad input, and stays as it was: %#", (call, message) => {
    const diagram = new Diagram([A, LOWER]);
    const before = diagram.route([link("a", "b")]);
    expect(failure(() => call(diagram))).toMatch(message);
    expect(diagram.route([link("a", "b")])).toEqual(before);
  });

  test("holds 10,000 boxes and 20,000 lines, and no more", () => {
    const boxes = Array.from({ length: 10_000 }, (_, i) => box(i, 200 * (i % 100), 200 * Math.floor(i / 100)));
    const diagram = new Diagram(boxes);
    expect(failure(() => diagram.setBox(A))).toMatch(/^TOO_LARGE/);
    diagram.setBox({ ...boxes[0], width: 90 });
    const links = Array.from({ length: 20_000 }, (_, i) => link({ box: i >> 1 }, { box: (i >> 1) ^ 1 }));
    expect(diagram.route(links).every((line) => line.turns === 0)).toBe(true);
  });
});

describe("the helpers", () => {
  const [line] = new Diagram([A, LOWER]).route([link("a.right", "b.left")]);

  test("svgPath draws square or round corners, which shrink to fit", () => {
    expect(svgPath(line)).toBe("M100 30 L200 30 L200 230 L300 230");
    expect(svgPath(line, { radius: 8 })).toBe("M100 30 L192 30 A8 8 0 0 1 200 38 L200 222 A8 8 0 0 0 208 230 L300 230");
    expect(svgPath(line, { radius: 999 })).toContain("L150 30 A50 50 0 0 1 200 80");
  });

  test("labelPosition measures along the line", () => {
    const places = [undefined, 0, 0.125, 1].map((at) => labelPosition(line, at));
    expect(spelt({ points: places })).toBe("200,130 100,30 150,30 300,230");
    expect(labelPosition({ points: [line.points[0], line.points[0]] })).toEqual(line.points[0]);
  });

  test("both refuse what they can't use", () => {
    expect(failure(() => svgPath(null))).toMatch(/^BAD_POINT/);
    expect(failure(() => labelPosition({ points: [{ x: 0, y: 0 }] }))).toMatch(/^BAD_POINT/);
    expect(failure(() => svgPath(line, { raduis: 1 }))).toMatch(/^BAD_OPTION: .*"radius"/);
    expect(failure(() => labelPosition(line, 2))).toMatch(/^BAD_OPTION/);
  });
});
