// The packed pool in Chromium, through each bundler with no settings.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { launchChromium } from "../support/browser.js";
import { TOUR, usePackedProject } from "../support/packed.js";

const root = usePackedProject();
const warnings = [];
const customLogger = { ...vite.createLogger("silent"), warn: warnings.push.bind(warnings) };
const local = { host: "127.0.0.1", port: 0 };
const pageWith = (script) => `<!doctype html><link rel="icon" href="data:,"><script ${script}></script>`;
const serveBuild = () => vite.preview({ root, customLogger, preview: local, appType: "mpa" });

const BUNDLERS = {
  "Vite's dev server": async () => (await vite.createServer({ root, customLogger, server: local })).listen(),
  async "Vite's build"() {
    await vite.build({ root, customLogger, logLevel: "warn" });
    return serveBuild();
  },
  async webpack() {
    const stats = await promisify(webpack)({ context: root, mode: "production", output: { path: join(root, "dist") } });
    warnings.push(...stats.compilation.errors, ...stats.compilation.warnings);
    writeFileSync(join(root, "dist/index.html"), pageWith('src="main.js"'));
    return serveBuild();
  },
};

let browser;
beforeAll(async () => {
  writeFileSync(join(root, "index.html"), pageWith('type="module" src="/src/index.js"'));
  writeFileSync(join(root, "src/index.js"), 'import * as tour from "./pool-tour.js"; globalThis.tour = tour;');
  browser = await launchChromium();
});
afterAll(() => browser?.close());

describe.each(Object.entries(BUNDLERS))("through %s", (_, start) => {
  let server;
  beforeAll(async () => {
    warnings.length = 0;
    server = await start();
  });
  afterAll(() => server?.close());

  async function open() {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(() => page.close());
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction("globalThis.tour");
    return { page, faults };
  }

  test.each(Object.entries(TOUR))("the pool's %s are right, and its workers end", async (name, expected) => {
    const { page, faults } = await open();
    expect(await page.evaluate(`tour.${name}()`)).toEqual(expected);
    await expect.poll(() => page.workers(), { timeout: 60_000 }).toEqual([]);
    expect([faults, warnings, await page.evaluate("crossOriginIsolated")]).toEqual([[], [], false]);
  });

  test("a worker that throws rejects only its own call", async () => {
    const { page } = await open();
    const results = await page.evaluate(async () => {
      // The second task arrives as nothing that a worker can read.
      const { postMessage } = Worker.prototype;
      let tasks = 0;
      Worker.prototype.postMessage = function (parcel, transfer) {
        postMessage.call(this, parcel.content.task && ++tasks === 2 ? null : parcel, transfer);
      };
      const { calls } = await tour.busyPool();
      return Promise.all(calls.map((call) => call.catch(String)));
    });
    expect(results).toEqual([expect.stringMatching(/^Error: A worker of the pool died during this call/), 2, 3]);
  });

  test("where the worker's script isn't served, calls reject after one try of each worker", async () => {
    const { page } = await open();
    const [message, tries] = await page.evaluate(async () => {
      let started = 0;
      globalThis.Worker = class extends Worker {
        constructor(_script, options) {
          super("/missing.js", options);
          started++;
        }
      };
      return [await tour.answers().catch(String), started];
    });
    expect([message, tries]).toEqual([expect.stringMatching(/couldn't start\. Its script didn't load/), 2]);
  });
});
