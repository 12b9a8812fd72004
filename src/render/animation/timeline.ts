import type { Track } from "../scene/fleet-scene.js";
import type { Keyframe } from "./keyframes.js";

/** How long the last tick is held before the animation begins again. */
const PAUSE_SECONDS = 1.5;

/** What a mark's element needs for one of its properties: the first value, and the SMIL attributes if it changes. */
export interface Change {
  readonly initial: string;
  readonly timing: string | undefined;
}

/** The ticks that an animation spans, and how keyframes in them are written as SMIL. */
export class Timeline {
  readonly first: number;
  readonly last: number;
  private readonly span: number;
  private readonly repeat: string;
  /** Enough to place a keyframe within a hundredth of a tick. */
  private readonly decimals: number;

  constructor(tracks: readonly Track[], ticksPerSecond: number) {
    this.first = tracks.reduce((first, { startTick }) => Math.min(first, startTick), tracks[0]?.startTick ?? 0);
    this.last = tracks.reduce((last, { startTick, stops }) => Math.max(last, startTick + stops.length - 1), this.first);
    this.span = this.last - this.first + Math.max(1, PAUSE_SECONDS * ticksPerSecond);
    this.repeat = `dur="${Number((this.span / ticksPerSecond).toFixed(3))}s" repeatCount="indefinite"`;
    this.decimals = Math.ceil(Math.log10(50 * this.span));
  }

  /** The value glides from each keyframe to the next, or with `isDiscrete` switches at each. */
  changeOf<Value>(frames: readonly Keyframe<Value>[], spell: (value: Value) => string, isDiscrete = false): Change {
    const values = frames.map(([, value]) => spell(value));
    const [initial] = values;
    if (values.every((value) => value === initial)) return { initial, timing: undefined };
    const times = frames.map(([tick]) => this.shareAt(tick));
    if (times[0] !== "0") {
      times.unshift("0");
      values.unshift(initial);
    }
    const lists = `values="${values.join(";")};${values.at(-1)}" keyTimes="${times.join(";")};1"`;
    return { initial, timing: `${isDiscrete ? 'calcMode="discrete" ' : ""}${lists} ${this.repeat}` };
  }

  private shareAt(tick: number): string {
    const share = Math.max(0, Math.min(1, (tick - this.first) / this.span));
    return share
      .toFixed(this.decimals)
      .replace(/\.?0+$/, "")
      .replace(/^0\./, ".");
  }
}
