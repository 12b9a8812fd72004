import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseXml } from "@rgrove/parse-xml";
import { decode } from "fast-png";
import { afterAll, expect, test } from "vitest";
import { cli } from "../support/product.js";

const folder = mkdtempSync(join(tmpdir(), "turnwise-connect-"));
afterAll(() => rmSync(folder, { recursive: true }));

const node = (id, x, y, more) => ({ id, type: "text", text: id, x, y, width: 100, height: 60, ...more });
const edge = (more) => ({ id: "e", fromNode: "a", toNode: "b", ...more });
const PAIR = [node("a", 0, 0), node("b", 300, 0)];
const canvas = (nodes = PAIR, edges = [edge()]) => JSON.stringify({ nodes, edges });
const rows = async (flags, input) => JSON.parse((await cli(`connect - --json${flags}`, input)).out);

async function picture(input) {
  const path = join(folder, "picture.svg");
  expect((await cli(["connect", "-", "--svg", path], input)).err).toBe("");
  const all = (element) => [element, ...(element.children ?? []).flatMap(all)];
  const elements = all(parseXml(readFileSync(path, "utf8")).root);
  return (name) => elements.filter((element) => element.name === name);
}

test("--json gives each edge's line", async () => {
  const { out, status } = await cli("connect - --json", canvas());
  expect(out).toBe('[{"id":"e","points":[{"x":100,"y":30},{"x":300,"y":30}],"distance":200,"turns":0}]\n');
  expect(status).toBe(0);
});

test("sides, groups and each flag bear on the lines", async () => {
  const over = edge({ fromSide: "top", toSide: "top" });
  expect((await rows(" --margin 25", canvas(PAIR, [over])))[0].points[1]).toEqual({ x: 50, y: -25 });
  const twice = await rows(" --spacing 20", canvas(PAIR, [edge(), edge({ id: "f" })]));
  expect(twice.map(({ points }) => points[0].y).sort()).toEqual([20, 40]);
  const between = (type) => canvas([...PAIR, node("c", 150, 25, { type })]);
  expect((await rows("", between("group")))[0].turns).toBe(0);
  expect((await rows(" --groups avoid", between("group")))[0].turns).toBe(2);
  expect((await rows("", between("text")))[0].turns).toBe(2);
  expect((await rows(" --turn-cost 1", between("text")))[0].turns).toBe(4);
});

test("a person gets a sketch and a list", async () => {
  const { out } = await cli("connect -", canvas());
  expect(out).toMatch(/║ +a +─+► +b +║/);
  expect(out).toContain('"e", from "a" to "b": 0 turns, distance 200\n1 line for 1 edge');
});

test("an edge with no line has null points, and gives status 1", async () => {
  const input = canvas([...PAIR, node("c", 100, 0)], [edge({ fromSide: "right" })]);
  expect(await rows("", input)).toEqual([{ id: "e", points: null, distance: null, turns: null }]);
  expect(await cli("connect -", input)).toMatchObject({ status: 1, out: expect.stringContaining("no line") });
});

test("both lists are optional, and a byte-order mark or UTF-16 is read", async () => {
  for (const input of ["{}", '{"nodes":[]}', JSON.stringify({ nodes: PAIR })]) {
    expect(await rows("", input)).toEqual([]);
    expect((await picture(input))("path")).toEqual([]);
  }
  const marked = `\ufeff${canvas()}`;
  for (const input of [marked, Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
    expect(await rows("", input)).toHaveLength(1);
  }
});

test("the picture has the arrowheads and colours that the file asks for", async () => {
  const tips = async (more) =>
    (await picture(canvas(PAIR, [edge(more)])))("polygon").map(({ attributes }) => attributes.points.split(" ")[0]);
  expect(await tips({})).toEqual(["300,30"]);
  expect(await tips({ fromEnd: "arrow" })).toEqual(["100,30", "300,30"]);
  expect(await tips({ toEnd: "none" })).toEqual([]);
  expect((await picture(canvas(PAIR, [edge({ color: "#A1b2c3" })])))("path")[0].attributes.stroke).toBe("#A1b2c3");
});

test("text from the file stays text", async () => {
  const text = '<b a="&">\x1b[2J';
  const nodes = [node("a", 0, 0, { text, width: 200, color: '"><script/>' }), node("b", 400, 0, { text: "[x](y.md)" })];
  const input = canvas(nodes, [edge({ id: text, label: "</text>" })]);
  const find = await picture(input);
  expect(find("text").map((element) => element.text)).toEqual(['<b a="&">[2J', "x", "</text>"]);
  expect([...find("script"), ...find("b")]).toEqual([]);
  expect((await cli("connect -", input)).out).not.toContain("\x1b");
});

test.each([
  ["", "{", /The JSON is not valid/],
  ["", "[]", /must be an object/],
  ["", '{"layers":[]}', /not a JSON Canvas/],
  ["", canvas([node("a", 0, 0), node("a", 9, 9)]), /two boxes.*"a"/],
  ["", canvas([node("a", 0, 0, { width: -1 })]), /Box "a": width/],
  ["", canvas([node("a", undefined, 0)]), /node "a" has no "x"/],
  ["", canvas(PAIR, [edge({ toNode: "z" })]), /Link "e".*"z"/],
  ["", canvas(PAIR, [edge({ toSide: "lft" })]), /edge "e": "toSide".*"left"/],
  ["", canvas(PAIR, [edge(), edge()]), /Two edges have the id "e"/],
  ["--turn-cost=-1", canvas(), /^turnwise: --turn-cost can't be -1/],
  ["--straighten=-1", canvas(), /^turnwise: --straighten can't be -1/],
  ["--groups=round", canvas(), /^turnwise: .*--groups.*"round"/],
  ["--jump=-1", canvas(), /^turnwise: --jump can't be -1/],
  ["--trunk=both", canvas(), /^turnwise: .*--trunk.*"both"/],
  ["--margin=wide", canvas(), /^turnwise: --margin can't be "wide"/],
])("bad input gives status 2, and leaves the picture alone: %#", async (flag, input, message) => {
  const path = join(folder, "old.svg");
  writeFileSync(path, "old");
  const result = await cli(["connect", "-", "--svg", path, flag].filter(Boolean), input);
  expect(result).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
  expect(readFileSync(path, "utf8")).toBe("old");
});

test("the picture never replaces the diagram", async () => {
  const path = join(folder, "plan.canvas");
  writeFileSync(path, canvas());
  expect((await cli(["connect", path, "--svg", path])).status).toBe(2);
  expect(readFileSync(path, "utf8")).toBe(canvas());
});

test("a node of no size is kept, with a warning, and lines meet it at its place", async () => {
  const input = canvas([node("a", 0, 0), node("b", 300, 30, { width: 0, height: 0 })]);
  const { out, err, status } = await cli("connect - --json", input);
  expect(JSON.parse(out)[0].points.at(-1)).toEqual({ x: 299.5, y: 30 });
  expect([status, err]).toEqual([0, expect.stringMatching(/^turnwise: warning: .*"b" has a width or height of 0/)]);
});

test("--png saves the picture beside --svg, and warns of text that it can't show", async () => {
  const [svg, png] = [join(folder, "both.svg"), join(folder, "both.png")];
  const warnings = async (nodes) => (await cli(["connect", "-", "--svg", svg, "--png", png], canvas(nodes))).err;
  expect(await warnings([node("a", 0, 0, { text: "Größe, Заказ" }), PAIR[1]])).toBe("");
  expect(readFileSync(svg, "utf8")).toContain('width="440" height="100"');
  expect(decode(readFileSync(png))).toMatchObject({ width: 880, height: 200 });
  expect(await warnings([node("a", 0, 0, { text: "注文" }), PAIR[1]])).toMatch(/as boxes, such as "注"\. Use --svg/);
  expect(await warnings([PAIR[0], node("b", 1e9, 0)])).toMatch(/too large for legible text/);
  expect((await cli(["connect", "-", "--svg", png, "--png", png], canvas())).status).toBe(2);
});

test("--straighten removes a step, and the picture draws a step that the line has", async () => {
  const input = canvas([PAIR[0], node("b", 300, 20)], [edge({ fromSide: "right", toSide: "left" })]);
  expect([(await rows("", input))[0].turns, (await rows(" --straighten 20", input))[0].turns]).toEqual([2, 0]);
  expect((await picture(input))("path")[0].attributes.d).toMatch(/^M100 30 .* 50$/);
});

test("--trunk joins the edges that share that end", async () => {
  const nodes = [node("a", 100, 0), node("b", 0, 150), node("c", 200, 150)];
  const input = canvas(
    nodes,
    ["b", "c"].map((id) => edge({ id, toNode: id, fromSide: "bottom", toSide: "top" })),
  );
  const stems = async (flags) =>
    new Set((await rows(flags, input)).map(({ points }) => JSON.stringify(points.slice(0, 2))));
  expect([(await stems(" --trunk from")).size, (await stems(" --trunk to")).size]).toEqual([1, 2]);
});

test("--fallback gives a line that is marked as blocked, and status 0", async () => {
  const input = canvas([...PAIR, node("c", 100, 0)], [edge({ fromSide: "right" })]);
  expect(await rows(" --fallback", input)).toMatchObject([
    { id: "e", blocked: true, points: expect.arrayContaining([{ x: 100, y: 30 }]) },
  ]);
  const { status, out } = await cli("connect - --fallback", input);
  expect([status, out]).toEqual([0, expect.stringMatching(/across a box\n1 line for 1 edge/)]);
});

test("lines hop at a crossing in the picture and the sketch, and --jump sets or removes the hops", async () => {
  const nodes = [...PAIR, node("c", 150, -150), node("d", 150, 150)];
  const input = canvas(nodes, [edge(), edge({ id: "f", fromNode: "c", toNode: "d" })]);
  const path = join(folder, "hops.svg");
  const drawn = async (...flags) => {
    const { out } = await cli(["connect", "-", "--svg", path, ...flags], input);
    return [out.includes("┼"), /A(\d+) /.exec(readFileSync(path, "utf8"))?.[1]];
  };
  expect([await drawn(), await drawn("--jump=7"), await drawn("--jump=0")]).toEqual([
    [false, "4"],
    [false, "7"],
    [true, undefined],
  ]);
});

test("--trunk gives edges with no sides one stem, and the sketch shows its junction and each label", async () => {
  const nodes = [node("a", 200, 0), ...["b", "c", "d"].map((id, i) => node(id, 200 * i, 200))];
  const edges = ["b", "c", "d"].map((id) => edge({ id, toNode: id, label: `to ${id}` }));
  const { out } = await cli("connect - --trunk from", canvas(nodes, edges));
  expect(out).toMatch(/┌─+to b─+┼─+to d─+┐\n.* to c /);
});

test("the sketch shows the text of a card, and of one inside it", async () => {
  const outer = node("outer", 0, 0, { width: 260, height: 300 });
  for (const inner of [
    { y: 100, height: 180 },
    { y: 2, height: 296 },
  ]) {
    const { out } = await cli("connect -", canvas([node("inner", 20, 0, { width: 220, ...inner }), outer], []));
    expect(out).toMatch(/outer.*inner/s);
  }
});
