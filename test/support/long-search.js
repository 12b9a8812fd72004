/** A trade-off of three measures on rough ground, which takes minutes. `Grid` is a parameter so that any build may run it. */
export function longSearch(Grid) {
  const grid = Grid.from(400, 400, (x, y) => 1 + ((Math.imul(x * 400 + y, x + 7 * y + 0x9e3779b1) >>> 8) % 997) / 100);
  return { grid, options: { piece: "queen", maxTurns: 300, maxMoves: 350 } };
}
