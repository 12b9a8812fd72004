import { withinMemory } from "../../model/limits.js";
import type { Terrain } from "../../model/terrain.js";

/** A terrain keeps the tables of as many keys as come to this many cells, within the two bounds below. */
const CELLS_KEPT = 2 ** 25;
const LEAST_KEYS = 8;
const MOST_KEYS = 128;

/** Data that follows from a terrain. Edits change it. A search that writes to one undoes that, except in the regions. */
export interface Table {
  /** Catches up with an edit of this cell. The terrain may already hold later edits, which are repaired next. */
  repair(cell: number): void;
  /** Set where repairs would leave it unlike a fresh table. It is then built afresh after an edit. */
  readonly needsRebuild?: boolean;
  /** Set where it reads no cost of an open cell. It then needs no repair while only those change. */
  readonly ignoresCosts?: boolean;
}

/** Gives each terrain its own table: built on first use, repaired from the log of edits, freed with the terrain. */
export function table<T extends Table>(build: (terrain: Terrain) => T): (terrain: Terrain) => T {
  const kept = new WeakMap<Terrain, { table: T; revision: number }>();
  return (terrain) => {
    let entry = kept.get(terrain);
    if (entry?.revision === terrain.revision) return entry.table;
    if (entry?.table.ignoresCosts && terrain.wallRevision <= entry.revision) entry.revision = terrain.revision;
    if (entry === undefined || !terrain.remembers(entry.revision)) {
      entry = { table: withinMemory(() => build(terrain)), revision: terrain.revision };
      kept.set(terrain, entry);
    }
    if (entry.revision === terrain.revision) return entry.table;
    for (; entry.revision < terrain.revision; entry.revision++) entry.table.repair(terrain.editedAt(entry.revision));
    if (entry.table.needsRebuild) entry.table = build(terrain);
    return entry.table;
  };
}

/** A table for each terrain and key, such as a size. Only so many keys are kept, so memory stays bounded. */
export function tableBy<Key, T extends Table>(
  build: (terrain: Terrain, key: Key) => T,
): (terrain: Terrain, key: Key) => T {
  const caches = new WeakMap<Terrain, Map<Key, (terrain: Terrain) => T>>();
  let evictions = 0;
  return (terrain, key) => {
    let cache = caches.get(terrain);
    if (cache === undefined) {
      cache = new Map();
      caches.set(terrain, cache);
    }
    let tableOf = cache.get(key);
    if (tableOf === undefined) {
      if (cache.size >= Math.max(LEAST_KEYS, Math.min(MOST_KEYS, CELLS_KEPT / terrain.open.length))) {
        // Keys that come in a cycle would all miss if the oldest always went, so it is mostly the newest.
        cache.delete([...cache.keys()][++evictions % LEAST_KEYS === 0 ? 0 : cache.size - 1]);
      }
      tableOf = table((same) => build(same, key));
      cache.set(key, tableOf);
    }
    return tableOf(terrain);
  };
}

/** Keeps a table beside each that `sourceOf` gives. The source catches up with edits first, so the table can read it. */
export function tableFrom<Source extends object, T extends Table, Key = void>(
  sourceOf: (terrain: Terrain, key: Key) => Source,
  build: (source: Source, key: Key) => T,
): (terrain: Terrain, key: Key) => T {
  const kept = new WeakMap<Source, (terrain: Terrain) => T>();
  return (terrain, key) => {
    const source = sourceOf(terrain, key);
    let tableOf = kept.get(source);
    if (tableOf === undefined) {
      tableOf = table(() => build(source, key));
      kept.set(source, tableOf);
    }
    return tableOf(terrain);
  };
}
