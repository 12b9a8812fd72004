// A keyframe is kept only where a unit's speed or its rate of turn changes, so a straight run or a wait takes one.

import type { Direction } from "../../model/direction.js";
import type { Point } from "../../model/point.js";
import type { Move, Track } from "../scene/fleet-scene.js";

/** A value at a tick, which may be a fraction. Two with one tick make a jump. */
export type Keyframe<Value> = readonly [tick: number, value: Value];

/** The share of a tick in which a unit turns, if it moves in that tick too. */
const QUICK_TURN = 0.3;

export function placeFrames({ startTick, stops }: Track, moves: readonly Move[]): Keyframe<Point>[] {
  const frames: Keyframe<Point>[] = [[startTick, stops[0]]];
  // A unit rests on both sides of a jump.
  const speedOf = (move: Move = "wait"): Move => (move === "jump" ? "wait" : move);
  for (const [i, move] of moves.entries()) {
    const tick = startTick + i;
    if (move === "jump") frames.push([tick - 0.5, stops[i - 1]], [tick - 0.5, stops[i]]);
    if (i > 0 && speedOf(move) !== speedOf(moves[i + 1])) frames.push([tick, stops[i]]);
  }
  return frames;
}

/** In degrees, which run on past 360 so that each turn goes the shorter way. */
export function angleFrames(
  startTick: number,
  moves: readonly Move[],
  headings: readonly Direction[],
  angleOf: (heading: Direction) => number,
): Keyframe<number>[] {
  const degreesOf = (i: number): number => Math.round((180 * angleOf(headings[i])) / Math.PI);
  let angle = degreesOf(0);
  const frames: Keyframe<number>[] = [[startTick, angle]];
  for (let i = 1; i < headings.length; i++) {
    if (headings[i] === headings[i - 1]) continue;
    const before = startTick + i - 1;
    if (frames[frames.length - 1][0] < before) frames.push([before, angle]);
    angle += ((degreesOf(i) - degreesOf(i - 1) + 540) % 360) - 180;
    frames.push([before + (moves[i] === "wait" ? 1 : QUICK_TURN), angle]);
  }
  return frames;
}

/** Whether a mark of this unit shows, if it first does at the tick `from`. */
export function presenceFrames({ startTick, stay, stops }: Track, from: number, first: number): Keyframe<boolean>[] {
  const gone = stay ? Infinity : startTick + stops.length - 0.5;
  const frames: Keyframe<boolean>[] = [[Math.min(from, gone), true]];
  if (from > first) frames.unshift([first, false]);
  if (!stay) frames.push([gone, false]);
  return frames;
}
