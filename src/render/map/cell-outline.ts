import type { Point } from "../../model/point.js";
import type { Line } from "../shapes/picture.js";
import { centreOf, type Layout } from "./layout.js";

/**
 * For each of `DIRECTIONS`, the corner at which that side of a cell begins, going clockwise, or nothing where there is
 * no such side. A square's unit is half its side. A hexagon's is half its width, and a third of the pitch of its rows.
 */
const CORNERS = {
  square: [[-1, -1], [], [1, -1], [], [1, 1], [], [-1, 1], []],
  pointed: [[], [0, -2], [1, -1], [1, 1], [], [0, 2], [-1, 1], [-1, -1]],
  flat: [[-1, -1], [1, -1], [], [2, 0], [1, 1], [-1, 1], [], [-2, 0]],
};

/** One side of a cell: its place in `DIRECTIONS`, and its two ends, in pixels from the cell's centre. */
export interface Side {
  readonly direction: number;
  readonly ends: Line;
}

/** Clockwise from north. The first half and the second are opposite each other. */
export function sidesOf({ lattice, zoom, block, pitch }: Layout): Side[] {
  const [half, third] = [zoom / block / 2, (pitch || zoom / block) / 3];
  const corners = lattice.isSquare ? CORNERS.square : lattice.doublesX ? CORNERS.pointed : CORNERS.flat;
  const [across, down] = [lattice.doublesY ? third : half, lattice.doublesX ? third : half];
  const starts = corners.flatMap(([x, y], direction) =>
    x === undefined ? [] : { direction, start: [x * across, y * down] },
  );
  return starts.map(({ direction, start }, i) => ({
    direction,
    ends: [...start, ...starts[(i + 1) % starts.length].start],
  }));
}

/** A line that is given from a cell's centre, at that cell. */
export function lineAt(layout: Layout, cell: Point, line: Line): number[] {
  const centre = centreOf(layout, cell);
  return line.map((part, i) => part + centre[i & 1]);
}
