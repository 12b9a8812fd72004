import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

const MOST_STEPS = 200;

/** Any object. Changes in a row that name the same one, such as those of one drag, are undone together. */
export type Gesture = object;

export interface Step<State> {
  readonly state: State;
  /** Shared by all edits of one opened file, link or example. */
  readonly source: object;
}

interface Timeline<State> {
  readonly steps: readonly Step<State>[];
  readonly at: number;
  readonly gesture?: Gesture | undefined;
}

/** A tab's state, with undo. States are never changed in place. */
export class History<State extends object> {
  private readonly timeline: Signal<Timeline<State>>;
  readonly step: ReadonlySignal<Step<State>>;

  constructor(state: State) {
    this.timeline = signal({ steps: [{ state, source: {} }], at: 0 });
    this.step = computed(() => this.timeline.value.steps[this.timeline.value.at]);
  }

  get state(): State {
    return this.step.value.state;
  }

  get canUndo(): boolean {
    return this.timeline.value.at > 0;
  }

  get canRedo(): boolean {
    return this.timeline.value.at < this.timeline.value.steps.length - 1;
  }

  change(patch: Partial<State>, gesture?: Gesture): void {
    const { state, source } = this.step.value;
    if (Object.entries(patch).every(([key, value]) => state[key as keyof State] === value)) return;
    this.add({ state: { ...state, ...patch }, source }, gesture);
  }

  /** Replaces the whole state, as a step that can be undone. */
  open(state: State): void {
    this.add({ state, source: {} });
  }

  /** Replaces the whole state, and forgets every step. */
  restart(state: State): void {
    this.timeline.value = { steps: [{ state, source: {} }], at: 0 };
  }

  /** Takes back a gesture that turned out to be something else, such as the first finger of a pinch. */
  abandon(gesture: Gesture): void {
    const { steps, at, gesture: last } = this.timeline.value;
    if (last === gesture) this.timeline.value = { steps: steps.slice(0, at), at: at - 1 };
  }

  undo(): void {
    if (this.canUndo) this.moveBy(-1);
  }

  redo(): void {
    if (this.canRedo) this.moveBy(1);
  }

  private moveBy(count: number): void {
    const { steps, at } = this.timeline.value;
    this.timeline.value = { steps, at: at + count };
  }

  private add(step: Step<State>, gesture?: Gesture): void {
    const { steps, at, gesture: last } = this.timeline.value;
    const kept = steps.slice(0, gesture !== undefined && gesture === last ? at : at + 1).slice(-MOST_STEPS);
    this.timeline.value = { steps: [...kept, step], at: kept.length, gesture };
  }
}
