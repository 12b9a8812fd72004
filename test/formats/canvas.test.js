import { expect, test } from "vitest";
import { parseCanvas } from "../../src/formats/index.ts";
import { failure } from "../support/product.js";

const place = { x: 1, y: 2, width: 30, height: 40 };
const read = (file) => parseCanvas(JSON.stringify(file));

test("nodes become boxes, and edges links, with the format's defaults", () => {
  const nodes = [
    { id: "a", type: "text", text: "One\n[two](x.md)", color: "#abc", ...place },
    { id: 7, type: "group", label: "Lane", color: "nine", ...place },
    { id: "c", type: "file", file: "a.md", subpath: "#top", ...place },
  ];
  const edges = [
    { id: "e", fromNode: "a", toNode: 7 },
    { fromNode: "c", fromSide: "top", fromEnd: "arrow", toNode: "a", toEnd: "none", label: "back" },
  ];
  expect(read({ nodes, edges })).toEqual({
    boxes: [
      { id: "a", label: "One\ntwo", color: "#aabbcc", group: false, ...place },
      { id: "7", label: "Lane", group: true, ...place },
      { id: "c", label: "a.md#top", group: false, ...place },
    ],
    links: [
      { id: "e", from: { box: "a", arrow: false }, to: { box: "7", arrow: true }, label: "" },
      { id: "#1", from: { box: "c", side: "top", arrow: true }, to: { box: "a", arrow: false }, label: "back" },
    ],
    warnings: [],
  });
});

test("a size of 0 becomes 1 about the same middle, with one warning for all", () => {
  const { boxes, warnings } = read({
    nodes: [
      { id: "a", ...place, width: 0 },
      { id: "b", ...place, height: 0 },
    ],
  });
  expect(boxes).toMatchObject([
    { ...place, x: 0.5, width: 1 },
    { ...place, y: 1.5, height: 1 },
  ]);
  expect(warnings).toEqual(['The node "a" and 1 more have a width or height of 0, which is read as 1.']);
});

test("it takes text or bytes, and nothing else", () => {
  expect(parseCanvas(new TextEncoder().encode("{}"))).toEqual({ boxes: [], links: [], warnings: [] });
  for (const data of [undefined, { nodes: [] }, new ArrayBuffer(2), new DataView(new ArrayBuffer(2))]) {
    expect(failure(() => parseCanvas(data))).toMatch(/^BAD_MAP: A canvas can't be .* its text, or its bytes/);
  }
  expect(failure(() => parseCanvas("{}", { margin: 1 }))).toMatch(/^BAD_OPTION.*parseCanvas\(data\)/);
});
