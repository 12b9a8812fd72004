import type { Direction, Measure, PieceName, Point, RouteOptions } from "turnwise";
import type { MapOptions } from "turnwise/formats";
import type { Moves } from "../board/piece.js";
import type { Ground } from "./ground.js";

export const DIRECTIONS: readonly Direction[] = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
];

/** A question about a map, without the map. */
export interface Query {
  readonly view: "route" | "compare" | "reach";
  readonly starts: readonly Point[];
  readonly goals: readonly Point[];
  readonly avoid: readonly Point[];
  readonly piece: PieceName | Moves;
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
  readonly size: number;
  readonly openEnds: boolean;
  readonly nearest: boolean;
}

export interface MapState extends Query {
  readonly ground: Ground;
  /** How the ground was read, for as long as it is just as the file has it. */
  readonly file?: { readonly name: string; readonly options: MapOptions } | undefined;
}

export const DEFAULTS: Omit<Query, "starts" | "goals"> = {
  view: "route",
  avoid: [],
  piece: "4-way",
  minimize: "cost",
  turnCost: 0,
  sharpestTurn: 180,
  size: 1,
  openEnds: false,
  nearest: false,
};

/** The routes that a comparison shows. Neither puts a price on turns. */
export const COMPARED = [
  { name: "Shortest", minimize: ["cost", "turns"] },
  { name: "Straightest", minimize: ["turns", "cost"] },
] as const;

/** The options of each search that a query needs, without those that are at their defaults. */
export function optionsOf(query: Query): RouteOptions[] {
  const { view, piece, minimize, second, sharpestTurn, avoid, size, openEnds, nearest } = query;
  const price = view === "compare" ? 0 : query.turnCost;
  const hasGoal = view !== "reach";
  const options: RouteOptions = {
    piece: piece === "4-way" ? undefined : typeof piece === "string" ? piece : { moves: piece, symmetric: false },
    minimize: second ? [minimize, second] : minimize === "cost" ? undefined : minimize,
    turnCost: sharpestTurn < 180 ? (degrees) => (degrees > sharpestTurn ? Infinity : price) : price || undefined,
    heading: query.heading,
    maxCost: query.maxCost,
    maxTurns: query.maxTurns,
    maxMoves: query.maxMoves,
    size: size === 1 ? undefined : size,
    avoid: avoid.length === 0 ? undefined : avoid,
    openEnds: openEnds ? hasGoal || "start" : undefined,
    ...(hasGoal && { arrive: query.arrive, nearest: nearest || undefined }),
  };
  return view === "compare" ? COMPARED.map(({ minimize }) => ({ ...options, minimize })) : [options];
}
