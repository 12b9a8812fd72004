// Playwright drives only its own build of WebKit, so this speaks WebDriver to Debian's, which needs a display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { findBrowser } from "../support/browser.js";
import { startPlayground } from "../support/play.js";

const PATIENCE = { timeout: 60_000 };
let [server, driver, address] = [];

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function command(path, body, method = body ? "POST" : "GET") {
  const { value } = await (await fetch(address + path, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

beforeAll(async () => {
  server = await startPlayground("dist/cli/main.cjs", "--port", "0");
  const port = await freePort();
  const program = findBrowser("WEBKIT_DRIVER", "WebKitWebDriver");
  // In a group of their own, the display and the browser can be ended with the driver.
  driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], { detached: true, stdio: "ignore" });
  address = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => command("/status"), PATIENCE);
  const { sessionId } = await command("/session", {
    capabilities: { alwaysMatch: { timeouts: { implicit: PATIENCE.timeout } } },
  });
  address += `/session/${sessionId}`;
  await command("/window/rect", { width: 1280, height: 900 });
});
afterAll(async () => {
  if (address?.includes("session")) await command("", undefined, "DELETE");
  if (driver) process.kill(-driver.pid);
  await server?.stop();
});

const find = (xpath) => command("/element", { using: "xpath", value: xpath });
const click = async (xpath) => command(`/element/${Object.values(await find(xpath))[0]}/click`, {});
const press = (name) =>
  click(`//*[self::button or self::summary][normalize-space()="${name}" or @aria-label="${name}"]`);
const textOf = (selector) =>
  command("/execute/sync", { script: "return document.querySelector(arguments[0])?.textContent", args: [selector] });
const shows = (selector, pattern) => expect.poll(() => textOf(selector), PATIENCE).toMatch(pattern);

test("WebKit solves each tab, takes a stroke, keeps it through a reload, and moves a fleet", async () => {
  await command("/url", { url: server.address });
  await shows(".figures", /Cost\d/);
  const before = await textOf(".code pre");
  const actions = [
    { type: "pointerMove", origin: await find("//canvas"), x: 0, y: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerMove", origin: "pointer", x: 0, y: 90 },
    { type: "pointerUp", button: 0 },
  ];
  await command("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  await expect.poll(() => textOf(".code pre"), PATIENCE).not.toBe(before);
  const drawn = await textOf(".code pre");
  await press("Recent drawings");
  await find('//*[@class="thumbnail"]/canvas');
  await command("/refresh", {});
  await expect.poll(() => textOf(".code pre"), PATIENCE).toBe(drawn);

  await press("Unbounded board");
  await shows(".figures", /^Moves5/);
  await press("Connectors");
  await shows(".figures", /^Lines10/);
  await press("Maps");
  await press("Examples");
  await press("Two squads in a corridor");
  await shows(".figures", /^Tick[1-9].*Units20/);
  expect(await textOf('[role="alert"]')).toBe(null);
  mkdirSync("build/screenshots", { recursive: true });
  writeFileSync("build/screenshots/webkit.png", await command("/screenshot"), "base64");
});
