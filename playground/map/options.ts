import { type Direction, definePiece, type Layout, type Piece, type RouteOptions, type TourOptions } from "turnwise";
import type { FleetOptions } from "turnwise/fleet";
import { directionsOf } from "./layout.js";
import type { MapState, Query } from "./state.js";

/** The routes that a comparison shows. Neither puts a price on turns. */
export const COMPARED = [
  { name: "Cheapest", minimize: ["cost", "turns"] },
  { name: "Straightest", minimize: ["turns", "cost"] },
] as const;

const NOT_FOR_TOURS: Partial<Query> = {
  ...{ second: undefined, maxCost: undefined, maxTurns: undefined, maxMoves: undefined },
  ...{ minRun: undefined, maxRun: undefined, openEnds: false, nearest: false },
};
const NOT_FOR_FLEETS: Partial<Query> = { starts: [], goals: [], avoid: [], size: 1, radius: 0, smooth: false };

export function sharpestTurnsOf(layout: Layout): readonly number[] {
  return layout === "square" ? [180, 135, 90, 45] : [180, 120, 60];
}

/**
 * The query with nothing that its layout, piece or view has no use for. The controls, the search, the drawing and the
 * code all go by this, and the rest comes back when it applies again.
 */
export function inForce({ ground: { layout }, file: _file, example: _example, ...query }: MapState): Query {
  const { view } = query;
  const facing = (way: Direction | undefined): Direction | undefined => directionsOf(layout).find((one) => one === way);
  const turns = sharpestTurnsOf(layout);
  const stepper = layout === "square" ? "4-way" : "6-way";
  const isFit = layout === "square" ? query.piece !== "6-way" : query.piece === "rook";
  const fitting = isFit ? query.piece : stepper;
  const piece = view !== "fleet" ? fitting : hasDiagonals(fitting) ? "8-way" : stepper;
  const applied: Query = {
    ...query,
    piece,
    diagonal: hasDiagonals(piece) ? query.diagonal : undefined,
    sharpestTurn: turns.find((angle) => angle <= query.sharpestTurn) ?? turns[turns.length - 1],
    heading: facing(query.heading),
    arrive: view === "reach" ? undefined : facing(query.arrive),
    ...(layout !== "square" && { size: 1, radius: 0 }),
    ...(view === "compare" && { turnCost: 0 }),
    ...((view === "reach" || view === "flow") && { nearest: false }),
    // A field has no goal, and a flow no start. Each shows the route for the first one.
    ...(view === "reach" && { goals: query.goals.slice(0, 1) }),
    ...((view === "flow" || view === "tour") && { starts: query.starts.slice(0, 1) }),
    ...(view !== "flow" && view !== "fleet" && { units: [] }),
    ...(view === "tour" && { ...NOT_FOR_TOURS, minimize: query.minimize === "turns" ? "turns" : "cost" }),
    ...(view === "fleet" && NOT_FOR_FLEETS),
  };
  return { ...applied, smooth: applied.smooth && canSmooth(applied, layout) };
}

/** A smoothed line is for squares, and keeps no facing, no sharpest turn and no limit on runs. */
export function canSmooth({ heading, arrive, sharpestTurn, minRun = 1, maxRun }: Query, layout: Layout): boolean {
  return layout === "square" && (heading ?? arrive ?? maxRun) === undefined && sharpestTurn === 180 && minRun === 1;
}

export function hasDiagonals(piece: Query["piece"]): boolean {
  if (piece === "6-way") return false;
  return (typeof piece === "string" ? definePiece(piece).moves : piece).some(isDiagonal);
}

export function radiusInCells({ radius, metresPerCell = 1 }: Query): number {
  return radius / metresPerCell;
}

/** The piece, where no name says it. */
export function ownPieceOf({ piece, diagonal }: Query): Piece | undefined {
  if (typeof piece === "string" && diagonal === undefined) return undefined;
  const plain = definePiece(typeof piece === "string" ? piece : { moves: piece, symmetric: false });
  if (diagonal === undefined) return plain;
  return { ...plain, moves: plain.moves.map((move) => (isDiagonal(move) ? { ...move, length: diagonal } : move)) };
}

/** The options of each search that a query in force needs, without those that are at their defaults. */
export function optionsOf(query: Query): RouteOptions[] {
  const { view, piece, minimize, second, turnCost, sharpestTurn, avoid, size, openEnds, nearest } = query;
  const options: RouteOptions = {
    piece: ownPieceOf(query) ?? (typeof piece === "string" && !/^[46]-way$/.test(piece) ? piece : undefined),
    minimize: second ? [minimize, second] : minimize === "cost" ? undefined : minimize,
    turnCost: sharpestTurn < 180 ? (degrees) => (degrees > sharpestTurn ? Infinity : turnCost) : turnCost || undefined,
    ...(view !== "flow" && { heading: query.heading }),
    maxCost: query.maxCost,
    maxTurns: query.maxTurns,
    maxMoves: query.maxMoves,
    minRun: query.minRun,
    maxRun: query.maxRun,
    size: size === 1 ? undefined : size,
    avoid: avoid.length === 0 ? undefined : avoid,
    openEnds: !openEnds ? undefined : view === "reach" ? "start" : view === "flow" ? "goal" : true,
    ...(view !== "reach" && { arrive: query.arrive }),
    ...(nearest && { nearest }),
  };
  return view === "compare" ? COMPARED.map(({ minimize }) => ({ ...options, minimize })) : [options];
}

/** What a tour takes beside the options of a route. */
export function tourOptionsOf({ order, isRoundTrip, starts }: Query): Pick<TourOptions, "order" | "to"> {
  return { order: order === "best" ? undefined : order, to: isRoundTrip ? starts[0] : undefined };
}

export function fleetOptionsOf({ piece, turnsSlowly }: Query): FleetOptions {
  return { piece: piece === "8-way" ? piece : undefined, turnTicks: turnsSlowly ? 1 : undefined };
}

function isDiagonal({ dx, dy }: { readonly dx: number; readonly dy: number }): boolean {
  return Math.abs(dx) === 1 && Math.abs(dy) === 1;
}
