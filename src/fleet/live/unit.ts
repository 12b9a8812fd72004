import type { Direction } from "../../model/direction.js";
import type { Point } from "../../model/point.js";

/**
 * - `"idle"`: it has no goal, and is at rest.
 * - `"moving"`: it is on its way, or is coming back after it stepped aside.
 * - `"waiting"`: it is held short of its goal, another unit has its goal, or held units shut every way there.
 * - `"arrived"`: it rests on its goal.
 * - `"no-route"`: the grid has no way to its goal. It sets off when one opens.
 */
export type UnitState = "idle" | "moving" | "waiting" | "arrived" | "no-route";

/** A unit of a fleet, which keeps these up to date, and undoes any write to them. You may add properties of your own. */
export interface Unit extends Point {
  /** The way it faces. */
  readonly heading: Direction;
  /** What it was last sent to. */
  readonly goal: Point | null;
  /** What it is doing. */
  readonly state: UnitState;
  /** Whether `hold` keeps it in place. */
  readonly held: boolean;
}
