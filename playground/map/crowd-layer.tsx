import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { longestOf } from "./crowd.js";
import type { Frame } from "./picture/figure.js";
import { crowdFigures } from "./picture/markers.js";
import { history, search } from "./store.js";
import { brush } from "./tools/brush.js";

const LEAST_MOVES_A_SECOND = 5;
/** A long walk is hurried, to take no longer than this. */
const LONGEST_WALK_SECONDS = 20;
/** The crowd rests for this long before it sets out, and again at the goal. */
const REST_SECONDS = 0.8;

export const isWalking: Signal<boolean> = signal(!matchMedia("(prefers-reduced-motion: reduce)").matches);
/** By each unit, with a share of the next. */
export const movesMade: Signal<number> = signal(0);
let seconds = 0;

function lineUp(): void {
  [seconds, movesMade.value] = [0, 0];
}

history.source.subscribe(lineUp);

function advance(passed: number): void {
  const longest = longestOf(search.answer?.walks ?? []);
  const pace = Math.max(LEAST_MOVES_A_SECOND, longest / LONGEST_WALK_SECONDS);
  seconds = (seconds + passed) % (longest / pace + 2 * REST_SECONDS);
  movesMade.value = Math.max(0, seconds - REST_SECONDS) * pace;
}

/** The units of a flow, which walk it again and again. With their tool in hand, they wait where they were put. */
export function CrowdLayer({ frame }: { readonly frame: () => Frame }): JSX.Element {
  const isInHand = brush.value.tool === "crowd";
  const moves = isWalking.value && !isInHand;
  useEffect(() => {
    if (isInHand) lineUp();
    if (!moves) return undefined;
    let last: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      // A page that was hidden goes on from where it was.
      advance(Math.min(0.1, (now - (last ?? now)) / 1000));
      [last, request] = [now, requestAnimationFrame(tick)];
    });
    return () => cancelAnimationFrame(request);
  }, [moves, isInHand]);
  return (
    <svg class="over" aria-hidden="true">
      {crowdFigures(frame(), movesMade.value).map(
        ({ name, width, ...path }) => path.d !== "" && <path key={name} class={name} stroke-width={width} {...path} />,
      )}
    </svg>
  );
}
