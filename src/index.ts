/**
 * Exact route planning on grids, where turns and moves count as well as distance.
 * @packageDocumentation
 */

export type { SightOptions } from "./geometry/arguments.js";
export { goalsNear, type NearOptions } from "./geometry/goals-near.js";
export { type InflateOptions, inflate } from "./geometry/inflate.js";
export { lineOfSight } from "./geometry/line-of-sight.js";
export { smooth } from "./geometry/smooth.js";
export type { Area } from "./model/area.js";
export { definePiece, type PieceName } from "./model/define-piece.js";
export type { Direction } from "./model/direction.js";
export { type ErrorCode, TurnwiseError } from "./model/error.js";
export { Grid, type GridOptions } from "./model/grid.js";
export type { Layout } from "./model/layout.js";
export type { CellValue, Legend } from "./model/legend.js";
export type { Corners, Move, Piece, PieceDefinition } from "./model/piece.js";
export type { Point } from "./model/point.js";
export type { Route } from "./model/route.js";
export type { Step } from "./model/steps.js";
export type { Tour } from "./model/tour.js";
export { type Leg, type PlaneOptions, type PlanePoint, type PlaneRoute, planeRoute } from "./plane/plane-route.js";
export { findRoute } from "./search/find-route.js";
export { findTour } from "./search/find-tour.js";
export { type Flow, flowTo, type Stop } from "./search/flow-to.js";
export { type Planner, prepare } from "./search/prepare.js";
export type {
  FlowOptions,
  Measure,
  PlannerOptions,
  PrepareOptions,
  ReachOptions,
  RouteOptions,
} from "./search/problem/options.js";
export { type Field, reach } from "./search/reach.js";
export type { TourOptions } from "./search/tours/tour-query.js";
export { type Cause, type NoRoute, whyNoRoute } from "./search/why-no-route.js";
