import { batch, effect, type Signal, signal } from "@preact/signals";
import type { History, Step } from "../page/history.js";
import { inPlainWords } from "../page/problem.js";
import type { Progress } from "../page/results.js";
import { Runner } from "./runner.js";

/** A search that is out of date may run this long, since stopping it costs the worker its tables. */
const PATIENCE_MS = 1000;
const SLOW_MS = 400;

/** `known` is the state that this worker was last given. */
type Solve<State, Answer> = (runner: Runner, state: State, known: State | undefined) => Promise<Answer>;

interface Outcome<State, Answer> {
  readonly step: Step<State>;
  readonly answer?: Answer;
  readonly error?: string;
}

/** Keeps an answer in step with a history. Edits made during a search are answered together after it. */
export class Search<State extends object, Answer> implements Progress {
  private readonly runner = new Runner();
  private readonly outcome: Signal<Outcome<State, Answer> | undefined> = signal();
  private readonly slow: Signal<boolean> = signal(false);
  private known: State | undefined;
  private running: { readonly timers: number[]; isOverdue: boolean } | undefined;

  constructor(
    private readonly history: Pick<History<State>, "step" | "source">,
    private readonly solve: Solve<State, Answer>,
  ) {}

  /** The latest answer about the drawing that is open. It may be a few edits behind. */
  get answer(): Answer | undefined {
    const outcome = this.outcome.value;
    return outcome?.step.source === this.history.source.value ? outcome.answer : undefined;
  }

  get error(): string | undefined {
    return this.outcome.value?.error;
  }

  get isBusy(): boolean {
    return this.outcome.value?.step !== this.history.step.value;
  }

  get isSlow(): boolean {
    return this.slow.value;
  }

  /** Resolves once the current state has its outcome, however long that takes. */
  settled(): Promise<void> {
    let stop: () => void;
    return new Promise<void>((resolve) => {
      stop = effect(() => {
        if (!this.isBusy) resolve();
      });
    }).finally(() => stop());
  }

  /** Follows the history until the function that this returns is called. */
  follow(): () => void {
    return this.history.step.subscribe(() => this.catchUp());
  }

  stop(): void {
    this.runner.stop();
    this.finish({ step: this.history.step.value, error: "The search is stopped. Any change starts a new one." });
  }

  private catchUp(): void {
    if (this.running?.isOverdue) {
      this.runner.stop();
      this.running = undefined;
    }
    if (this.running !== undefined) return;
    if (this.isBusy) this.start(this.history.step.value);
    else this.slow.value = false;
  }

  private start(step: Step<State>): void {
    const saySlow = (): void => {
      this.slow.value = true;
    };
    const loseTime = (): void => {
      running.isOverdue = true;
      if (step !== this.history.step.value) this.catchUp();
    };
    const running = { timers: [setTimeout(saySlow, SLOW_MS), setTimeout(loseTime, PATIENCE_MS)], isOverdue: false };
    const known = this.runner.isStarted ? this.known : undefined;
    [this.running, this.known] = [running, step.state];
    this.solve(this.runner, step.state, known).then(
      (answer) => this.finish({ step, answer }),
      (error: unknown) => this.finish({ step, error: inPlainWords(error) }),
    );
  }

  private finish(outcome: Outcome<State, Answer>): void {
    this.running?.timers.forEach(clearTimeout);
    this.running = undefined;
    batch(() => {
      this.outcome.value = outcome;
      this.slow.value = false;
    });
    this.catchUp();
  }
}
