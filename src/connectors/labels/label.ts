import type { Point } from "../../model/point.js";
import { clamp, type Rect } from "../rect.js";
import type { AnyCrowd, Obstacles } from "./obstacles.js";
import { Slider } from "./slider.js";

/** A segment of a line, or the part of one on one side of the line's middle. It leads away from the middle. */
export interface Leg {
  /** The index of the point at which its segment ends. */
  readonly end: number;
  readonly axis: number;
  /** Where it lies on the other axis. */
  readonly across: number;
  /** How far from there a label's centre is. It is 0 for a label on the line. */
  readonly offset: number;
  readonly from: number;
  readonly to: number;
  /** How far `from` is from the middle, along the line. */
  readonly away: number;
}

/** A checked label. */
export interface Label {
  /** The index of its line. */
  readonly line: number;
  /** Half its width and half its height. */
  readonly halves: readonly number[];
  /** Its line, nearest the middle first. */
  readonly legs: readonly Leg[];
}

/** A place for a label's centre, and what the label then covers. */
export interface Spot extends Point {
  readonly away: number;
  readonly rect: Rect;
  /** The point of the line that it stands beside, unless it is on the line. */
  readonly anchor: Point | undefined;
}

/** With this many parts, it is quicker to take a whole leg. */
const MOST_PARTS = 16;

/** The legs of a right-angled line. */
export function legsOf(points: readonly Point[]): Leg[] {
  let length = 0;
  for (let i = 1; i < points.length; i++) {
    length += Math.abs(points[i].x - points[i - 1].x) + Math.abs(points[i].y - points[i - 1].y);
  }
  const legs: Leg[] = [];
  for (let i = 1, start = -length / 2; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    const [axis, across, first, last] = a.y === b.y ? [0, a.y, a.x, b.x] : [1, a.x, a.y, b.y];
    const stop = start + Math.abs(last - first);
    const from = stop <= 0 ? last : start >= 0 ? first : first - start * Math.sign(last - first);
    if (start <= 0) legs.push({ end: i, axis, across, offset: 0, from, to: first, away: Math.max(0, -stop) });
    if (stop > 0) legs.push({ end: i, axis, across, offset: 0, from, to: last, away: Math.max(0, start) });
    start = stop;
  }
  return legs.sort((a, b) => a.away - b.away);
}

export function middleOf(label: Label): Spot {
  return spotOn(label, label.legs[0], label.legs[0].from);
}

/** The place nearest the middle where the label overlaps none of the obstacles. */
export function nearestFree(label: Label, obstacles: Pick<Obstacles, "slide">, slack: number): Spot | undefined {
  let best: Spot | undefined;
  for (const leg of label.legs) {
    const { axis, across, offset, from, to } = leg;
    const worthwhile = (best?.away ?? Infinity) - leg.away;
    if (worthwhile <= 0) break;
    const end = Math.abs(to - from) > worthwhile ? from + Math.sign(to - from) * worthwhile : to;
    const slider = new Slider(axis, across + offset, from, end, label.halves, slack);
    obstacles.slide(slider);
    const at = slider.place();
    if (at === undefined) continue;
    const spot = spotOn(label, leg, at);
    if (best === undefined || spot.away < best.away - slack) best = spot;
  }
  return best;
}

/**
 * About `most` of the places where what the label overlaps changes: the ends of its legs, and where it touches an
 * obstacle. Between two of them it overlaps the same ones, so it leaves the most room at one of the two.
 */
export function contactsOf(label: Label, crowds: readonly AnyCrowd[], slack: number, most: number): Spot[] {
  const spots = label.legs.slice(-most).map((leg) => spotOn(label, leg, leg.to));
  for (const leg of label.legs) {
    if (spots.length >= most) break;
    const { axis, from, to } = leg;
    const swept = sweptBy(label, leg);
    const stops = new Set<number>();
    for (const crowd of crowds) {
      for (const { rect } of crowd.overlapping(swept, slack, (most - spots.length) / 2)) {
        stops.add(rect[axis] - label.halves[axis]).add(rect[axis + 2] + label.halves[axis]);
      }
    }
    for (const at of stops) if (at !== to && (at - from) * (to - at) >= 0) spots.push(spotOn(label, leg, at));
  }
  return spots;
}

/** The label, on just the parts of its line that are under `within` from the middle and where it may meet the crowd. */
export function partsNear(label: Label, crowd: AnyCrowd, within: number, slack: number): Label {
  const parts: Leg[] = [];
  for (const leg of label.legs) {
    if (leg.away >= within) break;
    const { axis, from, to } = leg;
    const near = crowd.overlapping(sweptBy(label, leg), -slack, MOST_PARTS);
    if (near.length === MOST_PARTS) parts.push(leg);
    else {
      for (const { rect } of near) {
        const ends = [rect[axis] - label.halves[axis], rect[axis + 2] + label.halves[axis]];
        const [first, last] = (to < from ? ends.reverse() : ends).map((at) =>
          clamp(at, Math.min(from, to), Math.max(from, to)),
        );
        parts.push({ ...leg, from: first, to: last, away: leg.away + Math.abs(first - from) });
      }
    }
  }
  return { ...label, legs: parts.sort((a, b) => a.away - b.away) };
}

function sweptBy({ halves }: Label, { axis, across, from, to }: Leg): Rect {
  const [low, high] = [Math.min(from, to) - halves[axis], Math.max(from, to) + halves[axis]];
  const aside = halves[1 - axis];
  return axis === 0 ? [low, across - aside, high, across + aside] : [across - aside, low, across + aside, high];
}

export function spotOn({ halves }: Label, { axis, across, offset, from, away }: Leg, at: number): Spot {
  const { x, y } = pointAt(axis, at, across + offset);
  const rect = [x - halves[0], y - halves[1], x + halves[0], y + halves[1]];
  return { x, y, away: away + Math.abs(at - from), rect, anchor: offset === 0 ? undefined : pointAt(axis, at, across) };
}

function pointAt(axis: number, along: number, across: number): Point {
  // Adding 0 turns -0 into 0.
  return axis === 0 ? { x: along + 0, y: across + 0 } : { x: across + 0, y: along + 0 };
}
