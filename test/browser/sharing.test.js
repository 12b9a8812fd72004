import { expect, test } from "vitest";
import {
  button,
  cellPlaces,
  choose,
  drag,
  exportSvg,
  field,
  figures,
  goToTab,
  screenshot,
  share,
  shownCode,
  usePlayground,
} from "../support/browser.js";
import STORED from "../support/version-1-links.json";

const open = usePlayground();

const EDITS = {
  async Maps(page) {
    const at = await cellPlaces(page);
    await drag(page, at(3, 16), at(3, 19));
    await choose(page, "Piece", "knight");
  },
  "Unbounded board": (page) => field(page, "Target x").fill("2^80"),
  Connectors: (page) => button(page, "Add box").click(),
};

test.each(Object.keys(EDITS))("a link to %s opens the same state in another browser", async (tab) => {
  const page = await open();
  await goToTab(page, tab);
  const example = await shownCode(page);
  await EDITS[tab](page);
  const { href, hash } = await share(page);
  expect([page.url(), hash]).toEqual([href, expect.stringMatching(/^#v3\./)]);

  const other = await open({ hash });
  expect(await other.getByRole("tab", { selected: true }).innerText()).toBe(tab);
  expect(await shownCode(other)).toBe(await shownCode(page));
  await button(other, "Undo").click();
  expect([await shownCode(other), new URL(other.url()).hash]).toEqual([example, ""]);
});

test("stored links of version 1 are answered", async () => {
  expect(await figures(await open({ hash: `#${STORED.plainMap}` }))).toMatchObject({ Cost: "1" });
  expect(await figures(await open({ hash: `#${STORED.diagram}` }))).toMatchObject({ Lines: "1" });
});

test("a damaged link gets a message, on arrival or over a drawing, which stays", async () => {
  const page = await open({ hash: `#${STORED.map.slice(0, -20)}` });
  expect(await page.getByRole("alert").innerText()).toContain("This link is damaged");
  expect((await figures(page)).Cost).toMatch(/^\d/);
  await screenshot(page, "damaged-link");
  await button(page, "Dismiss").click();
  await EDITS.Maps(page);
  const drawn = await shownCode(page);
  await page.goto(`${page.url()}#v9.AAAA`);
  expect(await page.getByRole("alert").innerText()).toContain("a newer turnwise");
  expect(await shownCode(page)).toBe(drawn);
});

test("a reload keeps every tab's drawing, even one that began as a link", async () => {
  const page = await open({ hash: `#${STORED.diagram}` });
  const drawn = {};
  for (const [tab, edit] of Object.entries(EDITS).reverse()) {
    await goToTab(page, tab);
    const stored = () => page.evaluate(() => sessionStorage.getItem(`turnwise.${sessionStorage["turnwise.tab"]}`));
    const before = await stored();
    await edit(page);
    const isKept = async () => (await stored()) !== before && (await stored()) === (await share(page)).hash.slice(1);
    await expect.poll(isKept, { timeout: 30_000 }).toBe(true);
    drawn[tab] = await shownCode(page);
  }
  await page.reload();
  for (const tab of Object.keys(EDITS)) {
    await goToTab(page, tab);
    expect(await shownCode(page)).toBe(drawn[tab]);
  }
});

test("the exported map is an SVG file that a browser can draw", async () => {
  const page = await open();
  const svg = await exportSvg(page);
  const viewer = await page.context().newPage();
  await viewer.setContent(svg);
  expect(await viewer.locator("svg").boundingBox()).toMatchObject({ width: Number(/width="(\d+)"/.exec(svg)[1]) });
  expect(await viewer.locator("path").count()).toBeGreaterThan(3);
});
