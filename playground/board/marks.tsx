import type { JSX } from "preact";
import type { Point } from "turnwise";
import { LIGHT } from "../page/theme.js";

export const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

interface DiscProps {
  readonly place: Point;
  readonly text: string;
  readonly fill: string;
}

export function Disc({ place, text, fill }: DiscProps): JSX.Element {
  return (
    <g transform={`translate(${at(place)})`}>
      <circle r={17} fill={fill} stroke="#fff" stroke-width={2.5} />
      <text y={7} font-size={20} font-weight={700} fill="#fff">
        {text}
      </text>
    </g>
  );
}

export function Line({ through }: { readonly through: readonly Point[] }): JSX.Element {
  const points = through.map(at).join(" ");
  return (
    <g class="moves" fill="none" stroke-linejoin="round" stroke-linecap="round">
      <polyline points={points} stroke="#fff" stroke-width={10} />
      <polyline points={points} stroke={LIGHT.route} stroke-width={5} />
    </g>
  );
}
