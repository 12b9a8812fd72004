import type { Point } from "turnwise";
import { cellGeometry, type PathFigure } from "turnwise/render";
import type { Palette } from "../../page/theme.js";
import { gapBetween, towards } from "../layout.js";
import { disc, type Frame, line, placeOf } from "../picture/figure.js";
import type { ShownUnit } from "./simulation.js";

/** How units look, with each look's colour. Two colours for those under way tell streams that meet apart. */
export const LOOKS = {
  eastbound: "route",
  westbound: "straight",
  arrived: "start",
  standing: "frame",
  stuck: "paper",
  unplaced: "paper",
} as const satisfies Record<string, keyof Palette>;

type Look = keyof typeof LOOKS;

/** The colours round the hollow ones. */
const RIMS: Partial<Record<Look, keyof Palette>> = { stuck: "goal", unplaced: "frame" };

export function lookOf({ state, goal, origin }: ShownUnit): Look {
  if (state === "moving") return goal && goal.x < origin.x ? "westbound" : "eastbound";
  if (state === "idle" || state === "waiting") return "standing";
  return state === "no-route" ? "stuck" : state;
}

/** A unit glides from one cell to the next, but not along a link. */
export function glides(unit: ShownUnit): boolean {
  return gapBetween(unit.from, unit) < 1.5;
}

/** The units and their goals, when a share of the last tick's steps is made. */
export function fleetFigures(
  frame: Frame,
  units: readonly ShownUnit[],
  share: number,
  selected: ReadonlySet<number> = new Set(),
): PathFigure[] {
  const { view, palette, ground } = frame;
  const { angleOf, directions } = cellGeometry(ground.layout);
  const radius = Math.max(3.5, 0.38 * view.scale);
  const whereIs = (unit: ShownUnit): Point => {
    const [from, to] = [placeOf(frame, unit.from), placeOf(frame, unit)];
    const along = glides(unit) ? share : 1;
    return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
  };
  const each = (some: readonly ShownUnit[], outline: (unit: ShownUnit) => string): string => some.map(outline).join("");
  const nose = (unit: ShownUnit): string => {
    // A change of layout is drawn a moment before the fleet has it.
    if (radius < 5 || unit.heading === undefined || !directions.includes(unit.heading)) return "";
    const [at, angle] = [whereIs(unit), angleOf(unit.heading)];
    return line(...[-1.9, 0, 1.9].map((turn) => towards(at, angle + turn, (turn === 0 ? 0.5 : 0.45) * radius)));
  };
  const groups = (Object.keys(LOOKS) as Look[]).map((look) => ({
    look,
    members: units.filter((unit) => lookOf(unit) === look),
    ink: palette[RIMS[look] ?? LOOKS[look]],
  }));
  const chosen = units.filter(({ id }) => selected.has(id));
  return [
    ...groups.map(({ look, members, ink }) => ({
      name: `${look}-goals`,
      d: each(members, ({ goal }) => (goal ? disc(placeOf(frame, goal), 0.45 * radius) : "")),
      stroke: ink,
      width: 1.5,
    })),
    {
      name: "selected",
      d: each(
        chosen,
        (unit) => disc(whereIs(unit), radius + 3) + (unit.goal ? line(whereIs(unit), placeOf(frame, unit.goal)) : ""),
      ),
      stroke: palette.text,
      width: 1.2,
    },
    ...groups.map(({ look, members, ink }) => ({
      name: look,
      d: each(members, (unit) => disc(whereIs(unit), radius)),
      fill: palette[LOOKS[look]],
      stroke: RIMS[look] ? ink : palette.paper,
      width: RIMS[look] ? 2 : 1,
    })),
    { name: "headings", d: each(units, nose), stroke: palette.paper, width: radius / 4 },
  ];
}
