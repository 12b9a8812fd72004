/**
 * Reads the maps that people have: text, mazes, matrices, MovingAI, pictures, ROS, Tiled and LDtk.
 * @packageDocumentation
 */
export type { LoadedMap, MapData, MapFormat, MapOptions } from "./map.js";
export { parseMap } from "./parse-map.js";
