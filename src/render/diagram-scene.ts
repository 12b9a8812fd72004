import type { Box, Line } from "../connectors/types.js";

interface Styled {
  readonly label: string;
  /** As `#rrggbb`. */
  readonly colour: string | undefined;
}

export interface DrawnBox extends Box, Styled {}

export interface DrawnLine extends Line, Styled {
  readonly arrowAtStart: boolean;
  readonly arrowAtEnd: boolean;
}

export interface DiagramScene {
  readonly boxes: readonly DrawnBox[];
  readonly lines: readonly DrawnLine[];
}

export type Area = Pick<Box, "x" | "y" | "width" | "height">;

/** The least area that holds the boxes, the lines and `more`. An empty scene has an empty one at the origin. */
export function extentOf({ boxes, lines }: DiagramScene, more: readonly Area[] = []): Area {
  const corners = [...boxes, ...more].flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width, y: y + height },
  ]);
  const points = corners.concat(lines.flatMap((line) => line.points));
  let { x, y } = points[0] ?? { x: 0, y: 0 };
  let [right, bottom] = [x, y];
  for (const point of points) {
    [x, right] = [Math.min(x, point.x), Math.max(right, point.x)];
    [y, bottom] = [Math.min(y, point.y), Math.max(bottom, point.y)];
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** Groups lie under the other boxes, and larger boxes under smaller ones, so that none is hidden whole. */
export function fromTheBottom(boxes: readonly DrawnBox[]): DrawnBox[] {
  return [...boxes].sort((a, b) => Number(!!b.group) - Number(!!a.group) || b.width * b.height - a.width * a.height);
}
