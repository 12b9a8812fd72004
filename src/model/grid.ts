import { DIRECTIONS, type Direction } from "./direction.js";
import { TurnwiseError } from "./error.js";
import { refuseExtra } from "./extra-arguments.js";
import { type Hidden, hide } from "./hidden.js";
import { type CellValue, type Legend, MATRIX_DEFAULTS, type Meaning, namedValues, readLegend } from "./legend.js";
import { checkGridSize, costError, isCost } from "./limits.js";
import { readName } from "./names.js";
import { checkInside, checkWhole, isInside } from "./point.js";
import { quote } from "./quote.js";
import { BY_INDEX, charactersOf, measureRows, type Places, paintRows, type Rows } from "./rows.js";
import { Terrain } from "./terrain.js";
import { rowsOfText } from "./text-rows.js";

const TERRAIN: unique symbol = Symbol("terrain");

/**
 * A map of up to 2^28 cells, each a wall or open at a cost. It takes a byte a cell, and 8 more once a cost isn't 1.
 * Searches never change it, and each search sees every edit before it.
 * It works behind a UI framework's proxy, such as Vue's `reactive`, which sees its edits.
 * A clone has no cells, so send a worker the rows and make the grid there.
 */
export class Grid {
  /** @internal */
  declare readonly [TERRAIN]: Hidden<Terrain>;
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;

  /**
   * A grid whose cells are all open, at cost 1.
   * @throws `BAD_MAP` for a size that isn't whole and positive, or a matrix, which is for `fromRows`.
   * `TOO_LARGE` past 2^28 cells.
   */
  constructor(width: number, height: number);
  constructor(width: number, height: number, ...extra: unknown[]) {
    const cells = typeof width === "object" ? width : extra[0];
    if (cells !== undefined) {
      throw new TurnwiseError(
        "BAD_MAP",
        `new Grid takes only a width and a height, not ${quote(cells)}. For a matrix, use Grid.fromRows.`,
      );
    }
    checkGridSize(width, height);
    const terrain = new Terrain(width, height);
    for (let y = 0; y < height; y++) terrain.open.fill(1, terrain.cellAt(0, y), terrain.cellAt(width, y));
    hide(this, TERRAIN, terrain);
    this.width = width;
    this.height = height;
  }

  /**
   * A grid from lines of characters: `.` is open and `#` a wall, unless a legend says otherwise.
   * Empty lines around the map are ignored, and so is the indentation that all rows share, unless the legend gives
   * that space or tab a meaning.
   * @throws `BAD_MAP` for a ragged line, a character that nothing explains, or indentation under a legend with only
   * `walls` or only `open`, whose "all else" would make cells of it.
   */
  static fromText(text: string, legend?: Legend): Grid;
  static fromText(text: string, legend: Legend = {}, ...extra: unknown[]): Grid {
    refuseExtra(extra, "Grid.fromText(text, legend)");
    if (typeof text !== "string") throw new TurnwiseError("BAD_MAP", `Expected a map as text, not ${quote(text)}.`);
    const meaning = readLegend(legend, { open: ".", walls: "#" });
    const { rows, places } = rowsOfText(text, meaning, namedValues(legend));
    return gridOfRows(rows, meaning, places);
  }

  /**
   * A grid from `rows[y][x]`: 0 is open and 1 a wall, unless a legend says otherwise.
   * @throws `BAD_MAP` for a ragged row or a value that nothing explains.
   */
  static fromRows(rows: readonly ArrayLike<CellValue>[], legend?: Legend): Grid;
  static fromRows(rows: readonly ArrayLike<CellValue>[], legend: Legend = {}, ...extra: unknown[]): Grid {
    refuseExtra(extra, "Grid.fromRows(rows, legend)");
    const cells = Array.isArray(rows) ? rows.map((row) => (typeof row === "string" ? charactersOf(row) : row)) : rows;
    return gridOfRows(cells, readLegend(legend, MATRIX_DEFAULTS), BY_INDEX);
  }

  /**
   * A grid from a function that gives each cell's cost, or `Infinity` for a wall.
   * @throws as the constructor and `setCost` do.
   */
  static from(width: number, height: number, costAt: (x: number, y: number) => number): Grid;
  static from(width: number, height: number, costAt: (x: number, y: number) => number, ...extra: unknown[]): Grid {
    refuseExtra(extra, "Grid.from(width, height, costAt)");
    if (typeof costAt !== "function") {
      throw new TurnwiseError("BAD_MAP", `Grid.from needs a function (x, y) => cost, not ${quote(costAt)}.`);
    }
    const grid = new Grid(width, height);
    const terrain = terrainOf(grid);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cost = costAt(x, y);
        if (!isCost(cost)) throw costError(cost, `(${x}, ${y})`);
        terrain.initCost(terrain.cellAt(x, y), cost);
      }
    }
    return grid;
  }

  /**
   * The cost of entering a cell: `Infinity` for a wall, and outside the grid.
   * @throws `BAD_POINT` for coordinates that aren't whole.
   */
  costAt(x: number, y: number): number;
  costAt(x: number, y: number, ...extra: unknown[]): number {
    refuseExtra(extra, "costAt(x, y)");
    checkWhole(x, y, "The cell");
    const terrain = terrainOf(this);
    return isInside(terrain, x, y) ? terrain.costOf(terrain.cellAt(x, y)) : Infinity;
  }

  /**
   * Sets the cost of entering a cell, from 1e-6 to 1e9, or `Infinity` for a wall.
   * The next search repairs what it keeps around that cell, and builds it afresh only after many edits.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_MAP` for what is no positive number, `TOO_LARGE` for one out of range.
   */
  setCost(x: number, y: number, cost: number): void;
  setCost(x: number, y: number, cost: number, ...extra: unknown[]): void {
    refuseExtra(extra, "setCost(x, y, cost)");
    const terrain = terrainOf(this);
    checkInside(terrain, x, y, "The cell");
    if (!isCost(cost)) throw costError(cost, `(${x}, ${y})`);
    if (terrain.setCost(terrain.cellAt(x, y), cost)) this[TERRAIN].noteEdit();
  }

  /**
   * The directions in which a cell may be left, clockwise from north: all eight by default.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`.
   */
  exitsAt(x: number, y: number): Direction[];
  exitsAt(x: number, y: number, ...extra: unknown[]): Direction[] {
    refuseExtra(extra, "exitsAt(x, y)");
    const terrain = terrainOf(this);
    checkInside(terrain, x, y, "The cell");
    const closed = terrain.closedExitsOf(terrain.cellAt(x, y));
    return DIRECTIONS.filter((_, index) => (closed & (1 << index)) === 0);
  }

  /**
   * Makes a cell one-way: only hops in these directions may leave it. All eight let any hop leave, a knight's too.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION` for an unknown direction.
   */
  setExits(x: number, y: number, exits: readonly Direction[]): void;
  setExits(x: number, y: number, exits: readonly Direction[], ...extra: unknown[]): void {
    refuseExtra(extra, "setExits(x, y, exits)");
    const terrain = terrainOf(this);
    checkInside(terrain, x, y, "The cell");
    if (!Array.isArray(exits)) {
      throw new TurnwiseError("BAD_OPTION", `Exits must be an array such as ["east"], not ${quote(exits)}.`);
    }
    let closed = 255;
    for (const exit of exits) closed &= ~(1 << DIRECTIONS.indexOf(readName(exit, DIRECTIONS, "An exit")));
    if (terrain.setClosedExits(terrain.cellAt(x, y), closed)) this[TERRAIN].noteEdit();
  }
}

/** A grid from rows of any values. `places` names a bad row or cell in the `BAD_MAP` for it. */
export function gridOfRows(rows: Rows, meaning: Meaning, places: Places): Grid {
  const { width, height } = measureRows(rows, places);
  const grid = new Grid(width, height);
  paintRows(terrainOf(grid), rows, meaning, places);
  return grid;
}

/** The cells of a grid, never behind a proxy. Anything but a grid is `BAD_MAP`. */
export function terrainOf(grid: Grid): Terrain {
  const terrain: Terrain | undefined = grid?.[TERRAIN]?.open();
  if (terrain !== undefined) return terrain;
  throw new TurnwiseError("BAD_MAP", `Expected a Grid, not ${quote(grid)}. ${adviceFor(Object(grid))}`);
}

function adviceFor(given: Partial<Grid> & { readonly grid?: Grid }): string {
  // `instanceof` would bring the class and its readers into a bundle that only draws.
  if (given.grid?.[TERRAIN]) return "Pass its .grid.";
  const isCopy = !given.costAt && Object.keys(given).join() === "width,height";
  return isCopy
    ? "A copy has no cells: send a worker the rows, and call Grid.fromRows there."
    : "Make one with Grid.fromRows or fromText.";
}
