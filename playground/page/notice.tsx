import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { currentTab, type TabName } from "./current-tab.js";
import { IconButton } from "./icons.js";
import { inPlainWords } from "./problem.js";

const NEWS_MS = 5000;

interface Message {
  readonly text: string;
  readonly isError: boolean;
}

/** Each tab has a notice of its own. */
const notices: Signal<{ readonly [Name in TabName]?: Message | undefined }> = signal({});
const tabsOfErrors = new WeakMap<object, TabName>();

function show(tab: TabName, message: Message | undefined): void {
  notices.value = { ...notices.peek(), [tab]: message };
}

/** Shows good news for a few seconds. */
export function tell(text: string, tab: TabName = currentTab.peek()): void {
  const message = { text, isError: false };
  show(tab, message);
  setTimeout(() => notices.value[tab] === message && show(tab, undefined), NEWS_MS);
}

/** Shows an error until it is dismissed. */
export function complain(error: unknown): void {
  complainOn(tabsOfErrors.get(Object(error)) ?? currentTab.peek(), error);
}

export function complainOn(tab: TabName, error: unknown): void {
  show(tab, { text: inPlainWords(error), isError: true });
}

/** Should this work fail, `complain` does so on the tab that is shown now, wherever the user has gone by then. */
export function onThisTab<Result>(work: Promise<Result>): Promise<Result> {
  const tab = currentTab.peek();
  return work.catch((error: unknown) => {
    tabsOfErrors.set(Object(error), tab);
    throw error;
  });
}

export function dismiss(): void {
  show(currentTab.peek(), undefined);
}

export function Notice(): JSX.Element {
  const shown = notices.value[currentTab.value];
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div class={shown.isError ? "notice error" : "notice"} role={shown.isError ? "alert" : "status"}>
          <p>{shown.text}</p>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
