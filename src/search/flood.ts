import { floodLabels } from "./algorithms/label-search.js";
import type { Flood } from "./algorithms/labels.js";
import { floodMoves } from "./algorithms/move-flood.js";
import { moveSearch } from "./algorithms/move-search.js";
import { covers, withProblem } from "./problem.js";
import type { Query } from "./query.js";

/** The best route to every cell in reach. The query's targets play no part. */
export function flood(query: Query): Flood {
  return withProblem({ ...query, targets: [] }, (problem) =>
    covers(moveSearch, problem) ? floodMoves(problem) : floodLabels(problem),
  );
}
