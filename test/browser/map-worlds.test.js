import axe from "axe-core";
import { expect, test } from "vitest";
import { EXAMPLE_NAMES } from "../../playground/map/examples/examples.ts";
import {
  button,
  cellPlaces,
  choose,
  drag,
  field,
  figures,
  openExample,
  PHONE,
  pick,
  runCopiedCode,
  screenshot,
  settle,
  shownCode,
  touch,
  usePlayground,
} from "../support/browser.js";
import { dropRows, verdict } from "../support/map-tab.js";

const open = usePlayground();

const ROOM = ["S......", ".......", ".......", "......G"];
const shown = (value) => Number(value).toLocaleString("en", { maximumFractionDigits: 2 });
const more = (page) => page.getByText("More options").click();

test("the first screen has none of the further options or tools", async () => {
  const page = await open();
  const seen = ["Cells", "Radius", "Shortest run", "Fence", "Link", "Toll", "Unit"].map((name) =>
    field(page, name).isVisible(),
  );
  expect(await Promise.all(seen)).not.toContain(true);
});

test("the code of each example prints the figures on the screen, and a reload brings each back", async () => {
  const page = await open({ reducedMotion: "reduce" });
  for (const name of EXAMPLE_NAMES.filter((other) => !/Huge|Empty|fleet|squads/.test(other))) {
    await openExample(page, name);
    const { Turns, Moves, Cost, Smoothed } = await figures(page);
    const [first, ...rest] = (await runCopiedCode(page)).trim().split("\n");
    expect(first.split(" ").map(shown), name).toEqual([Turns, Moves, Cost]);
    if (Smoothed) expect(shown(rest[0].split(" ")[0]), name).toBe(Smoothed);
    else if (rest.length > 0 && !name.includes("tour"))
      expect(await page.locator(".legend").innerText()).toContain(`over ${rest[0]} cells`);
    const panel = await page.locator(".panel").innerText();
    await screenshot(page, `example-${name.toLowerCase().replace(/\W+/g, "-")}`);

    const code = await shownCode(page);
    await page.reload();
    expect([await shownCode(page), await page.locator(".panel").innerText()]).toEqual([code, panel]);
  }
}, 300_000);

test("cells become hexagons and squares again, and no option is lost on the way", async () => {
  const page = await open();
  await dropRows(page, ROOM);
  await choose(page, "Piece", "queen");
  await choose(page, "Start facing", "south");
  const squares = await shownCode(page);
  await more(page);
  await choose(page, "Cells", "hex, odd-r");
  // Three rows down lie 1.5 cells to the east, and the goal's own row is half a cell further.
  expect(await figures(page)).toMatchObject({ Cost: "8" });
  expect([await field(page, "Size").isDisabled(), await runCopiedCode(page)]).toEqual([
    true,
    expect.stringMatching(/ 8 8\n$/),
  ]);

  const map = page.getByRole("application");
  await map.press("g");
  for (const key of ["Shift+ArrowLeft", "Shift+ArrowUp", "ArrowDown", "ArrowRight"]) await map.press(key);
  await settle(page);
  const { x, y, width } = await page.locator(".outline").boundingBox();
  // From the middle of (1, 1), the hexagon to the southeast is (2, 2).
  await page.mouse.click(x + width, y + width / 2 + 0.87 * width);
  expect(await shownCode(page)).toContain("\n.......\n.......\n..#....\n");
  for (let i = 0; i < 2; i++) await button(page, "Undo").click();
  await choose(page, "Cells", "squares");
  expect(await shownCode(page)).toBe(squares);
});

test("fences are drawn along the lines between cells, and links are dragged or tapped", async () => {
  const page = await open({ hasTouch: true });
  await dropRows(page, ROOM);
  await more(page);
  await field(page, "Tools for fences, links and tolls").check();
  const at = await cellPlaces(page);
  await pick(page, "Fence");
  await drag(page, at(2.5, -0.4), at(2.5, 3.4));
  expect(await verdict(page)).toMatch(/^No route.*by walls and fences/);
  await pick(page, "Link");
  await field(page, "Cost").fill("2");
  await drag(page, at(0, 0), at(5, 3));
  expect(await figures(page)).toMatchObject({ Cost: "3", Moves: "2", Distance: "1" });
  await field(page, "Cost").fill("0");
  await field(page, "Both ways").uncheck();
  await touch(page, [at(1, 0)]);
  await page.getByText("Now press where the link leads").waitFor();
  await touch(page, [at(6, 3)]);
  expect(await runCopiedCode(page)).toBe("0 2 1\n");
  expect((await shownCode(page)).match(/setLink/g)).toHaveLength(3);
  await screenshot(page, "map-fences-and-links");
  await pick(page, "Erase");
  await drag(page, at(1, 0), at(2, 0));
  await drag(page, at(5, 3), at(5, 3));
  expect([(await figures(page)).Cost, await shownCode(page)]).toEqual(["9", expect.not.stringContaining("setLink")]);
});

test("a diagonal's price, runs, a radius and smoothing each bear on the route", async () => {
  const page = await open();
  await dropRows(page, [".........", ".S.......", ".........", ".........", ".......G.", "........."]);
  await more(page);
  expect(await field(page, "Price of a diagonal").isDisabled()).toBe(true);
  await field(page, "Longest run").fill("2");
  await choose(page, "Then", "turns");
  expect(await figures(page)).toMatchObject({ Cost: "9", Turns: "4" });
  await field(page, "Shortest run").fill("3");
  expect(await verdict(page)).toBe(
    "“Shortest run” is 3 and “Longest run” is 2, so no run fits. Make “Shortest run” the lesser.",
  );
  await field(page, "Longest run").fill("");
  await choose(page, "Piece", "8-way");
  await field(page, "Price of a diagonal").fill("1.5");
  expect(await field(page, "Smooth").isDisabled()).toBe(true);
  await field(page, "Shortest run").fill("");
  await field(page, "Smooth").check();
  expect(await figures(page)).toMatchObject({ Cost: "7.5", Smoothed: shown(Math.hypot(6, 3)) });
  await choose(page, "Start facing", "west");
  await page.getByText("Smoothing is set aside").waitFor();
  expect((await figures(page)).Smoothed).toBeUndefined();
  await field(page, "Radius").fill("1.5");
  expect(await verdict(page)).toMatch(/^The start is too near a wall/);
  await screenshot(page, "map-radius-too-wide");
});

test("goals are added and removed, a tour takes them all, and it pays the tolls that are painted", async () => {
  const page = await open();
  await dropRows(page, ["...S..G"]);
  await more(page);
  await field(page, "Tools for fences, links and tolls").check();
  await pick(page, "Tour");
  await pick(page, "± Goal");
  const at = await cellPlaces(page);
  for (const x of [0, 2, 0]) await drag(page, at(x, 0), at(x, 0));
  expect(await figures(page)).toMatchObject({ Cost: "5" });
  await choose(page, "Order", "as placed");
  await pick(page, "Toll");
  await drag(page, at(4, 0), at(5, 0));
  // It goes 3 east past two tolls of 2, and then 4 west.
  expect([(await figures(page)).Cost, await runCopiedCode(page)]).toEqual(["11", "1 7 11\n[ 0, 1 ]\n"]);
});

const LOOKS = Object.entries({ desktop: {}, phone: PHONE }).flatMap(([device, options]) =>
  ["light", "dark"].map((colorScheme) => [`${device}-${colorScheme}`, { ...options, colorScheme }]),
);

test.each(LOOKS)("%s: the further tools and options fit, and pass an audit", async (name, options) => {
  const page = await open(options);
  await page.evaluate(axe.source);
  await openExample(page, "Two floors, with links");
  await pick(page, "Link");
  await pick(page, "Flow");
  await more(page);
  await page.evaluate(() => scrollTo(0, 0));
  await screenshot(page, `${name}-worlds`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test("the want of a route names the first rule that leaves none", async () => {
  const page = await open();
  await dropRows(page, ["S.#..", "...G.", "..#.."]);
  await more(page);
  await field(page, "Shortest run").fill("9");
  await field(page, "Size").fill("2");
  expect(await verdict(page)).toBe("No route. No way is wide enough for a piece of 2 × 2 cells.");
});
