import { type Signal, signal } from "@preact/signals";
import type { Direction, Point } from "turnwise";
import type { Gesture } from "../page/history.js";
import { clamp } from "../page/numbers.js";
import { isOn, isSameKind, type Kind, kindAt, LONGEST_SIDE, OPEN, painted, WALL } from "./ground.js";
import { history } from "./store.js";

export type Tool = "pan" | "wall" | "rough" | "road" | "oneWay" | "erase" | "avoid" | "starts" | "goals";

export interface Brush {
  readonly tool: Tool;
  readonly size: number;
  readonly rough: number;
  readonly road: number;
  readonly exit: Direction;
}

export const brush: Signal<Brush> = signal({ tool: "wall", size: 1, rough: 5, road: 0.5, exit: "east" });

export interface End {
  readonly list: "starts" | "goals";
  readonly index: number;
}

export function hasWidth(tool: Tool): boolean {
  return !["pan", "avoid", "starts", "goals"].includes(tool);
}

export function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function nearestCell({ x, y }: Point): Point {
  const { width, height } = history.state.ground;
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}

/** The end that covers a point, or whose centre is within `radius` of it. */
export function endAt(point: Point, radius: number): End | undefined {
  const gap = ({ x, y }: Point): number => Math.max(Math.abs(x + 0.5 - point.x), Math.abs(y + 0.5 - point.y));
  const ends = (["starts", "goals"] as const).flatMap((list) =>
    history.state[list].map((cell, index) => ({ list, index, gap: gap(cell) })),
  );
  return ends.filter(({ gap }) => gap <= Math.max(0.5, radius)).sort((a, b) => a.gap - b.gap)[0];
}

/** Moves an end to a point's cell or, if that is a wall, to the closest open one within `slack` cells. */
export function moveEnd({ list, index }: End, point: Point, slack: number, gesture?: Gesture): void {
  const { ground, openEnds, [list]: ends } = history.state;
  const aim = nearestCell(point);
  const gap = ({ x, y }: Point): number => Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y);
  const open = [...square(aim, openEnds ? 1 : 2 * slack + 1)].filter((cell) => kindAt(ground, cell).cost < Infinity);
  const cell = open.sort((a, b) => gap(a) - gap(b))[0] ?? aim;
  if (!isSameCell(cell, ends[index])) history.change({ [list]: ends.with(index, cell) }, gesture);
}

/**
 * Starts a stroke of the current tool at a cell, and gives the function that takes it on to another.
 * A stroke that starts on what it would paint takes that away instead.
 */
export function startStroke(first: Point, gesture: Gesture): (cell: Point) => void {
  const { tool, size, rough, road, exit } = brush.value;
  const kinds = { wall: WALL, rough: { cost: rough }, road: { cost: road }, oneWay: { cost: 1, exits: [exit] } };
  const kind: Kind = tool in kinds ? kinds[tool as keyof typeof kinds] : OPEN;
  const { ground, avoid } = history.state;
  const erases =
    tool === "avoid" ? avoid.some((cell) => isSameCell(cell, first)) : isSameKind(kindAt(ground, first), kind);
  let last = first;
  const goTo = (cell: Point): void => {
    const cells = [...swept(last, cell, hasWidth(tool) ? size : 1)].filter((touched) => isOn(ground, touched));
    last = cell;
    if (tool === "avoid") setAvoided(cells, !erases, gesture);
    else paint(cells, erases ? OPEN : kind, gesture);
    if (tool === "erase") setAvoided(cells, false, gesture);
  };
  goTo(first);
  return goTo;
}

function paint(cells: readonly Point[], kind: Kind, gesture: Gesture): void {
  const { ground, starts, goals } = history.state;
  // A wall across an end is nearly always a slip of the hand.
  const after = painted(ground, kind === WALL ? without(cells, [...starts, ...goals]) : cells, kind);
  if (after !== ground) history.change({ ground: after, file: undefined }, gesture);
}

function setAvoided(cells: readonly Point[], isAvoided: boolean, gesture: Gesture): void {
  const { avoid } = history.state;
  const after = isAvoided ? [...avoid, ...without(cells, avoid)] : without(avoid, cells);
  if (after.length !== avoid.length) history.change({ avoid: after }, gesture);
}

function without(cells: readonly Point[], unwanted: readonly Point[]): Point[] {
  const keyOf = ({ x, y }: Point): number => y * LONGEST_SIDE + x;
  const keys = new Set(unwanted.map(keyOf));
  return cells.filter((cell) => !keys.has(keyOf(cell)));
}

/** The cells that a square covers on its way along a line. Each step adds only the square's leading side. */
function* swept(from: Point, to: Point, side: number): Generator<Point> {
  const half = (side - 1) / 2;
  yield* square(from, side);
  let last = from;
  for (const { x, y } of lineOf(from, to)) {
    const [dx, dy] = [x - last.x, y - last.y];
    if (dx === 0 && dy === 0) continue;
    for (let i = -half; i <= half; i++) yield { x: x + dx * half + dy * i, y: y + dy * half + dx * i };
    last = { x, y };
  }
}

/** Each cell shares a side with the one before, so that no piece slips through a painted wall's corners. */
function* lineOf(from: Point, to: Point): Generator<Point> {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  for (let i = 0, j = 0; i + j <= across + down; (2 * i + 1) * down < (2 * j + 1) * across ? i++ : j++) {
    yield { x: from.x + i * Math.sign(to.x - from.x), y: from.y + j * Math.sign(to.y - from.y) };
  }
}

function* square(centre: Point, side: number): Generator<Point> {
  const half = (side - 1) / 2;
  for (let dy = -half; dy <= half; dy++)
    for (let dx = -half; dx <= half; dx++) yield { x: centre.x + dx, y: centre.y + dy };
}
