import { TurnwiseError } from "../../model/error.js";
import { asTooLarge } from "../../model/limits.js";
import type { Path } from "../../model/route.js";
import { queue } from "../../queues/bucket-queue.js";
import { roughQueue } from "../../queues/rough-queue.js";
import { Need } from "./needs.js";
import type { Problem } from "./problem.js";

/** As an algorithm's answer: it leaves this problem to the next one. */
export const PASS: unique symbol = Symbol("pass");

/** A way to solve some problems exactly. It reads no option, and leaves every table as it found it. */
export interface Algorithm<Answer = Path | null> {
  /** The bits of `Need` that it answers exactly. */
  readonly handles: number;
  /** For a route there is at least one goal, and unless `Facing` is in play no start is one. */
  solve(problem: Problem): Answer | typeof PASS;
}

/**
 * The answer of the first algorithm that handles all of a problem's needs and doesn't pass.
 * One that runs out of scratch space passes too, since a slower one may be leaner. The last must handle the problem.
 */
export function firstAnswer<Answer>(algorithms: readonly Algorithm<Answer>[], problem: Problem): Answer {
  for (let i = 0; ; i++) {
    if ((problem.needs & ~algorithms[i].handles) !== 0) continue;
    try {
      const answer = algorithms[i].solve(problem);
      if (answer !== PASS) return answer;
    } catch (thrown) {
      const error = asTooLarge(thrown);
      const outOfSpace = error instanceof TurnwiseError && error.code === "TOO_LARGE";
      if (!outOfSpace || i === algorithms.length - 1) throw error;
    } finally {
      queue.release();
      roughQueue.release();
    }
  }
}

/** The same for a route, where a start may be a goal. There must be a goal. */
export function bestPath(algorithms: readonly Algorithm[], problem: Problem): Path | null {
  const { view, starts, goals, needs } = problem;
  const there = needs & Need.Facing ? undefined : starts.find(({ x, y }) => goals.has(view.cellAt(x, y)));
  return there === undefined ? firstAnswer(algorithms, problem) : { start: there, runs: [] };
}
