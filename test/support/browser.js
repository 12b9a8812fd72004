// Drives the built playground in Chromium, as `turnwise play` serves it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startPlayground } from "./play.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** The browser that an environment variable names, or else the first of these programs on PATH. */
export function findBrowser(variable, ...programs) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => programs.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (found === undefined)
    throw new Error(`These tests need ${programs[0]}. Put it on PATH, or set ${variable} to its path.`);
  return found;
}

/** With a folder for its profile, it gives a context whose storage outlasts the browser. */
export function launchChromium(profile) {
  const executablePath = findBrowser("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  const options = { executablePath, args: ["--disable-gpu", "--disable-quic"] };
  return profile ? chromium.launchPersistentContext(profile, options) : chromium.launch(options);
}

/** Gives a function that opens the page. Its test fails if the page logs an error or makes a request elsewhere. */
export function usePlayground() {
  let [server, browser] = [];
  beforeAll(async () => {
    server = await startPlayground("dist/cli/main.cjs", "--port", "0");
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });
  return async ({ hash = "", tab, address = server.address, ...options } = {}) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, permissions, ...options });
    const faults = [];
    context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error()));
    context.setDefaultTimeout(60_000);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(address + hash);
    await settle(page);
    if (tab) await goToTab(page, tab);
    return page;
  };
}

const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Waits until what is shown answers the current state. */
export async function settle(page) {
  await twoFrames(page);
  await page.locator('body:not(:has(.spinner)) .results[aria-busy="false"]').waitFor();
  await twoFrames(page);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const choose = (page, label, option) => field(page, label).selectOption({ label: option });
export const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export async function goToTab(page, name) {
  await page.getByRole("tab", { name }).click();
  await settle(page);
}

export async function openExample(page, name) {
  await page.getByText("Examples", { exact: true }).click();
  await button(page, name).click();
  await settle(page);
}

/** The figures under the drawing, by name. */
export async function figures(page) {
  await settle(page);
  const texts = await page.locator(".figures div").allInnerTexts();
  return Object.fromEntries(texts.map((text) => text.split("\n")));
}

export async function shownCode(page) {
  await settle(page);
  return page.locator(".code pre").innerText();
}

/** Presses "Copy code", and runs what the clipboard then holds, in a folder with these files. */
export async function runCopiedCode(page, files = {}) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, "Copy code").click();
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard, { timeout: 30_000 }).not.toBe("");
  // Inside the project, "turnwise" names the project itself.
  mkdirSync("build", { recursive: true });
  const cwd = mkdtempSync("build/code-");
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const env = { ...process.env, FORCE_COLOR: "0" };
  return execFileSync("node", ["--input-type=module"], { input: await clipboard(), encoding: "utf8", env, cwd });
}

/** Presses "Share", and gives the link that the clipboard then holds. */
export async function share(page) {
  await button(page, "Share").click();
  await page.getByText("The link is copied.").waitFor();
  return new URL(await page.evaluate(() => navigator.clipboard.readText()));
}

export async function exportSvg(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export SVG").click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Keeps the page's next task of this name from its worker, until the function that this gives is called. */
export async function holdTask(page, name) {
  const held = await page.evaluateHandle((task) => {
    const { postMessage } = Worker.prototype;
    const { promise, resolve } = Promise.withResolvers();
    Worker.prototype.postMessage = function (message) {
      if (message[0] !== task) return postMessage.call(this, message);
      Worker.prototype.postMessage = postMessage;
      resolve(() => postMessage.call(this, message));
    };
    return { promise };
  }, name);
  return () => held.evaluate(async ({ promise }) => (await promise)());
}

/** Drops files on the page. Each is a path, or a name and its content. */
export async function drop(page, ...files) {
  await startDrop(page, ...files);
  await settle(page);
}

export async function startDrop(page, ...files) {
  const named = files.map((file) => (typeof file === "string" ? [basename(file), readFileSync(file)] : file));
  await page.evaluate(
    (contents) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of contents) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    named.map(([name, content]) => [name, Buffer.from(content).toString("base64")]),
  );
}

/** A function from a cell to its centre on the screen, worked out from where the keyboard's cursor is drawn. */
export async function cellPlaces(page) {
  await page.getByRole("application").press("ArrowLeft");
  await twoFrames(page);
  const [column, row] = (await page.locator(".readout").innerText()).match(/\d+/g).map(Number);
  const box = await page.locator(".outline").boundingBox();
  return (x, y) => ({ x: box.x + (x - column + 0.5) * box.width, y: box.y + (y - row + 0.5) * box.height });
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The colour of the map's canvas at a place on the screen, as [red, green, blue]. */
export async function colourAt(page, place) {
  await settle(page);
  return page.locator("canvas").evaluate((canvas, { x, y }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, -Math.round((x - left) * devicePixelRatio), -Math.round((y - top) * devicePixelRatio));
    return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, place);
}

export async function drag(page, from, to, options) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down(options);
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up(options);
}

/** Each step lists where the fingers are. They all lift after the last. */
export async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  for (const [i, fingers] of steps.entries()) {
    const type = fingers.length > (steps[i - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((at, id) => ({ ...at, id })) });
    await twoFrames(page);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Leaves a picture for a person to look at. */
export async function screenshot(page, name) {
  await settle(page);
  mkdirSync("build/screenshots", { recursive: true });
  await page.screenshot({ path: `build/screenshots/${name}.png` });
}
