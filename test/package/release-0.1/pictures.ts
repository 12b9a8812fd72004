import { findRoute, flowTo, Grid, inflate, reach, smooth } from "turnwise";
import { renderDiagramPng, renderDiagramSvg, renderPng, renderSvg } from "turnwise/render";
import { at, check, codeOf, present } from "./check.js";

const grid = new Grid(3, 1);
const [start, goal] = [at(0, 0), at(2, 0)];
const route = present(findRoute(grid, start, goal));
const [field, flow] = [reach(grid, start), flowTo(grid, goal)];

async function checkPictures(svg: string, png: Blob): Promise<void> {
  check(
    [svg.startsWith("<svg"), svg.includes("<title>A street</title>"), await png.slice(1, 4).text()],
    [true, true, "PNG"],
  );
}

const options = { cellSize: 20, title: "A street" };
for (const scene of [
  { grid },
  { grid, route: null, smoothed: null },
  { grid, route, field, starts: [start], goals: [goal] },
  { grid, route, smoothed: smooth(grid, route), inflated: inflate(grid, 0.25) },
  { grid, flow, route: flow.routeFrom(start) },
  { grid, flow: flowTo(grid, goal, { minRun: 2 }) },
]) {
  await checkPictures(renderSvg(scene, options), new Blob([renderPng(scene)]));
}
check(
  codeOf(() => renderSvg({ grid, field, flow })),
  "BAD_OPTION",
);
check(
  codeOf(() => renderPng({ grid }, { cellSize: 1e4 })),
  "TOO_LARGE",
);

const boxes = [0, 200].map((x) => ({ id: x, x, y: 0, width: 100, height: 60, label: "Order", color: "#08f" }));
const links = [{ from: { box: 0, arrow: true }, to: { box: 200, arrow: false }, label: "bills", color: "#0088ff" }];
const look = { radius: 2, dark: true, title: "A street" };
for (const line of [{ points: [at(100, 30), at(200, 30)], distance: 100, turns: 0 }, null]) {
  const scene = { boxes, links, lines: [line] };
  await checkPictures(renderDiagramSvg(scene, look), new Blob([renderDiagramPng(scene, look)]));
}
