import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { dismiss, onThisTab } from "../page/notice.js";
import { Runner } from "./runner.js";

/** Reads a tab's files and examples, one at a time. Whatever is opened later wins, however quick each is to read. */
export class Opening {
  /** Of what is being read. */
  readonly name: Signal<string | undefined> = signal();
  private readonly runner = new Runner();

  constructor(source: ReadonlySignal<object>) {
    source.subscribe(() => this.stop());
  }

  /** One that is overtaken never settles. */
  async run<Result>(name: string, read: (runner: Runner) => Promise<Result>): Promise<Result> {
    this.stop();
    dismiss();
    this.name.value = name;
    try {
      return await onThisTab(read(this.runner));
    } finally {
      this.stop();
    }
  }

  private stop(): void {
    this.runner.stop();
    this.name.value = undefined;
  }
}
