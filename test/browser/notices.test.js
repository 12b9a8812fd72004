import { expect, test } from "vitest";
import { button, drop, goToTab, holdTask, settle, startDrop, usePlayground } from "../support/browser.js";

const open = usePlayground();

const DAMAGED = ["damaged.canvas", "{"];

async function noticesByTab(page) {
  const counts = [];
  for (const tab of ["Maps", "Unbounded board", "Connectors"]) {
    await goToTab(page, tab);
    counts.push(await page.locator(".notice").count());
  }
  return counts;
}

test("an error stays on its own tab until it is dismissed", async () => {
  const page = await open();
  await drop(page, DAMAGED);
  expect(await noticesByTab(page)).toEqual([0, 0, 1]);
  await button(page, "Dismiss").click();
  expect(await noticesByTab(page)).toEqual([0, 0, 0]);
});

test("an error that comes after the user has moved on waits on the tab where its work began", async () => {
  const page = await open();
  const release = await holdTask(page, "readCanvasFile");
  await startDrop(page, DAMAGED);
  await page.getByText("Opening damaged.canvas…").waitFor();
  await goToTab(page, "Maps");
  const ended = new Promise((done) => page.workers().map((worker) => worker.on("close", done)));
  await release();
  await ended;
  await settle(page);
  expect(await noticesByTab(page)).toEqual([0, 0, 1]);
});
