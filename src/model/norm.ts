/**
 * How to bound the length of a route by the columns and rows that it crosses. A number is what a diagonal unit adds to a
 * straight one. The others are a straight line, and steps between hexagons with their columns or their rows doubled.
 */
export type Norm = number | "line" | "half columns" | "half rows";

export function leastDistance(norm: Norm, across: number, down: number): number {
  return typeof norm === "number" ? octile(norm, across, down) : leastByName(norm, across, down);
}

/** The mask takes the lesser of the two with no branch. */
export function octile(extra: number, across: number, down: number): number {
  const difference = across - down;
  const lesser = down + (difference & (difference >> 31));
  return across + down - lesser + extra * lesser;
}

function leastByName(norm: Exclude<Norm, number>, across: number, down: number): number {
  if (norm === "line") return Math.sqrt(across * across + down * down);
  return Math.max(norm === "half columns" ? down : across, (across + down) / 2);
}
