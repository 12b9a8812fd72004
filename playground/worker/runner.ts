import { Problem } from "../page/problem.js";
import type { Reply, Tasks } from "./worker.js";

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** Runs one task at a time in a worker, which starts when it is first needed. */
export class Runner {
  private worker: Worker | undefined;

  /** Whether the next task will meet what earlier ones left in the worker. */
  get isStarted(): boolean {
    return this.worker !== undefined;
  }

  run<Name extends keyof Tasks>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { worker } = this;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if ("value" in reply) return resolve(reply.value as Output<Name>);
        if (reply.isFatal) this.stop();
        reject(new Problem(reply.error));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.stop();
        reject(new Problem("A part of the page didn't load. Is its server still running? Your drawing is safe."));
      };
      worker.postMessage([name, input]);
    });
  }

  /** Ends the worker at once. A task under way never settles. */
  stop(): void {
    if (this.worker === undefined) return;
    Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
  }
}

/** Runs a task in a worker of its own, so that it neither waits for a search nor is stopped with one. */
export function runAlone<Name extends keyof Tasks>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const runner = new Runner();
  return runner.run(name, input).finally(() => runner.stop());
}
