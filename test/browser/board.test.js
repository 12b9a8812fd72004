import { expect, test } from "vitest";
import {
  button,
  choose,
  exportSvg,
  field,
  figures,
  runCopiedCode,
  screenshot,
  settle,
  shownCode,
  usePlayground,
} from "../support/browser.js";
import { knightMoves, searchSquare } from "../support/plane-oracle.js";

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
  await choose(page, "Start from", "bishop");
  await settle(page);
  expect(await page.locator(".verdict").innerText()).toBe("The piece can never get there.");
});

test("bad input gets a message beside it, and the piece stays", async () => {
  const page = await openBoard();
  await field(page, "Betza notation").pressSequentially("R4");
  expect(await figures(page)).toMatchObject({ Moves: "4" });
  await field(page, "Betza notation").pressSequentially("?");
  await field(page, "Target x").fill("1.5");
  await settle(page);
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([
    "Use a whole number, such as -40, 1e18 or 2^64.",
    expect.stringContaining('"R4?"'),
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
