import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../page/icons.js";
import { TABS } from "../tabs.js";
import { catchUp, KEEPERS } from "./keeping.js";
import { allEntries, type Entry, findEntry, putEntry, removeEntry } from "./shelf.js";
import { useThumbnails } from "./thumbnails.js";
import { LONGEST_TITLE } from "./title.js";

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
  const thumbnails = useThumbnails(entries);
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
        {entries.map((entry, i) => (
          <Row key={entry.id} listed={entry} thumbnail={thumbnails[i]} onChoose={choose} />
        ))}
      </ul>
    </dialog>
  );
}

interface RowProps extends RecentProps {
  readonly listed: Entry;
  readonly thumbnail: JSX.Element | undefined;
}

/** A deleted drawing can be put back for as long as the list is open. */
function Row({ listed, thumbnail, onChoose }: RowProps): JSX.Element {
  const [entry, setEntry] = useState(listed);
  const [mode, setMode] = useState<"listed" | "renaming" | "deleted">("listed");
  const { tab, title, name = title, savedAt, isEdited } = entry;
  const isDeleted = mode === "deleted";
  // Another window may have changed the entry since it was listed.
  const current = (): Entry => findEntry(entry.id) ?? entry;
  const toggle = (): void => {
    if (!isDeleted) {
      setEntry(current());
      removeEntry(entry);
      KEEPERS[tab].forget(entry);
    }
    setMode(isDeleted && putEntry(entry) ? "listed" : "deleted");
  };
  const rename = (text: string): boolean => {
    // A drawing with a name must not give way, as one that was only opened does.
    const renamed = { ...current(), name: text.trim() || undefined, isEdited: true };
    if (!putEntry(renamed)) return false;
    setEntry(renamed);
    return true;
  };
  return (
    <li tabIndex={-1}>
      {mode === "renaming" ? (
        <NameField name={name} onName={rename} onDone={() => setMode("listed")} />
      ) : (
        <>
          <button type="button" class="quiet entry" disabled={isDeleted} onClick={() => onChoose(entry)}>
            <span class="thumbnail" aria-hidden="true">
              {thumbnail}
            </span>
            <b>{name}</b>
            <span class="hint">
              {TABS[tab].title}, {isDeleted ? "deleted" : `${isEdited ? "edited" : "opened"} ${WHEN.format(savedAt)}`}
            </span>
          </button>
          {!isDeleted && <IconButton icon="rename" label={`Rename ${name}`} onClick={() => setMode("renaming")} />}
        </>
      )}
      <IconButton
        icon={isDeleted ? "undo" : "bin"}
        label={`${isDeleted ? "Put back" : "Delete"} ${name}`}
        onClick={toggle}
      />
    </li>
  );
}

interface NameProps {
  readonly name: string;
  /** Tells whether there was room for the name. */
  readonly onName: (name: string) => boolean;
  readonly onDone: () => void;
}

/** Enter, or leaving the field, keeps the name. Escape doesn't. */
function NameField({ name, onName, onDone }: NameProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const finish = (field: HTMLInputElement): void => {
    const isKept = field.value === name || onName(field.value);
    field.setCustomValidity(isKept ? "" : "The browser's storage is full. Delete a drawing first.");
    if (field.reportValidity()) onDone();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const field = input.current as HTMLInputElement;
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    if (event.key === "Escape") field.value = name;
    finish(field);
  };
  return (
    <input
      ref={input}
      type="text"
      aria-label="Name"
      maxLength={LONGEST_TITLE}
      defaultValue={name}
      onKeyDown={onKeyDown}
      onBlur={(event) => finish(event.currentTarget)}
    />
  );
}
