import type { Agent } from "../state/agent.js";
import { Marks } from "../state/marks.js";
import type { World } from "../state/world.js";

/** Finds what the grid's edits, and units being held or let go, have done to plans and routes since the last tick. */
export class Changes {
  /** The cells whose moves may have changed. */
  readonly touched: Marks;
  /** Whether there may now be better routes. */
  mayHaveOpened: boolean = false;
  private readonly world: World;
  private revision: number;
  /** The cells where a unit has been held or let go. */
  private holds: number[] = [];
  private hasReleases: boolean = false;
  /** Whether any edit did more than change a cost, and whether one of those may have opened a way. */
  private hasNewWalls: boolean = false;
  private mayHaveJoined: boolean = false;

  constructor(world: World) {
    this.world = world;
    this.touched = new Marks(world.held.length);
    this.revision = world.rules.terrain.revision;
  }

  noteHold(cell: number): void {
    this.holds.push(cell);
  }

  /** Reads what has happened since the last call, for the other methods. Returns whether anything has. */
  read(): boolean {
    const { touched, holds, revision } = this;
    const { rules, held } = this.world;
    const { terrain } = rules;
    if (terrain.revision === revision && holds.length === 0) return false;
    const isLogged = terrain.remembers(revision);
    const edits = Array.from({ length: isLogged ? terrain.revision - revision : 0 }, (_, i) =>
      terrain.editedAt(revision + i),
    );
    touched.clear();
    if (!isLogged) touched.setAll();
    for (const cell of [...edits, ...holds]) {
      touched.set(cell, 0);
      for (const offset of rules.offsets) touched.set(cell + offset, 0);
    }
    // An edit that leaves a wall has opened no way, unless a unit stands there.
    const mayOpen = !isLogged || edits.some((cell) => terrain.open[cell] === 1 || this.world.occupant(cell));
    this.hasReleases = holds.some((cell) => held[cell] === 0);
    this.hasNewWalls = terrain.wallRevision > revision;
    this.mayHaveOpened = mayOpen || this.hasReleases;
    this.mayHaveJoined = mayOpen && this.hasNewWalls;
    this.revision = terrain.revision;
    this.holds = [];
    return true;
  }

  /** Whether a unit's plan passes a change. Even a move that is still legal may now have no way back. */
  isPlanCut({ id }: Agent): boolean {
    const { reservations, isOneWay } = this.world;
    const { plans, shift, horizon } = reservations;
    if (!this.hasNewWalls) return false;
    for (let tick = 0; tick <= horizon; tick++) if (this.touched.has(plans[(id << shift) + tick])) return true;
    return isOneWay;
  }

  isRouteCut({ route }: Agent): boolean {
    const { world, touched } = this;
    for (let i = route.length - 1; i > 0; i--) {
      if (!touched.has(route[i]) && !touched.has(route[i - 1])) continue;
      if (!world.joins(route[i], route[i - 1]) || (i > 1 && world.held[route[i - 1]] === 1)) return true;
    }
    return false;
  }

  /** Whether what shut a unit's way may have changed. */
  mayFree({ obstacle }: Agent): boolean {
    return obstacle === "walls" ? this.mayHaveJoined : this.hasNewWalls || this.hasReleases;
  }
}
