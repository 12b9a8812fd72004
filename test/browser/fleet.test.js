import axe from "axe-core";
import { expect, test } from "vitest";
import {
  button,
  cellPlaces,
  choose,
  drag,
  exportSvg,
  field,
  figures,
  openExample,
  PHONE,
  pick,
  runCopiedCode,
  screenshot,
  settle,
  usePlayground,
} from "../support/browser.js";
import { dropRows } from "../support/map-tab.js";
import STORED from "../support/version-2-links.json";

const open = usePlayground();

/** With less motion asked for, a fleet begins paused. */
const PAUSED = { reducedMotion: "reduce" };

async function step(page, ticks) {
  for (let i = 0; i < ticks; i++) {
    await button(page, "Step one tick").click();
    await settle(page);
  }
}

test("a unit is placed and sent, goes round a wall that is painted on its way, and turns slowly when told to", async () => {
  const page = await open(PAUSED);
  await dropRows(page, ["S...G", "....."]);
  await pick(page, "Fleet");
  await settle(page);
  const at = await cellPlaces(page);
  const use = async (tool, from, to = from) => {
    await pick(page, tool);
    await drag(page, from, to);
    await settle(page);
  };
  for (const y of [0, 1]) await use("Erase", at(0, y), at(4, y));
  await use("Unit", at(0, 0));
  await use("Send", at(0, 0), at(4, 0));
  await step(page, 1);
  await use("Wall", at(3, 0));
  // It comes to rest on arriving, after the 4 steps along the row and 2 round the wall.
  const ticksToArrive = async () => {
    await choose(page, "Ticks a second", "60");
    await button(page, "Play").click();
    await page.getByText("1 arrived").waitFor();
    await button(page, "Pause").click();
    return Number((await figures(page)).Tick);
  };
  expect([await ticksToArrive(), await runCopiedCode(page, { "map.txt": "S...G\n....." })]).toEqual([6, "6 1 1\n"]);
  await field(page, "Slow turns, of a tick each").check();
  expect(await figures(page)).toMatchObject({ Tick: "0" });
  // Its way now has three turns.
  expect(await ticksToArrive()).toBe(9);
});

test("the warehouse plays, pauses and steps, and its code and its picture have its figures", async () => {
  const page = await open();
  await openExample(page, "A fleet in a warehouse");
  await choose(page, "Ticks a second", "60");
  await expect.poll(async () => Number((await figures(page)).Arrivals), { timeout: 60_000 }).toBeGreaterThan(20);
  await button(page, "Pause").click();
  const paused = Number((await figures(page)).Tick);
  await step(page, 1);
  const { Tick, Units, Arrivals } = await figures(page);
  expect([Tick, await runCopiedCode(page)]).toEqual([`${paused + 1}`, `${Tick} ${Units} ${Arrivals}\n`]);
  expect(await exportSvg(page)).toMatch(RegExp(`class="eastbound".*Fleet: tick ${Tick}, units 76`, "s"));
  await screenshot(page, "fleet-warehouse");
  await button(page, "Back to the first tick").click();
  expect(await figures(page)).toMatchObject({ Tick: "0", Arrivals: "0" });
});

test("the squads fit a phone in the dark theme, and pass an audit", async () => {
  const page = await open({ ...PHONE, ...PAUSED, colorScheme: "dark" });
  await openExample(page, "Two squads in a corridor");
  await step(page, 2);
  await page.evaluate(() => scrollTo(0, 0));
  await screenshot(page, "fleet-squads-phone");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run({ preload: false }))).violations).toEqual([]);
});

test("a crowd that version 2 kept opens with its flow, and its units are the fleet's", async () => {
  const page = await open(PAUSED);
  await page.evaluate((text) => {
    const entry = { tab: "map", title: "A crowd", savedAt: 1e12, isEdited: true, text };
    localStorage.setItem("turnwise.kept.1-2-3", JSON.stringify(entry));
    localStorage.setItem("turnwise.map.id", "1-2-3");
  }, STORED.crowd);
  await page.reload();
  await page.getByText("The dots are the units that “Fleet” moves, 60 in all.").waitFor();
  await pick(page, "Fleet");
  expect(await figures(page)).toMatchObject({ Units: "60" });
  await button(page, "Recent drawings").click();
  await page.locator(".entry:has-text('A crowd') canvas").last().waitFor();
});
