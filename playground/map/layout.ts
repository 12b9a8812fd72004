// Where cells lie in a drawing. The centres of two cells that share a side are 1 apart, and all cells have x, y ≥ 0.
import type { Direction, Layout, Point } from "turnwise";

export const DIRECTIONS: readonly Direction[] = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
];

const SQUARE_SIDES: readonly Direction[] = ["north", "east", "south", "west"];
const IN_ROWS = DIRECTIONS.filter((direction) => direction !== "north" && direction !== "south");
const IN_COLUMNS = DIRECTIONS.filter((direction) => direction !== "east" && direction !== "west");

/** From one line of hexagons to the next, and from a hexagon's centre to its corners. */
const PITCH = Math.sqrt(3) / 2;
const SPOKE = 1 / Math.sqrt(3);

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
}

export function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function directionsOf(layout: Layout): readonly Direction[] {
  return layout === "square" ? DIRECTIONS : layout.endsWith("r") ? IN_ROWS : IN_COLUMNS;
}

export function sidesOf(layout: Layout): readonly Direction[] {
  return layout === "square" ? SQUARE_SIDES : directionsOf(layout);
}

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 4) % 8];
}

/** In radians, clockwise from north. */
export function angleOf(layout: Layout, direction: Direction): number {
  const directions = directionsOf(layout);
  return (2 * Math.PI * (directions.indexOf(direction) + (directions === IN_ROWS ? 0.5 : 0))) / directions.length;
}

export function towards({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + length * Math.sin(angle), y: y - length * Math.cos(angle) };
}

export function gapBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function extentOf({ width, height, layout }: Shape): Point & { width: number; height: number } {
  const depth = (lines: number): number => (lines - 1) * PITCH + 2 * SPOKE;
  if (layout === "square") return { x: 0, y: 0, width, height };
  if (layout.endsWith("r")) return { x: 0, y: 0, width: width + 0.5, height: depth(height) };
  return { x: 0, y: 0, width: depth(width), height: height + 0.5 };
}

export function centreOf(layout: Layout, { x, y }: Point): Point {
  if (layout === "square") return { x: x + 0.5, y: y + 0.5 };
  if (layout.endsWith("r")) return { x: x + 0.5 + shiftOf(layout, y), y: y * PITCH + SPOKE };
  return { x: x * PITCH + SPOKE, y: y + 0.5 + shiftOf(layout, x) };
}

/** The middle of a piece of this size whose position is the cell. */
export function middleOf(layout: Layout, cell: Point, size: number): Point {
  const { x, y } = centreOf(layout, cell);
  return { x: x + (size - 1) / 2, y: y + (size - 1) / 2 };
}

/** The cell that holds a point. It may be off the map. */
export function cellAt(layout: Layout, point: Point): Point {
  if (layout === "square") return { x: Math.floor(point.x), y: Math.floor(point.y) };
  const isInRows = layout.endsWith("r");
  const [along, across] = isInRows ? [point.x, point.y] : [point.y, point.x];
  const before = Math.floor((across - SPOKE) / PITCH);
  const [a, b] = [before, before + 1].map((line) => {
    const place = Math.floor(along - shiftOf(layout, line));
    return isInRows ? { x: place, y: line } : { x: line, y: place };
  });
  return gapBetween(point, centreOf(layout, a)) <= gapBetween(point, centreOf(layout, b)) ? a : b;
}

export function neighbour(layout: Layout, cell: Point, side: Direction): Point {
  return cellAt(layout, towards(centreOf(layout, cell), angleOf(layout, side), 1));
}

/** The two corners of a cell's side, clockwise, from the cell's centre. */
export function endsOfSide(layout: Layout, side: Direction): [Point, Point] {
  const [half, spoke] = layout === "square" ? [Math.PI / 4, Math.SQRT1_2] : [Math.PI / 6, SPOKE];
  const angle = angleOf(layout, side);
  return [towards({ x: 0, y: 0 }, angle - half, spoke), towards({ x: 0, y: 0 }, angle + half, spoke)];
}

/** Clockwise, from the cell's centre. */
export function cornersOf(layout: Layout): Point[] {
  return sidesOf(layout).map((side) => endsOfSide(layout, side)[0]);
}

function shiftOf(layout: Layout, line: number): number {
  return (line % 2 !== 0) === layout.startsWith("odd") ? 0.5 : 0;
}
