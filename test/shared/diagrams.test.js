import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Diagram } from "../../src/connectors/index.ts";
import { parseCanvas } from "../../src/formats/index.ts";
import { renderDiagramSvg } from "../../src/render/index.ts";
import { optimum } from "../support/diagram-oracle.js";
import { crossings, overlaps, segmentsOf, walkLine } from "../support/diagram-walk.js";
import { cli } from "../support/product.js";
import { dataPath, readCase, readData } from "../support/shared-data.js";

test.each(readdirSync(dataPath("diagrams")))("every edge of %s gets its best line, and none overlap", async (name) => {
  const { nodes, edges } = JSON.parse(readData(`diagrams/${name}`));
  const boxes = nodes.map((node) => ({ ...node, group: node.type === "group" }));
  const connect = async (...flags) => {
    const { status, out } = await cli(["connect", dataPath(`diagrams/${name}`), "--json", ...flags]);
    expect(status).toBe(0);
    return JSON.parse(out);
  };
  const [exact, spaced] = [await connect("--spacing", "0"), await connect()];
  edges.forEach(({ id, fromNode, fromSide, toNode, toSide }, i) => {
    const link = { from: { box: fromNode, side: fromSide }, to: { box: toNode, side: toSide } };
    const best = optimum(boxes, link);
    walkLine(boxes, link, exact[i], best.margin);
    expect(exact[i].distance + 50 * exact[i].turns).toBeCloseTo(best.cost, 6);
    walkLine(boxes, link, spaced[i], 0, true);
    expect(spaced[i].id).toBe(id);
    expect([exact[i].turns, exact[i].turns - 2]).toContain(spaced[i].turns);
  });
  expect(overlaps(spaced)).toEqual([]);
});

const lengthOf = ([a, b]) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const turnsOf = (lines) => lines.map(({ turns }) => turns);

/** Each gets a function that routes its case, with any options and changed links. */
const RIGHT = {
  bystander: (route) => expect(crossings(route())).toBe(0),
  "ports-overlap": (route) => expect([crossings(route()), overlaps(route())]).toEqual([1, []]),
  fork: (route) => expect(route().map(({ points }) => points[1].y)).toEqual([90, 90]),
  jog: (route) => expect(turnsOf(route())).toEqual([0]),
  "half-pixel": (route) => expect([route(), route({ straighten: 1 })].map(turnsOf)).toEqual([[2], [0]]),
  "wide-bar": (route) => {
    const lines = route({}, {}, (link) => ({ ...link, from: { ...link.from, at: "auto" } }));
    expect(turnsOf(lines)).toEqual([0, 0]);
  },
  "lane-border": (route) => expect(Math.abs(route()[0].points[1].y - 80)).toBeGreaterThanOrEqual(6),
  touching: (route) => {
    const [line] = route({}, { fallback: true });
    expect([route(), line.blocked]).toEqual([[null], true]);
    walkLine([], { from: { x: 100, y: 20, side: "right" }, to: { x: 300, y: 140, side: "left" } }, line, 0);
  },
  "crowded-stubs": (route) => {
    const stubs = route().flatMap((line) => [segmentsOf(line)[0], segmentsOf(line).at(-1)]);
    expect(Math.min(...stubs.map(lengthOf))).toBeGreaterThanOrEqual(10);
    expect(overlaps(route())).toEqual([]);
  },
};

test.each(JSON.parse(readCase("diagrams.json")))("$name: $right", ({ name, boxes, links }) => {
  RIGHT[name]((options, more, change = (link) => link) => new Diagram(boxes, options).route(links.map(change), more));
});

test("through-group.canvas: the line crosses the group, and goes round it with --groups avoid", async () => {
  const distance = async (flags) => {
    const { out } = await cli(`connect - --json${flags}`, readCase("canvases/through-group.canvas"));
    return JSON.parse(out)[0].distance;
  };
  expect([await distance(""), await distance(" --groups avoid")]).toEqual([320, 460]);
});

test("nested-card.canvas: both cards' words show, with no marks", async () => {
  const file = readCase("canvases/nested-card.canvas");
  const { boxes, links } = parseCanvas(file);
  const svg = renderDiagramSvg({ boxes, links, lines: new Diagram(boxes).route(links) });
  const rows = Array.from(svg.matchAll(/<text x="[^"]*" y="([^"]*)">([^<]*)/g), ([, y, text]) => [text, y < 100]);
  expect(Object.fromEntries(rows)).toEqual({ Kitchen: true, "Outer card": true, Oven: false, hot: false, Hall: false });
  expect((await cli("connect -", file)).out).toMatch(/^[^#*]* Kitchen [^#*]* Oven [^#*]*$/);
});
