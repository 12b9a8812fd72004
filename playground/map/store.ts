import { computed, type ReadonlySignal } from "@preact/signals";
import { History } from "../page/history.js";
import { complain } from "../page/notice.js";
import { Opening } from "../worker/opening.js";
import { Search } from "../worker/search.js";
import { type ExampleName, makeExample } from "./examples/examples.js";
import { changedRows } from "./ground.js";
import { patchOf } from "./kept-grid.js";
import { inForce } from "./options.js";
import type { MapAnswer } from "./solve.js";
import type { MapState, Query } from "./state.js";

export const history: History<MapState> = new History(makeExample("Town"));

export const query: ReadonlySignal<Query> = computed(() => inForce(history.state));

export const search: Search<MapState, MapAnswer> = new Search(history, (runner, state, known) => {
  const { ground } = state;
  const isPatched = known !== undefined && changedRows(ground, known.ground).length < ground.height;
  return runner.run("solveMap", { map: isPatched ? patchOf(ground, known.ground) : ground, query: inForce(state) });
});

export const opening: Opening = new Opening(history.source);

export function openExample(name: ExampleName): Promise<void> {
  return opening.run(name, (runner) => runner.run("makeExample", name)).then((state) => history.open(state), complain);
}

/** Asks for the fewest moves of a piece from the board, which needs squares. */
export function tryPiece(piece: Query["piece"]): void {
  const { ground, view } = history.state;
  const squares: MapState["ground"] = ground.layout === "square" ? ground : { ...ground, layout: "square" };
  // A tour doesn't count moves, and a fleet takes no such piece.
  const shown = view === "tour" || view === "fleet" ? "route" : view;
  history.change({ view: shown, piece, minimize: "moves", second: "cost", ground: squares });
}
