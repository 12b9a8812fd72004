// Labels in the slider model (van Kreveld, Strijk and Wolff, 1999), where to seat the most is NP-hard. Each label takes
// the free place nearest its middle. One that finds none starts an ejection chain: it takes a place from others, which
// move on in turn. Labels then move into what was vacated, until none could be better off alone.
// All that sees only boxes and labels. Last, uncovering.ts moves labels off lines and arrowheads.
import { byPlace, clamp, type Rect } from "../rect.js";
import { Crowd } from "./crowd.js";
import type { Labelling } from "./input.js";
import { type Label, partsNear } from "./label.js";
import { Scenery } from "./scenery.js";
import { type Effort, type Seat, Seating } from "./seating.js";
import type { PlacedLabel } from "./types.js";
import { fitsLine, Uncovering } from "./uncovering.js";

/** Short chains disturb least, so they come first. The deepest is for a long row on one stretch. */
const EFFORTS: readonly Effort[] = [
  { depth: 1, breadth: Infinity, revisits: false },
  { depth: 2, breadth: Infinity, revisits: false },
  { depth: 4, breadth: Infinity, revisits: false },
  { depth: 64, breadth: 2, revisits: false },
  { depth: 3, breadth: Infinity, revisits: true },
];
/** A pass may weigh `pass` spots, and `each` more for every label. One label gets from `least` to `most` of them. */
const BUDGET = { pass: 10_000, each: 2, least: 12, most: 4000 };
/** The share of the largest coordinate that a few sums can lose. */
const ROUNDING = 2 ** -49;

export function placeLabels(
  { lines, labels, arrowhead }: Labelling,
  boxes: readonly { readonly rect: Rect }[],
): (PlacedLabel | null)[] {
  const places = new Array<PlacedLabel | null>(lines.length).fill(null);
  if (labels.length === 0) return places;
  const slack = ROUNDING * magnitudeOf(labels);
  // Which chain is found depends on the tree's shape, and that must not depend on the order of boxes or edits.
  const sorted = [...boxes].sort(byPlace);
  const scenery = new Scenery(sorted, lines, arrowhead);
  const seating = new Seating(sorted, slack);
  seatOnLines(
    labels.filter((label) => fitsLine(label, scenery, slack)),
    seating,
    slack,
  );
  for (const [i, place] of new Uncovering(labels, seating.finish(), scenery, slack).settle().entries())
    places[labels[i].line] = place;
  return places;
}

function seatOnLines(labels: readonly Label[], seating: Seating, slack: number): void {
  const refused = labels.filter((label) => !seating.seat(label));
  let waiting = refused.filter((label) => seating.fitsAmongBoxes(label));
  for (const [pass, effort] of EFFORTS.entries()) {
    const budget = budgetFor(waiting, labels);
    if (pass > 0 && budget === BUDGET.least) break;
    waiting = waiting.filter((label) => !seating.makeRoom(label, effort, budget));
  }
  const colliding = refused.filter((label) => seating.seatOf(label) === undefined);
  // The largest go first, so that a pile that they start has room for the rest.
  colliding.sort(({ halves: a }, { halves: b }) => b[0] * b[1] - a[0] * a[1]);
  for (const label of colliding) seating.squeezeIn(label, EFFORTS[1], budgetFor(colliding, labels));
  settle(labels, seating, slack);
}

function budgetFor(waiting: readonly Label[], all: readonly Label[]): number {
  return clamp((BUDGET.pass + BUDGET.each * all.length) / waiting.length, BUDGET.least, BUDGET.most);
}

/** It ends, since each move makes a label clear or brings it nearer its middle, and harms no other. */
function settle(labels: readonly Label[], seating: Seating, slack: number): void {
  while (seating.vacated.length > 0) {
    const vacated = new Crowd(seating.vacated.splice(0));
    // A better place must overlap what was vacated, or the label would have taken it before.
    const woken = labels.flatMap((label) => {
      const { clear, away } = seating.seatOf(label) as Seat;
      const parts = partsNear(label, vacated, clear ? away : Infinity, slack);
      return parts.legs.length === 0 ? [] : { label, parts, away };
    });
    // In this order a row closes up in one round.
    for (const { label, parts } of woken.sort((a, b) => a.away - b.away)) seating.improve(label, parts);
  }
}

function magnitudeOf(labels: readonly Label[]): number {
  let most = 0;
  for (const { legs, halves } of labels) {
    for (const { across, from, to, away } of legs) {
      most = Math.max(most, Math.max(Math.abs(across), Math.abs(from), Math.abs(to), away) + halves[0] + halves[1]);
    }
  }
  return most;
}
