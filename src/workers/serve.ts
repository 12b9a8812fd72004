import { TurnwiseError } from "../model/error.js";
import { readMovement } from "../model/movement.js";
import type { Terrain } from "../model/terrain.js";
import { ALGORITHMS, answer } from "../search/find-route.js";
import { answerTour } from "../search/find-tour.js";
import { keepFlow } from "../search/flow-to.js";
import { positionedFlow } from "../search/problem/flow-query.js";
import { positioned } from "../search/problem/query.js";
import { keepField } from "../search/reach.js";
import { explain } from "../search/why-no-route.js";
import { applyChanges } from "./changes.js";
import type { Order, Outcome, Report, Results, Task } from "./messages.js";
import { type Parcel, pack, unpack } from "./parcel.js";
import { dataOf } from "./route-data.js";
import { terrainFrom } from "./snapshot.js";
import type { Post } from "./thread.js";

/** All that a worker does. It reports that it is ready, and returns what takes its orders. */
export function serve(post: Post<Report>): (parcel: Parcel<Order>) => void {
  let terrain: Terrain;
  post(...pack<Report>("ready"));
  return (parcel) => {
    const order = unpack(parcel);
    if ("snapshot" in order) terrain = terrainFrom(order.snapshot);
    else if ("changes" in order) applyChanges(terrain, order.changes);
    else post(...pack(attempt(terrain, order.task)));
  };
}

/** Any error but a refusal may have left the tables unsound, so it ends the worker. */
function attempt(terrain: Terrain, task: Task): Outcome {
  try {
    return { result: perform(terrain, task) };
  } catch (error) {
    if (error instanceof TurnwiseError) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
}

function perform(terrain: Terrain, task: Task): Results[keyof Results] {
  const query = { ...task.query, terrain, movement: readMovement(task.piece, terrain.lattice) };
  if (task.kind === "flowTo") return keepFlow(positionedFlow({ query, leastGoalCost: task.leastGoalCost ?? 0 }));
  if (task.kind === "reach") return keepField(positioned(query));
  if (task.kind === "whyNoRoute") return explain(query);
  const route = task.itinerary
    ? answerTour(positioned(query, false), task.itinerary)
    : answer(positioned(query), ALGORITHMS);
  return route && dataOf(route);
}
