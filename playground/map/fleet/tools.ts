// The tools that place units and give them orders. They take each unit where it is drawn.
import { type Signal, signal } from "@preact/signals";
import type { Point } from "turnwise";
import type { Gesture } from "../../page/history.js";
import { tell } from "../../page/notice.js";
import { shown } from "../../page/numbers.js";
import { fits, isAmong, isOn } from "../ground.js";
import { isSameCell } from "../layout.js";
import type { PlacedUnit } from "../state.js";
import { history } from "../store.js";
import { swept } from "../tools/sweep.js";
import { glides } from "./picture.js";
import type { ShownUnit } from "./simulation.js";
import { run, shareOfTick } from "./store.js";
import { MOST_UNITS } from "./units.js";

const STATES: Readonly<Record<ShownUnit["state"], string>> = {
  idle: "with no order",
  moving: "bound for",
  waiting: "waiting for",
  arrived: "arrived at",
  "no-route": "with no route to",
  unplaced: "until its cell is free",
};

/** The ids of the units that the next order is for. With none, it is for all. */
export const selection: Signal<ReadonlySet<number>> = signal(new Set());
history.source.subscribe(() => {
  selection.value = new Set();
});

/** The selection that had the last order. It stays for another, until a unit is pressed. */
let ordered: ReadonlySet<number> | undefined;

/** Ids aren't used again in one visit, or a fleet would take a new unit for one that was removed. */
let lastId = 0;
history.step.subscribe(({ state }) => {
  lastId = Math.max(lastId, ...state.units.map(({ id }) => id));
});

export function withNewIds(units: readonly Omit<PlacedUnit, "id">[]): PlacedUnit[] {
  return units.map((unit) => ({ ...unit, id: ++lastId }));
}

/** Each unit, at the cell where it is drawn. */
function unitsNow(): PlacedUnit[] {
  const isEarly = shareOfTick() < 0.5;
  const live = new Map(run.answer?.units.map((unit) => [unit.id, isEarly && glides(unit) ? unit.from : unit]));
  return history.state.units.map((unit) => {
    const { x, y } = live.get(unit.id) ?? unit;
    return { ...unit, x, y };
  });
}

/** The id of the unit that is drawn in a cell, or else of one that is gliding into or out of it. */
function unitIn(cell: Point): number | undefined {
  const gliding = shareOfTick() < 1 ? run.answer?.units.filter(glides) : undefined;
  const unit =
    unitsNow().find((other) => isSameCell(other, cell)) ??
    gliding?.find((other) => isSameCell(other, cell) || isSameCell(other.from, cell));
  return unit?.id;
}

export function unitFacts(cell: Point): string | undefined {
  const unit = run.answer?.units.find((other) => isSameCell(other, cell));
  const goal = unit?.goal && unit.state !== "unplaced" ? ` ${unit.goal.x}, ${unit.goal.y}` : "";
  return unit && `a unit ${STATES[unit.state]}${goal}`;
}

export function removeUnits(cells: readonly Point[], gesture: Gesture): void {
  const isTouched = isAmong(cells);
  const ids = new Set(unitsNow().flatMap((unit) => (isTouched(unit) ? unit.id : [])));
  if (ids.size > 0) history.change({ units: history.state.units.filter(({ id }) => !ids.has(id)) }, gesture);
}

function addUnits(cells: readonly Point[], gesture: Gesture): void {
  const { ground, units } = history.state;
  const isTaken = isAmong(unitsNow());
  const free = cells.filter((cell) => fits(ground, cell, 1) && !isTaken(cell));
  if (units.length + free.length > MOST_UNITS)
    tell(`This page takes ${shown(MOST_UNITS)} units. The library takes more.`);
  const added = withNewIds(free.slice(0, MOST_UNITS - units.length));
  if (added.length > 0) history.change({ units: [...units, ...added] }, gesture);
}

/** A stroke that starts on a unit takes units away, and any other places them. */
export function startPlacing(first: Point, gesture: Gesture): { move(cell: Point): void } {
  const { ground } = history.state;
  const change = isAmong(unitsNow())(first) ? removeUnits : addUnits;
  let last = first;
  change([first], gesture);
  return {
    move(cell: Point): void {
      const cells = swept(ground.layout, last, cell, 1).filter(
        (other) => isOn(ground, other) && !isSameCell(other, last),
      );
      change(cells, gesture);
      last = cell;
    },
  };
}

/**
 * A press on a unit selects it or lets it go, and a drag from it sends it, with the rest if it is selected.
 * A press elsewhere sends those that are selected, and a drag from there selects those in its rectangle.
 */
export function startSending(first: Point, gesture: Gesture): { move(cell: Point): void; end(): void } {
  const before = selection.value;
  const held = unitIn(first);
  let last = first;
  const isBetween = (unit: Point): boolean =>
    (["x", "y"] as const).every((axis) => (unit[axis] - first[axis]) * (unit[axis] - last[axis]) <= 0);
  return {
    move(cell: Point): void {
      last = cell;
      if (held !== undefined) selection.value = before.has(held) ? before : new Set([held]);
      else if (isSameCell(first, last)) selection.value = before;
      else selection.value = new Set(unitsNow().flatMap((unit) => (isBetween(unit) ? unit.id : [])));
    },
    end(): void {
      const isPress = isSameCell(first, last);
      if (held !== undefined && isPress) {
        const ids = before === ordered ? [] : [...before];
        selection.value = new Set(ids.includes(held) ? ids.filter((id) => id !== held) : [...ids, held]);
      } else if (held !== undefined || isPress) send(last, gesture);
    },
  };
}

function send(goal: Point, gesture: Gesture): void {
  const { ground, units } = history.state;
  if (!isOn(ground, goal)) return;
  if (!fits(ground, goal, 1)) {
    tell("That is a wall, so the units keep their orders.");
    return;
  }
  ordered = selection.value;
  const isSelected = ({ id }: PlacedUnit): boolean => selection.value.has(id);
  const isForAll = !units.some(isSelected);
  history.change({ units: units.map((unit) => (isForAll || isSelected(unit) ? { ...unit, goal } : unit)) }, gesture);
}
