/**
 * Many units on one grid, which never collide.
 * @packageDocumentation
 */

export type { TickOptions } from "./rules/tick.js";
