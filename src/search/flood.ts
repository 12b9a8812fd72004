import { FLOODS_FASTEST_FIRST } from "./algorithms/floods.js";
import { type Algorithm, firstAnswer } from "./problem/algorithm.js";
import { pose } from "./problem/problem.js";
import type { Query } from "./problem/query.js";
import type { Tree } from "./trees/tree.js";
import type { View } from "./view/view.js";

const FLOODS = /* @__PURE__ */ Object.values(FLOODS_FASTEST_FIRST);

/** The best route to every cell in reach. The query's targets play no part. */
export function flood(query: Query, view: View, algorithms: readonly Algorithm<Tree>[] = FLOODS): Tree {
  return firstAnswer(algorithms, pose({ ...query, targets: [], openGoals: [] }, view));
}
