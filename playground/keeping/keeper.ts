import { batch, effect } from "@preact/signals";
import { isBare, writeJson } from "../link/link.js";
import type { Work } from "../link/work.js";
import type { TabName } from "../page/current-tab.js";
import { complainOn, tell } from "../page/notice.js";
import { Problem } from "../page/problem.js";
import { lasting, session } from "../page/storage.js";
import { putWork, TABS, workOf } from "../tabs.js";
import { runAlone } from "../worker/runner.js";
import { Copy } from "./copy.js";
import { type Entry, findEntry, seal } from "./shelf.js";

const KEEP_AFTER_MS = 400;
const NO_ROOM =
  "The browser's storage is full or switched off, so this drawing will be gone once the page is closed. " +
  "Delete some under “Recent drawings”, or keep a link from “Share”.";

/** An example, file or link that was opened, with the edits made to it. */
interface Drawing {
  /** With all its edits, even those that are undone. */
  latest: Copy;
  /** As it is shown while some are undone. */
  undone?: Copy | undefined;
}

/**
 * Keeps one tab's drawings in two places. The window's own storage has the one that is shown, for a reload.
 * The shelf has them all, for when the window is closed or something else is opened over them.
 */
export class Keeper {
  private readonly drawings = new WeakMap<object, Drawing>();
  /** Those with a change that isn't safe yet. */
  private readonly waiting = new Set<Copy>();
  private shown: Copy | undefined;

  constructor(private readonly tab: TabName) {}

  /** Brings back what this window last showed, or in a new window what any did, and from then on keeps each change. */
  async start(): Promise<void> {
    const { tab } = this;
    const own = session.get(tab);
    // Version 1 kept a drawing in the window alone, so one without an id is on no shelf.
    const id = (session.get(`${tab}.id`) ?? (own === undefined ? lasting.get(`${tab}.id`) : undefined)) || undefined;
    const entry = findEntry(id);
    const text = own ?? entry?.text;
    if (entry) seal(entry);
    // The window that wrote the entry may have gone on to change it. Bare JSON differs by having been packed since.
    const isShelved = id !== undefined && (entry === undefined || entry.text === text || isBare(own ?? ""));
    let isSafe = true;
    try {
      if (text !== undefined) {
        const copy = this.adopt(await runAlone("readKept", text), "restart", text, isShelved ? id : undefined);
        this.remember(copy, text, isShelved);
        isSafe = isShelved;
      }
    } catch (error) {
      complainOn(tab, error);
    }
    this.follow(isSafe);
  }

  /** Opens a drawing from the shelf, as a step that can be undone. One that Redo leads to is redone, so Redo stays. */
  reopen(work: Work, entry: Entry): void {
    const { history } = TABS[this.tab];
    const steps = history.ahead.findIndex(({ source, state }) => {
      const { latest, undone } = this.drawings.get(source) ?? {};
      return [latest, undone].some((copy) => copy?.work.state === state && copy.text === entry.text);
    });
    // The change must not be seen before it is known where it came from.
    if (steps < 0) batch(() => this.adopt(work, "open", entry.text, entry.id));
    else history.redo(steps);
  }

  /** A reload must not bring back a drawing that was deleted. Should it be put back, its id still finds it. */
  forget({ id }: Entry): void {
    if (session.get(`${this.tab}.id`) === id) session.remove(this.tab);
  }

  /** Whether the tab shows just what this link holds. */
  shows(link: string): boolean {
    return this.shown?.text === link;
  }

  /** Whether the tab shows the user's own work. */
  get isDrawnOn(): boolean {
    return this.shown?.isEdited || (findEntry(this.shown?.entryId)?.isEdited ?? false);
  }

  /** Saves at once, with no time to pack. Tells whether all of the user's work is then safe. */
  flush(): boolean {
    for (const copy of this.waiting) this.save(copy, copy.text ?? writeJson(copy.work));
    return this.waiting.size === 0;
  }

  /** Saves the latest edit without delay, and tries again what there was no room for. */
  async catchUp(): Promise<void> {
    await Promise.all(Array.from(this.waiting, (copy) => this.pack(copy)));
  }

  private adopt(work: Work, how: "open" | "restart", text: string, entryId: string | undefined): Copy {
    putWork(work, how);
    const latest = Object.assign(new Copy(work, entryId ? work.state : undefined), { text, entryId });
    this.drawings.set(TABS[work.tab].history.source.value, { latest });
    return latest;
  }

  /** @param isSafe Whether what the tab begins with needs no keeping. */
  private follow(isSafe: boolean): void {
    effect(() => {
      const left = this.shown;
      const shown = this.updateCopies();
      this.shown = shown;
      if (left === undefined && isSafe) return undefined;
      if (left !== undefined && left !== shown && this.waiting.has(left)) void this.pack(left);
      this.waiting.add(shown);
      const timer = setTimeout(() => this.catchUp(), KEEP_AFTER_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Brings the open drawing's copies up to date with the history, and gives the one that is shown. */
  private updateCopies(): Copy {
    const { history } = TABS[this.tab];
    const [work, source] = [workOf(this.tab), history.source.value];
    const furthest = { ...work, state: history.ahead.findLast((step) => step.source === source)?.state } as Work;
    const drawing = this.drawings.get(source) ?? { latest: new Copy(work, work.state) };
    this.drawings.set(source, drawing);
    if (drawing.latest.work.state !== furthest.state) {
      // An edit after an undo replaces the edits that were undone, unless those were all of them.
      const goesOn = this.shown === drawing.latest || (this.shown === drawing.undone && this.shown?.isEdited);
      if (goesOn) drawing.latest.work = furthest;
      else drawing.latest = drawing.latest.branch(furthest);
      this.waiting.add(drawing.latest);
    }
    if (work.state !== furthest.state) {
      drawing.undone ??= drawing.latest.branch(work);
      return Object.assign(drawing.undone, { work });
    }
    if (drawing.undone) this.waiting.delete(drawing.undone);
    drawing.undone?.discard();
    drawing.undone = undefined;
    return drawing.latest;
  }

  private async pack(copy: Copy): Promise<void> {
    const { work, text: known } = copy;
    const text = await (known && !isBare(known) ? known : runAlone("writeLink", work).catch(() => writeJson(work)));
    if (copy.work.state !== work.state || !this.waiting.has(copy)) return;
    this.save(copy, text);
    const isAtRisk = this.waiting.has(copy);
    if (isAtRisk && !copy.hasWarned) complainOn(this.tab, new Problem(NO_ROOM));
    if (!isAtRisk && copy.hasWarned) tell("There is room again, and the drawing is kept.", this.tab);
    copy.hasWarned = isAtRisk;
  }

  private save(copy: Copy, text: string): void {
    const isShelved = copy.shelve(text);
    if (isShelved || !copy.isEdited) this.waiting.delete(copy);
    if (copy === this.shown) this.remember(copy, text, isShelved);
  }

  private remember({ entryId }: Copy, text: string, isShelved: boolean): void {
    const { tab } = this;
    // Where the text doesn't fit, a reload gets the latest that the shelf has.
    const fits = session.set(tab, text);
    if (!fits) session.remove(tab);
    session.set(`${tab}.id`, entryId && (isShelved || !fits) ? entryId : "");
    if (entryId) lasting.set(`${tab}.id`, entryId);
  }
}
