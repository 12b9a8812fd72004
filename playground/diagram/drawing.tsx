import type { JSX } from "preact";
import { type Line, svgPath } from "turnwise/connectors";
import type { Area } from "../page/camera.js";
import type { Palette } from "../page/theme.js";
import type { DiagramState, Shape } from "./state.js";

const FONT_SIZE = 15;
const LINE_HEIGHT = 18;
const ARROW = 9;

type Lines = readonly (Line | null)[];

/** Groups lie under the other boxes, and larger boxes under smaller ones, so that none is hidden whole. */
export function fromTheBottom(boxes: readonly Shape[]): Shape[] {
  return boxes.toSorted((a, b) => Number(b.group) - Number(a.group) || b.width * b.height - a.width * a.height);
}

export function extentOf(boxes: readonly Shape[], lines: Lines, border: number): Area {
  const points = [
    ...boxes.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
    ...lines.flatMap((line) => line?.points ?? []),
  ];
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => {
    const sorted = Float64Array.from(points, (point) => point[axis]).sort();
    return [(sorted.at(0) ?? 0) - border, (sorted.at(-1) ?? 0) + border];
  });
  return { x: left, y: top, width: right - left, height: bottom - top };
}

interface DrawingProps {
  readonly state: DiagramState;
  readonly lines: Lines;
  readonly palette: Palette;
}

export function Drawing({ state, lines, palette }: DrawingProps): JSX.Element {
  return (
    <g font-family="system-ui, sans-serif" font-size={FONT_SIZE} font-weight={500} text-anchor="middle">
      {fromTheBottom(state.boxes).map((box) => (
        <Box key={box.id} box={box} palette={palette} />
      ))}
      <g class="lines" stroke={palette.route} stroke-width={2} fill="none">
        {lines.map((line, i) => line && <Connector key={i} line={line} radius={state.radius} colour={palette.route} />)}
      </g>
    </g>
  );
}

function Box({ box, palette }: { readonly box: Shape; readonly palette: Palette }): JSX.Element {
  const { x, y, width, height, group } = box;
  const most = group ? 1 : Math.max(1, Math.floor((height - 6) / LINE_HEIGHT));
  const rows = wrap(box.label, Math.max(1, Math.floor((width - 8) / (0.56 * FONT_SIZE))), most);
  const top = y + (group ? FONT_SIZE : (height - (rows.length - 1) * LINE_HEIGHT) / 2) + 0.35 * FONT_SIZE;
  return (
    <g>
      <rect
        {...{ x, y, width, height }}
        rx={7}
        fill={palette.box}
        fill-opacity={group ? 0.4 : 1}
        stroke={palette.frame}
        stroke-width={1.3}
        stroke-dasharray={group ? "6 4" : undefined}
      />
      {rows.map((row, i) => (
        <text key={i} x={x + width / 2} y={top + i * LINE_HEIGHT} fill={palette.text}>
          {row}
        </text>
      ))}
    </g>
  );
}

/** Up to `most` rows of `room` characters, broken at spaces where it can be. An ellipsis marks a cut. */
function wrap(label: string, room: number, most: number): string[] {
  const row = RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S{${room}}`, "gu");
  const rows: string[] = label.slice(0, 2000).match(row) ?? [];
  return rows.length > most ? [...rows.slice(0, most - 1), rows[most - 1].replace(/.$/u, "…")] : rows;
}

function Connector(props: { readonly line: Line; readonly radius: number; readonly colour: string }): JSX.Element {
  const { points } = props.line;
  const [before, tip] = points.slice(-2);
  const [dx, dy] = [Math.sign(before.x - tip.x), Math.sign(before.y - tip.y)];
  const length = Math.min(ARROW, Math.abs(before.x - tip.x + before.y - tip.y));
  const corner = (back: number, aside: number): string =>
    `${tip.x + dx * back + dy * aside},${tip.y + dy * back + dx * aside}`;
  // The stroke stops inside the head, where its square end can't blunt the tip.
  const shortened = points.with(-1, { x: tip.x + (dx * length) / 2, y: tip.y + (dy * length) / 2 });
  return (
    <>
      <path d={svgPath({ points: shortened }, { radius: props.radius })} />
      <polygon
        points={`${corner(0, 0)} ${corner(length, ARROW / 2)} ${corner(length, -ARROW / 2)}`}
        fill={props.colour}
        stroke="none"
      />
    </>
  );
}
