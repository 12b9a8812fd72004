import { expect, test } from "vitest";
import {
  button,
  choose,
  exportSvg,
  field,
  figures,
  goToTab,
  runCopiedCode,
  screenshot,
  settle,
  share,
  shownCode,
  usePlayground,
} from "../support/browser.js";
import { knightMoves, searchSquare } from "../support/plane-oracle.js";
import { readData } from "../support/shared-data.js";

const open = usePlayground();

const openBoard = () => open({ tab: "Unbounded board" });

const square = (page, dx, dy) => page.getByRole("button", { name: RegExp(`^${dx}, ${dy}:`) });

/** The numbers of a pattern, row by row. The start, and cells out of reach, have none. */
function expectedPattern(movesTo, radius) {
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius);
  return offsets
    .flatMap((y) => offsets.map((x) => movesTo(x, y)))
    .filter(Boolean)
    .map(String);
}

async function shownPattern(page) {
  await settle(page);
  return (await page.locator(".pattern text").allTextContents()).filter((text) => /\d/.test(text));
}

test("it shows the knight's pattern, and a click picks the target", async () => {
  const page = await openBoard();
  expect(await shownPattern(page)).toEqual(expectedPattern((x, y) => knightMoves(BigInt(x), BigInt(y)), 10));
  await screenshot(page, "board");
  await page.locator(".pattern text").first().click();
  expect(await figures(page)).toMatchObject({ Moves: String(knightMoves(-10n, -10n)) });
  expect(await shownCode(page)).toContain("{ x: -10, y: -10 }");
});

test("a piece is designed by clicking leaps and slides", async () => {
  const page = await openBoard();
  await button(page, "Clear moves").click();
  await settle(page);
  expect(await page.getByRole("alert").innerText()).toContain("The piece has no move.");
  await square(page, 3, 1).click();
  await field(page, "Mirror and rotate each click").uncheck();
  await square(page, 0, -1).dblclick();
  await choose(page, "Show", "11 × 11");

  const camel = [1, -1].flatMap((a) =>
    [3, -3].flatMap((b) => [
      { dx: a, dy: b },
      { dx: b, dy: a },
    ]),
  );
  const movesTo = searchSquare([...camel, { dx: 0, dy: -1, range: Infinity }], 60);
  expect(await shownPattern(page)).toEqual(expectedPattern(movesTo, 5));
  expect(await runCopiedCode(page)).toMatch(RegExp(`^${movesTo(8, -5)}n `));
  const svg = await exportSvg(page);
  expect(Array.from(svg.matchAll(/>(\d+)<\/text>/g), ([, text]) => text)).toEqual(expectedPattern(movesTo, 5));
  await screenshot(page, "board-designed");

  await button(page, "Try on the map").click();
  expect(await shownCode(page)).toMatch(/definePiece\(.*dx: 0, dy: -1, range: Infinity.*findRoute/s);
});

test("a far target is answered exactly, and one out of reach is said to be", async () => {
  const page = await openBoard();
  await field(page, "Target x").fill("10^30");
  await field(page, "Target y").fill("-123,456,789,012,345,678,901");
  const moves = knightMoves(10n ** 30n, -123_456_789_012_345_678_901n);
  expect(await figures(page)).toMatchObject({ Moves: moves.toLocaleString("en") });
  expect(await runCopiedCode(page)).toMatch(RegExp(`^${moves}n `));
  await screenshot(page, "board-far");
  await choose(page, "Named piece", "bishop");
  await settle(page);
  expect(await page.locator(".verdict").innerText()).toBe("The piece can never get there.");
  expect([await page.locator(".moves").count(), await page.locator(".unreached").count()]).toEqual([0, 1]);
  expect(await exportSvg(page)).toContain("can never get there");
});

test("a far route shows its true first moves, and all of its legs in a sketch, and a click on its marker changes nothing", async () => {
  const page = await openBoard();
  await button(page, "Go far").click();
  const far = await shownCode(page);
  await page.locator(".target").click();
  expect(await shownCode(page)).toBe(far);
  const cornersOf = async (line) => (await line.getAttribute("points")).split(" ").map(Number);
  const places = (await cornersOf(page.locator(".moves polyline").first())).map((place) =>
    Math.round(place / 40 - 10.5),
  );
  const hops = places.slice(2).map((place, i) => Math.abs(place - places[i]));
  expect(hops.length).toBeGreaterThan(10);
  for (let i = 0; i < hops.length; i += 2) expect(hops[i] * hops[i + 1]).toBe(2);
  const letters = await page.locator(".legs i").allInnerTexts();
  expect(await page.locator(".sketch text").allTextContents()).toEqual([
    ...letters,
    "G",
    "S",
    "All of it, not to scale",
  ]);
  expect(await cornersOf(page.locator(".sketch polyline").first())).toHaveLength(2 * letters.length + 2);
});

test("the published samples of the Super Ryuma can be entered as they stand", async () => {
  const page = await openBoard();
  await choose(page, "Named piece", "super-ryuma");
  const puzzles = Object.values(JSON.parse(readData("puzzles.json"))).flat();
  const samples = puzzles.filter(({ piece }) => piece === "super-ryuma");
  expect(samples.length).toBeGreaterThan(3);
  for (const { from, to, answer } of samples) {
    const texts = { "Start x": from.x, "Start y": from.y, "Target x": to.x, "Target y": to.y };
    for (const [label, value] of Object.entries(texts)) await field(page, label).fill(String(value));
    expect(await figures(page)).toMatchObject({ Moves: String(answer) });
  }
  expect(await runCopiedCode(page)).toMatch(RegExp(`^${samples.at(-1).answer}n `));
  await page.locator(".pattern text").first().click();
  const { x, y } = samples.at(-1).from;
  expect(await shownCode(page)).toContain(`{ x: ${x}, y: ${y} }, { x: ${x - 10}, y: ${y - 10} }`);
});

test("typed text survives a visit to another tab, a reload and a link, until the value changes", async () => {
  const page = await openBoard();
  const typed = { "Betza notation": "NR3", "Start y": "-1,000", "Target x": "10^18" };
  const textsOn = (on) => Promise.all(Object.keys(typed).map((label) => field(on, label).inputValue()));
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await goToTab(page, "Maps");
  await goToTab(page, "Unbounded board");
  await page.reload();
  expect(await textsOn(page)).toEqual(Object.values(typed));
  const other = await open({ hash: (await share(page)).hash });
  expect(await textsOn(other)).toEqual(Object.values(typed));
  await square(other, 1, 1).click();
  await other.getByRole("application").press("ArrowRight");
  await settle(other);
  expect(await textsOn(other)).toEqual(["", "-1,000", "1000000000000000001"]);
});

test.each([
  ["6-way", "Use the capitals"],
  ["fW", "click its squares"],
  ["R40", "Under “Betza notation”, use a smaller range"],
  ["QNNCC", "slides in 24 directions"],
])("the message about the piece %s speaks of the page's own controls", async (text, words) => {
  const page = await openBoard();
  await field(page, "Betza notation").fill(text);
  await settle(page);
  const message = await page.getByRole("alert").innerText();
  expect(message).toContain(words);
  expect(message).not.toMatch(/[{`_]|dx|layout|definePiece/);
});

test("bad input gets a message beside it, and the piece stays", async () => {
  const page = await openBoard();
  await field(page, "Betza notation").pressSequentially("R4");
  await field(page, "Betza notation").press("Enter");
  expect(await figures(page)).toMatchObject({ Moves: "4" });
  await field(page, "Betza notation").pressSequentially("?");
  await field(page, "Target x").fill("1.5");
  await settle(page);
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([
    "Use a whole number, such as -40, 1e18 or 2^64.",
    expect.stringContaining("“?”"),
  ]);
  expect(await figures(page)).toMatchObject({ Moves: "4" });
});

test("an answer of hundreds of digits leaves room for the pattern", async () => {
  const page = await openBoard();
  await page.setViewportSize({ width: 900, height: 600 });
  await field(page, "Target x").fill("9e199");
  await field(page, "Target y").fill("7^230");
  await settle(page);
  expect((await page.getByRole("application").boundingBox()).height).toBeGreaterThan(200);
});
