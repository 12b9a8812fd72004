import { startThread } from "#thread";
import { TurnwiseError } from "../model/error.js";
import { Terrain } from "../model/terrain.js";
import { type Call, CallQueue } from "./call-queue.js";
import { History, type Update } from "./history.js";
import type { Order, Report, Results, Task } from "./messages.js";
import { pack, unpack } from "./parcel.js";
import type { Signal } from "./signal.js";
import { snapshotOf } from "./snapshot.js";
import type { Thread } from "./thread.js";

interface Worker {
  readonly thread: Thread;
  isReady: boolean;
  /** Whether it has the replayed terrain. It then gets each change, to apply after its current call. */
  isCurrent: boolean;
  call: Call | null;
}

/**
 * Gives calls to workers in the order in which they were made, so each worker's terrain only goes forward.
 * A worker has one call at a time, so to stop it harms no other.
 */
export class Dispatcher {
  private readonly history: History;
  private readonly mostWorkers: number;
  private readonly queue = new CallQueue((calls, reason) => this.abort(calls, reason));
  private readonly workers = new Set<Worker>();
  private readonly stopping = new Set<Promise<void>>();
  /** While it is set no worker starts. A new call clears it, as does the end of a ready worker, so calls bound the tries. */
  private startFailure: Error | null = null;
  private isClosed: boolean = false;

  constructor(terrain: Terrain, mostWorkers: number) {
    this.history = new History(terrain);
    this.mostWorkers = mostWorkers;
  }

  run<Kind extends keyof Results>(task: Task & { kind: Kind }, signal: Signal | undefined): Promise<Results[Kind]> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw signal.reason;
      if (this.isClosed) throw closedError();
      this.queue.push({ task, signal, resolve: resolve as Call["resolve"], reject }, this.history.record());
      this.startFailure = null;
      this.advance();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.rejectAll(closedError());
    await Promise.all(this.stopping);
  }

  /** Follows every event. */
  private advance(): void {
    const { queue, workers } = this;
    for (const worker of workers) if (worker.isReady && worker.call === null) this.employ(worker);
    this.skipEnded();
    while (this.startFailure === null && workers.size < Math.min(this.mostWorkers, queue.pending.size)) this.start();
    if (workers.size === 0 && queue.pending.size > 0) this.rejectAll(this.startFailure);
    for (const { thread } of workers) thread.keepAlive(queue.pending.size > 0);
  }

  private employ(worker: Worker): void {
    this.skipEnded();
    const entry = this.queue.shift();
    if (entry === null) return;
    worker.call = entry.call;
    this.replay(entry.update);
    if (!worker.isCurrent) this.send(worker, () => ({ snapshot: snapshotOf(this.history.replayed) }));
    worker.isCurrent = true;
    this.send(worker, () => ({ task: entry.call.task }));
  }

  private skipEnded(): void {
    while (this.queue.isFirstEnded) this.replay(this.queue.shift()?.update ?? null);
  }

  private replay(update: Update): void {
    if (update === null) return;
    this.history.replay(update);
    for (const worker of this.workers) {
      if (update instanceof Terrain) worker.isCurrent = false;
      else if (worker.isCurrent) this.send(worker, () => ({ changes: update.slice() }));
    }
  }

  /** An order is made here since that, like posting it, may run out of memory. */
  private send(worker: Worker, makeOrder: () => Order): void {
    try {
      worker.thread.post(...pack(makeOrder()));
    } catch (cause) {
      this.lose(worker, cause);
    }
  }

  private start(): void {
    const handle = (event: () => void): void => {
      if (!this.workers.has(worker)) return;
      event();
      this.advance();
    };
    let worker: Worker;
    try {
      const thread = startThread({
        onReport: (parcel) => handle(() => this.hear(worker, unpack(parcel))),
        onFailure: (cause) => handle(() => this.lose(worker, cause)),
      });
      worker = { thread, isReady: false, isCurrent: false, call: null };
      this.workers.add(worker);
    } catch (cause) {
      this.startFailure = failure("couldn't start", cause);
    }
  }

  private hear(worker: Worker, report: Report): void {
    const call = worker.call as Call;
    worker.call = null;
    if (report === "ready") worker.isReady = true;
    else if ("result" in report) this.queue.resolve(call, report.result);
    else this.queue.reject(call, new TurnwiseError(report.refusal.code, report.refusal.message));
  }

  private lose(worker: Worker, cause: unknown): void {
    if (!worker.isReady) this.startFailure = failure("couldn't start", cause);
    if (worker.call !== null) this.queue.reject(worker.call, failure("died during this call", cause));
    this.stop(worker);
  }

  /** A search checks no flag, so only the end of its thread can stop it. */
  private abort(calls: readonly Call[], reason: unknown): void {
    for (const call of calls) this.queue.reject(call, reason);
    for (const worker of this.workers) {
      if (worker.call !== null && !this.queue.pending.has(worker.call)) this.stop(worker);
    }
    this.advance();
  }

  private rejectAll(reason: unknown): void {
    this.queue.rejectAll(reason);
    for (const worker of this.workers) this.stop(worker);
    this.history.forget();
  }

  private stop(worker: Worker): void {
    if (!this.workers.delete(worker)) return;
    if (worker.isReady) this.startFailure = null;
    const stopped: Promise<void> = worker.thread.stop().then(() => void this.stopping.delete(stopped));
    this.stopping.add(stopped);
  }
}

function closedError(): Error {
  return new DOMException("The pool is closed.", "AbortError");
}

function failure(what: string, cause: unknown): Error {
  return new Error(`A worker of the pool ${what}. ${(cause as Error | null)?.message ?? cause}`, { cause });
}
