import { refuseExtra } from "../model/extra-arguments.js";
import { readLdtk } from "./ldtk/ldtk.js";
import { prepareMap } from "./loading/read-map.js";
import type { LoadedMap, MapData, MapFormat, MapOptions, Reader } from "./map.js";
import { readPgm } from "./pictures/pgm.js";
import { readPng } from "./pictures/png/png.js";
import { readRos } from "./pictures/ros.js";
import { readMatrix } from "./rows/matrix/matrix.js";
import { readMaze } from "./rows/maze/maze.js";
import { readMovingAi } from "./rows/movingai.js";
import { readText } from "./rows/text.js";
import { readTiled } from "./tiled/tiled.js";

const READERS: Readonly<Record<MapFormat, Reader>> = {
  text: readText,
  matrix: readMatrix,
  movingai: readMovingAi,
  png: readPng,
  pgm: readPgm,
  ros: readRos,
  tiled: readTiled,
  ldtk: readLdtk,
  maze: readMaze,
};

/**
 * Reads a map of any supported format from its content, in time linear in its cells. It runs in browsers.
 * The content is text, bytes or parsed JSON. For a path, use `loadMap`.
 * @throws `BAD_MAP`, `BAD_OPTION`, or `TOO_LARGE` past 256 MiB of data or 2^28 cells.
 */
export function parseMap(data: MapData, options?: MapOptions): LoadedMap;
export function parseMap(data: MapData, options: MapOptions = {}, ...extra: unknown[]): LoadedMap {
  refuseExtra(extra, "parseMap(data, options)");
  const { format, readWith } = prepareMap(data, options);
  return readWith(READERS[format]);
}
