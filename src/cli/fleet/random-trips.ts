import type { Trip } from "../../fleet/plans/trips.js";
import { Random } from "../../fleet/rules/random.js";
import type { TickRules } from "../../fleet/rules/tick.js";
import { TurnwiseError } from "../../model/error.js";
import type { Point } from "../../model/point.js";
import { counted } from "../io/terminal.js";
import { type Regions, regionsOf } from "./regions.js";

const CELLS_PER_USUAL_UNIT = 20;
const MOST_USUAL_UNITS = 100;

/** Draws starts and goals from a seed. A unit can reach each goal that it is given. */
export class RandomTrips {
  private readonly rules: TickRules;
  private readonly random: Random;
  private found: Regions | undefined;

  constructor(rules: TickRules, seed: number | undefined) {
    this.rules = rules;
    this.random = new Random(seed);
  }

  private get regions(): Regions {
    this.found ??= regionsOf(this.rules);
    return this.found;
  }

  /** Trips within the largest region. No two have one start or one goal, and none ends where it starts. */
  draw(wanted: number | undefined): Trip[] {
    const { length } = this.regions.largest;
    const count = wanted ?? Math.min(MOST_USUAL_UNITS, Math.ceil(length / CELLS_PER_USUAL_UNIT));
    if (length < 2) {
      const problem = "The map has no two open cells that can be reached from each other";
      throw new TurnwiseError("BAD_MAP", `${problem}, so units can't be placed at random. Give them with --scenario.`);
    }
    if (count > length) {
      const room = `the largest part of the map whose cells can all be reached from each other has ${length} cells`;
      throw new TurnwiseError("BAD_OPTION", `There is no room for ${counted(count, "unit")}: ${room}.`);
    }
    const [starts, goals] = [this.shuffled(count), this.shuffled(count)];
    for (let i = 0; i < count; i++) if (goals[i] === starts[i]) swap(goals, i, (i + 1) % length);
    const { rules } = this;
    return Array.from({ length: count }, (_, i) => ({ from: rules.pointOf(starts[i]), to: rules.pointOf(goals[i]) }));
  }

  /** Another cell of this one's region, if it has any. */
  goalFrom(point: Point): Point | undefined {
    const cell = this.rules.terrain.cellOfGrid(point.x, point.y);
    const region = this.regions.around(cell);
    if (region.length < 2) return undefined;
    const drawn = region[this.random.below(region.length - 1)];
    return this.rules.pointOf(drawn === cell ? region[region.length - 1] : drawn);
  }

  /** The largest region's cells, of which the first `count` are drawn at random. */
  private shuffled(count: number): Int32Array {
    const cells = this.regions.largest.slice();
    for (let i = 0; i < count; i++) swap(cells, i, i + this.random.below(cells.length - i));
    return cells;
  }
}

function swap(cells: Int32Array, i: number, j: number): void {
  [cells[i], cells[j]] = [cells[j], cells[i]];
}
