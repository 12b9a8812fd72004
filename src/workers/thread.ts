import type { Order, Report } from "./messages.js";
import type { Parcel } from "./parcel.js";

export type Post<Content> = (parcel: Parcel<Content>, transfer: ArrayBuffer[]) => void;

/** A worker, alike on each platform. `#thread` in package.json picks the module that starts one. */
export interface Thread {
  readonly post: Post<Order>;
  /** Whether it keeps the process from exiting, as it does at first. */
  keepAlive(keeps: boolean): void;
  /** Ends it, even within a search. */
  stop(): Promise<void>;
}

/** Either may still be called after a failure or a `stop`. */
export interface ThreadEvents {
  onReport(parcel: Parcel<Report>): void;
  onFailure(cause: unknown): void;
}
