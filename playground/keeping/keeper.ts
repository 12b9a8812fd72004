import { batch, effect } from "@preact/signals";
import { writeJson } from "../link/link.js";
import type { Work } from "../link/work.js";
import type { TabName } from "../page/current-tab.js";
import { complainOn, tell } from "../page/notice.js";
import { Problem } from "../page/problem.js";
import { lasting, session } from "../page/storage.js";
import { putWork, TABS, workOf } from "../tabs.js";
import { runAlone } from "../worker/runner.js";
import { type Entry, findEntry, newId, putEntry } from "./shelf.js";
import { titleOf } from "./title.js";

const KEEP_AFTER_MS = 400;
const NO_ROOM =
  "The browser's storage is full or switched off, so this drawing will be gone once the page is closed. " +
  "Delete some under “Recent drawings”, or keep a link from “Share”.";

/** An example, file or link that was opened, with the edits made to it. */
interface Drawing {
  /** Of the entry that this page writes. It writes no other, so two windows can't overwrite each other's work. */
  readonly id: string;
  /** The state that can be had again from where it came, if any can. */
  readonly opened: object | undefined;
  work: Work;
  written?: { readonly state: object; readonly text: string };
  shelved?: Pick<Entry, "id" | "text" | "isEdited">;
  hasWarned?: boolean;
}

/**
 * Keeps one tab's drawings in two places. The window's own storage has the one that is shown, for a reload.
 * The shelf has them all, for when the window is closed or something else is opened over them.
 */
export class Keeper {
  private readonly drawings = new WeakMap<object, Drawing>();
  /** Those with a change that isn't safe yet. */
  private readonly waiting = new Set<Drawing>();

  constructor(private readonly tab: TabName) {}

  /** Brings back what this window last showed, or in a new window what any did, and from then on keeps each change. */
  async start(): Promise<void> {
    const { tab } = this;
    const own = session.get(tab);
    // Version 1 kept a drawing in the window alone, so one without an id is on no shelf.
    const id = session.get(`${tab}.id`) ?? (own === undefined ? lasting.get(`${tab}.id`) : undefined);
    const entry = id ? findEntry(id) : undefined;
    const text = own ?? entry?.text;
    try {
      if (text !== undefined) this.adopt(await runAlone("readKept", text), "restart", text, entry);
    } catch (error) {
      complainOn(tab, error);
    }
    this.follow(this.shown.written === undefined);
  }

  /** Opens a drawing from the shelf, as a step that can be undone. */
  reopen(work: Work, entry: Entry): void {
    // The change must not be seen before it is known where it came from.
    batch(() => this.adopt(work, "open", entry.text, entry));
  }

  /** Whether the tab shows just what this link holds. */
  shows(link: string): boolean {
    return textOf(this.shown) === link;
  }

  /** Whether the tab shows the user's own work. */
  get isDrawnOn(): boolean {
    return isEdited(this.shown) || (this.shown.shelved?.isEdited ?? false);
  }

  /** Saves at once, with no time to pack. Tells whether all of the user's work is then safe. */
  flush(): boolean {
    for (const drawing of this.waiting) this.save(drawing, textOf(drawing) ?? writeJson(drawing.work));
    return this.waiting.size === 0;
  }

  /** Saves the latest edit without delay, and tries again what there was no room for. */
  async catchUp(): Promise<void> {
    await Promise.all(Array.from(this.waiting, (drawing) => this.pack(drawing)));
  }

  private get shown(): Drawing {
    const source = TABS[this.tab].history.source.value;
    const work = workOf(this.tab);
    const drawing = this.drawings.get(source) ?? { id: newId(), opened: work.state, work };
    this.drawings.set(source, drawing);
    return drawing;
  }

  private adopt(work: Work, how: "open" | "restart", text: string, entry: Entry | undefined): void {
    putWork(work, how);
    this.drawings.set(TABS[work.tab].history.source.value, {
      id: newId(),
      opened: entry && work.state,
      work,
      written: { state: work.state, text },
      ...(entry && { shelved: { ...entry, text } }),
    });
  }

  /** The example that a tab begins with needs no keeping. */
  private follow(isFirstExample: boolean): void {
    let earlier: Drawing | undefined;
    effect(() => {
      const [drawing, left] = [this.shown, earlier];
      drawing.work = workOf(this.tab);
      earlier = drawing;
      if (left === undefined && isFirstExample) return undefined;
      if (left !== undefined && left !== drawing && this.waiting.has(left)) void this.pack(left);
      this.waiting.add(drawing);
      const timer = setTimeout(() => this.pack(drawing), KEEP_AFTER_MS);
      return () => clearTimeout(timer);
    });
  }

  private async pack(drawing: Drawing): Promise<void> {
    const { work } = drawing;
    const known = textOf(drawing);
    // Bare JSON in another page's entry is packed there, and needs no second one.
    const isBorrowed = drawing.shelved?.text === known && drawing.shelved?.id !== drawing.id;
    const isDone = known !== undefined && (!known.startsWith("{") || isBorrowed);
    const text = await (isDone ? known : runAlone("writeLink", work).catch(() => writeJson(work)));
    if (drawing.work.state !== work.state) return;
    this.save(drawing, text);
    const isAtRisk = this.waiting.has(drawing);
    if (isAtRisk && !drawing.hasWarned) complainOn(this.tab, new Problem(NO_ROOM));
    if (!isAtRisk && drawing.hasWarned) tell("There is room again, and the drawing is kept.", this.tab);
    drawing.hasWarned = isAtRisk;
  }

  private save(drawing: Drawing, text: string): void {
    const { tab } = this;
    const { id, work } = drawing;
    drawing.written = { state: work.state, text };
    if (drawing.shelved?.text !== text) {
      const entry = { id, tab, title: titleOf(work), savedAt: Date.now(), isEdited: isEdited(drawing), text };
      if (putEntry(entry)) drawing.shelved = entry;
    }
    const { shelved } = drawing;
    const isShelved = shelved?.text === text;
    if (isShelved || !isEdited(drawing)) this.waiting.delete(drawing);
    else this.waiting.add(drawing);
    if (drawing !== this.shown) return;
    // Where the text doesn't fit, a reload gets the latest that the shelf has.
    const fits = session.set(tab, text);
    if (!fits) session.remove(tab);
    session.set(`${tab}.id`, shelved && (isShelved || !fits) ? shelved.id : "");
    if (shelved) lasting.set(`${tab}.id`, shelved.id);
  }
}

function isEdited({ work, opened }: Drawing): boolean {
  return work.state !== opened;
}

function textOf({ work, written }: Drawing): string | undefined {
  return written?.state === work.state ? written.text : undefined;
}
