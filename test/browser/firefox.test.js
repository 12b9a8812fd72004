// Playwright drives only its own build of Firefox, so these tests use Puppeteer, and do each tab's main job once.
import { mkdirSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../support/browser.js";
import { knightMoves } from "../support/plane-oracle.js";
import { startPlayground } from "../support/play.js";
import STORED from "../support/version-1-links.json";

let [server, browser] = [];
beforeAll(async () => {
  server = await startPlayground("dist/cli/main.cjs", "--port", "0");
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"),
    defaultViewport: { width: 1280, height: 800 },
    timeout: 90_000,
  });
});
afterAll(async () => {
  await browser?.close();
  await server?.stop();
});

/** Gives a function that opens a window with storage of this test's own. The test fails if a page has an error. */
async function newProfile() {
  const context = await browser.createBrowserContext();
  const faults = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return async (hash = "") => {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.goto(server.address + hash);
    await settle(page);
    return page;
  };
}

async function settle(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.waitForSelector('body:not(:has(.spinner)) .results[aria-busy="false"]');
}

async function textsOf(page, selector) {
  await settle(page);
  return page.$$eval(selector, (parts) => parts.map((part) => part.textContent));
}

async function figures(page) {
  const [names, values] = [await textsOf(page, ".figures dt"), await textsOf(page, ".figures dd")];
  return Object.fromEntries(names.map((name, i) => [name, values[i]]));
}

const shownCode = async (page) => (await textsOf(page, ".code pre"))[0];

async function press(page, name) {
  await page.locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`).click();
  await settle(page);
}

async function type(page, label, text) {
  const input = await page.waitForSelector(`::-p-xpath(//input[@id=//label[.="${label}"]/@for])`);
  await input.evaluate((element) => element.select());
  await input.type(text);
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, { x, y }, dx, dy) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
}

/** Also checks that the page fits its window, has no error on show, and can export what it shows. */
async function screenshot(page, name) {
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => {
      window.exported = blob;
      return "";
    };
  });
  await press(page, "Export SVG");
  await page.waitForFunction(() => window.exported);
  const root = await page.evaluate(
    async () =>
      new DOMParser().parseFromString(await window.exported.text(), "image/svg+xml").documentElement.localName,
  );
  expect(root).toBe("svg");
  expect(await textsOf(page, '[role="alert"]')).toEqual([]);
  expect(await page.$eval("html", (html) => html.scrollWidth - html.clientWidth)).toBe(0);
  mkdirSync("build/screenshots", { recursive: true });
  await page.screenshot({ path: `build/screenshots/firefox-${name}.png` });
}

test("Maps draws a map, and a stroke changes it until it is undone", async () => {
  const page = await (await newProfile())();
  const before = await shownCode(page);
  expect((await figures(page)).Cost).toMatch(/^\d/);
  const colours = await page.$eval("canvas", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(10);
  await drag(page, await centreOf(page, "canvas"), 0, 90);
  expect(await shownCode(page)).not.toBe(before);
  await screenshot(page, "map");
  await press(page, "Undo");
  expect(await shownCode(page)).toBe(before);
});

test("Maps moves a fleet, draws hexagons, and exports a map whose cells are specks", async () => {
  const page = await (await newProfile())();
  const openExample = async (name) => {
    await page.click(".menu summary");
    await press(page, name);
  };
  await openExample("A fleet in a warehouse");
  const units = () => page.$eval(".over .headings", (path) => path.getAttribute("d"));
  await expect.poll(units, { timeout: 30_000 }).not.toBe(await units());
  await screenshot(page, "map-fleet");
  await openExample("Island of hexagons");
  await screenshot(page, "map-hexagons");
  await openExample("Empty, 200 × 120");
  await page.evaluate(() => delete window.exported);
  await screenshot(page, "map-specks");
  expect(await page.evaluate(() => window.exported.text())).toContain('href="data:image/png;base64,');
});

test("the Board takes a click, and a far target", async () => {
  const page = await (await newProfile())();
  await press(page, "Unbounded board");
  const corner = await centreOf(page, ".pattern text");
  await page.mouse.click(corner.x, corner.y);
  expect(await shownCode(page)).toContain("{ x: -10, y: -10 }");
  await type(page, "Target x", "10^20");
  expect((await figures(page)).Moves).toBe(knightMoves(10n ** 20n, -10n).toLocaleString("en"));
  await screenshot(page, "board");
});

test("Connectors routes its lines, and a box can be dragged", async () => {
  const page = await (await newProfile())();
  await press(page, "Connectors");
  const { Lines } = await figures(page);
  const label = '::-p-xpath(//*[@role="application"]//*[text()="Stock"])';
  const before = await centreOf(page, label);
  await drag(page, before, 0, 40);
  expect([Number(Lines) > 0, (await figures(page)).Lines]).toEqual([true, Lines]);
  expect((await centreOf(page, label)).y).toBeGreaterThan(before.y + 20);
  await screenshot(page, "connectors");
});

test("an old link opens, an edit of it is shared, and it outlasts its window", async () => {
  const open = await newProfile();
  const page = await open(`#${STORED.board}`);
  await type(page, "Target y", "-99");
  const drawn = await shownCode(page);
  expect(drawn).toContain("{ x: 1000000000000000000001n, y: -99 }");
  await press(page, "Share");
  await page.waitForFunction(() => location.hash !== "");
  const hash = await page.evaluate(() => location.hash);
  await page.close();
  expect(await shownCode(await open())).toBe(drawn);
  expect(await shownCode(await (await newProfile())(hash))).toBe(drawn);
});
