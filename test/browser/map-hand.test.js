import { expect, test } from "vitest";
import {
  button,
  cellPlaces,
  choose,
  drag,
  field,
  openExample,
  PHONE,
  pick,
  settle,
  shownCode,
  touch,
  usePlayground,
} from "../support/browser.js";
import { dropRows, verdict } from "../support/map-tab.js";

const open = usePlayground();

const ROOM = ["S......", ".......", ".......", ".......", "....G..", "......."];
const rowsOf = async (page) => /`\n([^`]*)`/.exec(await shownCode(page))[1].split("\n");
const startOf = async (page) => /from = { (.*) }/.exec(await shownCode(page))[1];

test("a wall gives back the road under it, and a one-way cell keeps its cost", async () => {
  const page = await open();
  const at = await dropRows(page, ROOM);
  await pick(page, "Road");
  await drag(page, at(1, 2), at(5, 2));
  await pick(page, "One-way");
  await drag(page, at(4, 2), at(4, 2));
  const paved = await shownCode(page);
  expect(paved).toMatch(/\n\.=====\.\n.*\[\[4, 2\]\]\) grid.setExits/s);
  await pick(page, "Wall");
  await drag(page, at(0, 2), at(4, 2));
  await page.reload();
  expect((await rowsOf(page))[2]).toBe("#####=.");
  await drag(page, at(0, 2), at(6, 2));
  expect(await shownCode(page)).toBe(paved);
});

test("the map keeps still under a stroke, though the stage changes its size", async () => {
  const page = await open();
  await openExample(page, "Empty, 36 × 20");
  const at = await cellPlaces(page);
  await page.mouse.move(at(30, 3).x, at(30, 3).y);
  await page.mouse.down();
  // A verdict that takes more lines does the same.
  await page.locator(".results").evaluate((results) => results.style.setProperty("min-height", "200px"));
  await settle(page);
  await page.mouse.move(at(30, 9).x, at(30, 9).y);
  await page.mouse.up();
  expect((await rowsOf(page)).map((row) => row.indexOf("#")).slice(2, 11)).toEqual([-1, ...Array(7).fill(30), -1]);
  const [refitted, stage] = [await cellPlaces(page), await page.locator(".stage").boundingBox()];
  expect(refitted(0, 19).y).toBeLessThan(stage.y + stage.height);
});

test("the map keeps its place when the tool changes", async () => {
  const page = await open();
  for (const width of [360, 700, 1024, 1200, 1280, 1366]) {
    await page.setViewportSize({ width, height: 800 });
    const stages = new Set();
    for (const tool of ["Wall", "Rough", "Road", "One-way"]) {
      await pick(page, tool);
      await settle(page);
      stages.add(JSON.stringify(await page.locator(".stage").boundingBox()));
    }
    expect.soft([...stages], `${width} wide`).toHaveLength(1);
  }
});

test("on a phone a stroke beside a marker paints, and one on it drags", async () => {
  const page = await open(PHONE);
  await openExample(page, "Empty, 36 × 20");
  await page.evaluate(() => scrollTo(0, 0));
  const at = await cellPlaces(page);
  await touch(page, [at(2, 18)], [at(2, 15)]);
  expect([await startOf(page), (await rowsOf(page))[18][2]]).toEqual(["x: 1, y: 18", "#"]);
  await touch(page, [at(1, 18)], [at(1, 10)]);
  expect(await startOf(page)).toBe("x: 1, y: 10");
  await pick(page, "Pan");
  await touch(page, [at(2.8, 10)], [at(6, 6)]);
  expect(await startOf(page)).toBe("x: 6, y: 6");
});

test("a large unit is dragged by its body", async () => {
  const page = await open();
  const at = await dropRows(page, ROOM);
  await field(page, "Size").fill("2");
  await drag(page, at(1.3, 1.3), at(3.3, 2.3));
  expect([await startOf(page), await shownCode(page)]).toEqual(["x: 2, y: 1", expect.stringContaining("loadMap")]);
  await button(page, "Undo").click();
  expect(await startOf(page)).toBe("x: 0, y: 0");
});

test("a second finger ends a long stroke and keeps it, and a tap shows a cell's value", async () => {
  const page = await open(PHONE);
  const at = await dropRows(page, ROOM);
  await touch(page, [at(1, 2)], [at(4, 2)], [at(4, 2), at(6, 5)]);
  expect((await rowsOf(page))[2]).toBe(".####..");
  await pick(page, "Reach");
  await pick(page, "Pan");
  await page.evaluate(() => scrollTo(0, 0));
  await settle(page);
  await touch(page, [(await cellPlaces(page))(5, 1)]);
  await settle(page);
  const readout = page.locator(".readout");
  expect(await readout.innerText()).toBe("5, 1 · open · cost to get here: 6");
  expect(await readout.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
});

test("Space paints once, however long it is held", async () => {
  const page = await open();
  await dropRows(page, ROOM);
  await page.keyboard.press("ArrowRight");
  for (let i = 0; i < 4; i++) await page.keyboard.down("Space");
  expect((await rowsOf(page))[0]).toBe(".#.....");
});

test("a fence that is dragged across hexagons leaves no way through", async () => {
  const page = await open();
  await dropRows(page, ROOM);
  await page.getByText("More options").click();
  await choose(page, "Cells", "hex, odd-r");
  await field(page, "Tools for fences, links and tolls").check();
  await pick(page, "Fence");
  const at = await cellPlaces(page);
  await drag(page, at(2, -0.45), at(3.3, 5.5));
  expect(await verdict(page)).toContain("by walls and fences");
});
