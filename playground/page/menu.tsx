import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface MenuProps<Item extends string> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly onChoose: (item: Item) => void;
}

/** A list of commands. It closes on a choice, on Escape, and when a press or a key lands elsewhere. */
export function Menu<Item extends string>({ label, items, onChoose }: MenuProps<Item>): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => {
    menu.current?.removeAttribute("open");
    menu.current?.querySelector("summary")?.focus();
  };
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const onEvent = (event: Event): void => {
      if (!menu.current?.contains(event.target as Node)) menu.current?.removeAttribute("open");
      else if ((event as KeyboardEvent).key === "Escape") close();
    };
    for (const name of ["pointerdown", "keyup"]) document.addEventListener(name, onEvent, { signal: listeners.signal });
    return () => listeners.abort();
  }, []);
  const choose = (item: Item): void => {
    close();
    onChoose(item);
  };
  return (
    <details ref={menu} class="menu">
      <summary>{label}</summary>
      <div>
        {items.map((item) => (
          <button key={item} type="button" class="quiet" onClick={() => choose(item)}>
            {item}
          </button>
        ))}
      </div>
    </details>
  );
}
