import { Terrain } from "../model/terrain.js";
import { applyChanges, type Changes, changesSince } from "./changes.js";
import { snapshotOf, terrainFrom } from "./snapshot.js";

/** What takes a terrain from one call to the next: changes, a whole copy, or nothing. */
export type Update = Changes | Terrain | null;

/**
 * Follows a terrain at both ends of a queue of calls. An update is recorded as a call joins, and replayed on a copy as
 * it leaves. So the copy is what a new worker must start from, however far the terrain itself has gone on.
 */
export class History {
  private readonly terrain: Terrain;
  private recorded: number | null = null;
  private copy: Terrain | null = null;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
  }

  /** The log's length is a fixed share of the cells, so a whole copy after it overflows is a constant for each edit. */
  record(): Update {
    const { terrain, recorded } = this;
    if (recorded === terrain.revision) return null;
    const isLogged = recorded !== null && terrain.remembers(recorded);
    const update = isLogged ? changesSince(terrain, recorded) : terrainFrom(snapshotOf(terrain));
    this.recorded = terrain.revision;
    return update;
  }

  /** Updates must come in the order of their recording. */
  replay(update: Changes | Terrain): void {
    if (update instanceof Terrain) this.copy = update;
    else applyChanges(this.replayed, update);
  }

  /** The terrain as of the last update replayed. There must have been one. */
  get replayed(): Terrain {
    return this.copy as Terrain;
  }

  /** Frees the copy. */
  forget(): void {
    this.recorded = this.copy = null;
  }
}
