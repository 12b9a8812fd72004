import { COMPASS, DIRECTIONS, type Direction, type Vector } from "./direction.js";
import { TurnwiseError } from "./error.js";
import { readName, suggest } from "./names.js";
import type { Point, Size } from "./point.js";
import { quote } from "./quote.js";

/**
 * The shape of a grid's cells. All but `"square"` are hexagons in offset coordinates: in `"odd-r"` the odd rows lie half
 * a cell to the right, and in `"odd-q"` the odd columns lie half a cell lower.
 */
export type Layout = "square" | "odd-r" | "even-r" | "odd-q" | "even-q";

/**
 * Where a layout's cells lie in a terrain. Hexagons are kept in doubled coordinates, which count half cells along the
 * shifted axis, with a wall at every second place. So each direction is one vector everywhere, and a search sees a
 * square terrain and a piece with six hops. Unlike a shear, that takes twice the room whatever the map's shape.
 */
export class Lattice {
  readonly layout: Layout;
  readonly isSquare: boolean;
  /** 1 for the axis that is doubled, and otherwise 0. */
  readonly doublesX: number;
  readonly doublesY: number;
  /** The ways that a piece may face. */
  readonly directions: readonly Direction[];
  /** The ways in which a cell shares a side with the next. */
  readonly sides: readonly Direction[];
  private readonly even: number;

  constructor(layout: Layout) {
    const lacks = layout.endsWith("-r") ? ["north", "south"] : layout.endsWith("-q") ? ["east", "west"] : [];
    this.layout = layout;
    this.isSquare = layout === "square";
    this.doublesX = +layout.endsWith("-r");
    this.doublesY = +layout.endsWith("-q");
    this.directions = DIRECTIONS.filter((name) => !lacks.includes(name));
    this.sides = this.isSquare ? DIRECTIONS.filter((_, i) => i % 2 === 0) : this.directions;
    this.even = +layout.startsWith("even");
  }

  /** The terrain's column for a cell of the grid. */
  column(x: number, y: number): number {
    return this.doublesX === 0 ? x : 2 * x + ((y ^ this.even) & 1);
  }

  row(x: number, y: number): number {
    return this.doublesY === 0 ? y : 2 * y + ((x ^ this.even) & 1);
  }

  /** From a point of the grid to one of its terrain. */
  inward(point: Point): Point {
    return this.isSquare ? point : { x: this.column(point.x, point.y), y: this.row(point.x, point.y) };
  }

  outward(point: Point): Point {
    return this.isSquare ? point : { x: point.x >> this.doublesX, y: point.y >> this.doublesY };
  }

  gridSize({ width, height }: Size): Size {
    return { width: width >> this.doublesX, height: height >> this.doublesY };
  }

  /** The shift in the terrain to the next cell in one of the layout's directions. */
  step(direction: number): Vector {
    const { dx, dy } = COMPASS[direction];
    return { dx: dy === 0 ? dx << this.doublesX : dx, dy: dx === 0 ? dy << this.doublesY : dy };
  }

  /** The square of the distance that a shift in the terrain covers, in a unit that makes it whole. */
  squaredLength(dx: number, dy: number): number {
    return (1 + 2 * this.doublesY) * dx * dx + (1 + 2 * this.doublesX) * dy * dy;
  }

  /** A direction's place in `DIRECTIONS`. `what` opens the message for one that isn't among `names`. */
  readDirection(value: unknown, what: string, names: readonly Direction[] = this.directions): number {
    const direction = DIRECTIONS.indexOf(value as Direction);
    if (direction >= 0 && (names.length === 8 || names.includes(value as Direction))) return direction;
    const where = direction < 0 ? "" : ` in the layout ${quote(this.layout)}`;
    const advice = suggest(direction < 0 ? value : undefined, names);
    throw new TurnwiseError("BAD_OPTION", `${what} can't be ${quote(value)}${where}. ${advice}`);
  }
}

const LAYOUTS: readonly Layout[] = ["square", "odd-r", "even-r", "odd-q", "even-q"];
export const SQUARE: Lattice = /* @__PURE__ */ new Lattice("square");
const lattices = /* @__PURE__ */ new Map<Layout, Lattice>();

/** The same object for the same layout. */
export function readLayout(layout: Layout | undefined): Lattice {
  if ((layout ?? "square") === "square") return SQUARE;
  const name = readName(layout, LAYOUTS, "`layout`");
  if (!lattices.has(name)) lattices.set(name, new Lattice(name));
  return lattices.get(name) as Lattice;
}
