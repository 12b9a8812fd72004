import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { inPlainWords } from "../../page/problem.js";
import type { MapFile } from "../state.js";
import { history, opening } from "../store.js";
import { carriedOver, isOtherLevel, isRetouched, isSameSize, withOptionsOf } from "./carry-over.js";
import type { ReadMap } from "./read-files.js";
import { BY_CONTENT, isByContent, type Reading } from "./reading.js";

interface Attempt {
  readonly files: readonly File[];
  readonly reading: Reading;
  /**
   * "again" is a new reading of the map that is open, whose painting, ends and options then stay. "changed" has the
   * name of one of that map's files, and is read in its way, but may turn out to be another map.
   */
  readonly kind: "new" | "again" | "changed";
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

/** Files join the earlier ones where those failed for want of one of them, or take the place of their namesakes. */
export function openMapFiles(files: readonly File[]): Promise<void> {
  const [earlier, { file }] = [failure.value, history.state];
  const hasMap = named(files, file?.name) !== undefined;
  const areParts = file !== undefined && files.every((given) => file.uses.some((name) => named([given], name)));
  const joining = (others: readonly File[]): File[] => [...others.filter(({ name }) => !named(files, name)), ...files];
  if (earlier && (named(files, missingFrom(earlier.error)) || (earlier.kind === "again" && (hasMap || areParts)))) {
    return read({ ...earlier, files: joining(earlier.files) });
  }
  if (file && hasMap) return read({ files, reading: file.reading, kind: "changed" });
  if (file && areParts) {
    const kept = file.held?.filter(({ name }) => name === file.name) ?? [];
    return read({ files: joining(kept), reading: file.reading, kind: file.held ? "changed" : "again" }, kept);
  }
  return read({ files, reading: BY_CONTENT, kind: "new" });
}

/** Reads the files that failed, or else the map that is open, in another way. */
export function readAgain(reading: Reading): Promise<void> {
  return read({ files: history.state.file?.held ?? [], kind: "again", ...failure.value, reading });
}

/** Opens the map's files as they are, with nothing that was done to them. */
export function openAfresh({ held = [], reading }: MapFile): Promise<void> {
  return read({ files: held, reading, kind: "new" });
}

/** `borrowed` are those of the files that were given earlier, and that this map turned out to need. */
async function read(attempt: Attempt, borrowed: readonly File[] = []): Promise<void> {
  const { files, reading, kind } = attempt;
  const { file } = history.state;
  const name = kind === "again" ? file?.name : undefined;
  if (name !== undefined && !named(files, name)) {
    return fail(
      attempt,
      `The page doesn't store files. Open ${name} again: it will be read this way, and your work will stay.`,
    );
  }
  try {
    const state = await opening.run(name ?? files[0].name, (runner) =>
      runner.run("readMapFiles", { files, reading, name }),
    );
    const notes = borrowed.map((other) => `It uses the ${other.name} that you opened before.`);
    const fresh = { ...state, file: { ...state.file, held: files, warnings: [...notes, ...state.file.warnings] } };
    forgetFailure();
    const before = history.state.file && (history.state as ReadMap);
    // A picture that is open may turn out to belong to a ROS map.
    const isPartNow = before && named(borrowed, before.file.name) && fresh.file.name !== before.file.name;
    if (before && (kind === "again" || isPartNow || (kind === "changed" && isRetouched(before, fresh)))) {
      return replace(before, fresh);
    }
    // Another map must not be read by the last one's legend.
    const isInherited = kind === "changed" && reading === file?.reading && !isByContent(reading);
    return isInherited ? read({ files, reading: BY_CONTENT, kind: "new" }, borrowed) : history.open(fresh);
  } catch (error) {
    const message = inPlainWords(error);
    const spare = named([...(failure.value?.files ?? []), ...lentBy(file)], missingFrom(message));
    if (!spare || named(files, spare.name)) return fail(attempt, message);
    return read({ ...attempt, files: [...files, spare] }, [...borrowed, spare]);
  }
}

function replace(before: ReadMap, fresh: ReadMap): void {
  if (isOtherLevel(before, fresh)) history.open(withOptionsOf(before, fresh));
  else history[isSameSize(before, fresh) ? "change" : "open"](carriedOver(before, fresh));
}

/** Maps share tilesets, but a ROS map's picture and an LDtk project's levels are the map itself. */
function lentBy(file: MapFile | undefined): readonly File[] {
  return (file?.format === "tiled" ? file.held : file?.held?.filter(({ name }) => name === file.name)) ?? [];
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
