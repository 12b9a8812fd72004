import { badOption } from "../model/error.js";
import { isRecord } from "../model/names.js";

/** What a pool's calls take beside the options of the plain call. */
export interface Abortable {
  /** An `AbortSignal`. When it aborts, the call rejects with its reason, and the search stops. */
  readonly signal?: Signal | undefined;
}

/** What a pool uses of an `AbortSignal`, so that its types need neither the DOM's nor Node's. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** The options as the plain call takes them, and the signal that was given with them. */
export function partSignal<Options>(options: Options & Abortable): [Options, Signal | undefined] {
  if (!isRecord(options) || !("signal" in options)) return [options, undefined];
  const signal = options.signal ?? undefined;
  if (signal !== undefined && !isSignal(signal)) throw badOption("signal", signal, "an AbortController's `signal`");
  // A copy would lose inherited options. A property that isn't enumerable hides the one behind it from `for in`.
  return [Object.create(options, { signal: { enumerable: false } }), signal];
}

function isSignal({ aborted, addEventListener, removeEventListener }: Signal): boolean {
  return (
    typeof aborted === "boolean" && typeof addEventListener === "function" && typeof removeEventListener === "function"
  );
}
