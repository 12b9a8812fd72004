import { badOption, TurnwiseError } from "../model/error.js";
import { refuseExtraToItem } from "../model/extra-arguments.js";
import { MATRIX_DEFAULTS, readLegend } from "../model/legend.js";
import { checkKeys, readName } from "../model/names.js";
import { checkIsPoint, type Point } from "../model/point.js";
import { quote } from "../model/quote.js";
import { detectFormat } from "./detect.js";
import type { Frame, LoadedMap, MapData, MapFormat, MapOptions, Reader } from "./map.js";
import { type Platform, sourceOf } from "./source.js";

const FORMATS: readonly MapFormat[] = ["text", "matrix", "movingai", "png", "pgm", "ros", "tiled"];
const WITH_LEGEND: readonly MapFormat[] = ["text", "matrix", "movingai"];

/** The formats that each option applies to. */
const APPLIES: Readonly<Record<keyof MapOptions, readonly MapFormat[]>> = {
  format: FORMATS,
  files: FORMATS,
  walls: WITH_LEGEND,
  open: WITH_LEGEND,
  costs: WITH_LEGEND,
  header: ["matrix"],
  wallsLayer: ["tiled"],
  empty: ["tiled"],
};

const IN_CELLS: Frame = {
  cellSize: 1,
  toGrid: ({ x, y }) => ({ x, y }),
  toWorld: ({ x, y }) => ({ x: x - 0.5, y: y - 0.5 }),
};

/** Checks the options and settles the format. The caller supplies that format's reader, at once or on demand. */
export function prepareMap(
  data: MapData,
  options: MapOptions,
  platform: Platform = {},
): { format: MapFormat; readWith(reader: Reader): Required<LoadedMap> } {
  checkOptions(options);
  const warnings = new Set<string>();
  const source = sourceOf(data, { options, warnings, ...platform });
  const named = readName(options.format ?? detectFormat(source), [...FORMATS, "csv", "tsv", "json"], "`format`");
  const format = FORMATS.find((known) => known === named) ?? "matrix";
  for (const [name, formats] of Object.entries(APPLIES)) {
    if (options[name as keyof MapOptions] === undefined || formats.includes(format)) continue;
    const instead = format === "tiled" ? " Use `wallsLayer`, or properties of tiles." : "";
    throw new TurnwiseError(
      "BAD_OPTION",
      `\`${name}\` is for ${formats.join(", ")} maps, and this is ${format}.${instead}`,
    );
  }
  return {
    format,
    readWith(reader: Reader): Required<LoadedMap> {
      const { grid, starts = [], goals = [], frame = IN_CELLS } = reader(source);
      // Rounding at the ninth decimal keeps 0.15 / 0.05 from falling short of 3. Adding 0 turns -0 into 0.
      const clean = (value: number): number => Number(value.toFixed(9)) + 0;
      const toCell = (point: Point, ...extra: unknown[]): Point => {
        refuseExtraToItem(point, extra, "toCell(point)");
        const { x, y } = frame.toGrid(checkFinite(point));
        return { x: Math.floor(clean(x)), y: Math.floor(clean(y)) };
      };
      const toWorld = (cell: Point, ...extra: unknown[]): Point => {
        refuseExtraToItem(cell, extra, "toWorld(cell)");
        const { x, y } = frame.toWorld({ x: checkFinite(cell).x + 0.5, y: cell.y + 0.5 });
        return { x: clean(x), y: clean(y) };
      };
      return { format, grid, starts, goals, warnings: [...warnings], cellSize: frame.cellSize, toCell, toWorld };
    },
  };
}

function checkOptions(options: MapOptions): void {
  checkKeys(options, Object.keys(APPLIES), "the options of a map");
  const { walls, open, costs, files = {}, header = false, wallsLayer = "", empty = "wall" } = options;
  readLegend({ walls, open, costs }, MATRIX_DEFAULTS);
  readName(empty, ["wall", "open"], "`empty`");
  if (typeof header !== "boolean") throw badOption("header", header, "true or false");
  if (typeof wallsLayer !== "string") throw badOption("wallsLayer", wallsLayer, "the name of a layer");
  if (typeof files !== "object" || files === null || Array.isArray(files)) {
    throw badOption("files", files, "an object or a Map from names to contents");
  }
}

function checkFinite(point: Point): Point {
  checkIsPoint(point, "The point");
  if (Number.isFinite(point.x) && Number.isFinite(point.y)) return point;
  throw new TurnwiseError("BAD_POINT", `The point ${quote(point)} needs finite numbers for x and y.`);
}
