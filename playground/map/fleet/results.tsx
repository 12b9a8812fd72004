import type { JSX } from "preact";
import { CodePanel } from "../../page/code-panel.js";
import { shown, shownTime } from "../../page/numbers.js";
import { Figures, Results } from "../../page/results.js";
import { palette } from "../../page/theme.js";
import { runAlone } from "../../worker/runner.js";
import { isAbridged } from "../code.js";
import { fleetCodeOf } from "./code.js";
import { LOOKS, lookOf } from "./picture.js";
import type { Tick } from "./simulation.js";
import { isPlaying, run } from "./store.js";
import { CHARTED_TICKS } from "./units.js";

export function figuresOfRun({ tick, units, arrivals, ms }: Tick): Record<string, string> {
  return {
    Tick: shown(tick),
    Units: shown(units.filter(({ state }) => state !== "unplaced").length),
    Arrivals: shown(arrivals),
    "Per tick": tick === 0 ? "–" : shown(arrivals / tick),
    Time: tick === 0 ? "–" : shownTime(ms),
  };
}

export function FleetResults(): JSX.Element {
  const { answer } = run;
  return (
    <Results search={run} isQuiet={isPlaying.value}>
      {answer && (
        <>
          <Figures of={figuresOfRun(answer)} />
          <Chart arrivals={answer.recent} />
          <Census tick={answer} />
        </>
      )}
    </Results>
  );
}

function Chart({ arrivals }: { readonly arrivals: readonly number[] }): JSX.Element {
  const most = Math.max(0, ...arrivals);
  const top = Math.max(3, most);
  return (
    <figure class="legend arrivals">
      <svg viewBox={`0 0 ${CHARTED_TICKS} ${top}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={arrivals.map((count, i) => `M${i} ${top}v${-count}h0.8v${count}z`).join("")} />
      </svg>
      <figcaption>arrivals in each tick, up to {shown(most)}</figcaption>
    </figure>
  );
}

/** What the units' colours mean, and how many have each. */
function Census({ tick }: { readonly tick: Tick }): JSX.Element {
  const looks = tick.units.map(lookOf);
  const shownLooks = Object.entries(LOOKS).filter(([look]) => looks.some((other) => other === look));
  return (
    <ul class="census">
      {shownLooks.map(([look, colour]) => (
        <li key={look}>
          <i class={`swatch round ${look}`} style={{ background: palette.value[colour] }} />
          {shown(looks.filter((other) => other === look).length)} {look}
        </li>
      ))}
    </ul>
  );
}

export function FleetCode(): JSX.Element {
  const { answer } = run;
  if (answer === undefined) return <CodePanel code="" />;
  const { start, script, tick } = answer;
  const whole = (): Promise<string> => runAlone("wholeFleetCode", { start, script, tick });
  return <CodePanel code={fleetCodeOf(answer, false)} whole={isAbridged(start) ? whole : undefined} />;
}
