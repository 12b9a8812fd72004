import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../page/icons.js";
import type { Frame } from "../picture/figure.js";
import { fleetFigures } from "./picture.js";
import { isPlaying, play, restart, run, shareOfTick, step } from "./store.js";
import { selection } from "./tools.js";

/** The units, over the map. They glide through each tick while the fleet plays, which it does while this is shown. */
export function FleetLayer({ frame }: { readonly frame: () => Frame }): JSX.Element {
  useEffect(play, []);
  const { units = [] } = run.answer ?? {};
  const share = shareOfTick();
  const [, redraw] = useState(0);
  useLayoutEffect(() => {
    const request = share < 1 ? requestAnimationFrame(redraw) : 0;
    return () => cancelAnimationFrame(request);
  });
  return (
    <svg class="over" aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">
      {fleetFigures(frame(), units, share, selection.value).map(
        ({ name, width, ...path }) => path.d !== "" && <path key={name} class={name} stroke-width={width} {...path} />,
      )}
    </svg>
  );
}

export function FleetButtons(): JSX.Element {
  const toggle = (): void => {
    isPlaying.value = !isPlaying.value;
  };
  const stepOnce = (): void => {
    isPlaying.value = false;
    step();
  };
  return (
    <>
      <IconButton icon="restart" label="Back to the first tick" onClick={restart} />
      <IconButton
        icon={isPlaying.value ? "pause" : "play"}
        label={isPlaying.value ? "Pause" : "Play"}
        onClick={toggle}
      />
      <IconButton icon="step" label="Step one tick" onClick={stepOnce} />
    </>
  );
}
