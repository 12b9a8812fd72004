import type { JSX } from "preact";
import type { Point } from "turnwise";
import { Camera } from "../page/camera.js";
import { takeArrow } from "../page/keys.js";
import type { PointerHandlers } from "../page/pointers.js";
import { Stage } from "../page/stage.js";
import { palette } from "../page/theme.js";
import { Pattern, SIDE } from "./pattern.js";
import { moved } from "./state.js";
import { history, search } from "./store.js";

const camera = new Camera(1.5);

const pointers: PointerHandlers = {
  onPress: () => undefined,
  onTap(point: Point, press: PointerEvent): void {
    // These stand for what lies beyond the pattern, and not for the cells under them.
    if (search.answer === undefined || (press.target as Element).closest(".sketch, .beyond")) return;
    const { radius } = search.answer.state;
    const [x, y] = [point.x, point.y].map((place) => Math.floor((place / SIDE) * (2 * radius + 1)) - radius);
    if (Math.max(Math.abs(x), Math.abs(y)) <= radius) history.change({ target: moved(history.state.start, { x, y }) });
  },
};

function nudgeTarget(event: KeyboardEvent): void {
  const step = takeArrow(event, 1, 5);
  if (step) history.change({ target: moved(history.state.target, step) });
}

export function BoardStage(): JSX.Element {
  const { answer, isSlow } = search;
  return (
    <Stage
      label="Pattern of distances"
      camera={camera}
      history={history}
      extent={() => ({ x: 0, y: 0, width: SIDE, height: SIDE })}
      pointers={pointers}
      onKeyDown={nudgeTarget}
      cursor="pointer"
    >
      <Viewport>
        {answer && (
          <Pattern answer={answer} palette={palette.value} width={SIDE} height={SIDE} opacity={isSlow ? 0.3 : 1} />
        )}
      </Viewport>
    </Stage>
  );
}

/** It alone follows the camera, so that a pan doesn't lay out the pattern again. */
function Viewport({ children }: { readonly children: JSX.Element | undefined }): JSX.Element {
  const { x, y, scale } = camera.view.value;
  return (
    <svg class="pattern" role="presentation">
      <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>
    </svg>
  );
}
