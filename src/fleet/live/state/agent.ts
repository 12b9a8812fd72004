export const NONE: number = -1;
/** A stall of this much is more than waiting for one unit to pass. */
const STALLED = 3;

/** What a fleet knows of a unit. Its cells are those of the terrain. */
export class Agent {
  /** Its row in the arrays of bands, options and plans, from 1. */
  readonly id: number;
  cell: number;
  heading: number;
  goal: number = NONE;
  /** It has a goal, and has yet to stand on it. */
  isDue: boolean = false;
  isHeld: boolean = false;
  isRemoved: boolean = false;
  /** What shuts every way to where it belongs. */
  obstacle: "none" | "walls" | "held units" = "none";
  /** Where it belongs: its goal, or else the cell where it was left. */
  post: number;
  /** Where it would come to rest: its post, or its own cell while it is held or has an obstacle. */
  home: number;
  /** Where it is going or resting now. That is its home, unless it waits in a gathering or at a corridor's mouth. */
  target: number;
  /** From the target back to a cell near the unit, so that the next cells are cheap to change. */
  route: number[];
  needsRoute: boolean = false;
  /** The grid has changed since its route was found. */
  isStale: boolean = false;
  /** The tick at which a better way through the traffic was last sought for this route. */
  improvedAt: number = NONE;
  /** How many such searches in a row have found none. */
  vainSearches: number = 0;
  /** About how many moves it is from its target. */
  distance: number = 0;
  /** The tick of its order or, once it has arrived or gathered, the last at which it rested. */
  since: number = 0;
  /** Rises with each tick that brings it no nearer, and falls with each that does. */
  stall: number = 0;
  /** Until this tick it keeps the plan by which it steps aside, though another would bring it home sooner. */
  asideUntil: number = 0;
  /** The last tick at which it was found trapped in a pocket, on the way to this target. */
  trappedAt: number = NONE;
  /** Above 0 while it has the right of way in a corridor that is being sorted. The highest goes first. */
  precedence: number = 0;
  /** It has come to rest in a gathering, and so yields to those that are still on their way. */
  hasGathered: boolean = false;
  /** How often it has looked round a gathering for a better spot. */
  walks: number = 0;

  constructor(id: number, cell: number, heading: number) {
    this.id = id;
    this.cell = this.post = this.home = this.target = cell;
    this.route = [cell];
    this.heading = heading;
  }

  get isResting(): boolean {
    return this.cell === this.target;
  }

  get isStalled(): boolean {
    return this.stall >= STALLED;
  }

  /** It is going to a goal that it hasn't stood on yet. */
  get isSeekingGoal(): boolean {
    return this.isDue && this.target === this.goal;
  }
}
