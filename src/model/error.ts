import { quote } from "./quote.js";

/** What kind of input was wrong. Codes are stable, and later releases may add more. */
export type ErrorCode =
  | "OUTSIDE_GRID"
  | "START_ON_WALL"
  | "BAD_POINT"
  | "BAD_OPTION"
  | "BAD_PIECE"
  | "BAD_MAP"
  | "BAD_BOX"
  | "BAD_LINK"
  | "BAD_UNIT"
  | "TOO_LARGE"
  | "TIMED_OUT";

/** Thrown for all bad input. The call that throws it changes nothing. */
export class TurnwiseError extends Error {
  /** Tells it from other errors where `instanceof` can't, as with two copies of the package. */
  override readonly name: "TurnwiseError" = "TurnwiseError";
  /** Branch on this: the message is for people, and its wording may change. */
  readonly code: ErrorCode;

  /** An error with this code and message, for a caller that reports its own bad input alike. */
  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The same error, with the file or the item that it is about in front. Other errors pass unchanged. */
export function within(place: string, error: unknown): unknown {
  return error instanceof TurnwiseError ? new TurnwiseError(error.code, `${place}: ${error.message}`) : error;
}

/** The usual form of a message: what is wrong, its value, and what would be right. */
export function refusal(code: ErrorCode, what: string, value: unknown, right: string): TurnwiseError {
  return new TurnwiseError(code, `${what} can't be ${quote(value)}. Use ${right}.`);
}

/** The backticks around the name are how the command line knows to show it as a flag. */
export function badOption(name: string, value: unknown, right: string): TurnwiseError {
  return refusal("BAD_OPTION", `\`${name}\``, value, right);
}
