import type { Unit } from "../../fleet/live/unit.js";
import type { TimedRoute, TimedStop } from "../../fleet/timetable/timed-route.js";
import { DIRECTIONS } from "../../model/direction.js";
import type { Job } from "./job.js";

/** Follows a fleet's units from tick 0. A route ends at its unit's last move or turn, as in a plan. */
export class Recording {
  private readonly job: Job;
  private readonly units: readonly Unit[];
  /** For each unit, the tick of its last move or turn, and its cell and heading since then as one number. */
  private readonly arrivals: number[];
  private readonly poses: number[];
  private readonly stops: TimedStop[][];
  /** Equal stops are one object, so that a stop takes only its place in an array. */
  private readonly stopByPose: Map<number, TimedStop> = new Map();
  totalTicks: number = 0;

  constructor(job: Job, units: readonly Unit[]) {
    this.job = job;
    this.units = units;
    this.arrivals = units.map(() => 0);
    this.poses = units.map((unit) => this.poseOf(unit));
    this.stops = units.map((unit, i) => [this.stopOf(unit, this.poses[i])]);
  }

  /** Call after each step. */
  note(tick: number): void {
    const { units, arrivals, poses } = this;
    const { checkStops } = this.job;
    for (let i = 0; i < units.length; i++) {
      const pose = this.poseOf(units[i]);
      if (pose === poses[i]) continue;
      this.totalTicks += tick - arrivals[i];
      arrivals[i] = tick;
      poses[i] = pose;
      if (checkStops === undefined) continue;
      checkStops(units.length + this.totalTicks);
      const stops = this.stops[i];
      while (stops.length < tick) stops.push(stops[stops.length - 1]);
      stops.push(this.stopOf(units[i], pose));
    }
  }

  routes(): TimedRoute[] {
    return this.stops.map((stops) => ({ startTick: 0, arrival: stops.length - 1, stay: true, stops }));
  }

  private poseOf({ x, y, heading }: Unit): number {
    return (y * this.job.grid.width + x) * DIRECTIONS.length + DIRECTIONS.indexOf(heading);
  }

  private stopOf({ x, y, heading }: Unit, pose: number): TimedStop {
    const stop = this.stopByPose.get(pose) ?? { x, y, heading };
    this.stopByPose.set(pose, stop);
    return stop;
  }
}
