import { TurnwiseError } from "../../model/error.js";
import { checkIsPoint, type Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { refuseOtherText } from "../decoding/other-kinds.js";
import type { Frame, LoadedMap, MapContent, MapData, MapFormat, MapOptions, Reader } from "../map.js";
import { detectFormat } from "./detect.js";
import { checkOptions, formatOf } from "./options.js";
import { type Platform, sourceOf } from "./source.js";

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
): { format: MapFormat; readWith(reader: Reader): LoadedMap } {
  checkOptions(options);
  const warnings = new Set<string>();
  const source = sourceOf(data, { options, warnings, ...platform });
  const format = formatOf(options.format ?? detectFormat(source), options);
  const read = (reader: Reader): MapContent => {
    try {
      return reader(source);
    } catch (error) {
      // These two formats are what is left where no other is recognised, so the file may be no map at all.
      const isGuess =
        options.format === undefined && source.parsed === undefined && ["text", "matrix"].includes(format);
      if (isGuess && error instanceof TurnwiseError && error.code === "BAD_MAP") refuseOtherText(source.text());
      throw error;
    }
  };
  return {
    format,
    readWith(reader: Reader): LoadedMap {
      const { grid, starts = [], goals = [], frame = IN_CELLS } = read(reader);
      // Rounding at the ninth decimal keeps 0.15 / 0.05 from falling short of 3. Adding 0 turns -0 into 0.
      const clean = (value: number): number => Number(value.toFixed(9)) + 0;
      const toCell = (point: Point): Point => {
        const { x, y } = frame.toGrid(checkFinite(point));
        return { x: Math.floor(clean(x)), y: Math.floor(clean(y)) };
      };
      const toWorld = (cell: Point): Point => {
        const { x, y } = frame.toWorld({ x: checkFinite(cell).x + 0.5, y: cell.y + 0.5 });
        return { x: clean(x), y: clean(y) };
      };
      return { format, grid, starts, goals, warnings: [...warnings], cellSize: frame.cellSize, toCell, toWorld };
    },
  };
}

function checkFinite(point: Point): Point {
  checkIsPoint(point, "The point");
  if (Number.isFinite(point.x) && Number.isFinite(point.y)) return point;
  throw new TurnwiseError("BAD_POINT", `The point ${quote(point)} needs finite numbers for x and y.`);
}
