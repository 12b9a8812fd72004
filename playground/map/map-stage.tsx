import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "turnwise";
import { cellGeometry } from "turnwise/render";
import { shown } from "../page/numbers.js";
import { Stage } from "../page/stage.js";
import { palette } from "../page/theme.js";
import { FleetButtons, FleetLayer } from "./fleet/layer.js";
import { unitFacts } from "./fleet/tools.js";
import { exitsIn, hasFence, isOn, kindAt, tollsIn } from "./ground.js";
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
  const { ground, view } = history.state;
  const { answer, isSlow: isStale = false } = view === "fleet" ? {} : search;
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
  const isFleet = query.value.view === "fleet";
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
      buttons={isFleet && <FleetButtons />}
    >
      <canvas ref={canvas} />
      {isFleet && <FleetLayer frame={currentFrame} />}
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
  const { cost, exits, tolls } = kindAt(ground, cell);
  const { answer, isStale } = currentFrame();
  const { heat, shades, view } = (isStale ? undefined : answer) ?? {};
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
    ...tollsIn(ground.layout, tolls).map(([direction, amount]) => `toll ${direction}: ${shown(amount)}`),
    ...ground.links.map(
      ({ from, to, cost }) => isSameCell(from, cell) && `link to ${to.x}, ${to.y} for ${shown(cost)}`,
    ),
    value !== undefined && (value === Infinity ? beyond : `${heat?.measure} ${way}: ${shown(value)}`),
    query.value.view === "fleet" && unitFacts(cell),
  ];
  return facts.filter(Boolean).join(" · ");
}
