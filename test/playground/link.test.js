import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { KNIGHT } from "../../playground/board/state.ts";
import { SHOP } from "../../playground/diagram/examples.ts";
import { readKept, readLink, writeJson, writeLink } from "../../playground/link/link.ts";
import { readVersion1 } from "../../playground/link/version-1.ts";
import { anyDice, holds } from "../support/generate.js";
import { randomPlay } from "../support/playground-cases.js";
import STORED from "../support/version-1-links.json";

const pack = (text, version = 1) => `v${version}.${deflateSync(text).toString("base64url")}`;
const unpack = (link) => inflateSync(Buffer.from(link.slice(3), "base64url")).toString();
const asVersion1 = (link) => readVersion1(JSON.parse(unpack(link)));
const outcomeOf = (link) => readLink(link).catch((error) => error.message);
const DAMAGED = expect.stringContaining("This link is damaged");

// People have stored links like these. Neither they nor what they open as may ever change.
test("links of version 1 are read whole", () => {
  expect(asVersion1(STORED.map)).toEqual({
    tab: "map",
    state: {
      ground: {
        width: 4,
        height: 2,
        kinds: [{ cost: 1 }, { cost: Infinity }, { cost: 0.5, exits: ["east", "south"] }],
        rows: [Uint16Array.of(0, 1, 2, 0), Uint16Array.of(0, 0, 0, 0)],
      },
      ...{
        view: "compare",
        starts: [{ x: 0, y: 0 }],
        goals: [0, 1].map((y) => ({ x: 3, y })),
        avoid: [{ x: 2, y: 1 }],
      },
      piece: [
        { dx: 1, dy: 0, range: Infinity },
        { dx: -1, dy: 2, range: 3 },
      ],
      ...{ minimize: "turns", second: "moves", turnCost: 2.5, sharpestTurn: 90, heading: "south", arrive: "northeast" },
      ...{ maxCost: 40.5, maxTurns: 6, maxMoves: 7, size: 2, openEnds: true, nearest: true },
    },
  });
  expect(asVersion1(STORED.plainMap).state).toEqual({
    ground: { width: 2, height: 1, kinds: [{ cost: 1 }], rows: [Uint16Array.of(0, 0)] },
    ...{ view: "route", starts: [{ x: 0, y: 0 }], goals: [{ x: 1, y: 0 }], avoid: [], piece: "8-way" },
    ...{ minimize: "cost", turnCost: 0, sharpestTurn: 180, size: 1, openEnds: false, nearest: false },
  });
  expect(asVersion1(STORED.board)).toEqual({
    tab: "board",
    state: {
      moves: [
        { dx: 0, dy: -1, range: Infinity },
        { dx: 2, dy: 1, range: 1 },
      ],
      ...{ mirrored: false, radius: 25, target: { x: 10n ** 21n + 1n, y: -7n } },
    },
  });
  expect(asVersion1(STORED.diagram)).toEqual({
    tab: "diagram",
    state: {
      boxes: [
        { id: "a", label: "Café <b>", x: -5.5, y: 0, width: 80, height: 40, group: false },
        { id: "b", label: "", x: 200, y: 100, width: 60, height: 30, group: true },
      ],
      links: [{ from: { box: "a", side: "top" }, to: { box: "b" } }],
      ...{ margin: 12, turnCost: 30, spacing: 0, radius: 4 },
    },
  });
});

test.each(Object.keys(STORED))("version 1's %s opens with all that it held, as a link or kept", async (name) => {
  const link = STORED[name];
  const work = await readLink(link);
  expect(work).toMatchObject(asVersion1(link));
  expect([await readKept(link), await readKept(unpack(link))]).toEqual([work, work]);
  expect(await readLink(await writeLink(work))).toEqual(work);
});

test("a board of version 1 starts at (0, 0)", async () => {
  expect((await readLink(STORED.board)).state.start).toEqual({ x: 0n, y: 0n });
});

test("a stored board of version 2 opens whole", async () => {
  const link =
    "v2.eJw9zUFqwzAQRuG7vLUSpES227lBt92GFGSkBEFjF0kNcY3uXmTSruef763cQ8pxnpCDorgRYZxd8ihycSUgK7f5HjJyWvEPRCv8guyMIrnpGhDepkucYlmoZ8UtpjSn4JGL-8yhrXz8zki3kak08oGwO6JYEIzWmtry6Rr-z-bF2n6wVg_HQb92nelN_3wYtvXy1SIrYyg_DuGdZ2C_oaqpf-i-iYeP3lJr_QWl5EeN";
  expect((await readLink(link)).state).toEqual({
    moves: [{ dx: 0, dy: -1, range: Infinity }],
    ...{ mirrored: false, radius: 5, start: { x: -3n, y: 1000n }, target: { x: 2n ** 64n, y: 7n } },
    typed: { betza: "R", "start.y": "1,000", "target.x": "2^64" },
  });
});

test("any state comes back from its link, which needs no escaping", async () => {
  const label = '"Infinity" \u0000 \ud800 😀';
  const works = [
    { tab: "board", state: { ...KNIGHT, moves: [], target: { x: -(10n ** 199n), y: 0n } } },
    { tab: "board", state: { ...KNIGHT, start: { x: 2n ** 70n, y: -1n }, typed: { betza: "N", "start.x": "2^70" } } },
    { tab: "diagram", state: { ...SHOP, boxes: SHOP.boxes.map((box) => ({ ...box, label })) } },
    { tab: "diagram", state: { ...SHOP, boxes: [], links: [] } },
  ];
  holds(100, anyDice, (roll) => {
    const state = randomPlay(roll)?.state;
    if (state) works.push({ tab: "map", state });
  });
  for (const work of works) {
    const link = await writeLink(work);
    expect(link).toMatch(/^v3\.[\w-]+$/);
    expect([await readLink(link), await readKept(link), await readKept(writeJson(work))]).toEqual([work, work, work]);
  }
});

test("a link that is cut or changed anywhere is refused, or else opens as it would have", async () => {
  const whole = await readLink(STORED.map);
  for (let at = 0; at < STORED.map.length; at++) {
    const changed = STORED.map.slice(0, at) + (STORED.map[at] === "A" ? "B" : "A") + STORED.map.slice(at + 1);
    expect(await outcomeOf(STORED.map.slice(0, at))).toEqual(DAMAGED);
    expect(await outcomeOf(changed)).toBeOneOf([DAMAGED, whole]);
  }
});

test("a link still opens with a full stop after it, or a line break in it", async () => {
  const whole = await readLink(STORED.board);
  for (const link of [`${STORED.board}).`, `${STORED.board.slice(0, 70)}%0A%20${STORED.board.slice(70)}`]) {
    expect(await readLink(link)).toEqual(whole);
  }
});

test.each([
  ['"0120"', '"012"'],
  ['"0120"', '"0130"'],
  ['"0120"', '"01 0"'],
  ['"x":3', '"x":4'],
  ['"starts":[{"x":0,"y":0}]', '"starts":[]'],
  ['"cost":0.5', '"cost":-1'],
  ['"dx":1', '"dx":0'],
  ['"south"]', '"down"]'],
  ['"tab":"map"', '"tab":"board"'],
])("a well-packed link with %s changed to %s is refused", async (right, wrong) => {
  expect(await outcomeOf(pack(unpack(STORED.map).replace(right, wrong)))).toEqual(DAMAGED);
  const today = writeJson(await readLink(STORED.map));
  expect(await outcomeOf(pack(today.replace(right, wrong), 3))).toEqual(DAMAGED);
});

test("a link that unpacks to more than any state is refused", async () => {
  expect(await outcomeOf(pack(unpack(STORED.board) + " ".repeat(2 ** 26)))).toEqual(DAMAGED);
});

test("a link of a later version says so", async () => {
  expect(await outcomeOf("v4.AAAA")).toContain("from a newer turnwise");
});

test.each(["{", '{"version":4}', '{"tab":"map"}', "v2.AAAA"])("the kept drawing %s is refused", async (text) => {
  await expect(readKept(text)).rejects.toThrow("A kept drawing can't be opened");
});
