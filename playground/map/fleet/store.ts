import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Step } from "../../page/history.js";
import type { Runner } from "../../worker/runner.js";
import { Search } from "../../worker/search.js";
import { patchOf } from "../kept-grid.js";
import { inForce } from "../options.js";
import type { MapState } from "../state.js";
import { history } from "../store.js";
import type { Story } from "./code.js";
import type { Tick } from "./simulation.js";

export const isPlaying: Signal<boolean> = signal(!globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches);
/** In ticks a second. */
export const pace: Signal<number> = signal(6);
const stepsAsked: Signal<number> = signal(0);
const restarts: Signal<number> = signal(0);

interface Question {
  readonly map: MapState;
  readonly source: object;
  readonly stepsAsked: number;
  readonly restarts: number;
}

export interface Run extends Tick, Story {
  /** When its tick came, by `performance.now`. */
  readonly tickedAt: number;
}

const question: ReadonlySignal<Step<Question>> = computed(() => {
  const { state: map, source } = history.step.value;
  return { state: { map, source, stepsAsked: stepsAsked.value, restarts: restarts.value }, source };
});

/** The fleet's latest tick. Edits reach it as it moves. */
export const run: Search<Question, Run> = new Search({ step: question, source: history.source }, advance);

let last: Run | undefined;

async function advance(runner: Runner, asked: Question, known: Question | undefined): Promise<Run> {
  const { map } = asked;
  // An edit before the first tick starts the run again, so that the code has it in the map.
  const goesOn = known && last && isSameRun(asked, known) && (last.tick > 0 || map === known.map);
  const earlier = goesOn ? last : undefined;
  const steps = earlier !== undefined && asked.stepsAsked !== known?.stepsAsked;
  last = undefined;
  const request = { map: goesOn ? patchOf(map.ground, known.map.ground) : map.ground, query: inForce(map), steps };
  const tick = await runner.run("advanceFleet", request);
  const tickedAt = earlier && !steps ? earlier.tickedAt : performance.now();
  last = { ...tick, tickedAt, start: earlier?.start ?? map, script: (earlier?.script ?? "") + tick.calls };
  return last;
}

/** A fleet keeps its map's shape and its rules for life. */
function isSameRun(a: Question, b: Question): boolean {
  const [first, second] = [a, b].map(({ map, restarts }) => {
    const { piece, turnsSlowly, shuttles } = inForce(map);
    return [restarts, map.ground.layout, piece, turnsSlowly, shuttles].join();
  });
  return a.source === b.source && first === second;
}

/** How much of the last tick's steps is drawn by now, from 0 to 1. Units glide only while the fleet plays. */
export function shareOfTick(): number {
  const { tickedAt = 0 } = run.answer ?? {};
  return isPlaying.value ? Math.min(1, ((performance.now() - tickedAt) * pace.value) / 1000) : 1;
}

export function step(): void {
  stepsAsked.value++;
}

export function restart(): void {
  restarts.value++;
}

/** Steps the fleet while it is playing and has anything to do, until the function that this returns is called. */
export function play(): () => void {
  return effect(() => {
    const { answer, isBusy } = run;
    if (!isPlaying.value || isBusy || answer === undefined || answer.isAtRest) return undefined;
    const timer = setTimeout(step, answer.tickedAt + 1000 / pace.value - performance.now());
    return () => clearTimeout(timer);
  });
}
