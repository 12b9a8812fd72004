import { refuseExtra } from "../model/extra-arguments.js";
import { readLdtk } from "./ldtk/ldtk.js";
import type { LoadedMap, MapData, MapFormat, MapOptions, Reader } from "./map.js";
import { readMatrix } from "./matrix/matrix.js";
import { readMaze } from "./maze/maze.js";
import { readMovingAi } from "./movingai.js";
import { readPgm } from "./pgm.js";
import { readPng } from "./png/png.js";
import { prepareMap } from "./read-map.js";
import { readRos } from "./ros.js";
import { readText } from "./text.js";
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
