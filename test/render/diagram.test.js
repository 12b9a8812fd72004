import { inflateSync } from "node:zlib";
import { parseXml } from "@rgrove/parse-xml";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { Diagram } from "../../src/connectors/index.ts";
import { unwritable, write } from "../../src/render/diagram/pen.ts";
import { widthOf, wrap } from "../../src/render/diagram/text.ts";
import { renderDiagramPng, renderDiagramSvg } from "../../src/render/index.ts";
import { RunLengthPng } from "../../src/render/output/run-length-png.ts";
import { anyDice, holds } from "../support/generate.js";
import { overlap } from "../support/label-oracle.js";
import { failure } from "../support/product.js";

const box = (id, x, more) => ({ id, x, y: 0, width: 100, height: 60, ...more });
const link = (more) => ({ from: { box: "a" }, to: { box: "b" }, ...more });
const PAIR = [box("a", 0), box("b", 400)];
const sceneOf = (boxes = PAIR, links = [link()]) => ({ boxes, links, lines: new Diagram(boxes).route(links) });

function drawn(scene, layer, name, options) {
  const all = (element) => [element, ...(element.children ?? []).flatMap(all)];
  const group = all(parseXml(renderDiagramSvg(scene, options)).root).find(
    (element) => element.attributes?.class === layer,
  );
  return all(group).filter((element) => element.name === name);
}

test("a box shows each line of its text, and gives up blank ones before it cuts any", () => {
  const rows = (label) => drawn(sceneOf([box("a", 0, { label })], []), "boxes", "text").map(({ text }) => text);
  expect(rows("One\r\ntwo")).toEqual(["One", "two"]);
  expect(rows("One\n\ntwo\n\nthree")).toEqual(["One", "two", "three"]);
  expect(rows("One\ntwo\nthree\nfour")).toEqual(["One", "two", "three…"]);
});

test("wrapped text fits its room, and loses nothing without an ellipsis", () => {
  holds(300, anyDice, (roll) => {
    const text = roll.some(0, 60, () => roll.pick([..."iWm a\n注😀é"])).join("");
    const [width, most] = [roll.between(20, 150), roll.between(1, 6)];
    const rows = wrap(text, width, most);
    expect(rows.length).toBeLessThanOrEqual(most);
    for (const row of rows) expect(widthOf(row.trimEnd())).toBeLessThanOrEqual(width + 1e-9);
    const [kept, whole] = [rows.join(""), text].map((letters) => letters.replace(/\s/g, ""));
    expect(kept.endsWith("…") ? whole.startsWith(kept.slice(0, -1)) : kept === whole).toBe(true);
  });
});

test("the labels of lines side by side overlap neither each other nor a box", () => {
  const scene = sceneOf(
    PAIR,
    ["request", "reply", "a retry"].map((label) => link({ label })),
  );
  const areas = drawn(scene, "labels", "rect").map(({ attributes }) =>
    Object.fromEntries(["x", "y", "width", "height"].map((name) => [name, Number(attributes[name])])),
  );
  expect(areas).toHaveLength(3);
  for (const area of areas) expect([...PAIR, ...areas].filter((other) => overlap(area, other))).toEqual([area]);
});

test("a blocked line is dashed, and a link with no line is a dashed stroke between its ends", () => {
  const { lines, ...rest } = sceneOf(PAIR, [link(), link(), link({ to: { x: 7, y: 99 } })]);
  const paths = drawn({ ...rest, lines: [lines[0], { ...lines[1], blocked: true }, null] }, "lines", "path");
  expect(paths.map(({ attributes }) => "stroke-dasharray" in attributes)).toEqual([false, true, true]);
  expect(paths[2].attributes.d).toBe("M50 30 L7 99");
});

test("a PNG has the paper, the colours, the arrowheads and the text, at two pixels to a unit", () => {
  const scene = sceneOf([box("a", 0, { label: "H" }), PAIR[1]], [link({ color: "#f00" })]);
  const pixels = (options) => {
    const { data, width } = decode(renderDiagramPng(scene, options));
    return (x, y) => [...data.subarray(3 * (2 * (y + 20) * width + 2 * (x + 20))).subarray(0, 3)];
  };
  const at = pixels();
  expect([at(-9, -9), at(250, 30), at(393, 28), at(250, 28)].join(" ")).toBe("255,255,255 255,0,0 255,0,0 255,255,255");
  expect(at(50, 29.5)[0]).toBeLessThan(100);
  expect(at(50, 26)[0]).toBeGreaterThan(200);
  expect(pixels({ dark: true })(-9, -9)[0]).toBeLessThan(40);
});

test("the pen has strokes of its own for each printable ASCII character, and keeps within the text's room", () => {
  const ascii = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));
  expect(new Set(ascii.map((character) => JSON.stringify(write(character, 0, 0)))).size).toBe(94);
  const others = "àéîõüçñßøåæœłžőđ ĄŞİ việt ЁЙЖЯ съешь ґї Ωμέγας “—” …";
  expect(unwritable(`${ascii.join("")}${others}注😀`)).toEqual(["注", "😀"]);
  for (const text of [...ascii, ...others, others, "\u0301", "e\u20dd"]) {
    const xs = write(text, 0, 0).flatMap((line) => line.filter((_, i) => i % 2 === 0));
    expect(Math.max(0, ...xs.map(Math.abs)), text).toBeLessThanOrEqual(widthOf(text) / 2 + 1);
  }
});

test.each([
  [{ boxes: [box("a", 0, { color: '"><g' })] }, {}, /^BAD_BOX: Box "a": color/],
  [{ boxes: [box("a", 0, { label: 5 })] }, {}, /^BAD_BOX: Box "a": label can't be 5/],
  [{ boxes: [box("a", Number.NaN)] }, {}, /^BAD_BOX: Box "a": x/],
  [{ links: [null] }, {}, /^BAD_LINK: Link 0: An end/],
  [{ links: [link({ id: "e", to: { box: "b", arrow: "none" } })] }, {}, /^BAD_LINK: Link "e": arrow/],
  [{ links: [link({ to: { box: "z" } })], lines: [null] }, {}, /^BAD_LINK: Link 0: box can't be "z"/],
  [{ lines: [{}] }, {}, /^BAD_POINT: Link 0: A line/],
  [{ lines: [] }, {}, /^BAD_OPTION: The links number 1, and the lines 0/],
  [{ edges: [] }, {}, /^BAD_OPTION: Unknown "edges"/],
  [{}, { radius: -1 }, /^BAD_OPTION: `radius`/],
  [{}, { jump: -1 }, /^BAD_OPTION: `jump`/],
  [{}, { dark: "yes" }, /^BAD_OPTION: `dark`/],
  [{}, { cellSize: 2 }, /^BAD_OPTION: Unknown "cellSize"/],
])("both pictures refuse bad input: %#", (patch, options, message) => {
  for (const render of [renderDiagramSvg, renderDiagramPng]) {
    expect(failure(() => render({ ...sceneOf(), ...patch }, options))).toMatch(message);
  }
});

test("a label keeps off a group's name", () => {
  const lane = { id: "lane", label: "Lane", x: 150, y: 20, width: 200, height: 99, group: true };
  const [label] = drawn(sceneOf([...PAIR, lane], [link({ label: "yes" })]), "labels", "text");
  expect(Math.abs(label.attributes.x - 250)).toBeGreaterThan((widthOf("Lane") + widthOf("yes")) / 2);
});

const pixelsOf = (scene, options) => {
  const [left, top] = /viewBox="(.*?)"/.exec(renderDiagramSvg(scene, options))[1].split(" ").map(Number);
  const { data, width } = decode(renderDiagramPng(scene, options));
  return (x, y) => data[3 * (2 * (y - top) * width + 2 * (x - left))];
};

test("both pictures hop where lines cross, unless `jump` is 0", () => {
  const scene = sceneOf(PAIR, [link(), { from: { x: 250, y: -50 }, to: { x: 250, y: 90 } }]);
  const path = (options) => drawn(scene, "lines", "path", options)[0].attributes.d;
  expect([path(), path({ jump: 0 })]).toEqual(["M100 30 L246 30 A4 4 0 0 1 254 30 L396 30", "M100 30 L396 30"]);
  const inked = (jump) => {
    const at = pixelsOf(scene, { jump });
    return [at(245, 30), at(244, 22), at(256, 22), at(244, 38)].map((red) => red < 128);
  };
  expect([inked(10), inked(0)]).toEqual([
    [false, true, true, false],
    [true, false, false, false],
  ]);
});

test("a label beside its line has a leader to it, in both pictures", () => {
  const scene = sceneOf([PAIR[0], box("b", 124)], [link({ label: "depends on" })]);
  expect(drawn(scene, "leaders", "line")[0].attributes).toMatchObject({ x1: "112", y1: "30", x2: "112", y2: "-2" });
  const at = pixelsOf(scene);
  expect([at(112, 15), at(109, 15), at(104, 30), at(118, 31)].map((red) => red < 128)).toEqual([
    true,
    false,
    true,
    true,
  ]);
});

test("no box hides the text of one under it", () => {
  holds(200, anyDice, (roll) => {
    const outer = { id: "outer", label: "Kitchen", x: 0, y: 0, width: 300, height: 200, group: roll.chance(0.3) };
    const inner = roll.some(1, roll.pick([2, 40]), (_, id) => {
      const [width, height] = [roll.between(20, 290), roll.between(20, 190)];
      return { id, x: roll.between(0, 300 - width), y: roll.between(0, 200 - height), width, height };
    });
    const rows = drawn(sceneOf([...inner, outer], []), "boxes", "text");
    expect(rows.map(({ text }) => text).join("")).toBe("Kitchen");
    for (const { text, attributes } of rows) {
      const area = { x: attributes.x - widthOf(text) / 2, y: attributes.y - 12, width: widthOf(text), height: 14 };
      expect(inner.filter((other) => overlap(area, other))).toEqual([]);
    }
  });
});

test("the text of a card that holds others is above them, and their link's label stays on its line", () => {
  const outer = { id: "outer", label: "Kitchen", x: -20, y: -50, width: 540, height: 130 };
  const scene = sceneOf([outer, ...PAIR], [link({ label: "heats" })]);
  expect(drawn(scene, "boxes", "text")[0].attributes).toEqual({ x: "250", y: "-20.1" });
  expect(drawn(scene, "labels", "text")[0].attributes).toEqual({ x: "250", y: "34.9" });
});

test.each([true, false])("a frame's text steps aside from the lines that would strike it out, group: %s", (group) => {
  const frame = { id: "frame", label: "Kitchen", x: -100, y: 160, width: 300, height: 110, group };
  const boxes = [frame, box("a", 0), box("b", -90, { y: 200, width: 280 })];
  const xOf = (...xs) => {
    const links = xs.map((x) => link({ from: { x, y: 100 }, to: { x, y: 195 } }));
    return Number(drawn(sceneOf(boxes, links), "boxes", "text")[0].attributes.x);
  };
  const half = widthOf("Kitchen") / 2;
  expect(xOf(0)).toBe(50);
  expect(xOf(50) + half).toBeLessThan(0);
  expect(xOf(50, -70) - half).toBeGreaterThan(100);
});

test("a picture written by runs is a valid file of the same pixels", () => {
  holds(40, anyDice, (roll) => {
    const [width, height] = [roll.pick([1, 5, 87, 400, 32_767]), roll.between(1, 4)];
    const rgb = new Uint8Array(3 * width * height);
    for (let at = 0; at < rgb.length; ) {
      const pixel = roll.chance(0.5) ? [255, 255, 255] : roll.list(3, () => roll.between(0, 255));
      const end = Math.min(rgb.length, at + 3 * roll.between(1, roll.pick([2, 90, width])));
      for (; at < end; at += 3) rgb.set(pixel, at);
    }
    const png = new RunLengthPng(width);
    png.addRows(rgb, 1);
    if (height > 1) png.addRows(rgb.subarray(3 * width), height - 1);
    const file = Buffer.from(png.finish("Größe"));
    const { data, ...header } = decode(file, { checkCrc: true });
    expect(header).toMatchObject({ width, height, channels: 3, text: { Title: "Größe" } });
    expect(Buffer.from(data).equals(rgb)).toBe(true);
    // Node's zlib checks the stream's own sum.
    expect(inflateSync(file.subarray(file.indexOf("IDAT") + 4, -16))).toHaveLength(rgb.length + height);
  });
});

test("a large PNG, which is drawn in bands, has the pixels of a small one of the same part", () => {
  const part = [box("a", 0, { label: "Order" }), box("b", 124, { label: "Bill" })];
  const far = [box("left", -1500, { y: -300 }), box("right", 1500)];
  const [small, large] = [[], far].map((more) => pixelsOf(sceneOf([...part, ...more], [link({ label: "pays" })])));
  for (let y = -20; y < 70; y += 0.5) {
    const differences = Array.from({ length: 460 }, (_, i) => Math.abs(large(i / 2, y) - small(i / 2, y)));
    expect(Math.max(...differences)).toBeLessThanOrEqual(1);
  }
});
