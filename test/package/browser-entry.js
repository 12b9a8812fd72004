import { findRoute } from "turnwise";
import { parseMap } from "turnwise/formats";
import { renderPng, renderSvg } from "turnwise/render";

export function draw(file, files) {
  const { grid } = parseMap(file, { files });
  const route = findRoute(grid, { x: 0, y: 0 }, { x: 2, y: 0 });
  const png = String.fromCharCode(...renderPng({ grid, route }).subarray(1, 4));
  return { cost: route.cost, svg: renderSvg({ grid, route }).slice(0, 4), png };
}
