import { inflateSync } from "node:zlib";
import axe from "axe-core";
import { expect, test } from "vitest";
import {
  button,
  drop,
  field,
  goToTab,
  holdTask,
  PHONE,
  screenshot,
  settle,
  shownCode,
  usePlayground,
} from "../support/browser.js";
import STORED from "../support/version-1-links.json";

const open = usePlayground();

const BOARD = "Unbounded board";
const aim = (page, x) => field(page, "Target x").fill(String(x));
const aimOf = (page) => field(page, "Target x").inputValue();
const asks = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** Another window of the same browser. */
async function beside(page, hash = "") {
  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, "") + hash);
  await settle(other);
  return other;
}

/** Leaves the list open. */
async function recent(page) {
  await button(page, "Recent drawings").click();
  await page.getByRole("dialog").waitFor();
  return page.locator(".entry b").allInnerTexts();
}

async function reopen(page, title) {
  await page.locator(".entry").getByText(title).click();
  await settle(page);
}

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

test("every tab's drawing is back after the window is closed, even straight after an edit", async () => {
  const page = await open();
  await field(page, "Price of a turn").fill("7");
  const drawn = { Maps: await shownCode(page) };
  await goToTab(page, "Connectors");
  await button(page, "Add box").click();
  drawn.Connectors = await shownCode(page);
  await goToTab(page, BOARD);
  await recent(page);
  await button(page, "Close").click();
  await holdTask(page, "writeLink");
  await aim(page, 77);
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);

  const next = await beside(page);
  expect(await aimOf(next)).toBe("77");
  for (const [tab, code] of Object.entries(drawn)) {
    await goToTab(next, tab);
    expect(await shownCode(next)).toBe(code);
  }
  const bare = () => next.evaluate(() => Object.values(localStorage).filter((json) => json.includes('"text":"{')));
  await expect.poll(bare, { timeout: 30_000 }).toEqual([]);
});

test("a drawing that a link is pasted over can be had back, even after a reload", async () => {
  const page = await open({ tab: BOARD });
  await aim(page, 77);
  await page.goto(`${page.url()}#${STORED.board}`);
  await page.getByText("“Undo” brings back your drawing").waitFor();
  await aim(page, 88);
  await page.reload();
  expect(await aimOf(page)).toBe("88");
  await recent(page);
  await reopen(page, "knight to (77, -5)");
  expect(await aimOf(page)).toBe("77");
  await button(page, "Undo").click();
  await settle(page);
  expect(await aimOf(page)).toBe("88");
});

test("two windows keep their own drawings, and each lists the other's", async () => {
  const first = await open({ tab: BOARD });
  await aim(first, 11);
  await recent(first);
  await button(first, "Close").click();
  const second = await beside(first);
  expect(await aimOf(second)).toBe("11");
  await aim(second, 22);
  await aim(first, 33);
  for (const page of [first, second]) await page.reload();
  expect([await aimOf(first), await aimOf(second)]).toEqual(["33", "22"]);
  expect((await recent(second)).sort()).toEqual(["knight to (22, -5)", "knight to (33, -5)"]);
});

test("with storage full the page says so, drops no older drawing, and keeps the new one once there is room", async () => {
  const page = await open({ tab: BOARD });
  await aim(page, "1".repeat(60));
  await recent(page);
  await page.reload();
  await fillStorage(page);
  await aim(page, 5);
  await page.getByRole("alert").getByText("storage is full").waitFor();
  expect(await asks(page)).toBe(true);
  await page.goto(`${page.url()}#${STORED.board}`);
  await page.getByText("The link is open.").waitFor();
  expect(await asks(page)).toBe(true);

  expect(await recent(page)).toEqual([expect.stringContaining("knight to (1111")]);
  await page.getByRole("button", { name: /^Delete/ }).click();
  await button(page, "Close").click();
  await page.getByText("There is room again").waitFor();
  expect(await asks(page)).toBe(false);
  expect(await recent(page)).toContain("knight to (5, -5)");
});

test("files that were only opened give way to one another, and never push out an edited drawing", async () => {
  const page = await open({ tab: BOARD });
  await aim(page, 77);
  for (let width = 2; width < 9; width++) await drop(page, ["row.txt", ".".repeat(width)]);
  const titles = await recent(page);
  expect([titles.length, titles.at(-1)]).toEqual([6, "knight to (77, -5)"]);
});

test("a deletion can be taken back, on a list that fits a phone and passes the audit", async () => {
  const page = await open({ ...PHONE, tab: BOARD });
  await aim(page, "7".repeat(200));
  const titles = await recent(page);
  await screenshot(page, "recent");
  expect((await page.locator(".entry .hint").boundingBox()).width).toBeGreaterThan(100);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run({ preload: false }))).violations).toEqual([]);
  expect(await page.getByRole("dialog").evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  await page.getByRole("button", { name: /^Delete/ }).click();
  await page.getByRole("button", { name: /^Put back/ }).click();
  await page.keyboard.press("Escape");
  expect(await recent(page)).toEqual(titles);
  await page.getByRole("button", { name: /^Delete/ }).click();
  await page.keyboard.press("Escape");
  expect(await recent(page)).toEqual([]);
});

const FORMS = {
  packed: (link) => link,
  bare: (link) => inflateSync(Buffer.from(link.slice(3), "base64url")).toString(),
};

test.each(Object.keys(FORMS))("drawings that version 1 kept %s open whole, and outlast the window", async (form) => {
  const links = { Maps: STORED.map, [BOARD]: STORED.board, Connectors: STORED.diagram };
  const page = await open();
  await page.evaluate((texts) => {
    for (const [i, tab] of ["map", "board", "diagram"].entries()) sessionStorage.setItem(`turnwise.${tab}`, texts[i]);
  }, Object.values(links).map(FORMS[form]));
  await page.reload();
  expect(await recent(page)).toHaveLength(3);
  await button(page, "Close").click();
  const [next, linked] = [await beside(page), await open()];
  for (const [tab, link] of Object.entries(links)) {
    await linked.goto(`${page.url()}#${link}`);
    await linked.getByRole("tab", { name: tab, selected: true }).waitFor();
    await expect.poll(() => button(linked, "Undo").getAttribute("aria-disabled"), { timeout: 30_000 }).toBe("false");
    for (const window of [page, next]) {
      await goToTab(window, tab);
      expect(await shownCode(window)).toBe(await shownCode(linked));
    }
  }
});

test("a damaged kept drawing gets a message on its own tab, and the others open", async () => {
  const page = await open();
  await page.evaluate((link) => {
    sessionStorage.setItem("turnwise.board", link);
    sessionStorage.setItem("turnwise.diagram", "v2.AAAA");
    localStorage.setItem("turnwise.kept.1", "{");
  }, STORED.board);
  await page.reload();
  await goToTab(page, BOARD);
  expect([await field(page, "Target y").inputValue(), await page.locator(".notice").count()]).toEqual(["-7", 0]);
  await goToTab(page, "Connectors");
  expect(await page.getByRole("alert").innerText()).toContain("A kept drawing can't be opened");
  expect(await recent(page)).toHaveLength(1);
});
