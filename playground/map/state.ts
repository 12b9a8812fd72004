import type { Direction, Layout, Measure, PieceName, Point } from "turnwise";
import type { MapOptions } from "turnwise/formats";
import type { Moves } from "../board/piece.js";
import type { Reading } from "./files/reading.js";
import type { Ground } from "./ground.js";

/** A unit of the fleet, as it stands before the first tick. */
export interface PlacedUnit extends Point {
  /** No two of a map's units have the same. */
  readonly id: number;
  readonly goal?: Point | undefined;
}

/** A question about a map, without the map. It keeps what the layout or the view has no use for: see `inForce`. */
export interface Query {
  readonly view: "route" | "compare" | "reach" | "flow" | "tour" | "fleet";
  readonly starts: readonly Point[];
  readonly goals: readonly Point[];
  readonly avoid: readonly Point[];
  readonly piece: PieceName | Moves;
  /** What a diagonal step counts as, in place of √2. */
  readonly diagonal?: number | undefined;
  readonly minimize: Measure;
  /** The measure that breaks ties. */
  readonly second?: Measure | undefined;
  readonly turnCost: number;
  /** Turns of more degrees than this are forbidden. */
  readonly sharpestTurn: number;
  readonly heading?: Direction | undefined;
  readonly arrive?: Direction | undefined;
  readonly maxCost?: number | undefined;
  readonly maxTurns?: number | undefined;
  readonly maxMoves?: number | undefined;
  readonly minRun?: number | undefined;
  readonly maxRun?: number | undefined;
  readonly size: number;
  /** In metres where the map has `metresPerCell`, and otherwise in cells. */
  readonly radius: number;
  readonly metresPerCell?: number | undefined;
  readonly smooth: boolean;
  readonly openEnds: boolean;
  readonly nearest: boolean;
  /** In which a tour takes the goals. */
  readonly order: "best" | "given";
  /** Whether a tour ends at its start. */
  readonly isRoundTrip: boolean;
  readonly units: readonly PlacedUnit[];
  /** Whether each least turn takes a unit a tick. */
  readonly turnsSlowly: boolean;
  /** Whether a unit that arrives is sent back to where it set off. */
  readonly shuttles: boolean;
}

/** The file that a ground came from. */
export interface MapFile {
  readonly name: string;
  readonly format: string;
  readonly reading: Reading;
  /** What the library was given, for that reading. */
  readonly options: MapOptions;
  readonly warnings: readonly string[];
  /** The names of the files that it refers to. */
  readonly uses: readonly string[];
  /** The ends that the file itself marks, where those are known. */
  readonly marks?: Pick<Query, "starts" | "goals"> | undefined;
  /** The ground as it was read, in the kinds of the present one. What differs from it was painted. */
  readonly layout: Layout;
  readonly rows: readonly Uint16Array[];
  /** Whether the code holds the cells, for those who lack the file. */
  readonly isWrittenOut?: boolean | undefined;
  /** It and those that came with it. They are neither kept through a reload nor shared. */
  readonly held?: readonly File[] | undefined;
}

export interface MapState extends Query {
  readonly ground: Ground;
  readonly file?: MapFile | undefined;
  /** The name of the example that this began as. */
  readonly example?: string | undefined;
}

export const DEFAULTS: Omit<Query, "starts" | "goals"> = {
  view: "route",
  avoid: [],
  piece: "4-way",
  minimize: "cost",
  turnCost: 0,
  sharpestTurn: 180,
  size: 1,
  radius: 0,
  smooth: false,
  openEnds: false,
  nearest: false,
  order: "best",
  isRoundTrip: false,
  units: [],
  turnsSlowly: false,
  shuttles: false,
};

/** Whether the ground is just as its file has it. */
export function isAsRead({ file, ground }: MapState): boolean {
  if (file?.layout !== ground.layout || ground.links.length > 0) return false;
  return ground.rows.every((row, y) => row === file.rows[y] || row.every((index, x) => index === file.rows[y][x]));
}
