import type { JSX } from "preact";
import type { Leg, Point } from "turnwise";
import { LIGHT, type Palette } from "../page/theme.js";
import { sketchOf } from "./course.js";
import { at, Disc, Line } from "./marks.js";

export const SKETCH_SIDE: number = 330;
const PADDING = 42;

/** What the sketch and the list of moves call a leg. A number would be taken for a count of moves. */
export function letterOf(index: number): string {
  return String.fromCharCode(97 + (index % 26)).repeat(1 + Math.floor(index / 26));
}

interface SketchProps {
  readonly legs: readonly Leg[];
  readonly corner: Point;
  readonly palette: Palette;
}

/** An inset with the whole of a route that leaves the pattern. */
export function Sketch({ legs, corner, palette }: SketchProps): JSX.Element {
  const room = SKETCH_SIDE - 2 * PADDING;
  const corners = sketchOf(legs).map(({ x, y }) => ({ x: PADDING + x * room, y: PADDING - 14 + y * room }));
  return (
    <g class="sketch" transform={`translate(${at(corner)})`}>
      <rect width={SKETCH_SIDE} height={SKETCH_SIDE} rx={12} fill={palette.paper} stroke={palette.frame} />
      <Line through={corners} />
      {corners.map(({ x, y }, i) => (
        <circle key={i} cx={x} cy={y} r={7} fill="#fff" stroke={LIGHT.route} stroke-width={3} />
      ))}
      {legs.map((_, i) => {
        const [from, to] = [corners[i], corners[i + 1]];
        const place = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        return <Disc key={i} place={place} text={letterOf(i)} fill={LIGHT.route} />;
      })}
      <Disc place={corners[legs.length]} text="G" fill={palette.goal} />
      <Disc place={corners[0]} text="S" fill={palette.start} />
      <text x={SKETCH_SIDE / 2} y={SKETCH_SIDE - 12} font-size={21} fill={palette.text}>
        All of it, not to scale
      </text>
    </g>
  );
}
