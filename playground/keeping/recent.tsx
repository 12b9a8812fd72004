import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../page/icons.js";
import { TABS } from "../tabs.js";
import { catchUp } from "./keeping.js";
import { allEntries, type Entry, putEntry, removeEntry } from "./shelf.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

interface RecentProps {
  readonly onChoose: (entry: Entry) => void;
}

/** A button that lists the shelf. */
export function Recent({ onChoose }: RecentProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = async (): Promise<void> => {
    await catchUp();
    setOpen(true);
  };
  const onClose = (): void => {
    setOpen(false);
    // A deletion may have made room.
    void catchUp();
  };
  return (
    <>
      <IconButton icon="recent" label="Recent drawings" onClick={open} />
      {isOpen && <List onChoose={onChoose} onClose={onClose} />}
    </>
  );
}

function List({ onChoose, onClose }: RecentProps & { readonly onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [entries] = useState(allEntries);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const choose = (entry: Entry): void => {
    close();
    onChoose(entry);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class="card recent"
      aria-labelledby="recent-title"
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div>
        <h2 id="recent-title">Recent drawings</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      <p class="hint">
        {entries.length === 0
          ? "Nothing is kept yet. What you draw or open will be listed here."
          : "They are kept in this browser alone. What you have edited stays until you delete it."}
      </p>
      <ul>
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} onChoose={choose} />
        ))}
      </ul>
    </dialog>
  );
}

/** A deleted drawing can be put back for as long as the list is open. */
function Row({ entry, onChoose }: RecentProps & { readonly entry: Entry }): JSX.Element {
  const { tab, title, savedAt, isEdited } = entry;
  const [isDeleted, setDeleted] = useState(false);
  const toggle = (): void => {
    if (!isDeleted) removeEntry(entry);
    setDeleted(!(isDeleted && putEntry(entry)));
  };
  return (
    <li>
      <button type="button" class="quiet entry" disabled={isDeleted} onClick={() => onChoose(entry)}>
        <b>{title}</b>
        <span class="hint">
          {TABS[tab].title}, {isDeleted ? "deleted" : `${isEdited ? "edited" : "opened"} ${WHEN.format(savedAt)}`}
        </span>
      </button>
      <IconButton
        icon={isDeleted ? "undo" : "bin"}
        label={`${isDeleted ? "Put back" : "Delete"} ${title}`}
        onClick={toggle}
      />
    </li>
  );
}
