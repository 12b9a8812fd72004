import { type Signal, signal } from "@preact/signals";
import { History } from "../page/history.js";
import { complain, dismiss } from "../page/notice.js";
import { inPlainWords } from "../page/problem.js";
import { runAlone } from "../worker/runner.js";
import { Search } from "../worker/search.js";
import { type ExampleName, makeExample } from "./examples.js";
import { changedRows } from "./ground.js";
import type { ReadMap } from "./read-files.js";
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

export const given: Signal<Files | undefined> = signal();
/** What is being opened. If another opening overtakes it, it is dropped. */
export const opening: Signal<{ readonly name: string } | undefined> = signal();

export function openExample(name: ExampleName): Promise<void> {
  given.value = undefined;
  return open(name, runAlone("makeExample", name), (state) => history.open(state), complain);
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

export function readFiles(files: readonly File[], reading: Reading): Promise<void> {
  const read = async (): Promise<ReadMap> => runAlone("readMapFiles", { files, options: mapOptionsOf(reading) });
  return open(
    files[0].name,
    read(),
    ({ state, name, warnings }) => {
      history.open(state);
      given.value = { files, reading, warnings, summary: `${name}, ${state.ground.width} × ${state.ground.height}` };
    },
    (error) => {
      given.value = { files, reading, error: inPlainWords(error) };
    },
  );
}

async function open<Result>(
  name: string,
  work: Promise<Result>,
  succeed: (result: Result) => void,
  fail: (error: unknown) => void,
): Promise<void> {
  const ticket = { name };
  opening.value = ticket;
  dismiss();
  const [outcome] = await Promise.allSettled([work]);
  if (opening.value !== ticket) return;
  opening.value = undefined;
  if (outcome.status === "fulfilled") succeed(outcome.value);
  else fail(outcome.reason);
}
