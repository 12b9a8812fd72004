import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { carriedBy, moved } from "../../playground/diagram/edits.ts";
import { EXAMPLES } from "../../playground/diagram/examples.ts";
import { placeAmong } from "../../playground/diagram/hits.ts";
import { solveDiagram } from "../../playground/diagram/solve.ts";
import { readLink, writeLink } from "../../playground/link/link.ts";
import { Diagram } from "../../src/connectors/index.ts";
import { anyDice, holds } from "../support/generate.js";

const box = (id, x, y, more) => ({ id, label: id, x, y, width: 50, height: 50, group: false, ...more });
const at = (x, y) => ({ x, y });

/** What a link of version 2 packs. It must open in every later release. */
const VERSION_2 = `{"version":2,"tab":"diagram","state":{
  "boxes":[{"id":"a","label":"A","x":0,"y":-2.5,"width":50,"height":40,"group":false,"color":"#FFFFFF"}],
  "links":[{"from":{"box":"a","arrow":true},"to":{"box":"a","side":"top","arrow":false},
    "label":"yes","color":"#123abc","bends":[{"x":-1.5,"y":99}],"trunk":"t"}],
  "margin":10,"turnCost":50,"spacing":6,"straighten":2,"fallback":true,"radius":8}}`;

const open = (json) => readLink(`v2.${deflateSync(json).toString("base64url")}`);

test("a diagram of version 2 opens whole, and comes back from a new link", async () => {
  const work = { tab: "diagram", state: { ...JSON.parse(VERSION_2).state, jump: 0 } };
  expect([await open(VERSION_2), await readLink(await writeLink(work))]).toEqual([work, work]);
});

test("a diagram of version 3 opens whole", async () => {
  const json = VERSION_2.replace(":2,", ":3,").replace('"radius":8', '"radius":8,"jump":2.5,"groups":"avoid"');
  const link = `v3.${deflateSync(json).toString("base64url")}`;
  expect(await readLink(link)).toEqual({ tab: "diagram", state: JSON.parse(json).state });
});

test.each([
  ["#123abc", "url(x)"],
  ['"y":99', '"y":null'],
  ['"straighten":2', '"straighten":-2'],
])("a link with %s changed to %s is refused", async (right, wrong) => {
  await expect(open(VERSION_2.replace(right, wrong))).rejects.toThrow(/damaged/);
});

test("a group carries nested groups, and the bends of the links that stay within it", () => {
  const boxes = [
    box("g", 0, 0, { width: 200, height: 200, group: true }),
    box("h", 0, 0, { group: true }),
    box("a", 150, 150),
    box("out", 151, 0),
  ];
  const links = ["h", "out"].map((id) => ({ from: { box: "a" }, to: { box: id }, bends: [at(99, 99)] }));
  const after = moved({ boxes, links }, carriedBy(boxes[0], boxes), at(10, 0));
  expect(after.boxes.map(({ x }) => x)).toEqual([10, 10, 160, 151]);
  expect(after.links.map(({ bends }) => bends[0].x)).toEqual([109, 99]);
});

test("a new bend goes between those before and after it on the line", () => {
  const [points, bends] = [
    [at(100, 0), at(0, 0), at(0, 100)],
    [at(50, 0), at(0, 50)],
  ];
  expect([at(80, 2), at(-2, 10), at(1, 90)].map((point) => placeAmong(bends, points, point))).toEqual([0, 1, 2]);
});

test("whatever was dragged before, the lines for rest are a fresh diagram's", () => {
  holds(12, anyDice, (roll) => {
    let { state } = EXAMPLES[roll.pick(["Shop", "Labels", "Bends", "Trunks", "Groups"])];
    for (const drag of roll.list(6, () => roll.pick([undefined, 1, 1, 2]))) {
      const ids = carriedBy(roll.pick(state.boxes), state.boxes);
      state = { ...state, ...moved(state, ids, at(roll.between(-60, 60), roll.between(-60, 60))) };
      const { boxes, links, margin, turnCost, spacing, groups } = state;
      const options = { via: (link) => link.bends, trunk: (link) => link.trunk };
      expect(solveDiagram({ state, drag }).lines).toEqual(
        new Diagram(boxes, { margin, turnCost, spacing, groups }).route(links, options),
      );
    }
  });
});

test("a line that an overlap takes through a box is named, and one along an edge or through a group is not", () => {
  const crossingsWith = (other) => {
    const links = [{ from: { box: "a", side: "right" }, to: { box: "b", side: "left" } }];
    const state = { ...EXAMPLES.Blank.state, boxes: [box("a", 0, 0), box("b", 200, 0), other], links };
    return solveDiagram({ state, drag: undefined }).crossings;
  };
  expect(crossingsWith(box("c", 30, 10))).toEqual([{ link: 0, box: "c" }]);
  expect([box("c", 30, 10, { group: true }), box("c", 30, 25)].flatMap(crossingsWith)).toEqual([]);
});
