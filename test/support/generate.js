import fc from "fast-check";
import { shrink } from "./shrink.js";

/**
 * Asserts a property on `runs` generated cases, or more with EFFORT set.
 * A failure on `anyDice` is shrunk for up to SHRINK_SECONDS, 10 by default.
 */
export function holds(runs, ...arbitrariesAndCheck) {
  const numRuns = runs * Number(process.env.EFFORT ?? 1);
  const result = fc.check(fc.property(...arbitrariesAndCheck), { numRuns });
  if (!result.failed) return;
  const [arbitrary, check, ...others] = arbitrariesAndCheck;
  const seed = arbitrary === anyDice && others.length === 0 ? result.counterexample?.[0].seed : undefined;
  const ms = 1000 * Number(process.env.SHRINK_SECONDS ?? 10);
  const small = seed === undefined ? undefined : shrink(check, dice(seed), ms);
  if (small === undefined) throw new Error(fc.defaultReportMessage(result), { cause: result.errorInstance });
  const heading = `Case ${result.numRuns} fails, with dice(${seed}). After ${small.runs} tries to shrink it, it draws:`;
  throw new Error(`${heading}\n${small.report}`, { cause: small.error });
}

/** Seeded dice. What `list` and `some` make shrinks item by item, so prefer them to a loop. */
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
  const list = (length, make) => Array.from({ length }, make);
  const some = (least, most, make) => list(between(least, most), make);
  return { fraction, between, pick, list, some, chance: (share) => fraction() < share };
}

/** Fast-check only picks the seed. `holds` shrinks the draws, so a run that passes records nothing. */
export const anyDice = fc.noBias(fc.noShrink(fc.integer())).map((seed) => ({ seed, ...dice(seed) }));

/** `costs[y][x]`, with Infinity for a wall. */
export function randomCosts(roll, width, height, wallShare, palette = [1]) {
  const cell = () => (roll.chance(wallShare) ? Infinity : roll.pick(palette));
  return roll.list(height, () => roll.list(width, cell));
}

export function costsOfText(rows) {
  return rows.map((row) => Array.from(row, (cell) => (cell === "#" ? Infinity : 1)));
}

export function openCells(costs) {
  return costs.flatMap((row, y) => row.flatMap((cost, x) => (cost === Infinity ? [] : [{ x, y }])));
}
