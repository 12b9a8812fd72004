// The drawings that outlast the page. Each has a key of its own, so windows that save at once lose nothing.
import * as v from "valibot";
import { lasting } from "../page/storage.js";

const PREFIX = "kept.";
const MOST_UNEDITED = 5;

const Stored = v.object({
  tab: v.picklist(["map", "board", "diagram"]),
  title: v.string(),
  /** What the user calls it, in place of the title. */
  name: v.optional(v.string()),
  /** In milliseconds since 1970. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** False for an example, file or link that is just as it was opened. */
  isEdited: v.boolean(),
  /** Whether the page that wrote it may write later edits over it. Once anything else relies on it, none may. */
  isDraft: v.optional(v.boolean()),
  /** A link, or its bare JSON where the page left with no time to pack it. */
  text: v.string(),
});

export interface Entry extends Readonly<v.InferOutput<typeof Stored>> {
  readonly id: string;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function findEntry(id: string | undefined): Entry | undefined {
  if (id === undefined) return undefined;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), lasting.get(PREFIX + id));
  return read.success ? { ...read.output, id } : undefined;
}

/** The newest comes first. */
export function allEntries(): Entry[] {
  const ids = lasting.keys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return ids.flatMap((id) => findEntry(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

export function removeEntry({ id }: Entry): void {
  lasting.remove(PREFIX + id);
}

/** Ends a draft. That makes the entry shorter, so it works even where the storage is full. */
export function seal({ id, isDraft, ...stored }: Entry): void {
  if (isDraft) lasting.set(PREFIX + id, JSON.stringify(stored));
}

export function removeDraft(id: string | undefined): void {
  const entry = findEntry(id);
  if (entry?.isDraft) removeEntry(entry);
}

/** Tells whether there was room. Unedited drawings give way, since they can be opened again. Edited ones never do. */
export function putEntry(entry: Entry): boolean {
  const { id, ...stored } = entry;
  const json = JSON.stringify(stored);
  const write = (): boolean => lasting.set(PREFIX + id, json);
  const unedited = (): Entry[] => allEntries().filter((other) => !other.isEdited && other.id !== id);
  if (entry.isEdited) {
    if (write()) return true;
    unedited().forEach(removeEntry);
    return write();
  }
  if (!write()) return false;
  const surplus = unedited().slice(MOST_UNEDITED - 1);
  surplus.forEach(removeEntry);
  return true;
}
