import type { JSX } from "preact";
import { Button } from "./icons.js";
import { complain, onThisTab, tell } from "./notice.js";
import { Problem } from "./problem.js";

const TOKENS = /("(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\/.*|\/\*.*?\*\/|\b(?:import|const|await|new|for|of|from(?= "))\b)/;

/** Laying out more than this would slow every drag. */
const MOST_SHOWN = { columns: 5000, lines: 400 };
const LAST_LINES = 20;
const CUT = "/* … and more, which “Copy code” includes */";

interface CodeProps {
  readonly code: string;
  /** The code with nothing left out, where the one shown is abridged. */
  readonly whole?: (() => Promise<string>) | undefined;
}

export function CodePanel({ code, whole }: CodeProps): JSX.Element {
  const copy = async (): Promise<void> => {
    if (await toClipboard(whole ? await onThisTab(whole()) : code)) tell("The code is copied.");
    else complain(new Problem("The browser won't let this page copy. Select the code, and copy it yourself."));
  };
  return (
    <section class="card code" aria-label="Code">
      <header>
        <h2>The code for this</h2>
        <Button icon="copy" label="Copy code" onClick={copy} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <pre tabIndex={0}>
        <code>
          {shortened(code)
            .split(TOKENS)
            .map((text, i) => (i % 2 ? <span class={classOf(text)}>{text}</span> : text))}
        </code>
      </pre>
    </section>
  );
}

export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function shortened(code: string): string {
  const { columns, lines: most } = MOST_SHOWN;
  const lines = code.split("\n").map((line) => (line.length > columns ? `${line.slice(0, columns)} ${CUT}` : line));
  return (lines.length > most ? [...lines.slice(0, most - LAST_LINES), CUT, ...lines.slice(-LAST_LINES)] : lines).join(
    "\n",
  );
}

function classOf(token: string): string {
  return token.startsWith("/") ? "comment" : /^\w/.test(token) ? "keyword" : "string";
}
