import { inflate } from "../../geometry/inflate.js";
import { TurnwiseError } from "../../model/error.js";
import { type Grid, terrainOf } from "../../model/grid.js";
import { type Point, readPoints } from "../../model/point.js";
import { badFlag, parseLength } from "../io/flag-values.js";
import { complain, rounded, type Terminal } from "../io/terminal.js";
import type { LaidMap } from "../map/relaid.js";
import { lengthName, type Units, unitName } from "../map/units.js";
import { fitting } from "./blocked-ends.js";
import type { SearchFlags } from "./search-flags.js";

/** What `--radius` makes of a map. */
export interface Clearance {
  /** In cells. */
  readonly radius: number;
  readonly inflated: Grid;
  /** The reason to give where only the radius leaves no route. */
  readonly tooNarrow: string;
  /** A message if the radius leaves the piece none of these points, where it had one before, and otherwise "". It begins with `subject`, or else names the point. */
  whyBlocked(points: readonly Point[], end: "start" | "goal", subject?: string): string;
}

/** `undefined` without the flag. `size` is that of the piece, as yet unchecked. */
export function clearanceOf(
  map: LaidMap,
  units: Units,
  flags: SearchFlags,
  size: number | undefined,
  terminal: Terminal,
): Clearance | undefined {
  if (flags.radius === undefined) return undefined;
  const { grid } = map;
  refuseHexagons(grid, "--radius");
  const length = parseLength(flags.radius, "--radius");
  if (length < 0) throw badFlag("--radius", flags.radius, `a number of ${unitName(map)} from 0`);
  const radius = length / shorterSideOf(map, terminal);
  const inflated = inflate(grid, radius);
  const obstacles = terrainOf(grid).fencedCells > 0 ? "a wall, a fence or the edge" : "a wall or the edge";
  const whyBlocked = (points: readonly Point[], end: string, subject?: string): string => {
    const before = fitting(grid, readPoints(grid, points, `The ${end}`), size);
    if (before.length === 0 || fitting(inflated, before, size).length > 0) return "";
    const place = subject ?? `The ${end} ${units.name(before[0])}`;
    const others = points.length > 1 ? ` No other ${end} is free either.` : "";
    const cause = `is open, but too near ${obstacles} for --radius ${rounded(length)}, in ${unitName(map)}`;
    return `${place} ${cause}.${others} Move it, or use a smaller radius.`;
  };
  const tooNarrow = `Every way passes within ${lengthName(map, length)} of ${obstacles}. Use a smaller --radius.`;
  return { radius, inflated, tooNarrow, whyBlocked };
}

/** The library would refuse such a start too, but would call it a wall. */
export function refuseBlockedStarts(clearance: Clearance | undefined, starts: readonly Point[]): void {
  for (const start of starts) {
    const reason = clearance?.whyBlocked([start], "start");
    if (reason) throw new TurnwiseError("START_ON_WALL", reason);
  }
}

export function refuseHexagons({ layout }: Grid, flag: string): void {
  if (layout === "square") return;
  throw new TurnwiseError(
    "BAD_OPTION",
    `${flag} is for square cells, and these are hexagons (${layout}). Leave it out.`,
  );
}

/** Tiled's cells may be oblong. Counting in their shorter side keeps at least the radius in every direction. */
function shorterSideOf(map: LaidMap, terminal: Terminal): number {
  const { cellSize, format, toWorld } = map;
  if (format !== "tiled") return cellSize;
  const [origin, below] = [0, 1].map((y) => toWorld({ x: 0, y }));
  const [across, height] = [Math.abs(below.x - origin.x), below.y - origin.y];
  // A staggered map's cells are diamonds, and a step along the shorter diagonal covers the fewest pixels.
  if (across !== 0) return Math.SQRT2 * Math.min(across, height);
  if (height !== cellSize) {
    const effect = "so --radius keeps further away along their longer side";
    complain(terminal, `turnwise: warning: Cells are ${cellSize} × ${height} pixels, ${effect}.\n`);
  }
  return Math.min(cellSize, height);
}
