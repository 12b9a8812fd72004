import type { Point } from "turnwise";
import type { Gesture } from "../../page/history.js";
import { removeUnits } from "../fleet/tools.js";
import {
  fenced,
  type Ground,
  isAmong,
  isOn,
  type Kind,
  kindAt,
  mayHaveFences,
  painted,
  tollOf,
  tollsFrom,
} from "../ground.js";
import { DIRECTIONS, isSameCell, sidesOf } from "../layout.js";
import { history, query } from "../store.js";
import { type Brush, brush, hasWidth } from "./brush.js";
import { swept } from "./sweep.js";

type Stroke = (cells: readonly Point[]) => void;

/**
 * Starts a stroke of the current tool at a cell, and gives the function that takes it on to another.
 * A stroke that starts on what it would paint takes that away instead, and nothing else.
 */
export function startStroke(first: Point, gesture: Gesture): (cell: Point) => void {
  const { tool, size } = brush.value;
  const { ground } = history.state;
  const stroke = strokeOf(brush.value, first, gesture);
  let last = first;
  const goTo = (cell: Point): void => {
    stroke(swept(ground.layout, last, cell, hasWidth(tool) ? size : 1).filter((touched) => isOn(ground, touched)));
    last = cell;
  };
  goTo(first);
  return goTo;
}

function strokeOf({ tool, rough, road, exit, toll }: Brush, first: Point, gesture: Gesture): Stroke {
  const { ground: before } = history.state;
  const start = kindAt(before, first);
  const painting =
    (change: (kind: Kind) => Kind): Stroke =>
    (cells) =>
      history.change({ ground: painted(history.state.ground, cells, change) }, gesture);

  if (tool === "avoid") {
    const adds = !history.state.avoid.some((cell) => isSameCell(cell, first));
    return (cells) => setAvoided(cells, adds, gesture);
  }
  if (tool === "erase") return (cells) => erase(cells, before, gesture);
  if (tool === "wall") {
    if (start.cost === Infinity) return painting(withoutWall);
    // A wall across an end is nearly always a slip of the hand.
    return (cells) => painting(withWall)(clearOfEnds(cells));
  }
  if (tool === "oneWay") {
    const isPainted = (kind: Kind): boolean => kind.exits?.join() === exit;
    if (isPainted(start)) return painting((kind) => (isPainted(kind) ? { ...kind, exits: undefined } : kind));
    return painting((kind) => (kind.cost === Infinity ? kind : { ...kind, exits: [exit] }));
  }
  if (tool === "toll") {
    const withToll = (kind: Kind, amount: number): Kind => ({
      ...kind,
      tolls: tollsFrom(DIRECTIONS, (way) => (way === exit ? amount : tollOf(kind, way))),
    });
    if (tollOf(start, exit) === toll)
      return painting((kind) => (tollOf(kind, exit) === toll ? withToll(kind, 0) : kind));
    return painting((kind) => (kind.cost === Infinity ? kind : withToll(kind, toll)));
  }
  const cost = tool === "rough" ? rough : road;
  if (start.cost === cost) return painting((kind) => (kind.cost === cost ? { ...kind, cost: 1 } : kind));
  const cutsWalls = start.cost === Infinity;
  return painting((kind) => (kind.cost < Infinity || cutsWalls ? { ...kind, cost, beneath: undefined } : kind));
}

function withWall(kind: Kind): Kind {
  return kind.cost === Infinity ? kind : { ...kind, cost: Infinity, beneath: kind.cost === 1 ? undefined : kind.cost };
}

function withoutWall(kind: Kind): Kind {
  return kind.cost < Infinity ? kind : { ...kind, cost: kind.beneath ?? 1, beneath: undefined };
}

/** Takes a wall off what it covers, and clears any other cell. `before` is the ground that the stroke began on. */
function erase(cells: readonly Point[], before: Ground, gesture: Gesture): void {
  const wasWall = (cell: Point): boolean => kindAt(before, cell).cost === Infinity;
  const cleared = cells.filter((cell) => !wasWall(cell));
  let ground = painted(history.state.ground, cells, (kind, cell) =>
    wasWall(cell) ? withoutWall(kind) : { cost: 1, fences: kind.fences },
  );
  if (mayHaveFences(ground)) {
    const sides = cleared.flatMap((cell) => sidesOf(ground.layout).map((side) => ({ cell, side })));
    ground = fenced(ground, sides, false);
  }
  const isCleared = isAmong(cleared);
  const links = ground.links.filter(({ from, to }) => !isCleared(from) && !isCleared(to));
  history.change({ ground: links.length < ground.links.length ? { ...ground, links } : ground }, gesture);
  if (history.state.view === "fleet") removeUnits(cleared, gesture);
  else setAvoided(cells, false, gesture);
}

function setAvoided(cells: readonly Point[], adds: boolean, gesture: Gesture): void {
  const marked = history.state.avoid;
  const without = (some: readonly Point[], others: readonly Point[]): Point[] => {
    const isOther = isAmong(others);
    return some.filter((cell) => !isOther(cell));
  };
  const after = adds ? [...marked, ...without(cells, marked)] : without(marked, cells);
  if (after.length !== marked.length) history.change({ avoid: after }, gesture);
}

function clearOfEnds(cells: readonly Point[]): Point[] {
  const { view, size } = query.value;
  const ends = view === "fleet" ? [] : [...history.state.starts, ...history.state.goals];
  const isEnd = isAmong(ends);
  const isUnder = ({ x, y }: Point): boolean =>
    ends.some((end) => x >= end.x && y >= end.y && x < end.x + size && y < end.y + size);
  return cells.filter((cell) => !(size === 1 ? isEnd(cell) : isUnder(cell)));
}
