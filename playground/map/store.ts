import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { History } from "../page/history.js";
import { complain } from "../page/notice.js";
import { inPlainWords } from "../page/problem.js";
import { Opening } from "../worker/opening.js";
import { Search } from "../worker/search.js";
import { type ExampleName, makeExample } from "./examples.js";
import { changedRows } from "./ground.js";
import { BY_CONTENT, mapOptionsOf, type Reading } from "./reading.js";
import type { MapAnswer } from "./solve.js";
import type { MapState } from "./state.js";

export const history: History<MapState> = new History(makeExample("Town"));

export const search: Search<MapState, MapAnswer> = new Search(history, (runner, state, known) => {
  const { ground, file: _, ...query } = state;
  const changed = changedRows(ground, known?.ground);
  const patch = { kinds: ground.kinds, rows: new Map(changed.map((y) => [y, ground.rows[y]])) };
  return runner.run("solveMap", { map: changed.length === ground.height ? ground : patch, query });
});

/** The files that were last given to the page, and what came of reading them. */
export interface Files {
  readonly files: readonly File[];
  readonly reading: Reading;
  readonly summary?: string;
  readonly warnings?: readonly string[];
  readonly error?: string;
}

const lastGiven: Signal<(Files & { readonly source: object }) | undefined> = signal();
/** A report on files is shown only beside the map that it was made beside. */
export const given: ReadonlySignal<Files | undefined> = computed(() =>
  lastGiven.value?.source === history.source.value ? lastGiven.value : undefined,
);

export const opening: Opening = new Opening(history.source);

export function openExample(name: ExampleName): Promise<void> {
  return opening.run(name, (runner) => runner.run("makeExample", name)).then((state) => history.open(state), complain);
}

/** Files join the earlier ones where those failed for want of one of them. */
export function openFiles(files: readonly File[]): Promise<void> {
  const earlier = given.value;
  const wanted = /"([^"]*)" is missing/
    .exec(earlier?.error ?? "")?.[1]
    .replace(/.*[\\/]/, "")
    .toLowerCase();
  const joins = earlier !== undefined && files.some(({ name }) => name.toLowerCase() === wanted);
  return joins ? readFiles([...earlier.files, ...files], earlier.reading) : readFiles(files, BY_CONTENT);
}

export async function readFiles(files: readonly File[], reading: Reading): Promise<void> {
  const report = (outcome: Partial<Files>): void => {
    lastGiven.value = { files, reading, source: history.source.value, ...outcome };
  };
  try {
    const { state, name, warnings } = await opening.run(files[0].name, (runner) =>
      runner.run("readMapFiles", { files, options: mapOptionsOf(reading) }),
    );
    batch(() => {
      history.open(state);
      report({ warnings, summary: `${name}, ${state.ground.width} × ${state.ground.height}` });
    });
  } catch (error) {
    report({ error: inPlainWords(error) });
  }
}
