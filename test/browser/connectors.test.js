import { expect, test } from "vitest";
import {
  button,
  centreOf,
  choose,
  drag,
  drop,
  exportSvg,
  field,
  figures,
  runCopiedCode,
  screenshot,
  settle,
  shownCode,
  usePlayground,
} from "../support/browser.js";
import { optimum } from "../support/diagram-oracle.js";

const open = usePlayground();

const openDiagram = () => open({ tab: "Connectors" });

const labelled = (page, text) => page.locator(".surface text").getByText(text, { exact: true });

async function shownDiagram(page) {
  const lists = /const boxes.*(?=const diagram)/s.exec(await shownCode(page))[0];
  return new Function(`${lists} return { boxes, links };`)();
}

/** Without spacing, the lines' total must be the sum of each link's best. */
async function expectOptimal(page) {
  const { boxes, links } = await shownDiagram(page);
  const best = links.reduce((sum, link) => sum + optimum(boxes, link, { margin: 16 }).cost, 0);
  const { Turns, Distance } = await figures(page);
  expect(Number(Distance.replace(",", "")) + 50 * Number(Turns)).toBeCloseTo(best);
}

test("the lines follow a box while it is dragged, and the drag is one step to undo", async () => {
  const page = await openDiagram();
  await screenshot(page, "connectors");
  await field(page, "Spacing").fill("0");
  await expectOptimal(page);
  const [before, lines] = [await shownDiagram(page), await page.locator(".lines").innerHTML()];
  const { x, y } = await centreOf(labelled(page, "Stock"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 30, y - 100, { steps: 5 });
  await expectOptimal(page);
  expect(await page.locator(".lines").innerHTML()).not.toBe(lines);
  expect((await centreOf(labelled(page, "Stock"))).y).toBeCloseTo(y - 100, -1);
  await page.mouse.up();
  await button(page, "Undo").click();
  expect([await shownDiagram(page), await page.locator(".lines").innerHTML()]).toEqual([before, lines]);
});

test("boxes are added, linked, resized and deleted", async () => {
  const page = await openDiagram();
  await field(page, "Spacing").fill("0");
  const before = await shownDiagram(page);
  await button(page, "Add box").click();
  await field(page, "Label").fill("Returns");
  await settle(page);
  await drag(page, await centreOf(page.locator(".link-handle")), await centreOf(labelled(page, "Order")));
  await choose(page, "To Order", "left");
  const corner = await centreOf(page.locator(".size-handle"));
  await drag(page, corner, { x: corner.x + 40, y: corner.y });
  const { boxes, links } = await shownDiagram(page);
  expect(links.at(-1)).toEqual({ from: { box: boxes.at(-1).id }, to: { box: "order", side: "left" } });
  expect(boxes.at(-1).width).toBeGreaterThan(140);
  await expectOptimal(page);
  expect((await runCopiedCode(page)).match(/^M/gm)).toHaveLength(links.length);
  await screenshot(page, "connectors-edited");
  await button(page, "Delete box").click();
  expect(await shownDiagram(page)).toEqual(before);
});

test("a label stays text, in the page and in the exported SVG", async () => {
  const page = await openDiagram();
  const label = "<b>&\u0001</b>";
  await choose(page, "Selected", "Order");
  await field(page, "Label").fill(label);
  await settle(page);
  expect(await page.locator("main b").count()).toBe(0);
  const parsed = await page.evaluate(
    (svg) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      const texts = [...picture.querySelectorAll("text")].map((text) => text.textContent);
      return { root: picture.documentElement.namespaceURI, texts, lines: picture.querySelectorAll("path").length };
    },
    await exportSvg(page),
  );
  expect(parsed).toEqual({
    root: "http://www.w3.org/2000/svg",
    texts: expect.arrayContaining(["<b>&</b>"]),
    lines: 10,
  });
});

test("a dropped canvas opens here, and a bad one leaves the drawing", async () => {
  const page = await open();
  await drop(page, "examples/maps/orders.canvas");
  await labelled(page, "Support").waitFor({ state: "detached" });
  const opened = await shownDiagram(page);
  await screenshot(page, "connectors-canvas");
  const node = { id: "a", x: 0, y: 0, width: 9, height: 9 };
  for (const [content, message] of [
    ["{", "bad.canvas: The JSON is not valid"],
    [JSON.stringify({ nodes: [{ ...node, x: "left" }] }), 'The node "a" has "left" for "x"'],
    [JSON.stringify({ nodes: [node], edges: [{ fromNode: "a", toNode: "b" }] }), '"b"'],
  ]) {
    await drop(page, ["bad.canvas", content]);
    await page.getByRole("alert").getByText(message).waitFor();
    expect(await shownDiagram(page)).toEqual(opened);
  }
});

test("a box that is drawn small can still be moved, and a click on its ⊕ links nothing", async () => {
  const page = await open();
  const nodes = [
    { id: "lane", type: "group", x: 0, y: 0, width: 5000, height: 3000 },
    { id: "speck", x: 2000, y: 1500, width: 100, height: 60 },
  ];
  await drop(page, ["wide.canvas", JSON.stringify({ nodes })]);
  await choose(page, "Selected", "speck");
  const plus = await centreOf(page.locator(".link-handle"));
  await drag(page, plus, { x: plus.x + 2, y: plus.y });
  const middle = await centreOf(page.locator(".selection rect").first());
  await drag(page, middle, { x: middle.x + 50, y: middle.y });
  const { boxes, links } = await shownDiagram(page);
  expect([boxes[1].x > 2200, boxes[1].width, links]).toEqual([true, 100, []]);
});
