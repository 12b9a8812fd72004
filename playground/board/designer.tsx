import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { takeArrow } from "../page/keys.js";
import { clamp } from "../page/numbers.js";
import { rangeOf, withMove } from "./piece.js";
import { history } from "./store.js";

const RADIUS = 4;
const OFFSETS = Array.from({ length: 2 * RADIUS + 1 }, (_, i) => i - RADIUS);

/** No move, then a leap, then a slide, and round again. */
function cycle(dx: number, dy: number): void {
  if (dx === 0 && dy === 0) return;
  const { moves, mirrored } = history.state;
  const range = rangeOf(moves, dx, dy);
  history.change({ moves: withMove(moves, dx, dy, range === 0 ? 1 : range === Infinity ? 0 : Infinity, mirrored) });
}

/** The squares around the piece, each a button. Only one is a stop for Tab, and the arrow keys move among them. */
export function Designer(): JSX.Element {
  const { moves } = history.state;
  const [focused, setFocused] = useState({ dx: 0, dy: 0 });
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = takeArrow(event);
    if (step === undefined) return;
    const [column, row] = [focused.dx + step.x, focused.dy + step.y].map((d) => clamp(d, -RADIUS, RADIUS) + RADIUS);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[row * OFFSETS.length + column].focus();
  };
  const square = (dx: number, dy: number): JSX.Element => {
    const range = rangeOf(moves, dx, dy);
    const kind = dx === 0 && dy === 0 ? "piece" : range === 0 ? "none" : range === 1 ? "leap" : "slide";
    const words = { piece: "the piece", none: "no move", leap: "leap", slide: "slide" }[kind];
    const isLimited = range > 1 && range < Infinity;
    return (
      <button
        key={`${dx},${dy}`}
        type="button"
        class={kind}
        aria-label={`${dx}, ${dy}: ${words}${isLimited ? ` of up to ${range}` : ""}`}
        tabIndex={focused.dx === dx && focused.dy === dy ? 0 : -1}
        onFocus={() => setFocused({ dx, dy })}
        onClick={() => cycle(dx, dy)}
      >
        {kind === "piece" && "S"}
        {isLimited && range}
        {range === Infinity && (
          <svg class="icon" viewBox="-10 -10 20 20" aria-hidden="true">
            <path d="M-6 0H6M1-5l5 5-5 5" transform={`rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`} />
          </svg>
        )}
      </button>
    );
  };
  return (
    <fieldset class="designer" aria-label="The piece's moves" onKeyDown={onKeyDown}>
      {OFFSETS.flatMap((dy) => OFFSETS.map((dx) => square(dx, dy)))}
    </fieldset>
  );
}
