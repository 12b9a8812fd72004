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
  holdTask,
  openExample,
  PHONE,
  runCopiedCode,
  screenshot,
  settle,
  shownCode,
  touch,
  usePlayground,
} from "../support/browser.js";

const open = usePlayground();

const node = (id, x, y, more) => ({ id, type: "text", text: id, x, y, width: 100, height: 60, ...more });
const edge = (fromNode, toNode, more) => ({ id: fromNode + toNode, fromNode, toNode, ...more });
const labelled = (page, text) => page.locator(".surface text").getByText(text, { exact: true });
const pathsIn = (svg) => Array.from(svg.matchAll(/<path d="(.*?)"/g), ([, data]) => data);

async function openCanvas(nodes, edges, options) {
  const page = await open(options);
  await drop(page, ["test.canvas", JSON.stringify({ nodes, edges })]);
  await labelled(page, nodes.at(-1).text).waitFor();
  await settle(page);
  return page;
}

async function shownDiagram(page) {
  const lists = /const boxes.*(?=const diagram)/s.exec(await shownCode(page))[0];
  return new Function(`${lists} return { boxes, links };`)();
}

async function drawnPaths(page) {
  await settle(page);
  return pathsIn(await page.locator(".lines").innerHTML());
}

/** Where a point of the diagram is on the screen. */
function onScreen(page, x, y) {
  return page.locator(".lines").evaluate(
    (lines, point) => {
      const { x, y } = new DOMPoint(...point).matrixTransform(lines.getScreenCTM());
      return { x, y };
    },
    [x, y],
  );
}

async function doubleClick(page, { x, y }) {
  await page.mouse.dblclick(x, y);
  await settle(page);
}

/** Each shape and text of a picture, less its colours. */
function shapesOf(page, svg) {
  return page.evaluate((text) => {
    const root = text
      ? new DOMParser().parseFromString(text, "image/svg+xml")
      : document.querySelector(".diagram-picture");
    return Array.from(root.querySelectorAll("rect, path, polygon, text"), (element) =>
      [
        element.textContent,
        ...["x", "y", "width", "height", "d", "points"].map((name) => element.getAttribute(name)),
      ].join(),
    );
  }, svg);
}

test.each(["Labels", "Bends", "Trunks", "Groups", "Blank"])(
  "the example %s is what its code, export and link give",
  async (name) => {
    const page = await open({ tab: "Connectors" });
    await openExample(page, name);
    await screenshot(page, `connectors-${name.toLowerCase()}`);
    const [screen, exported] = [await shapesOf(page), await exportSvg(page)];
    expect(await shapesOf(page, exported)).toEqual(screen);
    expect(await runCopiedCode(page)).toContain(exported);
    await button(page, "Share").click();
    await page.waitForURL(/#v3/);
    const shared = await open({ hash: new URL(page.url()).hash, ...PHONE, colorScheme: "dark" });
    expect([await shownCode(shared), await shapesOf(shared)]).toEqual([await shownCode(page), screen]);
    await screenshot(shared, `connectors-${name.toLowerCase()}-phone`);
  },
);

test("a canvas keeps its arrowheads, colours, labels and lines of text, and a node of no size", async () => {
  const nodes = [node("a", 0, 0, { text: "first\nsecond" }), node("dot", 200, 200, { width: 0 }), node("b", 400, 0)];
  const label = "a label far too wide for one row of text";
  const page = await openCanvas(nodes, [edge("a", "b", { fromEnd: "arrow", toEnd: "none", color: "#ff0000", label })]);
  await page.getByText("a width or height of 0").waitFor();
  expect(await page.locator(".boxes text").allTextContents()).toEqual(["first", "second", "b"]);
  expect((await page.locator(".labels text").allTextContents()).join(" ")).toBe(label);
  const head = page.locator(".lines polygon");
  expect([await head.getAttribute("points"), await head.getAttribute("fill")]).toEqual([
    expect.stringMatching(/^100,30 /),
    "#ff0000",
  ]);
  await choose(page, "Selected", "first");
  await field(page, "Label").press("End");
  await field(page, "Label").press("!");
  expect((await shownDiagram(page)).boxes[0].label).toBe("first\nsecond!");
});

test("a line keeps its way during a drag, and at rest is what the code gives", async () => {
  const page = await openCanvas(
    [node("a", 0, 0), node("b", 500, 0), node("wall", 250, -74, { height: 200 })],
    [edge("a", "b")],
  );
  const goesUnder = async () => /[ ,]1[34]\d/.test((await drawnPaths(page))[0]);
  expect(await goesUnder()).toBe(true);
  const [from, to] = [await onScreen(page, 300, 0), await onScreen(page, 300, 12)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  expect(await goesUnder()).toBe(true);
  await page.mouse.up();
  expect(await goesUnder()).toBe(false);
  expect(pathsIn(await runCopiedCode(page))).toEqual(await drawnPaths(page));
});

test("a click selects a line, a drag pins a bend, and a double click removes that", async () => {
  const page = await openCanvas([node("a", 0, 0), node("c", 200, 300), node("b", 400, 0)], [edge("a", "b")]);
  const [middle, below] = [await onScreen(page, 250, 31), await onScreen(page, 250, 151)];
  await page.mouse.click(middle.x - 40, middle.y);
  await field(page, "Trunk").fill("bus");
  await choose(page, "Arrowheads", "at both");
  expect((await shownDiagram(page)).links).toEqual([
    { from: { box: "a", arrow: true }, to: { box: "b" }, trunk: "bus" },
  ]);
  await drag(page, middle, below);
  expect((await shownDiagram(page)).links[0].bends).toEqual([{ x: expect.closeTo(250, -1), y: 150 }]);
  expect(await figures(page)).toMatchObject({ Turns: "2" });
  await screenshot(page, "connectors-link");
  await field(page, "Bend 1, y").fill("100");
  await settle(page);
  await doubleClick(page, await centreOf(page.locator(".bend")));
  expect((await shownDiagram(page)).links[0].bends).toBeUndefined();
  await button(page, "Add bend").click();
  expect((await shownDiagram(page)).links[0].bends).toEqual([{ x: 250, y: 30 }]);
  await page.getByRole("application").press("Delete");
  expect((await shownDiagram(page)).links).toEqual([]);
});

test("a double click labels a box or a line, or adds a box, and Escape takes the text back", async () => {
  const page = await openCanvas([node("a", 0, 0), node("b", 400, 0)], [edge("a", "b")]);
  const type = async (place, text, key) => {
    await doubleClick(page, place);
    await page.keyboard.type(text);
    await page.keyboard.press(key);
    await field(page, "New label").waitFor({ state: "detached" });
    await settle(page);
  };
  await type(await centreOf(labelled(page, "a")), "Start - 0", "Enter");
  await type(await centreOf(labelled(page, "b")), "Oops", "Escape");
  await type(await onScreen(page, 200, 30), "yes", "Enter");
  await type(await centreOf(labelled(page, "yes")), "no", "Tab");
  await type(await onScreen(page, 250, 150), "New", "Enter");
  const { boxes, links } = await shownDiagram(page);
  expect([...boxes, ...links].map(({ label }) => label)).toEqual(["Start - 0", "b", "New", "no"]);
});

test("on a phone two taps rename a box, and a finger pulls a bend only from a selected line", async () => {
  const page = await openCanvas([node("a", 0, 0), node("b", 300, 0)], [edge("a", "b")], PHONE);
  const pull = async () => {
    const { x, y } = await onScreen(page, 200, 30);
    await touch(page, [{ x, y }], [{ x, y: y + 20 }], [{ x, y: y + 40 }]);
    return (await shownDiagram(page)).links[0].bends?.length;
  };
  expect([await pull(), await pull()]).toEqual([undefined, 1]);
  const { x, y } = await centreOf(labelled(page, "a"));
  const session = await page.context().newCDPSession(page);
  // Given times keep the taps close together on a slow machine.
  const now = Date.now() / 1000;
  for (const [i, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: i % 2 ? [] : [{ x, y }],
      timestamp: now + i / 20,
    });
  }
  await screenshot(page, "connectors-renaming-phone");
  await page.keyboard.type("Tapped");
  expect((await shownDiagram(page)).boxes[0].label).toBe("Tapped");
});

test("a group carries the boxes in it, by pointer and by key, and no others", async () => {
  const lane = { id: "lane", type: "group", label: "Lane", x: 0, y: 0, width: 300, height: 200 };
  const page = await openCanvas([lane, node("in", 20, 60), node("astride", 260, 60)], []);
  const places = async () => (await shownDiagram(page)).boxes.map(({ x, y }) => [x, y].join()).join(" ");
  await drag(page, await onScreen(page, 150, 10), await onScreen(page, 110, 30));
  expect(await places()).toBe("-40,20 -20,80 260,60");
  await page.keyboard.press("ArrowUp");
  expect(await places()).toBe("-40,10 -20,70 260,60");
});

test("a link with no line is named and drawn, and the controls that the message names mend it", async () => {
  const nodes = [node("a", 0, 0), node("b", 100, 0), node("c", 300, 120)];
  const page = await openCanvas(nodes, [edge("b", "c"), edge("a", "c", { fromSide: "right" })]);
  const verdict = page.locator(".results .verdict");
  expect(await verdict.textContent()).toMatch(/^No line for a → c .*“best side”.*“Cross boxes where no way is clear”/);
  expect(await page.locator(".lines [stroke-dasharray]").count()).toBe(1);
  await button(page, "a → c").click();
  await screenshot(page, "connectors-no-line");
  await field(page, "Cross boxes where no way is clear").check();
  expect(await figures(page)).toMatchObject({ Lines: "2" });
  expect(await verdict.textContent()).toMatch(/^No clear way for a → c/);
  expect(pathsIn(await runCopiedCode(page))).toEqual(await drawnPaths(page));
  await choose(page, "From a", "best side");
  await verdict.waitFor({ state: "detached" });
});

test("a label hides the bend under it, and a double click there edits the label", async () => {
  const page = await openCanvas([node("a", 0, 0), node("b", 400, 0)], [edge("a", "b", { label: "yes" })]);
  await choose(page, "Selected", "a → b");
  await button(page, "Add bend").click();
  await settle(page);
  expect(await page.locator(".bend").count()).toBe(0);
  await doubleClick(page, await onScreen(page, 250, 30));
  await page.keyboard.type("no");
  expect((await shownDiagram(page)).links[0]).toMatchObject({ label: "no", bends: [{ x: 250, y: 30 }] });
});

test("a line that a bend takes through a box is named, and a black one shows in the dark theme", async () => {
  const nodes = [node("a", 0, 0), node("b", 400, 0), node("c", 200, 100)];
  const page = await openCanvas(nodes, [edge("a", "b", { color: "#000000" })], { colorScheme: "dark" });
  expect(await page.locator(".lines path").getAttribute("stroke")).toBe("#969696");
  expect(await exportSvg(page)).toContain('stroke="#000000"');
  await drag(page, await onScreen(page, 250, 30), await onScreen(page, 250, 130));
  await button(page, "a → b, through c").waitFor();
  await screenshot(page, "connectors-across-a-box");
});

test("F2 and Delete work straight after “Add box”", async () => {
  const page = await openCanvas([node("a", 0, 0)], []);
  await button(page, "Add box").click();
  await page.keyboard.press("F2");
  await field(page, "New label").fill("Kept");
  await button(page, "Add box").click();
  await page.keyboard.press("Delete");
  expect((await shownDiagram(page)).boxes.map(({ label }) => label)).toEqual(["a", "Kept"]);
});

test("an export waits for a slow search's lines, and saves nothing once that is stopped", async () => {
  const page = await openCanvas([node("a", 0, 0), node("b", 400, 0)], [edge("a", "b")]);
  const slowly = async (margin) => {
    const release = await holdTask(page, "solveDiagram");
    await field(page, "Margin").fill(margin);
    await page.getByText("Searching…").waitFor();
    return release;
  };
  await choose(page, "Selected", "a → b");
  await choose(page, "From a", "top");
  await settle(page);
  const release = await slowly("33");
  const [svg] = await Promise.all([exportSvg(page), page.locator(".actions .spinner").waitFor().then(release)]);
  expect(pathsIn(svg)).toEqual([expect.stringContaining("-33")]);
  await slowly("44");
  await button(page, "Export SVG").click();
  await button(page, "Stop").click();
  await page.getByText("Nothing was saved").waitFor();
});

test("lines hop at crossings and go round groups, until they are told not to", async () => {
  const page = await open({ tab: "Connectors" });
  await openExample(page, "Groups");
  const hops = async () => (await drawnPaths(page)).join().match(/A6 /g)?.length ?? 0;
  const { Turns } = await figures(page);
  expect(await hops()).toBeGreaterThan(0);
  await field(page, "Hops at crossings").fill("0");
  expect(await hops()).toBe(0);
  await field(page, "Go round groups").uncheck();
  expect(Number((await figures(page)).Turns)).toBeLessThan(Number(Turns));
});
