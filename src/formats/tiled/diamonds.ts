import { checkGridSize } from "../../model/limits.js";
import type { Point } from "../../model/point.js";
import type { Fields } from "../decoding/fields.js";
import { type Box, point } from "../layered/shape.js";
import type { Projection } from "./projection.js";
import { staggerOf } from "./stagger.js";

/**
 * The diamonds of a staggered map, as the square grid that they form. As on an isometric map, the grid's x runs down to
 * the right and its y down to the left. The map is then a slanted rectangle, and the grid is the box around it.
 */
export function diamondsOf(map: Fields, bounds: Box): Pick<Projection, "frame" | "size" | "centreOf" | "holds"> {
  const { shifted, swap } = staggerOf(map);
  // Tiled rounds these down to whole pixels.
  const half = point(Math.floor(map.whole("tilewidth", 2) / 2), Math.floor(map.whole("tileheight", 2) / 2));
  const shiftOf = (line: number): number => +((line & 1) === shifted);
  const centreOf = (column: number, row: number): Point => {
    const { x, y } = swap(point(column, row));
    const halves = swap(point(2 * x + 1 + shiftOf(y), y + 1));
    return point(halves.x * half.x, halves.y * half.y);
  };
  const turned = ({ x, y }: Point): Point => point((y / half.y + x / half.x) / 2, (y / half.y - x / half.x) / 2);
  // Of two lines only one is shifted, so the cells that reach furthest are among the outer two at each end.
  const outer = (first: number, count: number): number[] =>
    [0, 1, count - 2, count - 1].filter((i) => i >= 0 && i < count).map((i) => first + i);
  const corners = outer(bounds.x, bounds.width).flatMap((column) =>
    outer(bounds.y, bounds.height).map((row) => turned(centreOf(column, row))),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const size = { width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
  checkGridSize(size.width, size.height);
  return {
    size,
    centreOf,
    frame: {
      cellSize: Math.hypot(half.x, half.y),
      toGrid: (world) => point(turned(world).x - left + 0.5, turned(world).y - top + 0.5),
      toWorld: ({ x, y }) => point((x + left - y - top) * half.x, (x + left + y + top - 1) * half.y),
    },
    holds(x: number, y: number): boolean {
      const halves = swap(point(x + left - y - top, x + left + y + top));
      const stored = swap(point((halves.x - 1 - shiftOf(halves.y - 1)) / 2, halves.y - 1));
      const [column, row] = [stored.x - bounds.x, stored.y - bounds.y];
      return column >= 0 && column < bounds.width && row >= 0 && row < bounds.height;
    },
  };
}
