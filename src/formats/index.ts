/**
 * Reads the maps that people have: text, matrices, MovingAI, pictures, ROS and Tiled.
 * @packageDocumentation
 */
export type { LoadedMap, MapData, MapFormat, MapOptions } from "./map.js";
export { parseMap } from "./parse-map.js";
