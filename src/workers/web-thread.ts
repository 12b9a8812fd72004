import type { Order, Report } from "./messages.js";
import type { Parcel } from "./parcel.js";
import type { Post, Thread, ThreadEvents } from "./thread.js";

declare const navigator: { readonly hardwareConcurrency?: number } | undefined;
declare class Worker {
  constructor(script: URL, options: { type: "module" });
  onmessage: (event: { data: Parcel<Report> }) => void;
  onmessageerror: () => void;
  /** A script that can't be fetched gives no message. */
  onerror: (event: { message?: string; preventDefault(): void }) => void;
  postMessage: Post<Order>;
  terminate(): void;
}

export function countCores(): number {
  return (typeof navigator === "object" && navigator.hardwareConcurrency) || 2;
}

export function startThread({ onReport, onFailure }: ThreadEvents): Thread {
  // Bundlers find the script only in this very form.
  const worker = new Worker(new URL("./web-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onReport(data);
  worker.onmessageerror = () => onFailure(new Error("Its answer couldn't be read."));
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(new Error(event.message || "Its script didn't load. Check that the page's own origin serves it."));
  };
  return {
    post: (parcel, transfer) => worker.postMessage(parcel, transfer),
    keepAlive: () => {},
    stop: async () => worker.terminate(),
  };
}
