import type { ComponentChildren, JSX } from "preact";
import { HEAT } from "./colours.js";
import { shown } from "./numbers.js";

/** How far the search for a tab's current state has come. */
export interface Progress {
  readonly isBusy: boolean;
  /** Busy for long enough to say so. */
  readonly isSlow: boolean;
  readonly error: string | undefined;
  stop(): void;
}

interface ResultsProps {
  readonly search: Progress;
  /** Whether the result changes too often to be read out. */
  readonly isQuiet?: boolean;
  readonly children: ComponentChildren;
}

export function Results({ search, isQuiet, children }: ResultsProps): JSX.Element {
  return (
    <section
      class="results"
      aria-label="Result"
      aria-live={isQuiet ? "off" : "polite"}
      aria-busy={search.isBusy}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen the keyboard must be able to scroll it.
      tabIndex={0}
    >
      {search.isSlow ? (
        <p class="verdict">
          <span class="spinner" />
          Searching…
          <button type="button" onClick={() => search.stop()}>
            Stop
          </button>
        </p>
      ) : search.error !== undefined ? (
        <p class="verdict error" role="alert">
          {search.error}
        </p>
      ) : (
        children
      )}
    </section>
  );
}

export function Figures({ of }: { readonly of: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HeatLegend({ most, caption }: { readonly most: number; readonly caption: string }): JSX.Element {
  return (
    <figure class="legend">
      <div>
        0<span style={{ background: `linear-gradient(to right, ${HEAT.join()})` }} />
        {shown(most)}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
