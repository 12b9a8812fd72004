import { expect, onTestFinished, test } from "vitest";
import { button, choose, figures, usePlayground } from "../support/browser.js";
import { startPlayground } from "../support/play.js";

const open = usePlayground();

async function play(...flags) {
  const server = await startPlayground("dist/cli/main.cjs", ...flags);
  onTestFinished(server.stop);
  return server;
}

test("it serves the page on loopback, and nothing else", async () => {
  const { address } = await play("--port", "0");
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const { headers } = await fetch(`${address}?from=mail`);
  expect(headers.get("content-type")).toContain("text/html");
  expect(headers.get("content-security-policy")).toBe("default-src 'self'");
  for (const path of ["index.js", "..%2Findex.js", "assets/", "%"])
    expect((await fetch(address + path)).status).toBe(404);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
});

test("it takes the port that it is given, and says when that is in use", async () => {
  const first = await play("--port", "0");
  const { port } = new URL(first.address);
  await expect(play("--port", port)).rejects.toThrow(`2 turnwise: Port ${port} is in use.`);
  await first.stop();
  expect((await play("--port", port)).address).toBe(first.address);
});

test("without a port, a second playground takes another one", async () => {
  const [first, second] = [await play(), await play()];
  expect(second.address).not.toBe(first.address);
});

test.each(["abc", "65536", "80.5", ""])("the port %j is refused", async (port) => {
  await expect(play("--port", port)).rejects.toThrow(/^2 turnwise: --port can't be/);
});

test("an open page goes on working after its server stops", async () => {
  const { address, stop } = await play("--port", "0");
  const page = await open({ address });
  await stop();
  await choose(page, "Piece", "king");
  await page.getByText("Examples").click();
  await button(page, "Empty, 36 × 20").click();
  expect(await figures(page)).toMatchObject({ Distance: "50" });
});
