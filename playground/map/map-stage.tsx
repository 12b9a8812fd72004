import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "turnwise";
import { cellGeometry } from "turnwise/render";
import { IconButton } from "../page/icons.js";
import { shown } from "../page/numbers.js";
import { Stage } from "../page/stage.js";
import { palette } from "../page/theme.js";
import { CrowdLayer, isWalking } from "./crowd-layer.js";
import { exitsIn, hasFence, isOn, kindAt } from "./ground.js";
import { camera, cursor, isOverEnd, onKeyDown, pointers } from "./hand.js";
import { extentOf, isSameCell, sidesOf } from "./layout.js";
import { Shade } from "./overlay.js";
import { paint } from "./picture/canvas.js";
import type { Frame } from "./picture/figure.js";
import { sceneOf } from "./picture/scene.js";
import { history, query, search } from "./store.js";
import { brush, hasWidth } from "./tools/brush.js";
import { anchor } from "./tools/links.js";

function currentFrame(): Frame {
  const { answer, isSlow: isStale } = search;
  const { ground } = history.state;
  return { view: camera.view.value, palette: palette.value, ground, query: query.value, answer, isStale };
}

export function MapStage(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const frame = currentFrame();
    const request = requestAnimationFrame(() => canvas.current && paint(canvas.current, frame.view, sceneOf(frame)));
    return () => cancelAnimationFrame(request);
  });
  const { ground } = history.state;
  const hasCrowd = query.value.crowd.length > 0;
  const toggle = (): void => {
    isWalking.value = !isWalking.value;
  };
  return (
    <Stage
      label={`Map of ${ground.width} × ${ground.height} cells`}
      camera={camera}
      history={history}
      extent={() => extentOf(ground)}
      shape={ground.layout}
      pointers={pointers}
      centre={() => (cursor.value?.byKeys ? cellGeometry(ground.layout).centreOf(cursor.value.cell) : undefined)}
      onKeyDown={onKeyDown}
      cursor={isOverEnd.value || brush.value.tool === "pan" ? "grab" : "crosshair"}
      buttons={
        hasCrowd && (
          <IconButton
            icon={isWalking.value ? "pause" : "play"}
            label={isWalking.value ? "Pause the crowd" : "Let the crowd walk"}
            onClick={toggle}
          />
        )
      }
    >
      <canvas ref={canvas} />
      {hasCrowd && <CrowdLayer frame={currentFrame} />}
      <Cursor />
    </Stage>
  );
}

/** An outline of what the tool would touch, and a line about the cell there. */
function Cursor(): JSX.Element {
  const { tool, size } = brush.value;
  const { cell, byKeys } = cursor.value ?? {};
  const isShown = cell !== undefined && isOn(history.state.ground, cell);
  const words = anchor.value ? "Now press where the link leads" : isShown && factsAbout(cell);
  return (
    <>
      <p class="readout" aria-live={byKeys ? "polite" : "off"}>
        {words}
      </p>
      {anchor.value && <Outline name="anchor" cell={anchor.value} cells={1} />}
      {isShown && <Outline name="outline" cell={cell} cells={hasWidth(tool) ? size : 1} />}
    </>
  );
}

function Outline({
  name,
  cell,
  cells,
}: {
  readonly name: string;
  readonly cell: Point;
  readonly cells: number;
}): JSX.Element {
  const { layout } = history.state.ground;
  const side = Math.max(7, camera.view.value.scale * cells);
  const { x, y } = camera.toStage(cellGeometry(layout).centreOf(cell));
  return (
    <div
      class={layout === "square" ? name : `${name} round`}
      style={{ left: `${x - side / 2}px`, top: `${y - side / 2}px`, width: `${side}px`, height: `${side}px` }}
    />
  );
}

function factsAbout(cell: Point): string {
  const { ground } = history.state;
  const { cost, exits } = kindAt(ground, cell);
  const { heat, shades, view } = (search.isSlow ? undefined : search.answer) ?? {};
  const at = cell.y * ground.width + cell.x;
  const value = heat?.values[at];
  const fences = sidesOf(ground.layout).filter((side) => hasFence(ground, { cell, side }));
  const [way, beyond] = view === "flow" ? ["from here", "no route"] : ["to get here", "out of reach"];
  const facts = [
    `${cell.x}, ${cell.y}`,
    cost === Infinity ? "wall" : cost === 1 ? "open" : `costs ${shown(cost)}`,
    shades?.[at] === Shade.Margin && "within the radius",
    exits && `exits: ${exitsIn(ground.layout, exits).join(", ") || "none"}`,
    fences.length > 0 && `fenced: ${fences.join(", ")}`,
    ...ground.links.map(
      ({ from, to, cost }) => isSameCell(from, cell) && `link to ${to.x}, ${to.y} for ${shown(cost)}`,
    ),
    value !== undefined && (value === Infinity ? beyond : `${heat?.measure} ${way}: ${shown(value)}`),
  ];
  return facts.filter(Boolean).join(" · ");
}
