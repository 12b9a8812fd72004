import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Thread, ThreadEvents } from "./thread.js";

export function countCores(): number {
  return availableParallelism();
}

export function startThread({ onReport, onFailure }: ThreadEvents): Thread {
  // A worker inherits Node's flags, and those that describe the main script, such as --input-type, would keep it from
  // starting on a file. They don't apply to a file that it imports.
  const script = new URL("./node-worker.js", import.meta.url);
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(script)}`)}`));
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
