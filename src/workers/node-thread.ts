import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Thread, ThreadEvents } from "./thread.js";

export function countCores(): number {
  return availableParallelism();
}

export function startThread({ onReport, onFailure }: ThreadEvents): Thread {
  // A worker inherits Node's flags, and can't load a file under this one.
  const options = process.execArgv.some((flag) => flag.startsWith("--input-type")) ? { execArgv: [] } : {};
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), options);
  worker.on("message", onReport);
  worker.on("messageerror", onFailure);
  worker.on("error", onFailure);
  worker.on("exit", (code) => onFailure(new Error(`It exited with code ${code}.`)));
  return {
    post: (parcel, transfer) => worker.postMessage(parcel, transfer),
    keepAlive: (keeps) => (keeps ? worker.ref() : worker.unref()),
    async stop(): Promise<void> {
      worker.ref();
      await worker.terminate();
    },
  };
}
