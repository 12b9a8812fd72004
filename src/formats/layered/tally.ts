const MOST_LISTED = 12;
/** A real map has far fewer kinds of tile, and a damaged one mustn't fill the memory. */
const MOST_KINDS = 1 << 16;

/** Adds each number but 0 to its count. */
export function tally(numbers: ArrayLike<number>, counts: Map<number, number> = new Map()): Map<number, number> {
  for (let i = 0, next = 1; i < numbers.length; i = next++) {
    const number = numbers[i];
    while (next < numbers.length && numbers[next] === number) next++;
    const count = counts.get(number);
    if (number !== 0 && (count !== undefined || counts.size < MOST_KINDS)) counts.set(number, (count ?? 0) + next - i);
  }
  return counts;
}

/** The commonest numbers for a message, as in "7 (120 times), 3 (once)". */
export function commonest(counts: ReadonlyMap<number, number>, nameOf: (number: number) => string = String): string {
  const sorted = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b);
  const listed = sorted
    .slice(0, MOST_LISTED)
    .map(([number, count]) => `${nameOf(number)} (${count === 1 ? "once" : `${count} times`})`);
  return listed.join(", ") + (sorted.length > MOST_LISTED ? ` and ${sorted.length - MOST_LISTED} more` : "");
}
