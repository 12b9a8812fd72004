import { type Area, readArea } from "./area.js";
import { copyTerrain } from "./copy-features.js";
import { Derivation } from "./derivation.js";
import { bitsOf, type Direction, directionsIn } from "./direction.js";
import { refusal, TurnwiseError } from "./error.js";
import { refuseExtra, refuseExtraToItem } from "./extra-arguments.js";
import { type Hidden, hide } from "./hidden.js";
import { type Lattice, type Layout, readLayout } from "./layout.js";
import { type CellValue, type Legend, MATRIX_DEFAULTS, type Meaning, namedValues, readLegend } from "./legend.js";
import { checkGridSize, costError, isCost, MAX_COST, MAX_LINKS } from "./limits.js";
import { checkKeys, isRecord } from "./names.js";
import { checkInside, checkWhole, isInside, type Point, readPoint } from "./point.js";
import { quote } from "./quote.js";
import { BY_INDEX, charactersOf, measureRows, type Places, paintRows, type Rows } from "./rows.js";
import { Terrain } from "./terrain.js";
import { rowsOfText } from "./text-rows.js";

const TERRAIN: unique symbol = Symbol("terrain");
const DERIVATION: unique symbol = Symbol("derivation");

/** How to make a grid. */
export interface GridOptions {
  /** `"square"` by default. */
  readonly layout?: Layout | undefined;
}

/**
 * A map of up to 2^28 cells, each a wall or open at a cost. It takes a byte a cell, and 8 more once a cost isn't 1.
 * Exits, fences and links add a byte each once there are any, and hexagons take twice as much.
 * Searches never change it, and each search sees every edit before it.
 * It works behind a UI framework's proxy, such as Vue's `reactive`, which sees its edits.
 * A copy by `structuredClone` has no cells. To search it on other threads, use `Pool` from `turnwise/workers`.
 */
export class Grid {
  /** @internal */
  declare readonly [TERRAIN]: Hidden<Terrain>;
  /** @internal */
  declare readonly [DERIVATION]?: Hidden<Derivation>;
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The shape of its cells. */
  readonly layout: Layout;

  /**
   * A grid whose cells are all open, at cost 1.
   * @throws `BAD_MAP` for a size that isn't whole and positive, or a matrix, which is for `fromRows`.
   * `TOO_LARGE` past 2^28 cells. `BAD_OPTION` for an unknown layout.
   */
  constructor(width: number, height: number, options: GridOptions = {}) {
    const cells = typeof width === "object" ? width : isRecord(options) ? undefined : options;
    if (cells !== undefined) {
      throw new TurnwiseError(
        "BAD_MAP",
        `new Grid takes a width, a height and options, not ${quote(cells)}. ${typeof cells === "string" ? "For hexagons, pass { layout }." : "For a matrix, use Grid.fromRows."}`,
      );
    }
    checkGridSize(width, height);
    checkKeys(options, ["layout"], "the options of a grid");
    const lattice = readLayout(options.layout);
    hide(this, TERRAIN, openTerrain(width, height, lattice));
    this.width = width;
    this.height = height;
    this.layout = lattice.layout;
  }

  /**
   * A grid from lines of characters: `.` is open and `#` a wall, unless a legend says otherwise.
   * Empty lines around the map are ignored, and so is the indentation that all rows share, unless the legend gives
   * that space or tab a meaning.
   * @throws `BAD_MAP` for a ragged line, a character that nothing explains, or indentation under a legend with only
   * `walls` or only `open`, whose "all else" would make cells of it.
   */
  static fromText(text: string, legend?: Legend & GridOptions): Grid;
  static fromText(text: string, options: Legend & GridOptions = {}, ...extra: unknown[]): Grid {
    refuseExtra(extra, "Grid.fromText(text, legend)");
    if (typeof text !== "string") throw new TurnwiseError("BAD_MAP", `Expected a map as text, not ${quote(text)}.`);
    const [legend, layout] = partLegend(options);
    const meaning = readLegend(legend, { open: ".", walls: "#" });
    const { rows, places } = rowsOfText(text, meaning, namedValues(legend));
    return withLayout(gridOfRows(rows, meaning, places), layout);
  }

  /**
   * A grid from `rows[y][x]`: 0 is open and 1 a wall, unless a legend says otherwise.
   * @throws `BAD_MAP` for a ragged row or a value that nothing explains.
   */
  static fromRows(rows: readonly ArrayLike<CellValue>[], legend?: Legend & GridOptions): Grid;
  static fromRows(
    rows: readonly ArrayLike<CellValue>[],
    options: Legend & GridOptions = {},
    ...extra: unknown[]
  ): Grid {
    refuseExtra(extra, "Grid.fromRows(rows, legend)");
    const cells = Array.isArray(rows) ? rows.map((row) => (typeof row === "string" ? charactersOf(row) : row)) : rows;
    const [legend, layout] = partLegend(options);
    return withLayout(gridOfRows(cells, readLegend(legend, MATRIX_DEFAULTS), BY_INDEX), layout);
  }

  /**
   * A grid from a function that gives each cell's cost, or `Infinity` for a wall.
   * @throws as the constructor and `setCost` do.
   */
  static from(
    width: number,
    height: number,
    costAt: (x: number, y: number) => number,
    options: GridOptions = {},
  ): Grid {
    if (typeof costAt !== "function") {
      throw new TurnwiseError("BAD_MAP", `Grid.from needs a function (x, y) => cost, not ${quote(costAt)}.`);
    }
    const grid = new Grid(width, height, options);
    const terrain = terrainOf(grid);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cost = costAt(x, y);
        if (!isCost(cost)) throw costError(cost, `(${x}, ${y})`);
        terrain.initCost(terrain.cellOfGrid(x, y), cost);
      }
    }
    return grid;
  }

  /**
   * The cost of entering a cell: `Infinity` for a wall, and outside the grid.
   * @throws `BAD_POINT` for coordinates that aren't whole.
   */
  costAt(x: number, y: number): number {
    checkWhole(x, y, "The cell");
    const terrain = terrainOf(this);
    return isInside(this, x, y) ? terrain.costOf(terrain.cellOfGrid(x, y)) : Infinity;
  }

  /**
   * Sets the cost of entering a cell, from 1e-6 to 1e9, or `Infinity` for a wall.
   * The next search repairs what it keeps around that cell, and builds it afresh only after many edits.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_MAP` for what is no positive number, `TOO_LARGE` for one out of range.
   */
  setCost(x: number, y: number, cost: number): void {
    const terrain = terrainToEdit(this);
    checkInside(this, x, y, "The cell");
    if (!isCost(cost)) throw costError(cost, `(${x}, ${y})`);
    if (terrain.setCost(terrain.cellOfGrid(x, y), cost)) this[TERRAIN].noteEdit();
  }

  /**
   * The directions in which a cell may be left, clockwise from north: all of the layout's by default.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`.
   */
  exitsAt(x: number, y: number): Direction[] {
    const terrain = terrainOf(this);
    checkInside(this, x, y, "The cell");
    return directionsIn(bitsOf(terrain.lattice.directions) & ~terrain.closedExitsOf(terrain.cellOfGrid(x, y)));
  }

  /**
   * Makes a cell one-way: only hops in these directions may leave it. All eight let any hop leave, a knight's too.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION` for a direction that the layout lacks.
   */
  setExits(x: number, y: number, exits: readonly Direction[]): void {
    const terrain = terrainToEdit(this);
    checkInside(this, x, y, "The cell");
    if (!Array.isArray(exits)) {
      throw new TurnwiseError("BAD_OPTION", `Exits must be an array such as ["east"], not ${quote(exits)}.`);
    }
    let closed = bitsOf(terrain.lattice.directions);
    for (const exit of exits) closed &= ~(1 << terrain.lattice.readDirection(exit, "An exit"));
    if (terrain.setClosedExits(terrain.cellOfGrid(x, y), closed)) this[TERRAIN].noteEdit();
  }

  /**
   * What is added to the cost of each hop that leaves a cell in one compass direction. It is 0 by default.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION` for a direction that the layout lacks.
   */
  tollAt(x: number, y: number, direction: Direction): number {
    const terrain = terrainOf(this);
    checkInside(this, x, y, "The cell");
    return terrain.tollOf(terrain.cellOfGrid(x, y), terrain.lattice.readDirection(direction, "A toll's direction"));
  }

  /**
   * Makes one direction dearer, as a slope or a current does: each hop that leaves the cell that way costs this much
   * more, from 0 to 1e9. Up to 2^21 cells may have tolls.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION` for a direction that the layout lacks, `BAD_MAP` for what is no
   * finite number from 0, `TOO_LARGE` past either limit.
   */
  setToll(x: number, y: number, direction: Direction, toll: number): void {
    const terrain = terrainToEdit(this);
    checkInside(this, x, y, "The cell");
    const index = terrain.lattice.readDirection(direction, "A toll's direction");
    if (!(typeof toll === "number" && toll >= 0 && toll <= MAX_COST)) {
      const code = Number.isFinite(toll) && toll > 0 ? "TOO_LARGE" : "BAD_MAP";
      const advice = toll === Infinity ? ". To forbid a direction, use setExits" : "";
      throw refusal(code, "A toll", toll, `a number from 0 to 1e9${advice}`);
    }
    if (terrain.setToll(terrain.cellOfGrid(x, y), index, toll + 0)) this[TERRAIN].noteEdit();
  }

  /**
   * The sides of a cell that have a fence, clockwise from north.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`.
   */
  fencesAt(x: number, y: number): Direction[] {
    const terrain = terrainOf(this);
    checkInside(this, x, y, "The cell");
    return directionsIn(terrain.fencesOf(terrain.cellOfGrid(x, y)));
  }

  /**
   * Puts up a thin wall on one side of a cell, or takes it down. The neighbour on that side has the same fence.
   * It stops steps across it, both ways, and longer hops leap it.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_OPTION` for what is no side of a cell in this layout.
   */
  setFence(x: number, y: number, side: Direction, present: boolean): void {
    const terrain = terrainToEdit(this);
    const { lattice } = terrain;
    checkInside(this, x, y, "The cell");
    const direction = lattice.readDirection(side, "A fence's side", lattice.sides);
    if (typeof present !== "boolean") throw refusal("BAD_OPTION", "Whether there is a fence", present, "true or false");
    if (terrain.setFence(terrain.cellOfGrid(x, y), direction, present)) this[TERRAIN].noteEdit();
  }

  /**
   * The links that leave a cell, in order of where they lead, row by row.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`.
   */
  linksAt(x: number, y: number): { to: Point; cost: number }[] {
    const terrain = terrainOf(this);
    checkInside(this, x, y, "The cell");
    return (terrain.links?.at(terrain.cellOfGrid(x, y)) ?? [])
      .map(({ to, cost }) => ({ to: terrain.lattice.outward(terrain.pointOf(to)), cost }))
      .sort((a, b) => a.to.y - b.to.y || a.to.x - b.to.x);
  }

  /**
   * Lets a piece go from one cell to another in one move, one way, for a cost from 0 to 1e9. `Infinity` removes the link.
   * It adds no distance, and the piece keeps its facing. A grid may have 2^20 links.
   * @throws `BAD_POINT`, `OUTSIDE_GRID`, `BAD_MAP` for what is no number from 0, `TOO_LARGE` past either limit.
   */
  setLink(from: Point, to: Point, cost: number): void;
  setLink(from: Point, to: Point, cost: number, ...extra: unknown[]): void {
    const terrain = terrainToEdit(this);
    const [source, target] = [readPoint(this, from, "The link's start"), readPoint(this, to, "The link's end")].map(
      ({ x, y }) => terrain.cellOfGrid(x, y),
    );
    refuseExtra(extra, "setLink(from, to, cost), once for each way");
    if (!(typeof cost === "number" && cost >= 0 && (cost <= MAX_COST || cost === Infinity))) {
      const code = typeof cost === "number" && cost > 0 ? "TOO_LARGE" : "BAD_MAP";
      throw refusal(code, "A link's cost", cost, "a number from 0 to 1e9, or Infinity to remove the link");
    }
    const { links } = terrain;
    if (cost < Infinity && links?.count === MAX_LINKS && links.costOf(source, target) === Infinity) {
      throw new TurnwiseError("TOO_LARGE", "The grid is at its limit of 2^20 links. Remove one first.");
    }
    if (terrain.setLink(source, target, cost + 0)) this[TERRAIN].noteEdit();
  }

  /**
   * A grid whose costs are a function of this one's, and whose other features are this one's. It follows this grid's
   * edits: the function is called again for an edited cell before the derived grid is next read, never during a search.
   * The function gets `Infinity` for a wall, and may open it. The derived grid's own setters throw `BAD_MAP`.
   * @throws as `setCost` does for a bad answer. After a later bad answer, every read throws until the answer is good.
   */
  derive(costAt: (cost: number, x: number, y: number) => number): Grid;
  derive(costAt: (cost: number, x: number, y: number) => number, ...extra: unknown[]): Grid {
    if (typeof costAt !== "function") {
      throw new TurnwiseError("BAD_MAP", `derive needs a function (cost, x, y) => cost, not ${quote(costAt)}.`);
    }
    refuseExtra(extra, "derive((cost, x, y) => cost)");
    const derived = new Grid(this.width, this.height, { layout: this.layout });
    const derivation = new Derivation(() => terrainOf(this), terrainOf(derived), costAt);
    derivation.update();
    hide(derived, DERIVATION, derivation);
    return derived;
  }

  /**
   * Calls a derived grid's function again, for every cell or for a rectangle. Only cells that change count as edits.
   * @throws `BAD_MAP` on a grid that isn't derived, `BAD_OPTION` or `OUTSIDE_GRID` for the rectangle, and as `derive` does.
   */
  refresh(area?: Area): void;
  refresh(area: Area = { x: 0, y: 0, width: this.width, height: this.height }, ...extra: unknown[]): void {
    const derivation = this[DERIVATION]?.open();
    if (derivation === undefined) {
      throw new TurnwiseError(
        "BAD_MAP",
        "refresh is for a grid that derive made. Searches see this one's edits anyway.",
      );
    }
    const checked = readArea(this, area);
    refuseExtraToItem(area, extra, "refresh({ x, y, width, height })");
    try {
      derivation.refresh(checked);
    } finally {
      this[TERRAIN].noteEdit();
    }
  }

  /** An independent grid with the same costs, exits, fences, links and tolls. That of a derived grid is a plain one, which may be edited. */
  clone(): Grid {
    const terrain = terrainOf(this);
    const copy = new Grid(this.width, this.height, { layout: this.layout });
    copyTerrain(terrain, terrainOf(copy));
    return copy;
  }
}

function terrainToEdit(grid: Grid): Terrain {
  if (grid?.[DERIVATION] === undefined) return terrainOf(grid);
  throw new TurnwiseError(
    "BAD_MAP",
    "A derived grid can't be edited. Edit its base, or change what its function gives and call refresh(). Its clone() can be edited.",
  );
}

function openTerrain(width: number, height: number, lattice: Lattice): Terrain {
  const terrain = new Terrain(width << lattice.doublesX, height << lattice.doublesY, lattice);
  for (let y = 0; y < height; y++) {
    if (lattice.isSquare) terrain.open.fill(1, terrain.cellAt(0, y), terrain.cellAt(width, y));
    else for (let x = 0; x < width; x++) terrain.open[terrain.cellOfGrid(x, y)] = 1;
  }
  return terrain;
}

/** A legend, and the layout that was given with it. */
function partLegend(options: Legend & GridOptions): [Legend, Layout] {
  checkKeys(options, ["walls", "open", "costs", "layout"], "the legend");
  const { walls, open, costs, layout } = options;
  return [{ walls, open, costs }, readLayout(layout).layout];
}

/** A grid with the same costs in this layout, and nothing else of it. It is the grid itself if that has the layout. */
export function withLayout(grid: Grid, layout: Layout): Grid {
  const terrain = terrainOf(grid);
  if (layout === terrain.lattice.layout) return grid;
  return Grid.from(grid.width, grid.height, (x, y) => terrain.costOf(terrain.cellOfGrid(x, y)), { layout });
}

/** A grid from rows of any values. `places` names a bad row or cell in the `BAD_MAP` for it. */
export function gridOfRows(rows: Rows, meaning: Meaning, places: Places): Grid {
  const { width, height } = measureRows(rows, places);
  const grid = new Grid(width, height);
  paintRows(terrainOf(grid), rows, meaning, places);
  return grid;
}

/** The cells of a grid, up to date and never behind a proxy. Anything but a grid is `BAD_MAP`. */
export function terrainOf(grid: Grid): Terrain {
  grid?.[DERIVATION]?.open().update();
  const terrain: Terrain | undefined = grid?.[TERRAIN]?.open();
  if (terrain !== undefined) return terrain;
  throw new TurnwiseError("BAD_MAP", `Expected a Grid, not ${quote(grid)}. ${adviceFor(Object(grid))}`);
}

function adviceFor(given: Partial<Grid> & { readonly grid?: Grid }): string {
  // `instanceof` would bring the class and its readers into a bundle that only draws.
  if (given.grid?.[TERRAIN]) return "Pass its .grid.";
  const isCopy = !given.costAt && Object.keys(given).join() === "width,height,layout";
  return isCopy
    ? 'A copy has no cells. To search on other threads, give the grid itself to a Pool from "turnwise/workers".'
    : "Make one with Grid.fromRows or fromText.";
}
