import { clamp } from "../rect.js";
import { sort } from "../sorting.js";
import type { Order, Rail } from "./rail.js";

/** After this many rounds of shrinking, a gap is too thin to be told from none. */
const MOST_SHRINKS = 40;

/** Gives ordered rails their places. A crowd closes up, and takes from its margins only if they leave it next to no room. */
export function place(order: Order, spacing: number, hair: number): void {
  const { rails, lower } = order;
  if (rails.some(({ at }) => at !== rails[0].at)) steady(rails, spacing);
  for (const rail of rails) rail.gap = spacing;
  if (!fits(order, hair)) closeUp(order, spacing, hair);
  // Spreading every crowd one way satisfies all gaps, and so does the other way. So does their mean, which is centred.
  for (const rail of rails) {
    rail.raised = rail.lowered = clamp(rail.at, rail.floor, rail.ceiling);
    if (rail.isFixed()) continue;
    for (let j = rail.firstLower; j < rail.endLower; j++)
      rail.raised = Math.max(rail.raised, lower[j].raised + gapBetween(lower[j], rail));
  }
  for (let i = rails.length - 1; i >= 0; i--) {
    const rail = rails[i];
    for (let j = rail.firstLower; j < rail.endLower; j++) {
      const other = lower[j];
      if (!other.isFixed()) other.lowered = Math.min(other.lowered, rail.lowered - gapBetween(other, rail));
    }
    const placed = clamp((rail.raised + rail.lowered) / 2, rail.least, rail.most);
    const { segments } = rail;
    // Rounding alone moves nothing.
    const place = segments.length > 0 && Math.abs(placed - segments[0].at) <= hair ? segments[0].at : placed;
    for (let j = 0; j < segments.length; j++) segments[j].placed = place;
  }
}

/**
 * Rails that would all but coincide aim for the same place: the median of theirs.
 * So a crowd stays still while one of its lines is nudged.
 */
function steady(rails: readonly Rail[], spacing: number): void {
  const near = sort(
    rails.filter((rail) => !rail.isFixed()),
    (a, b) => a.at - b.at,
  );
  for (let first = 0, end = 1; first < near.length; first = end++) {
    while (
      end < near.length &&
      near[end].at - near[end - 1].at <= spacing / 2 &&
      near[end].at - near[first].at <= spacing
    )
      end++;
    const { at } = near[(first + end - 1) >> 1];
    for (let i = first; i < end; i++) near[i].at = at;
  }
}

function closeUp(order: Order, spacing: number, hair: number): void {
  const { rails } = order;
  // Lines in less than half a spacing of room would look like one.
  for (const rail of rails) rail.gap = spacing / (2 * Math.max(3, rails.length));
  fits(order, hair);
  for (const rail of rails) {
    const shut = isShort(rail, hair);
    rail.gap = shut ? spacing / 2 : spacing;
    if (!shut) continue;
    rail.least = rail.hardLeast;
    rail.most = rail.hardMost;
  }
  for (let round = 1; !fits(order, hair) && round <= MOST_SHRINKS; round++) {
    const factor = round === MOST_SHRINKS ? 0 : round <= 12 ? 0.85 : 0.6;
    for (const rail of rails) if (isShort(rail, hair)) rail.gap *= factor;
  }
}

/** Works out each rail's floor and ceiling, and tells whether they leave all of them room. */
function fits({ rails, lower }: Order, hair: number): boolean {
  for (const rail of rails) {
    rail.floor = rail.least;
    rail.ceiling = rail.most;
    if (rail.isFixed()) continue;
    for (let j = rail.firstLower; j < rail.endLower; j++)
      rail.floor = Math.max(rail.floor, lower[j].floor + gapBetween(lower[j], rail));
  }
  let room = true;
  for (let i = rails.length - 1; i >= 0; i--) {
    const rail = rails[i];
    for (let j = rail.firstLower; j < rail.endLower; j++) {
      const other = lower[j];
      if (!other.isFixed()) other.ceiling = Math.min(other.ceiling, rail.ceiling - gapBetween(other, rail));
    }
    if (isShort(rail, hair)) room = false;
  }
  return room;
}

function isShort({ floor, ceiling }: Rail, hair: number): boolean {
  return floor - ceiling > hair;
}

function gapBetween(low: Rail, high: Rail): number {
  return Math.min(low.gap, high.gap);
}
