import type { Signal } from "./signal.js";

/**
 * Listens once to each signal, however many calls share it. So they all end before any other begins, and Node doesn't
 * warn of a leak.
 */
export class AbortWatch<Call> {
  private readonly watched = new Map<Signal, { readonly calls: Set<Call>; readonly listener: () => void }>();
  private readonly onAbort: (calls: readonly Call[], reason: unknown) => void;

  constructor(onAbort: (calls: readonly Call[], reason: unknown) => void) {
    this.onAbort = onAbort;
  }

  add(signal: Signal, call: Call): void {
    let entry = this.watched.get(signal);
    if (entry === undefined) {
      const calls = new Set<Call>();
      entry = { calls, listener: () => this.onAbort([...calls], signal.reason) };
      signal.addEventListener("abort", entry.listener);
      this.watched.set(signal, entry);
    }
    entry.calls.add(call);
  }

  delete(signal: Signal, call: Call): void {
    const entry = this.watched.get(signal);
    if (!entry?.calls.delete(call) || entry.calls.size > 0) return;
    signal.removeEventListener("abort", entry.listener);
    this.watched.delete(signal);
  }
}
