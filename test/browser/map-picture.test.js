import { expect, test } from "vitest";
import {
  button,
  cellPlaces,
  centreOf,
  choose,
  colourAt,
  drag,
  exportSvg,
  field,
  figures,
  holdTask,
  openExample,
  PHONE,
  pick,
  screenshot,
  settle,
  usePlayground,
} from "../support/browser.js";
import { dropRows, pixelsNear, verdict } from "../support/map-tab.js";

const open = usePlayground();

const ROOM = [".........", ".S.......", "....#....", ".........", "......G..", "........."];
const [START, GOAL, AVOID, ONE_WAY] = ["#12803c", "#d42a33", "#7d4bc9", "#a85a00"];
const namesIn = (svg) => Array.from(svg.matchAll(/class="([\w-]+)"/g), ([, name]) => name);

test("facings point from the start and the goal, and a goal doesn't hide a cell to avoid", async () => {
  const page = await open();
  const at = await dropRows(page, ROOM);
  const pointers = async () => [
    await pixelsNear(page, at(1, 0.25), 3, START),
    await pixelsNear(page, at(6.75, 4), 3, GOAL),
  ];
  expect(await pointers()).toEqual([0, 0]);
  await choose(page, "Start facing", "north");
  await choose(page, "Arrive facing", "east");
  expect(await pointers()).toEqual([36, 36]);

  await pick(page, "Avoid");
  await drag(page, at(6, 5), at(6, 4));
  expect(await pixelsNear(page, at(6, 4), 20, AVOID)).toBeGreaterThan(100);
  expect(await verdict(page)).toBe("No route. The goal (6, 4) is blocked by “Avoid”.");
  await screenshot(page, "map-marks");
});

test("rough ground shows through the heat, in large cells and in small ones", async () => {
  const page = await open();
  await openExample(page, "Empty, 200 × 120");
  await pick(page, "Reach");
  await choose(page, "Minimise", "moves");
  await pick(page, "Rough");
  await choose(page, "Brush", "9 × 9");
  for (const [zooms, offset] of [
    [0, 0],
    [4, 0.38],
  ]) {
    await page.getByRole("application").press("ArrowRight");
    for (let i = 0; i < zooms; i++) await page.keyboard.press("+");
    await choose(page, "Brush", "1 × 1");
    const at = await cellPlaces(page);
    const width = (await page.locator(".outline").boundingBox()).width;
    const place = { x: at(1, 118).x + 3 * width + offset * width, y: at(1, 118).y - 3 * width };
    const plain = await colourAt(page, place);
    await choose(page, "Brush", "3 × 3");
    await drag(page, place, place);
    // The fewest moves are the same over any ground, so only the ground can change the colour.
    expect(plain[0] - (await colourAt(page, place))[0]).toBeGreaterThan(40);
    await button(page, "Undo").click();
  }
});

test("a one-way cell shows on a map of 2001 × 2001, and in its picture", async () => {
  const page = await open();
  await openExample(page, "Huge maze, 2001 × 2001");
  await pick(page, "One-way");
  await choose(page, "Brush", "3 × 3");
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const place = { x: x + width / 2 - 100, y: y + height / 2 - 100 };
  expect(await pixelsNear(page, place, 8, ONE_WAY)).toBe(0);
  await drag(page, place, place);
  expect(await pixelsNear(page, place, 8, ONE_WAY)).toBeGreaterThan(3);
  expect(namesIn(await exportSvg(page))).toEqual(expect.arrayContaining(["ground", "route", "one-way"]));
});

test("a Reach that leaves out the goal is headed by what it reaches", async () => {
  const page = await open();
  await dropRows(page, ROOM);
  await pick(page, "Reach");
  await field(page, "Most cost").fill("1");
  expect([(await figures(page))["Cells in reach"], await verdict(page)]).toEqual([
    "5",
    "5 cells are in reach, but not the goal. “Most cost” is too low. The least that allows a route is 8.",
  ]);
});

/** The share of pixels in which an exported map differs from the canvas, where both have cells of 44 pixels. */
async function differenceFrom(page, svg, corner) {
  const box = await page.locator("canvas").boundingBox();
  const [left, top, width, height] = /class="edge"[^>]* d="([^"]*)"/
    .exec(svg)[1]
    .match(/[\d.]+/g)
    .map(Number);
  const pictures = [
    [await page.locator("canvas").evaluate((canvas) => canvas.toDataURL()), corner.x - box.x, corner.y - box.y],
    [`data:image/svg+xml,${encodeURIComponent(svg)}`, left, top],
  ];
  // The playground's own policy lets it load neither.
  const viewer = await page.context().newPage();
  const share = await viewer.evaluate(
    async ([sources, size]) => {
      const pixelsOf = async ([src, x, y]) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const copy = new OffscreenCanvas(...size).getContext("2d");
        copy.drawImage(image, -Math.round(x), -Math.round(y));
        return copy.getImageData(0, 0, ...size).data;
      };
      const [a, b] = await Promise.all(sources.map(pixelsOf));
      return a.filter((value, at) => Math.abs(value - b[at]) > 40).length / a.length;
    },
    [pictures, [width, height]],
  );
  await viewer.close();
  return share;
}

test("the exported picture is the screen's, pixel for pixel, in every view", async () => {
  const page = await open();
  const at = await dropRows(page, ROOM);
  for (const [tool, x, y] of [
    ["Avoid", 3, 0],
    ["One-way", 7, 1],
    ["Rough", 3, 4],
  ]) {
    await pick(page, tool);
    await drag(page, at(x, y), at(x + 1, y));
  }
  await field(page, "Size").fill("2");
  await choose(page, "Start facing", "west");
  for (const view of ["Route", "Compare", "Reach", "Flow", "Tour"]) {
    await pick(page, view);
    await settle(page);
    const svg = await exportSvg(page);
    expect(namesIn(svg)).toEqual(expect.arrayContaining(["avoid", "one-way", "footprint", "start-facing"]));
    expect(namesIn(svg).filter((name) => name === "edge")).toHaveLength(1);
    const corner = (await cellPlaces(page))(-0.5, -0.5);
    expect(await differenceFrom(page, svg, corner), view).toBeLessThan(0.002);
  }
});

test("an export runs no search, waits for one under way, and draws a start that doesn't fit", async () => {
  const page = await open();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.tasks = [];
    Worker.prototype.postMessage = function (message) {
      window.tasks.push(message[0]);
      postMessage.call(this, message);
    };
  });
  expect(namesIn(await exportSvg(page))).toContain("route");
  expect(await page.evaluate(() => window.tasks.filter((task) => task !== "writeLink"))).toEqual([]);
  await field(page, "Size").fill("9");
  expect(await exportSvg(page)).toMatch(/class="footprint".*doesn&#39;t fit at the start/s);
  const release = await holdTask(page, "solveMap");
  await field(page, "Size").fill("1");
  await page.getByText("Searching…").waitFor();
  const [svg] = await Promise.all([exportSvg(page), page.locator(".actions .spinner").waitFor().then(release)]);
  expect(namesIn(svg)).toContain("route");
});

test("an exported piece that hangs over the map's edge is whole, and clear of the caption", async () => {
  const page = await open();
  await field(page, "Size").fill("9");
  await page.setContent(await exportSvg(page));
  const [paper, caption] = await Promise.all(["svg", ".caption"].map((name) => page.locator(name).boundingBox()));
  const footprints = await Promise.all((await page.locator(".footprint").all()).map((path) => path.boundingBox()));
  const isClear = ({ x, y, width, height }) => x + width < paper.x + paper.width && y + height < caption.y;
  expect(footprints.map(isClear)).toEqual([true, true]);
});

test("small hexagons have outlines on a phone", async () => {
  const page = await open({ ...PHONE, viewport: { width: 320, height: 568 } });
  await openExample(page, "Empty, 36 × 20");
  await page.getByText("More options").click();
  await choose(page, "Cells", "hex, odd-r");
  await screenshot(page, "map-hexagons-phone");
  // Bare floor would fill all of the 1,600 pixels.
  expect(await pixelsNear(page, await centreOf(page.locator("canvas")), 10, "#fbfcfd")).toBeLessThan(1400);
});

test("in the dark theme, walls stand out beyond the heat, and so does one compared route from the other", async () => {
  const page = await open({ colorScheme: "dark" });
  const at = await dropRows(page, ROOM);
  await pick(page, "Reach");
  await field(page, "Most cost").fill("1");
  const [wall, floor] = [await colourAt(page, at(4, 2)), await colourAt(page, at(5, 2))];
  expect(floor[1] - wall[1]).toBeGreaterThan(100);
  await field(page, "Most cost").fill("");
  await pick(page, "Compare");
  await choose(page, "Start facing", "east");
  await choose(page, "Arrive facing", "south");
  for (const colour of ["#8fc4ff", "#f57c1f", "#12161d"]) {
    expect(await pixelsNear(page, at(3, 1), 8, colour), colour).toBeGreaterThan(15);
  }
});
