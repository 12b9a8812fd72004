import type { JSX, SVGAttributes } from "preact";
import type { Leg, Point } from "turnwise";
import { blend, HEAT } from "../page/colours.js";
import { LIGHT, type Palette } from "../page/theme.js";
import type { BoardAnswer } from "./solve.js";
import type { BigPoint } from "./state.js";

/** A pattern is this many units wide, whatever its radius. */
export const SIDE: number = 840;
/** Past this radius a cell is too small for its number. */
const MOST_NUMBERED = 15;

interface PatternProps extends SVGAttributes<SVGSVGElement> {
  readonly answer: BoardAnswer;
  readonly palette: Palette;
}

/** The fewest moves to each cell around the start, and the route to the target. */
export function Pattern({ answer, palette, ...rest }: PatternProps): JSX.Element {
  const { pattern, route, state } = answer;
  const { radius, target } = state;
  const count = 2 * radius + 1;
  const cell = SIDE / count;
  const place = (offset: number): number => Math.round(100 * (offset + radius + 0.5) * cell) / 100;
  const most = Math.max(...pattern);
  const cellAt = (at: number): Point => ({ x: (at % count) - radius, y: Math.floor(at / count) - radius });

  const squaresByValue = new Map<number, string>();
  for (const [at, value] of pattern.entries()) {
    const { x, y } = cellAt(at);
    squaresByValue.set(value, `${squaresByValue.get(value) ?? ""}M${x + radius} ${y + radius}h1v1h-1z`);
  }
  const goal = inSight(target, radius);
  const stops = goal.isFar || route === null ? [] : stopsOf(route.legs);
  const line = (goal.isFar ? [{ x: 0, y: 0 }, goal] : stops).map(({ x, y }) => `${place(x)},${place(y)}`).join(" ");
  const end = ({ x, y }: Point, letter: string, fill: string): JSX.Element => (
    <g transform={`translate(${place(x)} ${place(y)})`}>
      <circle r={17} fill={fill} stroke="#fff" stroke-width={2.5} />
      <text y={7} font-size={20} font-weight={700} fill="#fff">
        {letter}
      </text>
    </g>
  );

  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" font-family="system-ui, sans-serif" text-anchor="middle" {...rest}>
      <title>The fewest moves to each cell near the start</title>
      <rect width={SIDE} height={SIDE} fill={palette.paper} />
      <g transform={`scale(${cell})`} stroke={palette.paper} stroke-width={radius > 30 ? 0 : 0.05}>
        {[...squaresByValue].map(([value, d]) => (
          <path key={value} d={d} fill={value < 0 ? palette.rule : `rgb(${blend(HEAT, value / (most || 1)).join()})`} />
        ))}
      </g>
      <g fill="none" stroke-linejoin="round" stroke-linecap="round">
        <polyline points={line} stroke="#fff" stroke-width={10} />
        <polyline
          points={line}
          stroke={LIGHT.route}
          stroke-width={5}
          stroke-dasharray={goal.isFar ? "2 12" : undefined}
        />
      </g>
      {stops.map(({ x, y }, i) => (
        <circle key={i} cx={place(x)} cy={place(y)} r={0.4 * cell} fill="#fff" stroke={LIGHT.route} stroke-width={3} />
      ))}
      {radius <= MOST_NUMBERED && (
        <g font-size={0.42 * cell} font-weight={500}>
          {[...pattern].map((value, at) => {
            const { x, y } = cellAt(at);
            const isOnDark = value > 0.85 * most && !stops.some((stop) => stop.x === x && stop.y === y);
            return (
              value > 0 && (
                <text key={at} x={place(x)} y={place(y + 0.15)} fill={isOnDark ? "#fff" : LIGHT.text}>
                  {value}
                </text>
              )
            );
          })}
        </g>
      )}
      {end(goal, "G", palette.goal)}
      {end({ x: 0, y: 0 }, "S", palette.start)}
    </svg>
  );
}

/** The target or, if it is beyond the pattern, the point of the pattern's edge that lies in its direction. */
function inSight({ x, y }: BigPoint, radius: number): Point & { readonly isFar: boolean } {
  const shrink = Math.max(1, Math.abs(Number(x)) / radius, Math.abs(Number(y)) / radius);
  return { x: Number(x) / shrink, y: Number(y) / shrink, isFar: shrink > 1 };
}

/** Moves may be made in any order. Taking the one that lands nearest the start keeps the route in sight. */
function stopsOf(legs: readonly Leg[]): Point[] {
  const left = legs.map(({ dx, dy, times }) => ({ dx: Number(dx), dy: Number(dy), times: Number(times) }));
  const stops = [{ x: 0, y: 0 }];
  for (let unused = left; unused.length > 0; unused = left.filter(({ times }) => times > 0)) {
    const { x, y } = stops[stops.length - 1];
    const gap = ({ dx, dy }: (typeof left)[0]): number => Math.max(Math.abs(x + dx), Math.abs(y + dy));
    const next = unused.reduce((a, b) => (gap(b) < gap(a) ? b : a));
    next.times--;
    stops.push({ x: x + next.dx, y: y + next.dy });
  }
  return stops;
}
