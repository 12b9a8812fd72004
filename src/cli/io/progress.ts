import type { Terminal } from "./terminal.js";

const WIDTH = 30;
const ERASE_LINE = "\r\x1b[K";

/** A bar on standard error, where a person is watching. It is redrawn only when it grows. */
export function progressBar(terminal: Terminal, total: number): { show(done: number): void; erase(): void } {
  const watched = terminal.isWatched();
  let shown = -1;
  return {
    show(done: number): void {
      const percent = Math.floor((100 * done) / total);
      if (!watched || percent === shown) return;
      shown = percent;
      terminal.writeError(`\r${"█".repeat((WIDTH * done) / total).padEnd(WIDTH, "░")} ${percent}% of ${total}`);
    },
    erase(): void {
      if (watched) terminal.writeError(ERASE_LINE);
    },
  };
}

/** Shows a line of text during work that can't say how far it has got. */
export function whileShowing<Result>(terminal: Terminal, text: string, work: () => Result): Result {
  if (!terminal.isWatched()) return work();
  terminal.writeError(text);
  try {
    return work();
  } finally {
    terminal.writeError(ERASE_LINE);
  }
}
