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

const labelOf = (text) => read({ nodes: [{ id: "a", type: "text", text, ...place }] }).boxes[0].label;

test.each([
  ["# Heading\nText\n\nTitle\n===\n### Last ###", "Heading\nText\n\nTitle\nLast"],
  [
    "**bold**, _slanted_, ~~struck~~, ==marked== and `a ==b== **c**`",
    "bold, slanted, struck, marked and a ==b== **c**",
  ],
  ["[[Page|alias]], [[Page]], ![[plan.png|80x60]], `[[code]]`", "alias, Page, plan.png, [[code]]"],
  [
    "[words](a_(b).md), ![a plan](p.png), [file](file:///x), <https://example.com>",
    "words, a plan, file, https://example.com",
  ],
  ["[see][1]\n\n[1]: x.md", "see"],
  ["- one\n- [x] two\n\n3. three\n4. four", "one\ntwo\n\n3. three\n4. four"],
  ["> [!note] Mind\n> the gap\n\n---\n```js\nx * y * z\n```", "Mind\nthe gap\n\nx * y * z"],
  ["| a | b |\n| - | - |\n| 1 | [[P\\|2]] |", "a b\n1 2"],
  ["one<br>two %%a note%%&amp; \\*three\\*\r\nfour", "one\ntwo & *three*\nfour"],
  ["==very **bold**== and ==a [link](x.md) to `a==b`==", "very bold and a link to a==b"],
  ["![[plan.png|100]], [[Budget|2024]], [[Grid|3x3]]", "plan.png, 2024, 3x3"],
  ["Cheap[^1]\n\n[^1]: Roughly", "Cheap[1]\n\n[1]: Roughly"],
  ["Seen\n%%\n# one\n\ntwo\n%%\nand %%5% of%%this", "Seen\n\nand this"],
  ["%%\none\n\ntwo\n%%", ""],
  ["%% never\n\nclosed", "%% never\n\nclosed"],
  ["- [/] begun\n- [-] dropped", "begun\ndropped"],
  ["1.", "1."],
  ["+", "+"],
  [
    "List<T>, 2 * 3 * 4, snake_case_name, a == b == c, #tag, 50% [sic]",
    "List<T>, 2 * 3 * 4, snake_case_name, a == b == c, #tag, 50% [sic]",
  ],
])("a card's Markdown becomes its words: %j", (markdown, words) => {
  expect(labelOf(markdown)).toBe(words);
});

test("only a card is Markdown, and marks that never close are read in linear time", () => {
  const nodes = [{ id: "g", type: "group", label: "# of __init__", ...place }];
  expect(read({ nodes }).boxes[0].label).toBe("# of __init__");
  for (const mark of ["[[a", "[[a|", "==a ", "*a ", "[a](", "![[a|1", "[^1"])
    expect(labelOf(mark.repeat(20_000))).toBe(mark.repeat(20_000).trim());
});
