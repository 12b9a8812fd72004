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
  /** Shared by edits in a row. Undo, redo and opening each begin another. */
  readonly era: object;
  /** The gesture that made the last step, and the timeline as it found it. */
  readonly latest?:
    | { readonly gesture: Gesture; readonly steps: readonly Step<State>[]; readonly at: number }
    | undefined;
}

/** A tab's state, with undo. States are never changed in place. */
export class History<State extends object> {
  private readonly timeline: Signal<Timeline<State>>;
  readonly step: ReadonlySignal<Step<State>>;
  readonly source: ReadonlySignal<object>;
  /** Changes when the state is replaced other than by an edit. A drag or a half-typed value is then out of date. */
  readonly era: ReadonlySignal<object>;

  constructor(state: State) {
    this.timeline = signal({ steps: [{ state, source: {} }], at: 0, era: {} });
    this.step = computed(() => this.timeline.value.steps[this.timeline.value.at]);
    this.source = computed(() => this.step.value.source);
    this.era = computed(() => this.timeline.value.era);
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

  /** The current step, and those that can be redone. */
  get ahead(): readonly Step<State>[] {
    return this.timeline.value.steps.slice(this.timeline.value.at);
  }

  change(patch: Partial<State>, gesture?: Gesture): void {
    const { state, source } = this.step.value;
    if (Object.entries(patch).every(([key, value]) => state[key as keyof State] === value)) return;
    this.add({ state: { ...state, ...patch }, source }, this.era.value, gesture);
  }

  /** Replaces the whole state, as a step that can be undone. */
  open(state: State): void {
    this.add({ state, source: {} }, {});
  }

  /** Replaces the whole state, and forgets every step. */
  restart(state: State): void {
    this.timeline.value = { steps: [{ state, source: {} }], at: 0, era: {} };
  }

  /** Takes back a gesture that turned out to be something else, such as the first finger of a pinch. */
  abandon(gesture: Gesture): void {
    const { latest, era } = this.timeline.value;
    if (latest?.gesture === gesture) this.timeline.value = { steps: latest.steps, at: latest.at, era };
  }

  undo(): void {
    if (this.canUndo) this.moveBy(-1);
  }

  redo(count = 1): void {
    if (count < this.ahead.length) this.moveBy(count);
  }

  private moveBy(count: number): void {
    const { steps, at } = this.timeline.value;
    this.timeline.value = { steps, at: at + count, era: {} };
  }

  private add(step: Step<State>, era: object, gesture?: Gesture): void {
    const now = this.timeline.value;
    const { steps, at } = now.latest && now.latest.gesture === gesture ? now.latest : now;
    const kept = steps.slice(0, at + 1).slice(-MOST_STEPS);
    this.timeline.value = { steps: [...kept, step], at: kept.length, era, latest: gesture && { gesture, steps, at } };
  }
}
