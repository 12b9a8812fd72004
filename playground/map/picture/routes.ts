// Routes, a flow's arrows, and links.

import type { Point } from "turnwise";
import { cellGeometry, type PathFigure } from "turnwise/render";
import { clamp } from "../../page/numbers.js";
import { LIGHT } from "../../page/theme.js";
import { gapBetween, towards } from "../layout.js";
import { ANGLES } from "../overlay.js";
import { isByLink, lengthOf, pointOf, type Trace, type Trail } from "../trace.js";
import {
  arrowhead,
  cellsInSight,
  disc,
  type Frame,
  isInSight,
  line,
  markAt,
  pair,
  placeOf,
  ROOMY_CELL,
  rimmed,
} from "./figure.js";

/** Where cells have no room for one each, an arrow stands for a patch of this many pixels, and is that of one of its cells. */
const ARROW_PATCH = 12;
/** Below this many pixels a patch has so many cells that the move of one says nothing of it. */
const LEAST_CELL_FOR_ARROWS = 1.5;

export function routeFigures(frame: Frame): PathFigure[] {
  const { answer, palette } = frame;
  const [first, second] = answer?.searches.map(({ trace }) => trace) ?? [];
  // The lower of two routes is the wider, so that both show where they run together.
  return [
    ...(second ? figuresOf(frame, second, palette.straight, 2.3) : []),
    ...(first ? figuresOf(frame, first, palette.route, second ? 0.85 : 1) : []),
  ];
}

function figuresOf(frame: Frame, { waypoints, marks, smoothed }: Trace, stroke: string, weight: number): PathFigure[] {
  const { view, palette, query, isStale } = frame;
  const opacity = isStale ? 0.3 : 1;
  const width = weight * clamp(view.scale / 5.5, 2.2, 7);
  const { walked, jumped } = pathsOf(frame, smoothed?.line ?? waypoints);
  const route = { name: "route", d: walked, stroke, width, opacity };
  const figures: PathFigure[] = [
    { name: "steps", d: smoothed ? pathsOf(frame, waypoints).walked : "", stroke, width: 1.5, opacity: opacity / 2 },
    ...rimmed({ name: "jump", d: jumped, stroke, width, dots: 2.4 * width, opacity }, palette, 1.5),
    ...rimmed(route, palette, weight < 1 ? 0.45 * width : Math.min(3, width)),
  ];
  if (view.scale < ROOMY_CELL || weight !== 1) return figures;
  const stops = smoothed?.line ?? marks;
  let d = "";
  for (let i = 1; i < lengthOf(stops); i++) {
    const at = placeOf(frame, pointOf(stops, i), query.size);
    if (isInSight(view, at, at, 20)) d += disc(at, width);
  }
  return [...figures, { name: "stops", d, fill: palette.paper, stroke, width: width / 1.8, opacity }];
}

/** A maze's route has thousands of corners. Those out of sight, or within a pixel of the last, aren't drawn. */
function pathsOf(frame: Frame, trail: Trail): { walked: string; jumped: string } {
  const at = (i: number): Point => placeOf(frame, pointOf(trail, i), frame.query.size);
  const count = lengthOf(trail);
  let last = at(0);
  let [walked, jumped] = [line(last), ""];
  for (let i = 1; i < count; i++) {
    const [next, isJump] = [at(i), isByLink(trail, i)];
    if (isJump) jumped += arcOf(at(i - 1), next).d;
    else if (gapBetween(last, next) < 1.5 && i < count - 1) continue;
    walked += (!isJump && isInSight(frame.view, last, next, 20) ? "L" : "M") + pair(next);
    last = next;
  }
  return { walked, jumped };
}

export function flowFigures(frame: Frame): PathFigure[] {
  const { view, ground, answer, isStale } = frame;
  if (!answer?.arrows || view.scale < LEAST_CELL_FOR_ARROWS) return [];
  const { left, top, right, bottom } = cellsInSight(frame);
  const step = view.scale >= ROOMY_CELL ? 1 : Math.ceil(ARROW_PATCH / view.scale);
  const size = step * view.scale;
  const arrowAt = cellGeometry(ground.layout).arrow;
  let d = "";
  for (let y = top - (top % step); y < bottom; y += step) {
    for (let x = left - (left % step); x < right; x += step) {
      const arrow = answer.arrows[y * ground.width + x];
      if (arrow === 0) continue;
      d += markAt(placeOf(frame, { x, y }), 0.5 * size, arrowAt((2 * Math.PI * (arrow - 1)) / ANGLES));
    }
  }
  // Arrows lie on the heat, which is bright in either theme.
  return [{ name: "flow", d, stroke: LIGHT.text, width: clamp(size / 20, 1, 2), opacity: isStale ? 0.2 : 0.75 }];
}

/** A diamond at each end, and a dotted arc with an arrowhead where it leads. */
export function linkFigures(frame: Frame): PathFigure[] {
  const { view, palette, ground } = frame;
  const radius = Math.max(4, 0.36 * view.scale);
  const diamond = (at: Point): string => `${line(...[0, 1, 2, 3].map((i) => towards(at, (i * Math.PI) / 2, radius)))}z`;
  const arcs = new Set<string>();
  let [heads, ends] = ["", ""];
  for (const link of ground.links) {
    const [from, to] = [placeOf(frame, link.from), placeOf(frame, link.to)];
    const { d, arrival } = arcOf(from, to);
    arcs.add(d);
    heads += arrowhead(frame, towards(to, arrival, -1.25 * radius), arrival, 2.1 * radius);
    ends += diamond(from) + diamond(to);
  }
  const [stroke, width] = [palette.link, clamp(view.scale / 11, 1.5, 3)];
  return [
    ...rimmed({ name: "link", d: [...arcs].join(""), stroke, width, dots: 3 * width }, palette, 1.5),
    ...rimmed({ name: "link-head", d: heads, stroke, width }, palette, 1.5),
    ...rimmed({ name: "link-end", d: ends, fill: stroke }, palette),
  ];
}

/** The same arc for either way between two points, and the angle at which it comes to the second. */
function arcOf(from: Point, to: Point): { d: string; arrival: number } {
  const [a, b] = (from.x - to.x || from.y - to.y) < 0 ? [from, to] : [to, from];
  const bend = { x: (a.x + b.x) / 2 + 0.15 * (b.y - a.y), y: (a.y + b.y) / 2 - 0.15 * (b.x - a.x) };
  return { d: `M${pair(a)}Q${pair(bend)} ${pair(b)}`, arrival: Math.atan2(to.x - bend.x, bend.y - to.y) };
}
