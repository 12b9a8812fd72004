import fc from "fast-check";

/** Asserts a property on `runs` generated cases, or more with EFFORT set. */
export function holds(runs, ...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), { numRuns: runs * Number(process.env.EFFORT ?? 1) });
}

/** Seeded dice, for cases too large to shrink well. */
export function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const fraction = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (Math.imul(state, 0x2545f491) >>> 0) / 2 ** 32;
  };
  const between = (least, most) => least + Math.floor(fraction() * (most - least + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const some = (least, most, make) => Array.from({ length: between(least, most) }, make);
  return { fraction, between, pick, some, chance: (share) => fraction() < share };
}

export const anyDice = fc.noBias(fc.noShrink(fc.integer())).map((seed) => ({ seed, ...dice(seed) }));

/** `costs[y][x]`, with Infinity for a wall. */
export function randomCosts(roll, width, height, wallShare, palette = [1]) {
  const cell = () => (roll.chance(wallShare) ? Infinity : roll.pick(palette));
  return Array.from({ length: height }, () => Array.from({ length: width }, cell));
}

export function costsOfText(rows) {
  return rows.map((row) => Array.from(row, (cell) => (cell === "#" ? Infinity : 1)));
}

export function openCells(costs) {
  return costs.flatMap((row, y) => row.flatMap((cost, x) => (cost === Infinity ? [] : [{ x, y }])));
}
