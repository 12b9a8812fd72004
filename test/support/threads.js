// Node can't run a worker from TypeScript, so unit tests give the pool real workers on a bundle of the source.
// A test file puts this module in the place of `node:worker_threads`.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rolldown } from "rolldown";
import { afterAll, beforeAll, beforeEach } from "vitest";

const real = createRequire(import.meta.url)("node:worker_threads");

/** The workers of the current test. Each entry of `scripts` is the code of one that is yet to start. */
export const threads = { started: [], scripts: [] };

let folder;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "turnwise-worker-"));
  const build = await rolldown({ input: "src/workers/node-worker.ts", platform: "node" });
  await build.write({ file: join(folder, "worker.mjs") });
});
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() => {
  Object.assign(threads, { started: [], scripts: [] });
});

export class Worker extends real.Worker {
  /** Copies of what it was sent. */
  orders = [];
  exited = new Promise((resolve) => this.once("exit", resolve));

  constructor() {
    const code = threads.scripts.shift();
    super(code ?? join(folder, "worker.mjs"), { eval: code !== undefined });
    threads.started.push(this);
  }

  postMessage(parcel, transfer) {
    this.orders.push(structuredClone(parcel.content));
    super.postMessage(parcel, transfer);
  }
}
