import { badOption, TurnwiseError } from "../../model/error.js";
import { MATRIX_DEFAULTS, type Meaning, namedValues, readLegend } from "../../model/legend.js";
import type { MapOptions } from "../map.js";

/** A legend for layers of numbers, in which 0 stands for a cell that holds none. */
export class NumberLegend {
  /** Whether it says what the walls are, in place of the format's own rules. */
  readonly choosesWalls: boolean;
  /** All that it spells out. */
  readonly named: ReadonlySet<string>;
  private readonly meaning: Meaning;
  private readonly options: MapOptions;

  constructor(options: MapOptions) {
    const { walls, open, costs, empty } = options;
    checkLists(options);
    this.options = options;
    this.choosesWalls = walls !== undefined || open !== undefined;
    this.named = namedValues(options);
    this.meaning = readLegend({ walls, open, costs }, MATRIX_DEFAULTS);
    if (empty !== undefined && this.named.has("0")) {
      const problem = "Both `empty` and the 0 in the legend say what a cell with nothing in it is";
      throw new TurnwiseError("BAD_OPTION", `${problem}. Give only one of them.`);
    }
  }

  /** Where the legend chooses the walls. `owner` names the number in a message, as in "tile 7". */
  isWall(value: number | string, owner: string): boolean {
    const cost = this.meaning(value);
    if (cost !== undefined) return cost === Infinity;
    throw new TurnwiseError("BAD_MAP", `Nothing explains ${owner}. List it in \`walls\`, \`open\` or \`costs\`.`);
  }

  /** What `costs` gives a value, or 0. */
  costOf(value: number | string): number {
    const { costs = {} } = this.options;
    return Object.hasOwn(costs, value) ? costs[value] : 0;
  }

  /** The cost of a cell that holds nothing, or undefined where the options leave that to the format's own rule. */
  costOfEmpty(): number | undefined {
    const { empty } = this.options;
    if (empty !== undefined) return empty === "wall" ? Infinity : 1;
    if (!this.choosesWalls) return this.costOf(0) || undefined;
    return this.isWall(0, "0, which stands for an empty cell") ? Infinity : this.costOf(0) || 1;
  }
}

/** In a legend a string stands for each of its characters, so "14" would make walls of 1 and 4. */
function checkLists(options: MapOptions): void {
  for (const name of ["walls", "open"] as const) {
    const list = options[name];
    if (typeof list === "string" && list.length > 1) throw badOption(name, list, "an array, such as [14, 7]");
  }
}
