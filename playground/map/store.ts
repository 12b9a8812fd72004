import { computed, type ReadonlySignal } from "@preact/signals";
import { History } from "../page/history.js";
import { complain } from "../page/notice.js";
import { Opening } from "../worker/opening.js";
import { Search } from "../worker/search.js";
import { type ExampleName, makeExample } from "./examples/examples.js";
import { changedRows } from "./ground.js";
import { inForce } from "./options.js";
import type { MapAnswer } from "./solve.js";
import type { MapState, Query } from "./state.js";

export const history: History<MapState> = new History(makeExample("Town"));

export const query: ReadonlySignal<Query> = computed(() => inForce(history.state));

export const search: Search<MapState, MapAnswer> = new Search(history, (runner, state, known) => {
  const { ground } = state;
  const changed = changedRows(ground, known?.ground);
  const patch = {
    kinds: ground.kinds,
    rows: new Map(changed.map((y) => [y, ground.rows[y]])),
    links: ground.links === known?.ground.links ? undefined : ground.links,
  };
  return runner.run("solveMap", { map: changed.length === ground.height ? ground : patch, query: inForce(state) });
});

export const opening: Opening = new Opening(history.source);

export function openExample(name: ExampleName): Promise<void> {
  return opening.run(name, (runner) => runner.run("makeExample", name)).then((state) => history.open(state), complain);
}

/** Asks for the fewest moves of a piece from the board, which needs squares. */
export function tryPiece(piece: Query["piece"]): void {
  const { ground } = history.state;
  const squares: MapState["ground"] = ground.layout === "square" ? ground : { ...ground, layout: "square" };
  history.change({ piece, minimize: "moves", second: "cost", ground: squares });
}
