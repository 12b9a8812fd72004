// Shrinks a failing case by simplifying the draws that made it, and running the test again on them, as Hypothesis does.
// A tape holds those draws as whole numbers, where 0 is the simplest: the least value, the first item, or false.
// A list is a tape of tapes, one for each item, so a change within one item leaves all the others as they were.
import { inspect } from "node:util";

const FRACTION_STEPS = 2 ** 32;
/** A list's length is looked for among this many draws before it. A map has its width, height and share of walls there. */
const LOOK_BACK = 5;
const MOST_REPORTED = 60;

/**
 * The simplest case found within `ms` that fails where `check(source)` does, as `{ error, report, runs }`.
 * Undefined if that doesn't fail.
 */
export function shrink(check, source, ms) {
  const deadline = performance.now() + ms;
  const first = play(check, { source });
  if (!first.failed) return undefined;
  // Some generators draw until they like the result, which zeros may never give them.
  const mostDraws = 2 * first.draws + 1000;
  let best = first;
  let runs = 0;
  const shrinker = {
    isLate: () => performance.now() > deadline,
    at: (path) => path.reduce((node, i) => node?.[i], best.tape),
    /** Keeps the tape that `edit` makes of a copy, if it is simpler and fails alike. */
    attempt(edit) {
      if (shrinker.isLate()) return false;
      const given = copyOf(best.tape);
      edit((path) => path.reduce((node, i) => node[i], given));
      runs++;
      const next = play(check, { given, mostDraws });
      const isSimpler = (next.sum - best.sum || next.draws - best.draws) < 0;
      if (!next.failed || !isSimpler || originOf(next.error) !== originOf(first.error)) return false;
      best = next;
      return true;
    },
  };
  for (let before; before !== best; ) {
    before = best;
    simplify(shrinker, []);
  }
  const lines = [];
  play(check, { given: best.tape, mostDraws, lines });
  if (lines.length > MOST_REPORTED) lines.push(`and ${lines.splice(MOST_REPORTED).length} more`);
  return { error: best.error, report: lines.join("\n"), runs };
}

/** Outer draws go first, since they decide the sizes, and so the time of every later run. */
function simplify(shrinker, path) {
  const { at, isLate } = shrinker;
  const isLeft = (i) => !isLate() && i < (at(path)?.length ?? 0);
  for (let i = 0; isLeft(i); i++) if (at(path)[i] > 0 && !Array.isArray(at(path)[i])) lower(shrinker, path, i);
  for (let size = at(path)?.length >> 1; size > 0; size >>= 1) {
    for (let start = 0; isLeft(start); start += size) clear(shrinker, path, start, size);
  }
  for (let i = 0; isLeft(i); i++) {
    if (!Array.isArray(at(path)[i])) continue;
    shorten(shrinker, path, i);
    simplify(shrinker, [...path, i]);
  }
}

/** Tries the least few values, then ever smaller steps down. */
function lower({ at, attempt }, path, i) {
  const tryValue = (value) => value < at(path)?.[i] && attempt((copy) => copy(path).splice(i, 1, value));
  if ([0, 1, 2, 3].some(tryValue)) return;
  for (let step = Math.floor(at(path)[i] / 2); step > 0; step = Math.floor(step / 2)) {
    while (at(path)?.[i] - step > 3 && tryValue(at(path)[i] - step));
  }
}

/** Drops a span of draws or items, or else makes it all zeros. */
function clear({ at, attempt }, path, start, size) {
  const hasWeight = () => [at(path)?.slice?.(start, start + size)].flat(Infinity).some(Boolean);
  while (hasWeight() && attempt((copy) => copy(path).splice(start, size)));
  if (hasWeight()) attempt((copy) => copy(path).fill(0, start, start + size));
}

/** Drops items of list `i`, or columns if it is a list of lists, and takes as many off a draw that may be its length. */
function shorten({ at, attempt, isLate }, path, i) {
  const rows = (list) => [list];
  const columns = (list) => list.flat().filter(Array.isArray);
  for (const listsOf of [rows, columns]) {
    const length = () => (Array.isArray(at(path)?.[i]) ? (listsOf(at(path)[i])[0]?.length ?? 0) : 0);
    const drop = (start, size, j) =>
      typeof at(path)[j] === "number" &&
      at(path)[j] >= size &&
      attempt((copy) => {
        copy(path)[j] -= size;
        for (const list of listsOf(copy(path)[i])) list.splice(start, size);
      });
    const earlier = Array.from({ length: LOOK_BACK }, (_, back) => i - 1 - back);
    for (let size = Math.ceil(length() / 2); size > 0; size >>= 1) {
      for (let start = 0; start + size <= length() && !isLate(); ) {
        if (!earlier.some((j) => drop(start, size, j))) start += size;
      }
    }
  }
}

/**
 * Runs `check` on dice that follow the dice `source`, or else the tape `given`, and records their draws.
 * Where a tape doesn't fit what is asked of it, the draw is the nearest one allowed, or 0.
 * `lines` receives each outermost draw in words.
 */
function play(check, { source, given, mostDraws = Infinity, lines }) {
  const result = { tape: [], draws: 0, sum: 0, failed: false, error: undefined };
  let [reading, writing] = [given, result.tape];

  function draw(most, fromSource) {
    if (++result.draws > mostDraws) throw new RangeError("The case draws without end.");
    const stored = reading?.[writing.length];
    const value = source ? fromSource() : Math.max(0, Math.min(typeof stored === "number" ? stored : 0, most));
    writing.push(value);
    result.sum += value;
    return value;
  }

  function nested(make) {
    const outer = [reading, writing];
    [reading, writing] = [reading?.[writing.length], []];
    outer[1].push(writing);
    try {
      return make();
    } finally {
      [reading, writing] = outer;
    }
  }

  function noted(call, value) {
    if (lines && writing === result.tape) {
      lines.push(`${call} = ${inspect(value, { depth: 4, breakLength: 120, maxArrayLength: 40 })}`);
    }
    return value;
  }

  const between = (least, most) => least + draw(most - least, () => source.between(least, most) - least);
  const list = (length, make) => nested(() => Array.from({ length }, (_, i) => nested(() => make(undefined, i))));
  const fraction = () => draw(FRACTION_STEPS - 1, () => source.fraction() * FRACTION_STEPS) / FRACTION_STEPS;
  const chance = (share) => draw(share > 0 ? 1 : 0, () => Number(source.chance(share))) === 1 || share >= 1;
  const roll = {
    fraction: () => noted("fraction()", fraction()),
    between: (least, most) => noted(`between(${least}, ${most})`, between(least, most)),
    pick: (items) => noted(`pick(of ${items.length})`, items[between(0, items.length - 1)]),
    list: (length, make) => noted(`list(${length})`, list(length, make)),
    some: (least, most, make) => noted(`some(${least}, ${most})`, list(between(least, most), make)),
    chance: (share) => noted(`chance(${share})`, chance(share)),
  };
  try {
    if (check(roll) === false) throw new Error("The property is false.");
  } catch (error) {
    Object.assign(result, { error, failed: result.draws <= mostDraws });
  }
  return result;
}

function copyOf(tape) {
  return tape.map((node) => (Array.isArray(node) ? copyOf(node) : node));
}

/** The kind of an error and the line that threw it. Shrinking keeps both, or it could slip to a fault of the test's own. */
function originOf(error) {
  if (error?.cause instanceof Error) return originOf(error.cause);
  const frames = String(error?.stack).match(/^ +at .*:\d+:\d+\)?$/gm) ?? [];
  return `${error?.name} ${frames.find((frame) => !/node_modules|node:/.test(frame))}`;
}
