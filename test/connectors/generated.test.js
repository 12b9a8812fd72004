import assert from "node:assert/strict";
import { test } from "vitest";
import { Diagram } from "../../src/connectors/index.ts";
import { jumble, latticeBox, layout, randomLink } from "../support/diagram-cases.js";
import { intrudes, obstaclesOf, optimum } from "../support/diagram-oracle.js";
import { crossings, overlaps, segmentsOf, walkLine } from "../support/diagram-walk.js";
import { anyDice, holds } from "../support/generate.js";

const route = (boxes, links, options) => new Diagram(boxes, options).route(links);

/** Adds the case to whatever goes wrong in it. */
function showing(what, check) {
  try {
    check();
  } catch (error) {
    throw new Error(`${error.message}\n${JSON.stringify(what)}`);
  }
}

function checkOptimal(boxes, links, options) {
  route(boxes, links, { ...options, spacing: 0 }).forEach((line, i) => {
    const best = optimum(boxes, links[i], options);
    showing({ boxes, link: links[i], options, line, best }, () => {
      assert.equal(line === null, best === null);
      if (line === null) return;
      walkLine(boxes, links[i], line, best.margin);
      const excess = line.distance + options.turnCost * line.turns - best.cost;
      // With no optimum to attain, each hook is opened by at most the margin, and is travelled out and back.
      const allowed = best.attained ? 0 : 2 * (options.margin || 1) * (line.turns - 1);
      assert(excess > -1e-7 && excess < allowed + 1e-7, `it costs ${excess} too much`);
      assert(line.distance === 0 || segmentsOf(line).every(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y) > 1e-5));
    });
  });
}

test("with no spacing, each line among jumbled boxes is the optimum of the full grid", () => {
  holds(200, anyDice, (roll) => {
    const { boxes, links, options } = jumble(roll, 9, 3);
    checkOptimal(boxes, links, options);
  });
});

test("with no spacing, each long line among boxes at any coordinates is the optimum of the full grid", () => {
  holds(6, anyDice, (roll) => {
    const { boxes, links } = layout(roll, 36, 2, { range: 5 });
    const shifted = boxes.map((box) => ({
      ...box,
      x: box.x - 500 * 0.7 + roll.fraction(),
      y: box.y - roll.fraction(),
    }));
    checkOptimal(shifted, links, { margin: roll.pick([10, 33.3, 50]), turnCost: roll.pick([0, 7.7, 50, 1000]) });
  });
});

function checkSpaced(boxes, links, options) {
  const alone = route(boxes, links, { ...options, spacing: 0 });
  const lines = route(boxes, links, options);
  lines.forEach((line, i) => {
    showing({ boxes, links, options, i, line }, () => {
      assert.equal(line?.turns, alone[i]?.turns);
      if (line) walkLine(boxes, links[i], line, 0, true);
    });
  });
  return lines;
}

test("among jumbled boxes, spacing adds no turn, enters no box, and leaves overlaps only where neither can move", () => {
  holds(600, anyDice, (roll) => {
    const { boxes, links, options, lattice } = jumble(roll, 9, 10);
    options.spacing = lattice.unit * roll.pick([0.25, 1, 3]);
    const lines = checkSpaced(boxes, links, options);
    const isStuck = (i, k, [a, b]) => {
      const pinned = ({ box, at }) => box === undefined || at !== undefined;
      if ((k === 0 && pinned(links[i].from)) || (k === lines[i].turns && pinned(links[i].to))) return true;
      return [-1e-6, 1e-6].every((shift) => {
        const moved = [a, b].map(({ x, y }) => (a.x === b.x ? { x: x + shift, y } : { x, y: y + shift }));
        return obstaclesOf(boxes, links[i]).some((box) => intrudes(...moved, box, 0));
      });
    };
    for (const { i, j, m, n, p, q } of overlaps(lines)) {
      showing({ boxes, links, options, i, j, p, q }, () => assert(isStuck(i, m, p) && isStuck(j, n, q), "overlap"));
    }
  });
});

test("where there is room, no two lines overlap", () => {
  holds(150, anyDice, (roll) => {
    const { boxes, links } = layout(roll, roll.between(2, 25), roll.between(2, 50), { grain: roll.pick([1, 20]) });
    const lines = checkSpaced(boxes, links, {});
    showing({ boxes, links }, () => assert.deepEqual(overlaps(lines), []));
  });
});

test("two lines cross no more often than if each of their segments were nudged in the best way", () => {
  holds(200, anyDice, (roll) => {
    const { boxes, links } = layout(roll, 4, 2, { grain: 20, sided: 1 });
    if (roll.chance(0.7)) links[1][roll.pick(["from", "to"])] = links[0].from;
    const [first, second] = route(boxes, links, { spacing: 0 });
    let fewest = Infinity;
    for (let ways = 0; ways < 2 ** (second.turns + 1); ways++) {
      const points = second.points.map((point) => ({ ...point }));
      segmentsOf(second).forEach(([a, b], k) => {
        for (const point of points.slice(k, k + 2)) point[a.x === b.x ? "x" : "y"] += (ways >> k) & 1 ? 0.01 : -0.01;
      });
      fewest = Math.min(fewest, crossings([first, { points }]));
    }
    const lines = route(boxes, links, {});
    showing({ boxes, links, lines, fewest }, () => assert(crossings(lines) <= fewest));
  });
});

test("lines between the same two sides never cross, whichever way each runs", () => {
  holds(50, anyDice, (roll) => {
    const { boxes, links } = layout(roll, 9, 1, { sided: 1 });
    const [{ from, to }] = links;
    const both = roll.some(2, 8, () => (roll.chance(0.5) ? { from, to } : { from: to, to: from }));
    showing({ boxes, both }, () => assert.equal(crossings(route(boxes, both, {})), 0));
  });
});

test("after any edits, a diagram routes exactly as a fresh one of the same boxes in another order", () => {
  holds(70, anyDice, (roll) => {
    let { boxes, links, options, lattice } = jumble(roll, 25, 20);
    options.spacing = lattice.unit * roll.pick([0, 0.25, 1]);
    if (roll.chance(0.4)) {
      ({ boxes, links } = layout(roll, 80, 80, { grain: roll.pick([1, 20]) }));
      [options, lattice] = [{}, { unit: 20, origin: 0, extent: 70 }];
    }
    const diagram = new Diagram(boxes, options);
    const set = (box) => {
      diagram.setBox(box);
      boxes = [...boxes.filter(({ id }) => id !== box.id), box];
    };
    const edits = [
      () => set(latticeBox(roll, `b${roll.between(0, boxes.length + 2)}`, lattice)),
      (box) => box && set({ ...box, x: box.x + lattice.unit * roll.between(-2, 2) }),
      (box) => box && set({ ...box, group: !box.group }),
      (box) => {
        if (box) diagram.deleteBox(box.id);
        boxes = boxes.filter((other) => other !== box);
        links = links.filter(({ from, to }) => !box || (from.box !== box.id && to.box !== box.id));
      },
      () => links.splice(roll.between(0, links.length), roll.between(0, 1), randomLink(roll, boxes, lattice)),
      () => links.push(roll.pick(links) ?? randomLink(roll, boxes, lattice)),
      () => links.pop(),
    ];
    for (let step = 0; step < 8; step++) {
      const shuffled = boxes.map((box) => [roll.fraction(), box]).sort(([a], [b]) => a - b);
      const fresh = route(
        shuffled.map(([, box]) => box),
        links,
        options,
      );
      assert.deepEqual(diagram.route(links), fresh);
      roll.some(1, 3, () => roll.pick(edits)(roll.pick(boxes)));
    }
  });
});

test("a line that nothing crowded gives way to a fixed end that spacing has lengthened onto it", () => {
  const boxes = [
    { id: "b0", x: 3, y: 23, width: 30, height: 40 },
    { id: "b1", x: 33, y: 23, width: 20, height: 20 },
    { id: "b2", x: 13, y: 3, width: 30, height: 10 },
    { id: "b3", x: 3, y: 23, width: 30, height: 30 },
  ];
  const links = [
    { from: { box: "b0", side: "right" }, to: { box: "b3", at: 1 } },
    { from: { x: 13, y: 73 }, to: { box: "b0" } },
    { from: { box: "b1", side: "bottom" }, to: { box: "b3", at: 0.5 } },
    { from: { box: "b3", at: 0.25 }, to: { x: -7, y: -7, side: "top" } },
    { from: { x: 3, y: 3 }, to: { box: "b2" } },
    { from: { box: "b1", side: "bottom" }, to: { box: "b3", at: 0.5 } },
    { from: { box: "b1", at: 1 }, to: { box: "b1", side: "bottom", at: 0.25 } },
    { from: { box: "b3", side: "top" }, to: { box: "b3", side: "bottom" } },
  ];
  const lines = checkSpaced(boxes, links, { margin: 5, turnCost: 10, spacing: 10 });
  assert.deepEqual(overlaps([lines[1], lines[2]]), []);
});
