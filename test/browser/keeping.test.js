import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import {
  button,
  drop,
  field,
  goToTab,
  holdTask,
  launchChromium,
  openExample,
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

async function keptTitles(page) {
  const titles = await recent(page);
  await button(page, "Close").click();
  return titles;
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
  await keptTitles(page);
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
  await keptTitles(first);
  const second = await beside(first);
  expect(await aimOf(second)).toBe("11");
  await aim(second, 22);
  await aim(first, 33);
  for (const page of [first, second]) await page.reload();
  expect([await aimOf(first), await aimOf(second)]).toEqual(["33", "22"]);
  expect((await recent(second)).sort()).toEqual([11, 22, 33].map((x) => `knight to (${x}, -5)`));
});

test("what a second window showed is still kept once it is closed, though the first has changed it", async () => {
  const first = await open({ tab: BOARD });
  await aim(first, 11);
  await keptTitles(first);
  const second = await beside(first);
  await aim(first, 33);
  await keptTitles(first);
  await second.close();
  expect(await keptTitles(first)).toEqual(["knight to (33, -5)", "knight to (11, -5)"]);
});

test("undo leaves an edited drawing in its entry, and choosing that entry leaves Redo", async () => {
  const page = await open({ tab: "Connectors" });
  const edited = () => page.locator(".entry:has-text('edited') b").allInnerTexts();
  for (let i = 0; i < 2; i++) await button(page, "Add box").click();
  await openExample(page, "Blank");
  for (let i = 0; i < 3; i++) {
    await button(page, "Undo").click();
    await keptTitles(page);
  }
  await recent(page);
  expect(await edited()).toEqual([expect.stringMatching(/^9 boxes/)]);
  await reopen(page, "9 boxes");
  expect(await shownCode(page)).toContain("Box 9");
  await button(page, "Redo").click();
  expect(await shownCode(page)).toContain("const boxes = [];");

  for (let i = 0; i < 3; i++) await button(page, "Undo").click();
  await field(page, "Margin").fill("3");
  await recent(page);
  expect(await edited()).toEqual([expect.stringMatching(/^7 boxes/), expect.stringMatching(/^9 boxes/)]);
});

test("an edit after an undo replaces what was undone, and adds no entry", async () => {
  const page = await open({ tab: BOARD });
  const keys = ["ArrowRight", "ArrowRight", "Control+z", "ArrowUp"];
  for (const key of keys) {
    await page.getByRole("application").press(key);
    await keptTitles(page);
  }
  expect(await keptTitles(page)).toEqual(["knight to (9, -6)"]);
});

test("kept drawings survive a restart of the browser", async () => {
  const address = (await open()).url();
  const profile = mkdtempSync(join(tmpdir(), "turnwise-profile-"));
  onTestFinished(() => rmSync(profile, { recursive: true }));
  const inBrowser = async (use) => {
    const browser = await launchChromium(profile);
    const [page] = browser.pages();
    await page.goto(address);
    await goToTab(page, BOARD);
    return use(page).finally(() => browser.close());
  };
  await inBrowser((page) => aim(page, 77).then(() => recent(page)));
  expect(await inBrowser(async (page) => [await aimOf(page), await recent(page)])).toEqual([
    "77",
    ["knight to (77, -5)"],
  ]);
});

test("each entry has a thumbnail, and a name that it is given stays through edits and a reload", async () => {
  const page = await open({ ...PHONE, tab: "Connectors" });
  await button(page, "Add box").click();
  await drop(page, ["room.txt", "S..#\n#..G"]);
  await goToTab(page, BOARD);
  await aim(page, 7);
  await recent(page);
  await page.locator(".thumbnail > *").nth(2).waitFor();
  await screenshot(page, "recent-thumbnails");
  // A title that is cut short must end in an ellipsis, or part of a size would pass for all of it.
  const title = page.locator(".entry b").first();
  expect(await title.evaluate((element) => getComputedStyle(element).webkitLineClamp)).toBe("2");
  for (const [text, key] of [
    ["Oops", "Escape"],
    ["<b>Mine", "Enter"],
  ]) {
    await button(page, "Rename knight to (7, -5)").click();
    await page.keyboard.type(text);
    await page.keyboard.press(key);
  }
  await button(page, "Close").click();
  await aim(page, 8);
  await page.reload();
  expect((await recent(page)).sort()).toEqual([expect.stringMatching(/^8 boxes/), "<b>Mine", "room.txt, 4 × 2"]);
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

test("a deletion can be taken back, and outlasts a reload, on a list that fits a phone and passes the audit", async () => {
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
  await page.reload();
  expect([await aimOf(page), await recent(page)]).toEqual(["8", []]);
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
