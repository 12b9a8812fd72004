import type { Work } from "../link/work.js";
import { allEntries, type Entry, findEntry, newId, putEntry, removeDraft, seal } from "./shelf.js";
import { titleOf } from "./title.js";

/** One state of a drawing, and its entry on the shelf. As the state changes, it writes over no draft but its own. */
export class Copy {
  /** Of the entry that it wrote last, or that held its state already. */
  entryId: string | undefined;
  hasWarned = false;
  private draftId: string | undefined;
  private written: { readonly state: object; readonly text: string } | undefined;

  /** @param opened The state that can be had again from where it came, if any can. */
  constructor(
    public work: Work,
    private readonly opened: object | undefined,
  ) {}

  get isEdited(): boolean {
    return this.work.state !== this.opened;
  }

  /** The state as a link or its bare JSON, where that is known. */
  get text(): string | undefined {
    return this.written?.state === this.work.state ? this.written.text : undefined;
  }

  set text(text: string) {
    this.written = { state: this.work.state, text };
  }

  /** A copy of another state of the same drawing, which leaves this one's entry as it is. */
  branch(work: Work): Copy {
    return Object.assign(new Copy(work, this.opened), { entryId: this.entryId });
  }

  /** Tells whether the shelf then has the text. */
  shelve(text: string): boolean {
    const { work, isEdited } = this;
    this.text = text;
    const twin = allEntries().find((other) => other.text === text && (other.isEdited || !isEdited));
    if (twin) {
      if (twin.id !== this.draftId) this.relyOn(twin);
      return true;
    }
    const id = (findEntry(this.draftId)?.isDraft && this.draftId) || newId();
    const name = isEdited ? findEntry(this.entryId)?.name : undefined;
    const entry = { id, tab: work.tab, title: titleOf(work), name, savedAt: Date.now(), isEdited, isDraft: true, text };
    if (!putEntry(entry)) return false;
    this.entryId = this.draftId = id;
    return true;
  }

  discard(): void {
    removeDraft(this.draftId);
  }

  private relyOn(entry: Entry): void {
    seal(entry);
    this.discard();
    this.entryId = entry.id;
  }
}
