import type { LoadedMap } from "../../formats/map.js";
import { TurnwiseError } from "../../model/error.js";
import { isInside, type Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { parsePoint } from "../io/flag-values.js";
import { counted, placeName } from "../io/terminal.js";
import type { LaidMap } from "./relaid.js";

/** How points are typed and shown: as cells, or with --world in the file's own units. */
export interface Units {
  parse(text: string, flag: string): Point;
  show(cell: Point): Point;
  /** A cell for a message: as it was typed, if it was. */
  name(cell: Point): string;
  /** Such as "0.05 metres", where points are not in cells. */
  readonly cellWidth?: string;
}

export function unitsOf(map: LaidMap, world: boolean | undefined): Units {
  if (world && map.isRelaid) {
    const problem = "--world and --layout don't combine, since the file's own units are for cells of another shape";
    throw new TurnwiseError("BAD_OPTION", `${problem}. Give points as columns and rows.`);
  }
  if (world) return worldUnitsOf(map);
  const parse = (text: string, flag: string): Point => {
    if (text.includes(".") && hasWorld(map)) {
      throw new TurnwiseError("BAD_POINT", `${flag} ${quote(text)} is no cell. For ${unitName(map)}, add --world.`);
    }
    return parsePoint(text, flag);
  };
  return { parse, show: (cell) => cell, name: placeName };
}

function worldUnitsOf(map: LaidMap): Units {
  const typed = new Map<string, Point>();
  const parse = (text: string, flag: string): Point => {
    const point = parseWorldPoint(text, flag);
    const cell = cellAt(map, point, flag);
    typed.set(placeName(cell), point);
    return cell;
  };
  const name = (cell: Point): string => placeName(typed.get(placeName(cell)) ?? map.toWorld(cell));
  return { parse, show: map.toWorld, name, ...(hasWorld(map) && { cellWidth: lengthName(map, map.cellSize) }) };
}

/** Whether --world gives this map other units than cells. */
export function hasWorld(map: LaidMap): boolean {
  return unitName(map) !== "cells" && !map.isRelaid;
}

export function unitName({ format }: LoadedMap): string {
  return format === "ros" ? "metres" : format === "tiled" || format === "ldtk" ? "pixels" : "cells";
}

/** A length in the map's own units, such as "1 metre". */
export function lengthName(map: LoadedMap, length: number): string {
  return counted(length, unitName(map).slice(0, -1));
}

/** The map's bottom-left and top-right corners in its own units, the lesser y first. For hexagons, their centres. */
export function extentOf(map: LoadedMap): string {
  const { grid, toWorld, format } = map;
  if (grid.layout !== "square") {
    return `${placeName(toWorld({ x: 0, y: 0 }))} to ${placeName(toWorld({ x: grid.width - 1, y: grid.height - 1 }))}`;
  }
  if (isTurned(map)) {
    // Each of its four corners gives one bound.
    const corners = [0, grid.width].flatMap((x) => [0, grid.height].map((y) => toWorld({ x: x - 0.5, y: y - 0.5 })));
    const bound = (pick: (...values: number[]) => number): string =>
      placeName({ x: pick(...corners.map(({ x }) => x)), y: pick(...corners.map(({ y }) => y)) });
    return `${bound(Math.min)} to ${bound(Math.max)}`;
  }
  const rows = format === "ros" ? [grid.height - 0.5, -0.5] : [-0.5, grid.height - 0.5];
  return `${placeName(toWorld({ x: -0.5, y: rows[0] }))} to ${placeName(toWorld({ x: grid.width - 0.5, y: rows[1] }))}`;
}

/** Whether it is a staggered map of Tiled, whose grid is turned by 45 degrees. */
function isTurned({ format, grid, toWorld }: LoadedMap): boolean {
  return format === "tiled" && grid.layout === "square" && toWorld({ x: 0, y: 0 }).x !== toWorld({ x: 0, y: 1 }).x;
}

function parseWorldPoint(text: string, flag: string): Point {
  const [x, y, ...more] = text.split(",").map((part) => (/\d/.test(part) ? Number(part) : Number.NaN));
  if (more.length > 0 || !Number.isFinite(x) || !Number.isFinite(y)) {
    throw new TurnwiseError("BAD_POINT", `${flag} can't be ${quote(text)}. Give two numbers as X,Y, such as 1.5,-2.`);
  }
  return { x, y };
}

function cellAt(map: LoadedMap, { x, y }: Point, flag: string): Point {
  const cell = map.toCell({ x, y });
  if (isInside(map.grid, cell.x, cell.y)) return cell;
  const extent = `${extentOf(map)} ${unitName(map)}`;
  const runs = map.grid.layout === "square" ? "which runs" : "whose centres run";
  const within = isTurned(map) ? "which lies within" : `${runs} from`;
  throw new TurnwiseError("OUTSIDE_GRID", `${flag} ${placeName({ x, y })} is outside the map, ${within} ${extent}.`);
}
