import { type Field, findRoute, Grid, type Route, reach } from "turnwise";
import { type PictureOptions, renderPng, renderSvg, type Scene } from "turnwise/render";
import { at, check } from "./check.js";

const grid = new Grid(3, 1);
const cells = [at(0, 0), at(1, 0), at(2, 0)];
const [start, , goal] = cells;

const ownRoute: Route = {
  cost: 2,
  distance: 2,
  turns: 0,
  moves: 2,
  reached: true,
  waypoints: [start, goal],
  cells: () => cells,
  stops: () => cells,
};
const ownField: Field = { cells: () => cells, routeTo: () => ownRoute, valueAt: (x, y) => x + y };

const found: Scene = {
  grid,
  route: findRoute(grid, start, goal),
  field: reach(grid, start),
  starts: [start],
  goals: [goal],
};
const options: PictureOptions = { cellSize: 20, title: "A street" };
for (const scene of [found, { grid }, { grid, route: null }]) {
  const svg: string = renderSvg(scene, options);
  check([svg.startsWith("<svg"), svg.includes("<title>A street</title>")], [true, true]);
  check(await new Blob([renderPng(scene)]).slice(1, 4).text(), "PNG");
}

// The look may change, but a program's own route and field are drawn as the library's are.
const own: Scene = { ...found, route: ownRoute, field: ownField };
check(renderSvg(own), renderSvg(found));
check(renderPng(own, options).join(), renderPng(found, options).join());
