import { expect, test } from "vitest";
import {
  button,
  cellPlaces,
  centreOf,
  choose,
  drop,
  field,
  figures,
  goToTab,
  holdTask,
  settle,
  shownCode,
  startDrop,
  usePlayground,
} from "../support/browser.js";
import STORED from "../support/version-1-links.json";

const open = usePlayground();

const ROOM = ["room.txt", "S......\n.......\n.......\n......G"];
const canvasOf = (id) => [`${id}.canvas`, JSON.stringify({ nodes: [{ id, x: 0, y: 0, width: 90, height: 50 }] })];
const moveTo = (page, { x, y }) => page.mouse.move(x, y);

test("a reload straight after an edit keeps the edit, and the theme", async () => {
  const page = await open();
  await holdTask(page, "writeLink");
  await button(page, "Switch between light and dark").click();
  await field(page, "Price of a turn").fill("7");
  await page.reload();
  expect(await field(page, "Price of a turn").inputValue()).toBe("7");
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
});

test("the browser asks before it loses a drawing that it can't store", async () => {
  const page = await open();
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  expect(await asks()).toBe(false);
  await choose(page, "Piece", "king");
  expect(await asks()).toBe(true);
});

test("a link that an edit overtakes stays out of the address, where a reload would open it", async () => {
  const page = await open();
  const release = await holdTask(page, "writeLink");
  await button(page, "Share").click();
  await choose(page, "Piece", "king");
  await release();
  await page.getByText("The link is copied.").waitFor();
  expect(new URL(page.url()).hash).toBe("");
});

test("of two files or links, the later one stays open, though the earlier is slower to read", async () => {
  const page = await open();
  const releaseCanvas = await holdTask(page, "readCanvasFile");
  await startDrop(page, canvasOf("slow"));
  await page.getByText("Opening slow.canvas…").waitFor();
  await drop(page, canvasOf("quick"));
  await releaseCanvas();
  expect(await shownCode(page)).toContain('"quick"');

  const releaseMap = await holdTask(page, "readMapFiles");
  await startDrop(page, ROOM);
  const releaseLink = await holdTask(page, "readLink");
  await page.goto(`${page.url()}#${STORED.diagram}`);
  await page.goto(page.url().replace(STORED.diagram, STORED.plainMap));
  await page.getByText("Opening room.txt…").waitFor({ state: "detached" });
  await releaseMap();
  await releaseLink();
  expect(await figures(page)).toMatchObject({ Cost: "1" });
});

test("a stroke ends at an undo, and doesn't go on over another map", async () => {
  const page = await open();
  await drop(page, ROOM);
  const [before, at] = [await shownCode(page), await cellPlaces(page)];
  for (const interrupt of [() => page.keyboard.press("Control+z"), () => drop(page, ["other-room.txt", ROOM[1]])]) {
    await moveTo(page, at(2, 1));
    await page.mouse.down();
    await interrupt();
    await settle(page);
    await moveTo(page, at(4, 2));
    await page.mouse.up();
    expect((await shownCode(page)).replace("other-", "")).toBe(before);
  }
});

test("a link that is being drawn comes to nothing if its box is deleted", async () => {
  const page = await open();
  await goToTab(page, "Connectors");
  await choose(page, "Selected", "Stock");
  await moveTo(page, await centreOf(page.locator(".link-handle")));
  await page.mouse.down();
  await moveTo(page, await centreOf(page.locator(".surface text").getByText("Invoice")));
  await page.keyboard.press("Delete");
  await page.mouse.up();
  expect(await shownCode(page)).not.toContain("stock");
  expect(await figures(page)).toMatchObject({ Lines: "8" });
});

test("an undo clears text that was refused, and the report on a file that it closes", async () => {
  const page = await open();
  await drop(page, ROOM);
  await field(page, "Size").fill("big");
  await button(page, "Undo").click();
  await settle(page);
  expect([await field(page, "Size").inputValue(), await page.locator(".report").count()]).toEqual(["1", 0]);
  await button(page, "Redo").click();
  await page.getByText("Opened room.txt").waitFor();
});

test("a map keeps its zoom through a visit to another tab", async () => {
  const page = await open();
  const cellWidth = async () => {
    await cellPlaces(page);
    return (await page.locator(".outline").boundingBox()).width;
  };
  await button(page, "Zoom in").click();
  const zoomed = await cellWidth();
  await goToTab(page, "Connectors");
  await goToTab(page, "Maps");
  expect(await cellWidth()).toBeCloseTo(zoomed, 1);
});
