import type { Agent } from "../state/agent.js";
import type { World } from "../state/world.js";

/** Finds what the grid's edits, and units being held or let go, have done to plans and routes since the last tick. */
export class Changes {
  /** Whether there may now be better routes. */
  mayHaveOpened: boolean = false;
  private readonly world: World;
  private revision: number;
  private holds: number[] = [];
  private wasReleased: boolean = false;
  private mayHaveFreed: boolean = false;
  private mayHaveJoined: boolean = false;
  private hasNewWalls: boolean = false;

  constructor(world: World) {
    this.world = world;
    this.revision = world.rules.terrain.revision;
  }

  noteHold(cell: number, isHeld: boolean): void {
    this.holds.push(cell);
    this.wasReleased ||= !isHeld;
  }

  /** Gives the world's marks to each cell whose moves may have changed. Returns whether there are any. */
  mark(): boolean {
    const { marks, rules, reservations } = this.world;
    const { terrain } = rules;
    const isEdited = terrain.revision > this.revision;
    if (!isEdited && this.holds.length === 0) return false;
    const cells = this.holds;
    // An edit that leaves a wall has opened no way, unless a unit stands there.
    let hasOpenEdit = !terrain.remembers(this.revision);
    marks.clear();
    if (terrain.remembers(this.revision)) {
      for (let edit = this.revision; edit < terrain.revision; edit++) {
        cells.push(terrain.editedAt(edit));
        hasOpenEdit ||=
          terrain.open[terrain.editedAt(edit)] === 1 || reservations.occupant(terrain.editedAt(edit)) !== 0;
      }
    } else {
      marks.setAll();
    }
    for (const cell of cells) {
      marks.set(cell, 0);
      for (const offset of rules.offsets) marks.set(cell + offset, 0);
    }
    this.hasNewWalls = terrain.wallRevision > this.revision;
    this.mayHaveFreed = this.wasReleased;
    this.mayHaveOpened = hasOpenEdit || this.wasReleased;
    this.mayHaveJoined = hasOpenEdit && this.hasNewWalls;
    [this.revision, this.holds, this.wasReleased] = [terrain.revision, [], false];
    return true;
  }

  /** Whether a unit's plan passes a change. Even a move that is still legal may now have no way back. */
  isPlanCut({ id }: Agent): boolean {
    const { marks, reservations, rules } = this.world;
    const { plans, shift, horizon } = reservations;
    if (!this.hasNewWalls) return false;
    if (rules.terrain.oneWayCells > 0 || rules.terrain.links !== null) return true;
    for (let tick = 0; tick <= horizon; tick++) if (marks.has(plans[(id << shift) + tick])) return true;
    return false;
  }

  isRouteCut({ route }: Agent): boolean {
    const { world } = this;
    for (let i = route.length - 1; i > 0; i--) {
      if (!world.marks.has(route[i]) && !world.marks.has(route[i - 1])) continue;
      if (!world.joins(route[i], route[i - 1]) || (i > 1 && world.held[route[i - 1]] === 1)) return true;
    }
    return false;
  }

  /** Whether what shut a unit's way may have changed. */
  mayFree({ obstacle }: Agent): boolean {
    return obstacle === "walls" ? this.mayHaveJoined : this.hasNewWalls || this.mayHaveFreed;
  }
}
