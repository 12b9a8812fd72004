import { bigMax, bigMin } from "../../model/bigint.js";
import { Grid, terrainOf } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import type { Leg } from "../../plane/plane-route.js";
import { stopsOf } from "../scene/plane-stops.js";
import { COLOUR } from "../shapes/palette.js";
import type { Picture } from "../shapes/picture.js";
import { drawGround } from "./ground.js";
import { layOut } from "./layout.js";
import { drawScaleBar } from "./legend.js";
import { drawBadges, drawRoute } from "./route-marks.js";

const MOST_SQUARES = 40n;
const BORDER = 1;
/** A scaled-down route is placed to this fraction of a square. */
const FINENESS = 1000n;

interface Place {
  readonly x: bigint;
  readonly y: bigint;
}

/** A journey on the unbounded board from (0, 0). It has no legs where the goal is out of reach. */
export interface PlaneScene {
  readonly goal: Place;
  readonly legs: readonly Leg[];
}

/** The board around a route. A near route shows each move, and a far one the ends of its legs over a scale bar. */
export function composePlane({ goal, legs }: PlaneScene, title: string): Picture {
  const origin = { x: 0n, y: 0n };
  const corners = [origin, goal, ...stopsOf(legs, false)];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [xs.reduce(bigMin), ys.reduce(bigMin)];
  const [across, down] = [xs.reduce(bigMax) - left, ys.reduce(bigMax) - top];
  const { scale, label } = scaleFor(bigMax(across, down));
  const inSquares = (cells: bigint): number => Number((cells * FINENESS) / scale) / Number(FINENESS);
  const stops = stopsOf(legs, scale === 1n);
  const place = ({ x, y }: Place): Point => ({ x: inSquares(x - left) + BORDER, y: inSquares(y - top) + BORDER });
  const side = (cells: bigint): number => Math.ceil(inSquares(cells)) + 1 + 2 * BORDER;

  const board = terrainOf(new Grid(side(across), side(down)));
  const layout = layOut(board, undefined, scale > 1n);
  const stretches = stops.map((stop) => ({ ...place(stop), leap: scale === 1n && stop.leap }));
  const shapes = [
    ...drawGround(board, undefined, layout),
    ...(scale > 1n ? drawScaleBar(label, layout) : []),
    ...drawRoute([{ start: place(origin), stretches }], [], layout),
    ...drawBadges([place(goal)], "G", COLOUR.goal, layout),
    ...drawBadges([place(origin)], "S", COLOUR.start, layout),
  ];
  return { width: layout.width, height: layout.height, title, paper: COLOUR.paper, shapes };
}

/** The least of 1, 2, 5, 10, 20 and so on that fits a span on the board. */
function scaleFor(span: bigint): { scale: bigint; label: string } {
  const least = bigMax(1n, (span + MOST_SQUARES - 1n) / MOST_SQUARES);
  const decade = 10n ** BigInt(String(least).length - 1);
  const scale = decade * ([1n, 2n, 5n].find((factor) => factor * decade >= least) ?? 10n);
  const digits = String(scale);
  return { scale, label: digits.length > 7 ? `${digits[0]}e${digits.length - 1}` : digits };
}
