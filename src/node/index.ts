/**
 * Reads maps from files, in Node.
 * @packageDocumentation
 */
export type { LoadedMap, MapOptions } from "../formats/map.js";
export { loadMap } from "./load-map.js";
