import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "./icons.js";
import { inPlainWords } from "./problem.js";

const NEWS_MS = 5000;

const notice: Signal<{ readonly text: string; readonly isError: boolean } | undefined> = signal();

/** Shows good news for a few seconds. */
export function tell(text: string): void {
  const shown = { text, isError: false };
  notice.value = shown;
  setTimeout(() => notice.value === shown && dismiss(), NEWS_MS);
}

/** Shows an error until it is dismissed. */
export function complain(error: unknown): void {
  notice.value = { text: inPlainWords(error), isError: true };
}

export function dismiss(): void {
  notice.value = undefined;
}

export function Notice(): JSX.Element {
  const shown = notice.value;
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
