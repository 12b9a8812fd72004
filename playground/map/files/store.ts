import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { inPlainWords } from "../../page/problem.js";
import { history, opening } from "../store.js";
import { carriedOver } from "./carry-over.js";
import { BY_CONTENT, type Reading } from "./reading.js";

interface Attempt {
  readonly files: readonly File[];
  readonly reading: Reading;
  /** Whether it is a new reading of the map that is open, whose painting, ends and options then stay. */
  readonly isAgain: boolean;
}

export interface Failure extends Attempt {
  readonly error: string;
}

const lastFailure: Signal<(Failure & { readonly source: object }) | undefined> = signal();
/** A failure is shown only beside the map that it came beside. */
export const failure: ReadonlySignal<Failure | undefined> = computed(() =>
  lastFailure.value?.source === history.source.value ? lastFailure.value : undefined,
);

export function forgetFailure(): void {
  lastFailure.value = undefined;
}

/** Files join the earlier ones where those failed for want of one of them. */
export function openMapFiles(files: readonly File[]): Promise<void> {
  const earlier = failure.value;
  const isAwaited = earlier?.isAgain && earlier.files.length === 0 && named(files, history.state.file?.name);
  if (!earlier || !(isAwaited || named(files, missingFrom(earlier.error)))) {
    return read({ files, reading: BY_CONTENT, isAgain: false });
  }
  return read({ ...earlier, files: [...earlier.files, ...files] });
}

/** Reads the files that failed, or else the map that is open, in another way. */
export async function readAgain(reading: Reading): Promise<void> {
  const { file } = history.state;
  const attempt = { files: file?.held ?? [], isAgain: true, ...failure.value, reading };
  if (attempt.files.length > 0) return read(attempt);
  fail(
    attempt,
    `The page doesn't store files. Open ${file?.name} again: it will be read this way, and your work will stay.`,
  );
}

/** `borrowed` are those of the files that were given earlier, and that this map turned out to need. */
async function read(attempt: Attempt, borrowed: readonly File[] = []): Promise<void> {
  const { files, reading, isAgain } = attempt;
  const { file } = history.state;
  try {
    const request = { files, reading, name: isAgain ? file?.name : undefined };
    const state = await opening.run(request.name ?? files[0].name, (runner) => runner.run("readMapFiles", request));
    const notes = borrowed.map(({ name }) => `It uses the ${name} that you opened before.`);
    const fresh = { ...state, file: { ...state.file, held: files, warnings: [...notes, ...state.file.warnings] } };
    const before = history.state;
    forgetFailure();
    if (!before.file || !(isAgain || named(borrowed, before.file.name))) return history.open(fresh);
    const next = carriedOver({ ...before, file: before.file }, fresh);
    const isSameSize = next.ground.width === before.ground.width && next.ground.height === before.ground.height;
    return isSameSize ? history.change(next) : history.open(next);
  } catch (error) {
    const message = inPlainWords(error);
    const spare = named([...(failure.value?.files ?? []), ...(file?.held ?? [])], missingFrom(message));
    if (!spare || named(files, spare.name)) return fail(attempt, message);
    return read({ ...attempt, files: [...files, spare] }, [...borrowed, spare]);
  }
}

function fail(attempt: Attempt, error: string): void {
  lastFailure.value = { ...attempt, error, source: history.source.value };
}

function missingFrom(error: string): string | undefined {
  return /"([^"]*)" is missing/.exec(error)?.[1].replace(/.*[\\/]/, "");
}

function named(files: readonly File[], name: string | undefined): File | undefined {
  return files.find((file) => file.name.toLowerCase() === name?.toLowerCase());
}
