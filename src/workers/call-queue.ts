import { AbortWatch } from "./abort-watch.js";
import type { Update } from "./history.js";
import type { Task } from "./messages.js";
import type { Signal } from "./signal.js";

export interface Call {
  readonly task: Task;
  readonly signal: Signal | undefined;
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
}

/** A call's place in the queue. It outlasts a call that is aborted, since later calls build on its update. */
export interface Entry {
  readonly call: Call;
  readonly update: Update;
  next: Entry | null;
}

/** The calls that have not ended, and the order of those that wait. Each step takes constant time. */
export class CallQueue {
  readonly pending: Set<Call> = new Set();
  private readonly aborts: AbortWatch<Call>;
  private first: Entry | null = null;
  private last: Entry | null = null;

  constructor(onAbort: (calls: readonly Call[], reason: unknown) => void) {
    this.aborts = new AbortWatch(onAbort);
  }

  push(call: Call, update: Update): void {
    const entry = { call, update, next: null };
    if (this.last === null) this.first = entry;
    else this.last.next = entry;
    this.last = entry;
    this.pending.add(call);
    if (call.signal !== undefined) this.aborts.add(call.signal, call);
  }

  /** Takes the first entry out of the order. Its call stays pending. */
  shift(): Entry | null {
    const { first } = this;
    this.first = first?.next ?? null;
    if (this.first === null) this.last = null;
    return first;
  }

  get isFirstEnded(): boolean {
    return this.first !== null && !this.pending.has(this.first.call);
  }

  resolve(call: Call, result: unknown): void {
    this.end(call);
    call.resolve(result);
  }

  reject(call: Call, reason: unknown): void {
    this.end(call);
    call.reject(reason);
  }

  rejectAll(reason: unknown): void {
    for (const call of this.pending) this.reject(call, reason);
    this.first = this.last = null;
  }

  private end(call: Call): void {
    this.pending.delete(call);
    if (call.signal !== undefined) this.aborts.delete(call.signal, call);
  }
}
