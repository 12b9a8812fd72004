/** The features that a problem can have in play, a bit each. */
export const Need = {
  FewestTurns: 1 << 0,
  LeastCost: 1 << 1,
  FewestMoves: 1 << 2,
  Exits: 1 << 3,
} as const;
