import assert from "node:assert/strict";
import { test } from "vitest";
import { Diagram } from "../../src/connectors/index.ts";
import { adorned, jumble, latticeBox, layout, randomLink } from "../support/diagram-cases.js";
import { complete, entities, flowchart, jittered, layered, unsided } from "../support/diagram-kinds.js";
import { intrudes, obstaclesOf, optimum, optimumAt } from "../support/diagram-oracle.js";
import { crossings, headingOf, overlaps, segmentsOf, walkLine } from "../support/diagram-walk.js";
import { anyDice, dice, holds } from "../support/generate.js";

const OWN = { via: (link) => link.via, trunk: (link) => link.trunk };
const route = (boxes, links, options, more) => new Diagram(boxes, options).route(links, { ...OWN, ...more });
const costOf = (line, { turnCost }) => line.distance + turnCost * line.turns;
const wayOf = (line) => segmentsOf(line).map((segment) => headingOf(...segment));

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
      walkLine(boxes, links[i], line, best.margin, false, options);
      const excess = costOf(line, options) - best.cost;
      // With no optimum to attain, each hook is opened by at most the margin, and is travelled out and back.
      const allowed = best.attained ? 0 : 2 * (options.margin || 1) * line.turns;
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

test("so is a line through points, or from an end that may choose its place, or from a port", () => {
  holds(120, anyDice, (roll) => {
    const { boxes, links, options, lattice } = jumble(roll, 6, 1);
    checkOptimal(boxes, adorned(roll, links, boxes, lattice), options);
  });
});

test("so is a line through a pile of boxes that overlap", () => {
  holds(12, anyDice, (roll) => {
    const lattice = { unit: 1, origin: 0, extent: 26 };
    const avoided = roll.chance(0.5);
    const boxes = roll.list(90, (_, id) => ({
      ...latticeBox(roll, id, lattice),
      avoided,
      width: roll.between(1, 3),
      height: roll.between(1, 3),
    }));
    const links = roll.list(3, () => randomLink(roll, boxes, lattice));
    const some = roll.chance(0.3) ? adorned(roll, links, boxes, lattice).map(({ from, to }) => ({ from, to })) : links;
    checkOptimal(boxes, some, {
      margin: roll.pick([0, 1]),
      turnCost: roll.pick([0, 1, 5]),
      groups: avoided ? "avoid" : "cross",
    });
  });
});

test("a line that avoids groups is the optimum among them, and crosses only those that it has no way round", () => {
  holds(150, anyDice, (roll) => {
    const { boxes: plain, links, options, lattice } = jumble(roll, 8, 1);
    const boxes = plain.map((box) => ({ ...box, group: roll.chance(0.6), avoided: true }));
    const [link] = roll.chance(0.2) ? adorned(roll, links, boxes, lattice) : links;
    options.groups = "avoid";
    if (optimum(boxes, link, options)) return checkOptimal(boxes, [link], options);
    const [line] = route(boxes, [link], { ...options, spacing: 0 });
    const crossing = (groups) => boxes.map((box) => ({ ...box, avoided: !groups.includes(box) }));
    showing({ boxes, link, options, line }, () => {
      assert.equal(line === null, optimum(crossing(boxes), link, options) === null);
      if (line === null) return;
      const isCrossed = (box) => box.group && segmentsOf(line).some(([a, b]) => intrudes(a, b, box, 0));
      const crossed = obstaclesOf(boxes, link, options.margin).filter(isCrossed);
      walkLine(crossing(crossed), link, line, 0, false, options);
      for (const group of crossed.filter(({ id }) => id !== link.from.box && id !== link.to.box)) {
        assert.equal(optimum(crossing(crossed.filter((other) => other !== group)), link, options), null);
      }
    });
  });
});

test("the links of a trunk leave their common box by the side that is best for all", () => {
  holds(12, anyDice, (roll) => {
    const { boxes } = layout(roll, 9, 0);
    const hub = roll.pick(boxes);
    const others = boxes.filter((box) => box !== hub);
    const ends = roll.some(2, 4, () => [roll.pick(others).id, roll.chance(0.7)]);
    const linksAt = (side) =>
      ends.map(([box, leaves]) => ({
        [leaves ? "from" : "to"]: { box: hub.id, side },
        [leaves ? "to" : "from"]: { box },
        trunk: 1,
      }));
    const lines = route(boxes, linksAt(undefined), {});
    const tips = lines.map(({ points }, i) => points.at(ends[i][1] ? 0 : -1));
    const edges = { left: hub.x, right: hub.x + hub.width, top: hub.y, bottom: hub.y + hub.height };
    const sides = Object.keys(edges);
    const costs = sides.map((side) => linksAt(side).reduce((sum, link) => sum + optimum(boxes, link).cost, 0));
    showing({ boxes, hub, ends, lines }, () => {
      const taken = sides.findIndex((side, i) => tips.every((tip) => tip[i < 2 ? "x" : "y"] === edges[side]));
      assert.equal(costs[taken], Math.min(...costs));
      for (const tip of tips) assert.deepEqual(tip, tips[0]);
    });
  });
});

test("a line keeps its previous way exactly while that is within one turn's price of the best", () => {
  holds(120, anyDice, (roll) => {
    const { boxes, links, options, lattice } = jumble(roll, 7, 1);
    const [link] = roll.chance(0.3) ? adorned(roll, links, boxes, lattice) : links;
    options.spacing = 0;
    const previous = route(boxes, [link], options);
    const shift = () => lattice.unit * roll.between(-3, 3);
    const moved = boxes.map((box) => (roll.chance(0.5) ? { ...box, x: box.x + shift(), y: box.y + shift() } : box));
    const [line] = route(moved, [link], options, { previous });
    const best = optimum(moved, link, options);
    showing({ boxes, moved, link, options, previous, line, best }, () => {
      assert.equal(line === null, best === null);
      if (!line?.distance || !previous[0]?.distance) return;
      walkLine(moved, link, line, best.margin, false, options);
      const kept = optimumAt(moved, link, options, best.margin, wayOf(previous[0]));
      const owners = moved.filter(({ id }) => id === link.from.box || id === link.to.box);
      // From within a box, one heading may stand for either of two sides.
      if (owners.some((box) => !obstaclesOf(moved, link, options.margin).includes(box))) return;
      if (!best.attained || kept?.attained === false) return;
      const stays = kept !== null && kept.cost <= best.cost + options.turnCost;
      if (stays) assert.deepEqual(wayOf(line), wayOf(previous[0]));
      assert(Math.abs(costOf(line, options) - (stays ? kept : best).cost) < 1e-7);
    });
  });
});

test("with a fallback every link gets a line, which is marked only where it has no other", () => {
  holds(200, anyDice, (roll) => {
    const { boxes, links: plain, options, lattice } = jumble(roll, 20, 5);
    const links = adorned(roll, plain, boxes, lattice);
    options.spacing = 0;
    const without = route(boxes, links, options);
    route(boxes, links, options, { fallback: true }).forEach((line, i) => {
      showing({ boxes, link: links[i], options, line }, () => {
        if (without[i]) return assert.deepEqual(line, without[i]);
        assert.equal(line.blocked, true);
        const tips = [line.points[0], line.points.at(-1)];
        walkLine([], { from: tips[0], to: tips[1], via: links[i].via }, line, 0);
        [links[i].from, links[i].to].forEach((end, which) => {
          const { x, y, width = 0, height = 0 } = boxes.find(({ id }) => id === end.box) ?? end;
          assert(intrudes(tips[which], tips[which], { x, y, width, height }, 1e-9));
        });
      });
    });
  });
});

function checkSpaced(boxes, links, options) {
  const alone = route(boxes, links, { ...options, spacing: 0, straighten: 0 });
  const lines = route(boxes, links, options);
  lines.forEach((line, i) => {
    showing({ boxes, links, options, i, line }, () => {
      assert.equal(line === null, alone[i] === null);
      if (line === null) return;
      const { from, to, trunk } = links[i];
      // A line may go out of its way to leave by its trunk's side.
      assert(line.turns <= alone[i].turns || (trunk !== undefined && !(from.side && to.side)), "it has no added turn");
      walkLine(boxes, links[i], line, 0, true, options);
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

test("with points to pass, trunks and straightening too, each spaced line obeys the rules", () => {
  holds(300, anyDice, (roll) => {
    const { boxes, links, options, lattice } = jumble(roll, 9, 10);
    options.spacing = lattice.unit * roll.pick([0, 0.25, 1]);
    options.groups = roll.pick(["cross", "avoid"]);
    options.straighten = lattice.unit * roll.pick([0, 0.5, 2]);
    const some = adorned(roll, links, boxes, lattice).map((link) => ({ ...link, trunk: roll.pick([undefined, 1, 2]) }));
    checkSpaced(boxes, some, options);
  });
});

test("in diagrams as people draw them, a crowd keeps its margins and its end segments, and no two lines overlap", () => {
  holds(30, anyDice, (roll) => {
    const { boxes, links } = jittered(roll, roll.pick([flowchart, layered])(roll, 30), roll.pick([0, 2]));
    const lines = route(boxes, links, {});
    showing({ boxes, links }, () => {
      assert.deepEqual(overlaps(lines), []);
      for (const [i, line] of lines.entries()) walkLine(boxes, links[i], line, 10, true);
    });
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
  // No gap is just two margins wide, so there is room for either order.
  const margin = 7;
  holds(200, anyDice, (roll) => {
    const { boxes, links } = layout(roll, 4, 2, { grain: 20, sided: 1 });
    if (roll.chance(0.7)) links[1][roll.pick(["from", "to"])] = links[0].from;
    const [first, second] = route(boxes, links, { margin, spacing: 0 });
    let fewest = Infinity;
    for (let ways = 0; ways < 2 ** (second.turns + 1); ways++) {
      const points = second.points.map((point) => ({ ...point }));
      segmentsOf(second).forEach(([a, b], k) => {
        for (const point of points.slice(k, k + 2)) point[a.x === b.x ? "x" : "y"] += (ways >> k) & 1 ? 0.01 : -0.01;
      });
      fewest = Math.min(fewest, crossings([first, { points }]));
    }
    const lines = route(boxes, links, { margin });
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

function checkEdits(roll) {
  let { boxes, links, options, lattice } = jumble(roll, 25, 20);
  options.spacing = lattice.unit * roll.pick([0, 0.25, 1]);
  if (roll.chance(0.4)) {
    ({ boxes, links } = layout(roll, 80, 80, { grain: roll.pick([1, 20]) }));
    if (roll.chance(0.6)) ({ boxes, links } = jittered(roll, roll.pick([flowchart, layered, entities])(roll, 50)));
    [options, lattice] = [{}, { unit: 20, origin: 0, extent: 70 }];
  }
  if (roll.chance(0.2) && links.every(({ from, to }) => "box" in from && "box" in to)) ({ links } = unsided({ links }));
  if (roll.chance(0.3)) links = links.map((link) => ({ ...link, trunk: roll.pick([undefined, link.from.box]) }));
  if (roll.chance(0.4)) options.groups = "avoid";
  const steady = roll.chance(0.3);
  let last = new Map();
  const diagram = new Diagram(boxes, options);
  const set = (box) => {
    diagram.setBox(box);
    boxes = [...boxes.filter(({ id }) => id !== box.id), box];
  };
  const edits = [
    () => set(latticeBox(roll, `b${roll.between(0, boxes.length + 2)}`, lattice)),
    (box) => box && set({ ...box, x: box.x + lattice.unit * roll.between(-2, 2) }),
    (box) => {
      boxes = boxes.map((other) => (other === box ? { ...box, y: box.y + 1 } : other));
      diagram.setBoxes(boxes);
    },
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
    const previous = steady ? links.map((link) => last.get(link)) : undefined;
    const fresh = route(
      shuffled.map(([, box]) => box),
      links,
      options,
      { previous },
    );
    assert.deepEqual(diagram.route(links, { ...OWN, previous }), fresh);
    last = new Map(links.map((link, i) => [link, fresh[i]]));
    roll.some(1, 3, () => roll.pick(edits)(roll.pick(boxes)));
  }
}

test("after any edits, a diagram routes exactly as a fresh one of the same boxes in another order", () => {
  holds(70, anyDice, checkEdits);
});

test("so does one where an edit moves a line next to one that an earlier pass has lengthened", () => {
  checkEdits(dice(1217731933));
});

test("so does one whose lines are crowded by the hundred, while a box is dragged", () => {
  holds(3, anyDice, (roll) => {
    const { boxes, links } = layout(roll, roll.pick([4, 9, 16]), 400, { grain: roll.pick([1, 20]) });
    const diagram = new Diagram(boxes);
    boxes.push({ id: "loose", x: 0, y: 0, width: 20, height: 20 });
    links.push({ from: { box: "loose" }, to: { box: "b0" } });
    for (let step = 0; step < 4; step++) {
      Object.assign(boxes.at(-1), { x: roll.between(-60, 400), y: roll.between(-60, 300) });
      diagram.setBoxes(boxes);
      assert.deepEqual(diagram.route(links), route(boxes, links));
    }
  });
});

test("a complete graph between two rows has no overlap, and only the crossings that it must have", () => {
  const { boxes, links } = complete(26);
  const lines = route(boxes, links, {});
  assert.deepEqual(overlaps(lines), []);
  // Each two upper boxes and each two lower ones have one pair of links that cross.
  assert.equal(crossings(lines), ((26 * 25) / 2) ** 2);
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
