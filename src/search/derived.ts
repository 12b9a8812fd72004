import type { Terrain } from "../model/terrain.js";

const KEYS_KEPT = 8;

/** Data that follows from a terrain, or scratch space of its size. */
interface Table {
  /** Catches up with an edit of this cell. The terrain may already hold later edits, which are repaired next. */
  repair?(cell: number): void;
}

/** A table for each terrain and key, such as a size. Only the latest few keys are kept, so memory stays bounded. */
export function derivedBy<Key, T extends object>(
  build: (terrain: Terrain, key: Key) => T & Table,
): (terrain: Terrain, key: Key) => T {
  const shelves = derived(() => new Map<Key, (terrain: Terrain) => T>());
  return (terrain, key) => {
    const shelf = shelves(terrain);
    let tableOf = shelf.get(key);
    if (tableOf === undefined) {
      if (shelf.size === KEYS_KEPT) shelf.delete(shelf.keys().next().value as Key);
      tableOf = derived((same) => build(same, key));
      shelf.set(key, tableOf);
    }
    return tableOf(terrain);
  };
}

/** Gives each terrain its own table: built on first use, repaired from the log of edits, freed with the terrain. */
export function derived<T extends object>(build: (terrain: Terrain) => T & Table): (terrain: Terrain) => T {
  const tables = new WeakMap<Terrain, { table: T & Table; revision: number }>();
  return (terrain) => {
    let entry = tables.get(terrain);
    if (entry === undefined || (entry.table.repair !== undefined && !terrain.remembers(entry.revision))) {
      entry = { table: build(terrain), revision: terrain.revision };
      tables.set(terrain, entry);
    }
    if (entry.table.repair !== undefined) {
      for (; entry.revision < terrain.revision; entry.revision++) entry.table.repair(terrain.editedAt(entry.revision));
    }
    return entry.table;
  };
}
