import { findRoute, type Grid, type Point } from "turnwise";

/** Two cells with a route between them, found by walking from a few open cells towards opposite corners. */
export function endsFarApart(grid: Grid): [Point, Point] {
  const { width, height } = grid;
  const inset = { x: Math.floor(width / 16), y: Math.floor(height / 16) };
  const towards = (from: Point, corner: Point): Point =>
    findRoute(grid, from, corner, { nearest: true })?.waypoints.at(-1) ?? from;
  const span = ([a, b]: [Point, Point]): number => Math.hypot(a.x - b.x, a.y - b.y);
  let best: [Point, Point] = [inset, inset];
  for (const share of [0.5, 0.25, 0.75, 0]) {
    const seed = openCellFrom(grid, Math.floor(share * height) * width + Math.floor(share * width));
    if (seed === undefined) continue;
    const start = towards(seed, inset);
    const ends: [Point, Point] = [start, towards(start, { x: width - 1 - inset.x, y: height - 1 - inset.y })];
    if (span(ends) >= span(best)) best = ends;
    if (span(best) > Math.hypot(width, height) / 2) break;
  }
  return best;
}

function openCellFrom(grid: Grid, first: number): Point | undefined {
  for (let at = first; at < grid.width * grid.height; at++) {
    const [x, y] = [at % grid.width, Math.floor(at / grid.width)];
    if (grid.costAt(x, y) < Infinity) return { x, y };
  }
  return undefined;
}
