// Places beside a line, for a label that can't sit on it.
import type { Point } from "../../model/point.js";
import { type Label, type Leg, nearestFree, type Spot, spotOn } from "./label.js";
import type { Probe } from "./probe.js";
import { Slider } from "./slider.js";

/** A label stands at most this many times its shorter side from its line. */
const REACH = 4;
const MOST_ANCHORS_ON_LEG = 8;

/** A place on a leg. */
type Anchor = readonly [leg: Leg, at: number];

/** The free place nearest the middle where the label's edge lies on its line. */
export function touching(label: Label, probe: Probe, slack: number): Spot | undefined {
  const legs = label.legs.flatMap((leg) =>
    sidesOf(leg).map((side) => ({ ...leg, offset: side * label.halves[1 - leg.axis] })),
  );
  return nearestFree({ ...label, legs }, probe, slack);
}

/** The label, on just one point of its line, if that is on its legs. */
export function pinnedAt(label: Label, point: Point): Label {
  const legs = anchorsAt(label, point).map(([leg, at]) => {
    return { ...leg, from: at, to: at, away: leg.away + Math.abs(at - leg.from) };
  });
  return { ...label, legs };
}

/** The label, on legs that each lead back from their midpoints, so that it stands as far from a fork as it can. */
export function fromMidpoints(label: Label): Label {
  return { ...label, legs: label.legs.map((leg) => ({ ...leg, from: (leg.from + leg.to) / 2, to: leg.from })) };
}

/** The free place nearest the line, straight out from `first` or from points along the legs, that `accepts` takes. */
export function standingOff(
  label: Label,
  first: Point,
  probe: Probe,
  slack: number,
  accepts: (spot: Spot) => boolean,
): Spot | undefined {
  const { halves } = label;
  let best: Spot | undefined;
  let gap = REACH * 2 * Math.min(halves[0], halves[1]);
  for (const [leg, at] of anchorsOf(label, first)) {
    const axis = 1 - leg.axis;
    for (const side of sidesOf(leg)) {
      if (probe.isSpent || gap < 0) return best;
      const start = leg.across + side * halves[axis];
      const slider = new Slider(axis, at, start, start + side * gap, halves, slack);
      probe.slide(slider);
      const place = slider.place();
      const spot = place === undefined ? undefined : spotOn(label, { ...leg, offset: place - leg.across }, at);
      if (spot && accepts(spot)) [best, gap] = [spot, Math.abs((place as number) - start) - 4 * slack];
    }
  }
  return best;
}

/** Above a level leg first, and to the right of an upright one. */
function sidesOf({ axis }: Leg): number[] {
  return axis === 0 ? [-1, 1] : [1, -1];
}

function anchorsAt({ legs }: Label, { x, y }: Point): Anchor[] {
  return legs.flatMap((leg): Anchor[] => {
    const [at, across] = leg.axis === 0 ? [x, y] : [y, x];
    return across === leg.across && (at - leg.from) * (leg.to - at) >= 0 ? [[leg, at]] : [];
  });
}

function* anchorsOf(label: Label, first: Point): Generator<Anchor> {
  yield* anchorsAt(label, first).slice(0, 1);
  for (const leg of label.legs) {
    const { axis, from, to } = leg;
    const count = Math.min(MOST_ANCHORS_ON_LEG, Math.ceil(Math.abs(to - from) / label.halves[axis]));
    for (let i = 0.5; i < count; i++) yield [leg, from + ((to - from) * i) / count];
  }
}
