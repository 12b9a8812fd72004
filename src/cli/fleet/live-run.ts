import { Fleet } from "../../fleet/live/fleet.js";
import type { Unit } from "../../fleet/live/unit.js";
import type { Point } from "../../model/point.js";
import { findRoute } from "../../search/find-route.js";
import { progressBar } from "../io/progress.js";
import type { Terminal } from "../io/terminal.js";
import type { Job, Order, Outcome } from "./job.js";
import { Recording } from "./recording.js";

/** A fleet that gets nowhere for this many ticks is taken to be stuck. */
export const PATIENCE: number = 500;

/** When a run ends: once all rest, or after `ticks`. With neither, once it is stuck. */
export interface Schedule {
  readonly ticks: number | undefined;
  /** Gives a unit that has arrived its next goal. It needs `ticks`. */
  readonly nextGoal: ((unit: Unit) => Point | undefined) | undefined;
}

export function runFleet(job: Job, { ticks, nextGoal }: Schedule, terminal: Terminal): Outcome {
  const fleet = new Fleet(job.grid, job.options);
  const orders = new Map<Unit, Order[]>();
  const send = (unit: Unit, goal: Point | undefined): void => {
    if (goal === undefined) return;
    fleet.send(unit, goal);
    if (job.checkStops) orders.get(unit)?.push({ ...goal, tick: fleet.tick });
  };
  for (const { from, to, heading } of job.trips) {
    const unit = fleet.add(from, heading);
    orders.set(unit, []);
    send(unit, to);
  }
  const { units } = fleet;
  const recording = new Recording(job, units);
  const isStuck = ticks === undefined ? stuckWatch(job, units) : () => false;
  const bar = progressBar(terminal, nextGoal && ticks ? ticks : units.length);
  let reached = 0;
  try {
    while (fleet.tick !== ticks && (nextGoal || units.some(isMoving)) && !isStuck(fleet.tick, reached)) {
      bar.show(nextGoal ? fleet.tick : reached);
      const arrived = fleet.step();
      recording.note(fleet.tick);
      reached += arrived.length;
      if (nextGoal) for (const unit of arrived) send(unit, nextGoal(unit));
    }
  } finally {
    bar.erase();
  }
  return {
    ticks: fleet.tick,
    arrivals: nextGoal ? reached : units.filter(({ state }) => state === "arrived").length,
    totalTicks: recording.totalTicks,
    lowerBound: null,
    units,
    routes: recording.routes(),
    goals: [...orders.values()],
  };
}

function isMoving({ state }: Unit): boolean {
  return state === "moving";
}

/**
 * Looks at the fleet every `PATIENCE` ticks. It is stuck if no unit has arrived since the last look, and none is nearer
 * to its goal than at any earlier one. Each of those can happen only so often, so every run ends.
 */
function stuckWatch({ grid, options }: Job, units: readonly Unit[]): (tick: number, reached: number) => boolean {
  const nearest = units.map(() => Infinity);
  let reachedBefore = -1;
  return (tick, reached) => {
    if (tick % PATIENCE !== 0) return false;
    let hasGained = reached > reachedBefore;
    reachedBefore = reached;
    if (hasGained) return false;
    for (const [i, unit] of units.entries()) {
      if (!isMoving(unit) || unit.goal === null) continue;
      const cost = findRoute(grid, unit, unit.goal, { piece: options.piece })?.cost ?? Infinity;
      hasGained ||= cost < nearest[i];
      nearest[i] = Math.min(nearest[i], cost);
    }
    return !hasGained;
  };
}
