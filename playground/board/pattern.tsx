import type { JSX, SVGAttributes } from "preact";
import type { Point } from "turnwise";
import { blend, HEAT } from "../page/colours.js";
import { LIGHT, type Palette } from "../page/theme.js";
import { intoSight, isInSight, roughly, stopsOf } from "./course.js";
import { at, Disc, Line } from "./marks.js";
import { SKETCH_SIDE, Sketch } from "./sketch.js";
import type { BoardAnswer } from "./solve.js";
import { shiftOf } from "./state.js";

/** A pattern is this many units wide, whatever its radius. */
export const SIDE: number = 840;
/** Past this radius a cell is too small for its number. */
const MOST_NUMBERED = 15;
const INSET = 8;

interface PatternProps extends SVGAttributes<SVGSVGElement> {
  readonly answer: BoardAnswer;
  readonly palette: Palette;
}

/** The fewest moves to each cell around the start, and the route to the target. */
export function Pattern({ answer, palette, ...rest }: PatternProps): JSX.Element {
  const { pattern, route, state } = answer;
  const { radius } = state;
  const count = 2 * radius + 1;
  const cell = SIDE / count;
  const place = (offset: number): number => Math.round(100 * (offset + radius + 0.5) * cell) / 100;
  const most = Math.max(...pattern);
  const fontShare = most < 10 ? 0.68 : most < 100 ? 0.56 : 0.42;
  const cellAt = (index: number): Point => ({ x: (index % count) - radius, y: Math.floor(index / count) - radius });

  const squaresByValue = new Map<number, string>();
  for (const [index, value] of pattern.entries()) {
    const { x, y } = cellAt(index);
    squaresByValue.set(value, `${squaresByValue.get(value) ?? ""}M${x + radius} ${y + radius}h1v1h-1z`);
  }
  const placed = ({ x, y }: Point): Point => ({ x: place(x), y: place(y) });
  const target = roughly(shiftOf(state));
  const stops = route === null ? [] : stopsOf(route.legs, target, radius);
  // The sketch keeps out of the way of the route.
  const lean = (axis: "x" | "y"): number => stops.reduce((sum, stop) => sum + stop[axis], 0);
  const [left, top] = [lean("x"), lean("y")].map((offset) => (offset < 0 ? SIDE - SKETCH_SIDE - INSET : INSET));

  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" font-family="system-ui, sans-serif" text-anchor="middle" {...rest}>
      <title>The fewest moves to each cell near the start</title>
      <rect width={SIDE} height={SIDE} fill={palette.paper} />
      <g transform={`scale(${cell})`} stroke={palette.paper} stroke-width={radius > 30 ? 0 : 0.05}>
        {[...squaresByValue].map(([value, d]) => (
          <path key={value} d={d} fill={value < 0 ? palette.rule : `rgb(${blend(HEAT, value / (most || 1)).join()})`} />
        ))}
      </g>
      {/* An inner picture cuts off the moves that leave the pattern. */}
      {route && (
        <svg width={SIDE} height={SIDE} aria-hidden="true">
          <Line through={stops.map(placed)} />
          {stops.map(({ x, y }, i) => (
            <circle
              key={i}
              cx={place(x)}
              cy={place(y)}
              r={0.4 * cell}
              fill="#fff"
              stroke={LIGHT.route}
              stroke-width={3}
            />
          ))}
        </svg>
      )}
      {radius <= MOST_NUMBERED && (
        <g font-size={fontShare * cell} font-weight={500}>
          {[...pattern].map((value, index) => {
            const { x, y } = cellAt(index);
            const isOnDark = value > 0.85 * most && !stops.some((stop) => stop.x === x && stop.y === y);
            return (
              value > 0 && (
                <text key={index} x={place(x)} y={place(y + 0.36 * fontShare)} fill={isOnDark ? "#fff" : LIGHT.text}>
                  {value}
                </text>
              )
            );
          })}
        </g>
      )}
      <Target
        place={placed(intoSight(target, radius))}
        beyond={isInSight(target, radius) ? undefined : target}
        isReached={route !== null}
        palette={palette}
      />
      <Disc place={placed({ x: 0, y: 0 })} text="S" fill={palette.start} />
      {route && !stops.every((stop) => isInSight(stop, radius)) && (
        <Sketch legs={route.legs} corner={{ x: left, y: top }} palette={palette} />
      )}
    </svg>
  );
}

interface TargetProps {
  readonly place: Point;
  /** Where a target beyond the pattern lies. */
  readonly beyond: Point | undefined;
  readonly isReached: boolean;
  readonly palette: Palette;
}

/** One beyond the pattern stands inside its edge, with an arrow. One that the piece can't reach is grey and struck out. */
function Target({ place, beyond, isReached, palette }: TargetProps): JSX.Element {
  const angle = beyond ? Math.atan2(beyond.y, beyond.x) : 0;
  const back = beyond ? 26 : 0;
  const centre = { x: place.x - back * Math.cos(angle), y: place.y - back * Math.sin(angle) };
  const fill = isReached ? palette.goal : LIGHT.wall;
  return (
    <g
      class={`target${isReached ? "" : " unreached"}${beyond ? " beyond" : ""}`}
      transform={`translate(${at(centre)})`}
    >
      {beyond && (
        <path
          d="M14-15 40 0 14 15z"
          transform={`rotate(${(angle * 180) / Math.PI})`}
          fill={fill}
          stroke="#fff"
          stroke-width={2.5}
        />
      )}
      <Disc place={{ x: 0, y: 0 }} text="G" fill={fill} />
      {!isReached && <path d="M-17 17 17-17" stroke={palette.goal} stroke-width={5} stroke-linecap="round" />}
    </g>
  );
}
