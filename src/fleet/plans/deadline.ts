import { TurnwiseError } from "../../model/error.js";

/** The time that the search for a first plan may take. It only ever ends a search, and never steers one. */
export class Deadline {
  readonly limit: number;
  private readonly end: number;

  constructor(limit: number) {
    this.limit = limit;
    this.end = performance.now() + limit;
  }

  /** Throws `TIMED_OUT` once the time is up. Until then it gives false, so a search can take it as `shouldStop`. */
  readonly check = (): false => {
    if (performance.now() < this.end) return false;
    throw new TurnwiseError(
      "TIMED_OUT",
      `No plan was found in ${this.limit} ms, and no proof that there is none. Raise \`timeLimit\`, or plan fewer units.`,
    );
  };
}
