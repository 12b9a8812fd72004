import type { PieceName } from "../model/define-piece.js";
import type { ErrorCode } from "../model/error.js";
import type { Piece } from "../model/piece.js";
import type { KeptFlow } from "../search/flow-to.js";
import type { Query } from "../search/problem/query.js";
import type { Itinerary } from "../search/tours/tour-query.js";
import type { KeptTree } from "../search/trees/kept-tree.js";
import type { NoRoute } from "../search/why-no-route.js";
import type { Changes } from "./changes.js";
import type { RouteData } from "./route-data.js";
import type { Snapshot } from "./snapshot.js";

/** What a worker finds for each kind of call. */
export interface Results {
  readonly findRoute: RouteData | null;
  readonly findTour: RouteData | null;
  readonly whyNoRoute: NoRoute | null;
  readonly reach: KeptTree;
  readonly flowTo: KeptFlow;
}

/** A call's arguments, checked and not yet positioned. A worker has its own terrain and movements, as keys for its tables. */
export interface Task {
  readonly kind: keyof Results;
  readonly query: Omit<Query, "terrain" | "movement">;
  readonly piece: PieceName | Piece | undefined;
  /** For a flow. */
  readonly leastGoalCost?: number;
  /** For a tour. */
  readonly itinerary?: Itinerary;
}

/** To a worker. It has a snapshot before all else, and one task at a time. */
export type Order = { readonly snapshot: Snapshot } | { readonly changes: Changes } | { readonly task: Task };

/** From a worker. It is ready once, and then has one outcome for each task. */
export type Report = "ready" | Outcome;

export type Outcome =
  | { readonly result: Results[keyof Results] }
  | { readonly refusal: { readonly code: ErrorCode; readonly message: string } };
