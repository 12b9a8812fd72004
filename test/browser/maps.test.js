import { expect, test } from "vitest";
import {
  button,
  cellPlaces,
  choose,
  colourAt,
  drag,
  drop,
  exportSvg,
  field,
  figures,
  pick,
  runCopiedCode,
  screenshot,
  settle,
  shownCode,
  usePlayground,
} from "../support/browser.js";
import { dice } from "../support/generate.js";
import { oracle, oracleField } from "../support/oracle.js";

const open = usePlayground();

const ROOM = ["S.........", "..........", "..........", "..........", ".........G"];
const STAIRS = ["S.#.......", "#..#####..", "##..#####.", "###......G"];
const [ROUTE, STRAIGHT, WALL] = [
  [22, 96, 224],
  [194, 65, 12],
  [57, 66, 79],
];
const COSTS = { "#": Infinity, "~": 5, "=": 0.5 };
const costsOf = (rows) => rows.map((row) => Array.from(row, (cell) => COSTS[cell] ?? 1));
const shown = (value) => String(Number(value.toFixed(2)));

async function openMap(rows) {
  const page = await open();
  await drop(page, ["map.txt", rows.join("\n")]);
  return { page, at: await cellPlaces(page) };
}

async function shownRows(page) {
  return /`\n([^`]*)`/.exec(await shownCode(page))[1].split("\n");
}

test("it opens on a solved example, with the route's turns, moves, cost and time", async () => {
  const page = await open();
  const costs = costsOf(await shownRows(page));
  const ends = { from: { x: 1, y: costs.length - 2 }, to: { x: costs[0].length - 2, y: 1 } };
  const { values } = oracle({ costs, ...ends, options: { turnCost: 1 } });
  const { Turns, Moves, Cost, Time } = await figures(page);
  expect([Cost, Time]).toEqual([shown(values[0]), expect.stringMatching(/\d m?s$/)]);
  expect(await runCopiedCode(page)).toBe(`${Turns} ${Moves} ${Cost}\n`);
  await screenshot(page, "map");
});

test("the route follows a wall while it is painted, and the stroke is one step to undo", async () => {
  const { page, at } = await openMap(ROOM);
  await page.mouse.move(at(4, 0).x, at(4, 0).y);
  await page.mouse.down();
  await page.mouse.move(at(4, 3).x, at(4, 3).y);
  expect(await figures(page)).toMatchObject({ Cost: "13" });
  expect([await colourAt(page, at(4, 2)), await colourAt(page, at(4, 4))]).toEqual([WALL, ROUTE]);
  await page.mouse.move(at(4, 4).x, at(4, 4).y);
  await settle(page);
  expect(await page.locator(".verdict").innerText()).toBe(
    "No route. The goal (9, 4) is cut off from the start by walls.",
  );
  await page.mouse.up();

  await button(page, "Undo").click();
  expect(await figures(page)).toMatchObject({ Cost: "13" });
  expect(await colourAt(page, { ...at(4, 2), x: at(4, 2).x + 12, y: at(4, 2).y + 12 })).not.toEqual(WALL);
  await page.keyboard.press("Control+Shift+Z");
  expect(await shownRows(page)).toEqual(Array(5).fill("....#....."));
  await drag(page, at(4, 1), at(4, 2));
  expect((await shownRows(page)).map((row) => row[4]).join("")).toBe("#..##");
});

test("terrain, one-way cells and cells to avoid each bear on the route", async () => {
  const { page, at } = await openMap(ROOM);
  await pick(page, "Rough");
  await choose(page, "Brush", "3 × 3");
  await drag(page, at(3, 0), at(3, 4));
  await choose(page, "Brush", "1 × 1");
  await pick(page, "Road");
  await drag(page, at(1, 2), at(7, 2));
  await pick(page, "Erase");
  await drag(page, at(7, 2), at(7, 2));
  await pick(page, "One-way");
  await choose(page, "Exit", "north");
  await drag(page, at(3, 2), at(3, 2));
  await pick(page, "Avoid");
  await drag(page, at(5, 2), at(5, 2));

  const rows = ["..~~~.....", "..~~~.....", ".======...", "..~~~.....", "..~~~....."];
  expect(await shownRows(page)).toEqual(rows);
  const problem = { costs: costsOf(rows), exits: { "3,2": ["north"] }, from: { x: 0, y: 0 }, to: { x: 9, y: 4 } };
  const [cost] = oracle({ ...problem, options: { avoid: [{ x: 5, y: 2 }] } }).values;
  expect(await figures(page)).toMatchObject({ Cost: shown(cost) });
  expect(await runCopiedCode(page)).toMatch(RegExp(` ${cost}\n$`));
  await screenshot(page, "map-painted");
});

test("the ends are dragged with any tool, and placed with their own", async () => {
  const { page, at } = await openMap(ROOM);
  await drag(page, at(0, 0), at(2, 3));
  await drag(page, at(9, 4), at(7, 3));
  expect(await figures(page)).toMatchObject({ Turns: "0", Moves: "5" });
  await pick(page, "Goal");
  await page.mouse.click(at(2, 0).x, at(2, 0).y);
  expect(await shownCode(page)).toContain("const from = { x: 2, y: 3 };\nconst to = { x: 2, y: 0 };");
});

test("each control sets its option", async () => {
  const { page } = await openMap(ROOM);
  await choose(page, "Piece", "queen");
  await choose(page, "Minimise", "moves");
  await choose(page, "Then", "cost");
  await field(page, "Price of a turn").pressSequentially(".5");
  await choose(page, "Sharpest turn", "90°");
  await choose(page, "Start facing", "south");
  await choose(page, "Arrive facing", "north");
  for (const [label, text] of Object.entries({ "Most cost": "90", "Most turns": "8", "Most moves": "7", Size: "2" })) {
    await field(page, label).fill(text);
  }
  await field(page, "With no route, get as near as possible").check();
  const turnCost = (degrees) => (degrees > 90 ? Infinity : 0.5);
  const options = { piece: "queen", minimize: ["moves", "cost"], turnCost, heading: "south", size: 2, nearest: true };
  const { values } = oracle({ costs: costsOf(ROOM), from: { x: 0, y: 0 }, to: { x: 9, y: 4 }, options });
  expect(await figures(page)).toMatchObject({ Moves: shown(values[0]), Cost: shown(values[1]) });
  expect(await page.locator(".verdict").innerText()).toContain("nearest");
  await field(page, "Ends may be walls").check();
  expect(await shownCode(page)).toMatch(
    /maxCost: 90,\s+maxTurns: 8,\s+maxMoves: 7,.*openEnds: true,\s+arrive: "north"/s,
  );
});

test("it compares the cheapest route with the straightest, and exports both", async () => {
  const rows = ["S.........", "..#######.", "#..######.", "##..#####.", "###..G...."];
  const { page, at } = await openMap(rows);
  await pick(page, "Compare");
  await settle(page);
  const table = (await page.locator(".comparison tbody tr").allInnerTexts()).map((row) => row.split("\t").slice(0, 4));
  expect(table).toEqual([
    ["Cheapest", "6", "9", "9"],
    ["Straightest", "2", "17", "17"],
  ]);
  expect([await colourAt(page, at(4, 4)), await colourAt(page, at(9, 2))]).toEqual([ROUTE, STRAIGHT]);
  expect(await runCopiedCode(page, { "map.txt": rows.join("\n") })).toBe("6 9 9\n2 17 17\n");
  expect(await exportSvg(page)).toMatch(
    /^<svg.*Cheapest: turns 6, moves 9, cost 9.*Straightest: turns 2, moves 17, cost 17/s,
  );
  await screenshot(page, "map-compare");
});

test("it shows reach as a heat map, with the value under the pointer", async () => {
  const { page, at } = await openMap(STAIRS);
  await pick(page, "Reach");
  await field(page, "Most cost").fill("14");
  await settle(page);
  const values = oracleField({ costs: costsOf(STAIRS), from: { x: 0, y: 0 }, options: { maxCost: 14 } });
  expect(await page.locator(".legend").innerText()).toContain(`over ${values.flat().filter(Boolean).length} cells`);
  await page.mouse.move(at(5, 3).x, at(5, 3).y);
  await page.getByText(`5, 3 · open · cost to get here: ${values[3][5][0]}`).waitFor();
  const [farthest, beyond] = [await colourAt(page, at(9, 1)), await colourAt(page, at(4, 0))];
  expect([values[1][9], farthest, beyond]).toEqual([[14], [156, 71, 159], [251, 252, 253]]);
});

test("a bad value and an impossible start get plain words, and the drawing stays", async () => {
  const { page, at } = await openMap(ROOM);
  await drag(page, at(1, 1), at(1, 2));
  const drawn = await shownRows(page);
  await field(page, "Price of a turn").fill("-3");
  expect(await page.getByRole("alert").innerText()).toBe("Use a number from 0 up.");
  expect(await figures(page)).toMatchObject({ Cost: "13" });
  await field(page, "Price of a turn").fill("0,5");
  expect(await figures(page)).toMatchObject({ Cost: "13.5" });
  await field(page, "Size").fill("2");
  await settle(page);
  expect(await page.getByRole("alert").innerText()).toContain("A piece of 2 × 2 cells doesn't fit at the start.");
  await screenshot(page, "map-error");
  await button(page, "Undo").click();
  expect(await figures(page)).toMatchObject({ Cost: "13.5" });
  expect([await field(page, "Size").inputValue(), await shownRows(page)]).toEqual(["1", drawn]);
});

test("a map of 2001 × 2001 can be zoomed, panned and painted", async () => {
  const page = await open();
  await page.getByText("Examples").click();
  await button(page, "Huge maze, 2001 × 2001").click();
  const { Turns } = await figures(page);
  await screenshot(page, "map-huge");
  await page.getByRole("application").press("ArrowLeft");
  for (let i = 0; i < 6; i++) await page.keyboard.press("+");
  await page.mouse.move(...Object.values(await page.locator(".outline").boundingBox()).slice(0, 2));
  await page.mouse.wheel(0, -700);
  await settle(page);
  await drag(page, { x: 500, y: 400 }, { x: 600, y: 300 }, { button: "right" });

  const at = await cellPlaces(page);
  expect(at(1, 0).x - at(0, 0).x).toBeGreaterThan(15);
  await screenshot(page, "map-huge-close");
  await drag(page, at(1, 1997), at(1, 1997));
  await drag(page, at(3, 1999), at(3, 1999));
  await settle(page);
  expect(await page.locator(".verdict").innerText()).toMatch(/^No route.*by walls/);
  for (let i = 0; i < 2; i++) await button(page, "Undo").click();
  expect(await figures(page)).toMatchObject({ Turns });
  expect(await runCopiedCode(page)).toMatch(RegExp(`^${Turns.replace(",", "")} `));
});

test("a long search leaves the page alive, and gives way to Stop or to a new question", async () => {
  const page = await open();
  const roll = dice(1);
  const cell = () => (roll.chance(0.1) ? "#" : ".");
  const rows = Array.from({ length: 1500 }, () => Array.from({ length: 1500 }, cell).join(""));
  await drop(page, ["clutter.txt", `S${rows.join("\n").slice(1, -1)}G`]);
  await choose(page, "Piece", "8-way");
  const { Cost } = await figures(page);
  // The fewest turns within a tight cost takes minutes on a map like this.
  await field(page, "Most cost").fill(String(Math.round(1.02 * Number(Cost.replace(",", "")))));
  await choose(page, "Minimise", "turns");
  await page.getByText("Searching…").waitFor();
  await button(page, "Zoom in").click();
  await button(page, "Stop").click();
  expect(await page.getByRole("alert").innerText()).toContain("The search is stopped.");

  await choose(page, "Then", "cost");
  await page.getByText("Searching…").waitFor();
  await page.keyboard.press("Control+Z");
  await page.keyboard.press("Control+Z");
  expect(await figures(page)).toMatchObject({ Cost });
});
