/** The features that a problem can have in play, a bit each. One that can't change the answer is not in play. */
export const Need = {
  LeastCost: 1 << 0,
  FewestTurns: 1 << 1,
  FewestMoves: 1 << 2,
  SecondMeasure: 1 << 3,
  /** A limit on a measure other than the first. Every algorithm obeys a limit on the first, as a cut-off. */
  OtherLimit: 1 << 4,
  /** The piece's vectors are the eight single steps. With neither this nor `OtherVectors`, they are the four. Hexagons have others. */
  EightWay: 1 << 5,
  OtherVectors: 1 << 6,
  /** A diagonal step needs one or both of the cells that it passes between to be open. */
  Flanks: 1 << 8,
  // The ranges are in play only where moves are minimised or limited.
  Leaps: 1 << 9,
  LimitedSlides: 1 << 10,
  Slides: 1 << 11,
  /** Open cells differ in cost. */
  Terrain: 1 << 12,
  Exits: 1 << 13,
  TurnPrice: 1 << 14,
  /** Turns differ in price, or some are forbidden. */
  TurnRules: 1 << 15,
  /** A heading, or a way to arrive. */
  Facing: 1 << 16,
  /** A start or a goal is a wall. */
  OpenEnds: 1 << 17,
  /** A least or a greatest number of hops to a run. */
  Runs: 1 << 18,
  /** There is no start, so a flood runs back from the goals. */
  Reverse: 1 << 19,
  /** The goals differ in cost. */
  GoalCosts: 1 << 20,
  Fences: 1 << 21,
  Links: 1 << 22,
  /** Cost counts, and some hop's length is not the distance that it covers. */
  Lengths: 1 << 23,
  /** Cost counts, and some cell has a toll. */
  Tolls: 1 << 24,
} as const;

export const ANY_VECTORS: number = Need.EightWay | Need.OtherVectors | Need.Flanks;
export const ANY_MEASURES: number = Need.LeastCost | Need.FewestTurns | Need.FewestMoves | Need.SecondMeasure;
/** All that `letsLeave` may refuse for a cell's own sake. */
export const EXITS_OR_FENCES: number = Need.Exits | Need.Fences;
export const ANY_RANGES: number = Need.Leaps | Need.LimitedSlides | Need.Slides;
/** All that makes a hop cost more in one place than in another. */
export const TERRAIN_OR_TOLLS: number = Need.Terrain | Need.Tolls;
/** Any costs of cells and tolls, with one price for all turns. */
export const ANY_COSTS: number = TERRAIN_OR_TOLLS | Need.TurnPrice;
/** Only for the label search, and for reductions that hand their problems on. Any other lists what it was written for. */
export const EVERYTHING: number = -1;
