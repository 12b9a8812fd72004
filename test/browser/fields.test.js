import { expect, test } from "vitest";
import { button, field, goToTab, pick, settle, shownCode, usePlayground } from "../support/browser.js";

const open = usePlayground();

/** Types over a field's text, a key at a time. */
async function type(input, text) {
  await input.selectText();
  await input.pressSequentially(text);
}

test.each([
  ["Maps", "Price of a turn", "1,000"],
  ["Maps", "Size", "2.5"],
  ["Maps", "Most turns", "3x"],
  ["Unbounded board", "Target x", "2.5"],
  ["Unbounded board", "Betza notation", "R4?"],
  ["Connectors", "Margin", "1,000"],
])("on %s, typing over %s with %s changes nothing, and leaves nothing to undo", async (tab, label, text) => {
  const page = await open({ tab });
  const before = await shownCode(page);
  await type(field(page, label), text);
  expect(await shownCode(page)).toBe(before);
  expect(await field(page, label).inputValue()).toBe(text);
  expect(await field(page, label).getAttribute("aria-invalid")).toBe("true");
  expect(await button(page, "Undo").getAttribute("aria-disabled")).toBe("true");
});

test("a value holds once Enter is pressed, and a refused one can be mended", async () => {
  const page = await open();
  const price = field(page, "Price of a turn");
  await type(price, "7");
  await price.press("Enter");
  await price.pressSequentially("0,000");
  expect(await shownCode(page)).toContain("turnCost: 7 ");
  expect(await page.locator(".field .error").innerText()).toMatch(/without commas\. It is still 7\.$/);
  await price.press("Backspace");
  expect(await shownCode(page)).toContain("turnCost: 70 ");
  await button(page, "Undo").click();
  expect(await shownCode(page)).toContain("turnCost: 7 ");
});

test("a refused value changes nothing in a field that undo doesn't cover", async () => {
  const page = await open();
  await pick(page, "Rough");
  const before = await field(page, "Cost").inputValue();
  await type(field(page, "Cost"), "2,000");
  await settle(page);
  await goToTab(page, "Connectors");
  await goToTab(page, "Maps");
  expect(await field(page, "Cost").inputValue()).toBe(before);
});

test.each([
  ["Most cost", "1,000", "Type it without commas."],
  ["Most cost", "-1", "Use a number from 0 up."],
  ["Most cost", "2e9", "Use a number from 0 to 1,000,000,000."],
  ["Size", "2.5", "Use a whole number from 1 to 99."],
])("%s refuses %s with just what was wrong", async (label, text, message) => {
  const page = await open();
  await field(page, label).fill(text);
  expect(await page.getByRole("alert").innerText()).toBe(message);
});
