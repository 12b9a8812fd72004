/**
 * Searches on other threads, in Node and in browsers.
 * @packageDocumentation
 */

export { Pool, type PoolOptions } from "./pool.js";
export type { Abortable } from "./signal.js";
