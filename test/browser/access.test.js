import axe from "axe-core";
import { expect, test } from "vitest";
import {
  button,
  cellPlaces,
  centreOf,
  choose,
  colourAt,
  drop,
  field,
  figures,
  goToTab,
  PHONE,
  pick,
  screenshot,
  settle,
  shownCode,
  touch,
  usePlayground,
} from "../support/browser.js";

const open = usePlayground();

const ROOM = ["map.txt", "S......\n.......\n.......\n......G"];
const TABS = ["Maps", "Unbounded board", "Connectors"];

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Presses Tab until an element has the focus. */
async function tabTo(page, locator) {
  for (let stops = 0; stops < 60; stops++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  expect.fail("Tab never gets there.");
}

test("every tab works by the keyboard alone", async () => {
  const page = await open();
  await drop(page, ROOM);
  await tabTo(page, page.getByRole("radio", { name: "Wall" }));
  await press(page, "ArrowRight");
  await tabTo(page, page.getByRole("application"));
  await press(page, "ArrowRight Space ArrowRight g");
  expect(await figures(page)).toMatchObject({ Cost: "4", Turns: "2" });
  await press(page, "Control+z");
  expect(await figures(page)).toMatchObject({ Cost: "9" });

  await tabTo(page, page.getByRole("tab", { name: "Maps" }));
  await press(page, "ArrowRight");
  await tabTo(page, page.getByRole("application"));
  await press(page, "Shift+ArrowDown");
  await tabTo(page, button(page, "0, 0: the piece"));
  await press(page, "ArrowRight Enter Space");
  expect(await figures(page)).toMatchObject({ Moves: "1" });

  await tabTo(page, page.getByRole("tab", { name: "Unbounded board" }));
  await press(page, "ArrowRight");
  await tabTo(page, page.getByRole("application"));
  await press(page, "Space ArrowUp Shift+ArrowLeft Space Delete");
  const code = await shownCode(page);
  expect(code).toContain('{ id: "order", x: -50, y: 130,');
  expect(code).not.toContain("payment");
});

test("on a phone one finger paints and drags, and two zoom without painting", async () => {
  const page = await open(PHONE);
  await drop(page, ROOM);
  const at = await cellPlaces(page);
  await touch(page, [at(3, 0)], [at(3, 2)]);
  await touch(page, [at(6, 3)], [at(6, 1)], [at(6, 0)]);
  expect(await figures(page)).toMatchObject({ Cost: "12" });
  const drawn = await shownCode(page);
  await touch(page, [at(2, 1)], [at(2, 1), at(4, 1)], [at(1, 1), at(5, 1)]);
  expect(await shownCode(page)).toBe(drawn);
  const zoomed = await cellPlaces(page);
  expect((zoomed(1, 0).x - zoomed(0, 0).x) / (at(1, 0).x - at(0, 0).x)).toBeCloseTo(2, 1);
  await button(page, "Undo").tap();
  expect(await figures(page)).toMatchObject({ Cost: "9" });

  await goToTab(page, "Unbounded board");
  await page.locator(".pattern text").first().tap();
  await button(page, "1, 1: no move").tap();
  await button(page, "1, 1: leap").tap();
  expect(await figures(page)).toMatchObject({ Moves: "1" });

  await goToTab(page, "Connectors");
  const stock = page.locator(".surface text").getByText("Stock");
  const { x, y } = await centreOf(stock);
  await touch(page, [{ x, y }], [{ x, y: y - 20 }], [{ x, y: y - 40 }]);
  expect((await centreOf(stock)).y).toBeCloseTo(y - 40, -1);
});

const LOOKS = Object.entries({ desktop: {}, phone: PHONE }).flatMap(([device, options]) =>
  ["light", "dark"].map((colorScheme) => [`${device}-${colorScheme}`, { ...options, colorScheme }]),
);

test.each(LOOKS)(
  "%s: every tab fits the width, and passes an audit of names, roles and contrast",
  async (name, options) => {
    const page = await open(options);
    await page.evaluate(axe.source);
    await pick(page, "Compare");
    for (const tab of TABS) {
      await goToTab(page, tab);
      if (tab === "Unbounded board") await button(page, "Go far").click();
      if (tab === "Connectors") await choose(page, "Selected", "Packing");
      await page.evaluate(() => scrollTo(0, 0));
      await screenshot(page, `${name}-${TABS.indexOf(tab) + 1}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  },
);

test("the theme follows the system until its button is pressed", async () => {
  const page = await open({ colorScheme: "dark" });
  const at = await cellPlaces(page);
  const lightness = async () => {
    await settle(page);
    const background = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    return [Number(/\d+/.exec(background)), (await colourAt(page, at(1, 1)))[0]].map((red) =>
      red > 128 ? "light" : "dark",
    );
  };
  expect(await lightness()).toEqual(["dark", "dark"]);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await lightness()).toEqual(["light", "light"]);
  await button(page, "Switch between light and dark").click();
  expect(await lightness()).toEqual(["dark", "dark"]);
});

test("the focus stays near a button that its own press disables or removes", async () => {
  const page = await open();
  const focusAfter = async (name) => {
    await button(page, name).press("Enter");
    await settle(page);
    return page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.slice(0, 20));
  };
  await drop(page, ["level.csv", "7,54,7\n7,7,7"]);
  await field(page, "Wall values").fill("54");
  expect(await focusAfter("Read again")).toBe("Read again");
  expect([await focusAfter("Undo"), await focusAfter("Redo")]).toEqual(["Undo", "Redo"]);
  await goToTab(page, "Unbounded board");
  expect(await focusAfter("Clear moves")).toBe("Clear moves");
  await goToTab(page, "Connectors");
  await choose(page, "Selected", "Stock");
  expect(await focusAfter("Remove the link from Stock to Packing")).toBe("Links");
  expect(await focusAfter("Delete box")).toBe("Box or link");
});

test("the menu of examples closes on Escape, and on a press elsewhere", async () => {
  const page = await open();
  for (const leave of [() => page.keyboard.press("Escape"), () => page.locator("h1").click()]) {
    await page.getByText("Examples").click();
    expect(await button(page, "Town").isVisible()).toBe(true);
    await leave();
    expect(await button(page, "Town").isVisible()).toBe(false);
  }
});

test.each([
  [320, 568],
  [667, 375],
])("a screen of %i × %i shows each drawing with its figures, without scrolling", async (width, height) => {
  const page = await open({ ...PHONE, viewport: { width, height } });
  for (const tab of TABS) {
    await goToTab(page, tab);
    const box = await page.locator(".figures").boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
    expect(await page.locator(".toolbar").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});
