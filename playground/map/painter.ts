import type { Direction, Point } from "turnwise";
import type { View } from "../page/camera.js";
import { clamp } from "../page/numbers.js";
import { LIGHT, type Palette } from "../page/theme.js";
import { GroundImage } from "./ground-image.js";
import type { MapAnswer, Trace } from "./solve.js";
import { DIRECTIONS, type MapState } from "./state.js";

/** Below this many pixels a cell has no room for rules, arrows or rings. */
const ROOMY_CELL = 8;
/** An end stays large enough to see and to grab, however small a cell is. */
export const LEAST_END_RADIUS: number = 9;
const CROWD = 200;

export interface Frame {
  readonly view: View;
  readonly palette: Palette;
  readonly state: MapState;
  readonly answer: MapAnswer | undefined;
  readonly isStale: boolean;
}

type Pen = CanvasRenderingContext2D;

const groundImage = new GroundImage();

/** Draws what the camera sees of a map and its answer. */
export function paintMap(canvas: HTMLCanvasElement, frame: Frame): void {
  const { view, palette, state, answer, isStale } = frame;
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as Pen;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, view.width + 1, view.height + 1);
  pen.lineJoin = pen.lineCap = "round";

  // A heat map is bright in either theme, so only dark walls stand out from it.
  groundImage.update(state.ground, answer?.heat ? { ...palette, wall: LIGHT.wall } : palette);
  paintImage(pen, view, groundImage.canvas);
  pen.globalAlpha = isStale ? 0.3 : 1;
  if (answer?.heat) paintImage(pen, view, answer.heat.image);
  pen.globalAlpha = 1;
  if (view.scale >= ROOMY_CELL) paintCells(pen, frame);
  pen.beginPath();
  pen.rect(view.x, view.y, state.ground.width * view.scale, state.ground.height * view.scale);
  stroke(pen, 1, palette.frame);

  pen.globalAlpha = isStale ? 0.3 : 1;
  const [first, second] = answer?.searches.map(({ trace }) => trace) ?? [];
  // The lower of two routes is the wider, so that both show where they run together.
  if (second) paintRoute(pen, frame, second, palette.straight, 1.9);
  if (first) paintRoute(pen, frame, first, palette.route, second ? 0.75 : 1);
  pen.globalAlpha = 1;
  const disc = Math.max(2, 0.34 * view.scale);
  for (const cell of apart(view, state.avoid, disc)) paintDisc(pen, frame, cell, disc, palette.unit);
  for (const cell of apart(view, state.goals, LEAST_END_RADIUS)) paintEnd(pen, frame, cell, "G", palette.goal);
  for (const cell of apart(view, state.starts, LEAST_END_RADIUS)) paintEnd(pen, frame, cell, "S", palette.start);
}

/** A file may mark thousands of cells. Of a crowd, only those in sight are drawn, and one to each square of a size. */
function apart(view: View, cells: readonly Point[], pixels: number): Iterable<Point> {
  if (cells.length < CROWD) return cells;
  const bySquare = new Map<number, Point>();
  for (const cell of cells) {
    const [x, y] = centreOf(view, cell.x, cell.y);
    if (Math.min(x, y, view.width - x, view.height - y) < -view.scale) continue;
    bySquare.set(Math.floor(y / pixels) * 2 ** 16 + Math.floor(x / pixels), cell);
  }
  return bySquare.values();
}

/** The columns and rows in sight, as the first and one past the last. */
function inSight(view: View, { width, height }: { width: number; height: number }): number[] {
  const column = (x: number): number => clamp((x - view.x) / view.scale, 0, width);
  const row = (y: number): number => clamp((y - view.y) / view.scale, 0, height);
  return [Math.floor(column(0)), Math.floor(row(0)), Math.ceil(column(view.width)), Math.ceil(row(view.height))];
}

function paintImage(pen: Pen, view: View, image: HTMLCanvasElement | ImageBitmap): void {
  const { x, y, scale } = view;
  const [left, top, right, bottom] = inSight(view, image);
  const [across, down] = [right - left, bottom - top];
  pen.imageSmoothingEnabled = scale * devicePixelRatio < 1.5;
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(image, left, top, across, down, x + left * scale, y + top * scale, across * scale, down * scale);
}

/** The rules between cells, and an arrowhead by each exit of a one-way cell. */
function paintCells(pen: Pen, { view, palette, state: { ground } }: Frame): void {
  const { x, y, scale } = view;
  const [left, top, right, bottom] = inSight(view, ground);
  pen.fillStyle = palette.rule;
  for (let i = left; i < right; i++)
    pen.fillRect(Math.round(x + i * scale), y + top * scale, 1, (bottom - top) * scale);
  for (let j = top; j < bottom; j++)
    pen.fillRect(x + left * scale, Math.round(y + j * scale), (right - left) * scale, 1);
  pen.beginPath();
  for (let j = top; j < bottom; j++) {
    for (let i = left; i < right; i++) {
      const { cost, exits } = ground.kinds[ground.rows[j][i]];
      if (exits && cost < Infinity)
        for (const exit of exits) addArrowhead(pen, view, { x: i, y: j }, exit, exits.length);
    }
  }
  stroke(pen, Math.max(1, scale / 16), palette.text);
}

function addArrowhead(pen: Pen, view: View, cell: Point, exit: Direction, count: number): void {
  const [x, y] = centreOf(view, cell.x, cell.y);
  const angle = (DIRECTIONS.indexOf(exit) * Math.PI) / 4;
  const [reach, arm] = (count === 1 ? [0.14, 0.24] : [0.42, 0.1]).map((share) => share * view.scale);
  const [ux, uy] = [Math.sin(angle), -Math.cos(angle)];
  const [tipX, tipY] = [x + ux * reach, y + uy * reach];
  pen.moveTo(tipX - (ux + uy) * arm, tipY - (uy - ux) * arm);
  pen.lineTo(tipX, tipY);
  pen.lineTo(tipX - (ux - uy) * arm, tipY - (uy + ux) * arm);
}

function paintRoute(pen: Pen, { view, palette, state }: Frame, trace: Trace, colour: string, weight: number): void {
  const { waypoints, marks } = trace;
  const shift = (state.size - 1) / 2;
  const at = (points: Int32Array, i: number): number[] => centreOf(view, points[i] + shift, points[i + 1] + shift);
  const width = weight * clamp(view.scale / 5.5, 2.2, 7);
  const isSeen = (a: number, b: number, side: number): boolean => Math.max(a, b) > -20 && Math.min(a, b) < side + 20;
  // A maze's route has thousands of corners. Those out of sight, or within a pixel of the last, aren't drawn.
  pen.beginPath();
  let [lastX, lastY] = at(waypoints, 0);
  pen.moveTo(lastX, lastY);
  for (let i = 2; i < waypoints.length; i += 2) {
    const [x, y] = at(waypoints, i);
    if (Math.hypot(x - lastX, y - lastY) < 1.5 && i < waypoints.length - 2) continue;
    if (isSeen(x, lastX, view.width) && isSeen(y, lastY, view.height)) pen.lineTo(x, y);
    else pen.moveTo(x, y);
    [lastX, lastY] = [x, y];
  }
  if (weight >= 1) stroke(pen, width + Math.min(3, width), palette.paper);
  stroke(pen, width, colour);
  if (view.scale < ROOMY_CELL || weight !== 1) return;
  pen.beginPath();
  for (let i = 2; i < marks.length; i += 2) {
    const [x, y] = at(marks, i);
    if (!isSeen(x, x, view.width) || !isSeen(y, y, view.height)) continue;
    pen.moveTo(x + width, y);
    pen.arc(x, y, width, 0, 2 * Math.PI);
  }
  pen.fillStyle = palette.paper;
  pen.fill();
  stroke(pen, width / 1.8, colour);
}

function paintEnd(pen: Pen, frame: Frame, cell: Point, letter: string, colour: string): void {
  const { view, state } = frame;
  const radius = Math.max(LEAST_END_RADIUS, 0.48 * view.scale);
  const [x, y] = centreOf(view, cell.x, cell.y);
  if (state.size > 1) {
    pen.fillStyle = `${colour}44`;
    pen.fillRect(x - view.scale / 2, y - view.scale / 2, state.size * view.scale, state.size * view.scale);
  }
  paintDisc(pen, frame, cell, radius, colour);
  Object.assign(pen, { fillStyle: "#fff", font: `700 ${1.25 * radius}px system-ui, sans-serif`, textAlign: "center" });
  pen.fillText(letter, x, y + 0.45 * radius);
}

function paintDisc(pen: Pen, { view, palette }: Frame, cell: Point, radius: number, colour: string): void {
  const [x, y] = centreOf(view, cell.x, cell.y);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(pen, 3, palette.paper);
  pen.fillStyle = colour;
  pen.fill();
}

function centreOf({ x, y, scale }: View, column: number, row: number): number[] {
  return [x + (column + 0.5) * scale, y + (row + 0.5) * scale];
}

function stroke(pen: Pen, lineWidth: number, strokeStyle: string): void {
  Object.assign(pen, { lineWidth, strokeStyle }).stroke();
}
