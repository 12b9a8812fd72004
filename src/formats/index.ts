/**
 * Reads the maps that people have: text, mazes, matrices, MovingAI, pictures, ROS, Tiled and LDtk.
 * It reads diagrams in JSON Canvas too.
 * @packageDocumentation
 */
export { type LoadedCanvas, parseCanvas } from "./canvas.js";
export type { LoadedMap, MapData, MapFormat, MapOptions } from "./map.js";
export { parseMap } from "./parse-map.js";
