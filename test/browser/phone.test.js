import { expect, test } from "vitest";
import {
  button,
  choose,
  field,
  goToTab,
  openExample,
  PHONE,
  pick,
  screenshot,
  settle,
  usePlayground,
} from "../support/browser.js";

const open = usePlayground();

const TABS = ["Maps", "Unbounded board", "Connectors"];
const SCREENS = [
  [320, 568],
  [360, 740],
  [667, 375],
];

/** Whether all of an element is on the screen, with nothing over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  });

/** The labels and controls whose text is wider than they are, or that stick out of the screen. */
const cutOff = (page) =>
  page.evaluate(() => {
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    const parts = document.querySelectorAll(".field :is(label, select, input), .panel button, .top button");
    return [...parts].flatMap((part) => {
      const style = getComputedStyle(part);
      if (!part.checkVisibility() || style.clipPath !== "none") return [];
      const text = part.selectedOptions?.[0]?.text ?? (part.value || part.placeholder) ?? "";
      ruler.font = `${style.fontSize} ${style.fontFamily}`;
      const room = part.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
      const overflow = text ? ruler.measureText(text).width - room : part.scrollWidth - part.clientWidth;
      return overflow > 1 || part.getBoundingClientRect().right > innerWidth ? text || part.textContent : [];
    });
  });

test.each(SCREENS)("on a screen of %i × %i the verdict is in sight wherever the drawing is", async (width, height) => {
  const page = await open({ ...PHONE, viewport: { width, height } });
  const refusals = {
    Maps: () => field(page, "Most turns").fill("0"),
    "Unbounded board": () => choose(page, "Named piece", "bishop"),
  };
  for (const tab of TABS) {
    await goToTab(page, tab);
    await refusals[tab]?.();
    await settle(page);
    const verdict = page.locator(tab in refusals ? ".verdict" : ".figures").first();
    // On its side a phone scrolls the panel, and not the page.
    for (const top of width > height ? [0] : [0, 150, 500]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      expect(await isInSight(verdict), `${tab} at ${top}`).toBe(true);
    }
  }
});

test.each(SCREENS)("on a screen of %i × %i a new box is clear of the zoom buttons", async (width, height) => {
  const page = await open({ ...PHONE, viewport: { width, height }, tab: "Connectors" });
  await openExample(page, "Blank");
  for (let i = 0; i < 4; i++) {
    await button(page, "Add box").click();
    await settle(page);
    const [box, zoom] = await Promise.all(
      [".boxes rect", ".zoom"].map((part) => page.locator(part).last().boundingBox()),
    );
    expect(box.y + box.height, `box ${i + 1}`).toBeLessThan(zoom.y);
  }
});

test.each(SCREENS)("on a screen of %i × %i no field is cut off", async (width, height) => {
  const page = await open({ ...PHONE, viewport: { width, height } });
  const fillOut = {
    async Maps() {
      await pick(page, "Rough");
      await field(page, "Cost").fill("1000");
      await choose(page, "Piece", "super-ryuma");
      await choose(page, "Start facing", "southwest");
    },
    async "Unbounded board"() {
      await choose(page, "Named piece", "super-ryuma");
      await field(page, "Start x").fill("998244353");
      await button(page, "Go far").click();
    },
    Connectors: () => choose(page, "Selected", "Packing"),
  };
  for (const tab of TABS) {
    await goToTab(page, tab);
    await fillOut[tab]();
    await settle(page);
    await page.evaluate(() => {
      for (const part of document.querySelectorAll("details:not(.menu)")) part.open = true;
    });
    expect.soft(await cutOff(page), tab).toEqual([]);
  }
});

test.each([...SCREENS, [1280, 800]])(
  "on a screen of %i × %i the examples open in sight and whole, and so does the note on one",
  async (width, height) => {
    const page = await open({ ...(width < 1000 && PHONE), viewport: { width, height } });
    for (const tab of ["Connectors", "Maps"]) {
      await goToTab(page, tab);
      await page.getByText("Examples", { exact: true }).click();
      const list = page.locator(".menu div");
      expect(await isInSight(list), tab).toBe(true);
      expect(await list.evaluate((element) => element.scrollWidth - element.clientWidth), tab).toBe(0);
    }
    await button(page, "Robot in a warehouse").click();
    await expect.poll(() => isInSight(page.getByText("A round robot")), { timeout: 30_000 }).toBe(true);
  },
);

test("a field's error comes into sight", async () => {
  const page = await open({ ...PHONE, viewport: { width: 320, height: 568 } });
  const limit = field(page, "Most moves");
  await limit.focus();
  await limit.evaluate((input) => scrollBy(0, input.getBoundingClientRect().bottom - innerHeight));
  await page.keyboard.type("x");
  expect(await isInSight(page.locator(".field .error"))).toBe(true);
});

test("the Board zooms until its numbers can be read, and a tap there picks the target", async () => {
  const page = await open({ ...PHONE, tab: "Unbounded board" });
  await screenshot(page, "board-phone");
  for (let i = 0; i < 2; i++) await button(page, "Zoom in").tap();
  // The 21 × 21 numbers go row by row, and this is the last before the start.
  const number = page.locator(".pattern text").nth(219);
  expect((await number.boundingBox()).height).toBeGreaterThan(18);
  await number.tap();
  await settle(page);
  expect([await field(page, "Target x").inputValue(), await field(page, "Target y").inputValue()]).toEqual(["-1", "0"]);
});
