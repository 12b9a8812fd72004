// Checks a smoothed line against each rule of the manual.
import assert from "node:assert/strict";
import { cellsAlong, sightOf } from "./sight.js";

const isSame = (a, b) => a.x === b.x && a.y === b.y;

/** The indexes of the cells that a link lands on. */
function landingsOf(cells, links = []) {
  const landings = [];
  cells.forEach((cell, i) => {
    const link = links[landings.length];
    if (link && i > 0 && isSame(cells[i - 1], link.from) && isSame(cell, link.to)) landings.push(i);
  });
  return landings;
}

/** Gives the number of shortcuts. `radius` is one of sight.js. */
export function assertSmoothed(map, route, points, { radius, ...options }) {
  const cells = route.cells();
  const sight = sightOf(map, [cells[0], cells.at(-1)], options);
  const landings = landingsOf(cells, route.links);
  const weigh = (a, b) => cellsAlong(a, b).reduce((sum, { x, y, length }) => sum + length * sight.costAt(x, y), 0);
  const hopsOf = (i, j) => cells.slice(i, j).map((cell, k) => [cell, cells[i + k + 1]]);

  function liesOnRoute(i, j) {
    const [dx, dy] = [cells[j].x - cells[i].x, cells[j].y - cells[i].y];
    const goesAlong = (u, v) => u * dy === v * dx && u * dx + v * dy > 0;
    return hopsOf(i, j).every(([a, b]) => goesAlong(b.x - a.x, b.y - a.y));
  }

  /** Why cells i and j can't be joined, or "" if they can. Weights within `slack` are equal. */
  function faultOf(i, j, slack) {
    if (j === i + 1) return "";
    if (landings.some((landing) => i < landing && landing <= j)) return "skips a link";
    if (liesOnRoute(i, j)) return "";
    const [a, b] = [cells[i], cells[j]];
    if (!sight.sees(a, b, radius)) return "is out of sight";
    if (cellsAlong(a, b).some(({ x, y }) => sight.isOneWay(x, y))) return "crosses a one-way cell";
    const replaced = hopsOf(i, j).reduce((sum, hop) => sum + weigh(...hop), 0);
    return weigh(a, b) <= replaced * (1 + slack) ? "" : "is dearer than the route";
  }

  // A route may pass a cell twice, so each way to find the points in it is tried.
  const faults = new Set();
  function match(chosen) {
    const [k, i] = [chosen.length, chosen.at(-1)];
    if (k === points.length) return i === cells.length - 1 ? chosen : undefined;
    for (let j = i + 1; j < cells.length; j++) {
      if (!isSame(cells[j], points[k])) continue;
      const isNeedless = k > 1 && faultOf(chosen[k - 2], j, 0.99e-9) === "";
      const fault = faultOf(i, j, 1.01e-9) || (isNeedless ? "starts at a point that can be dropped" : "");
      if (fault !== "") faults.add(`Segment ${k} ${fault}.`);
      const whole = fault === "" && match([...chosen, j]);
      if (whole) return whole;
    }
    return undefined;
  }

  assert.deepEqual([points[0], points.at(-1)], [cells[0], cells.at(-1)]);
  const chosen = match([0]);
  const why = [...faults].join(" ") || "The points are not the route's, in order.";
  assert.ok(chosen, `${why}\n${JSON.stringify({ points, cells })}`);
  return chosen.slice(1).filter((j, k) => !liesOnRoute(chosen[k], j) && !landings.includes(j)).length;
}
