// Preloaded, this gives Node enough of the web's `Worker` and `self` to run the manual's code for browsers.
import { parentPort, Worker } from "node:worker_threads";

if (parentPort) globalThis.self = parentPort;

globalThis.Worker = class extends Worker {
  constructor(url) {
    super(url);
    this.on("message", (data) => this.onmessage({ data }));
  }
};
