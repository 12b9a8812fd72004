/**
 * A unit's moves and turns, in order, as a flat list of entries: a cell, the tick from which the unit is there, and its
 * heading. It waits between entries, so a long wait takes no room.
 */
export type Path = number[];

/** The length of an entry, and the places in it that follow the cell. */
export const ENTRY = 3;
export const TICK = 1;
export const HEADING = 2;

/** As a heading: any will do. */
export const ANY = -1;
/** A tick later than any other. */
export const FOREVER = 0x7fffffff;

/** A timetable's paths count their ticks from this one. That leaves room in 32 bits for a bound on an arrival past the last tick. */
export const ORIGIN: number = 2 ** 30;

/** The entry that holds at a tick, which is no earlier than the path's first. */
export function entryAt(path: Path, tick: number): number {
  let at = path.length - ENTRY;
  while (path[at + TICK] > tick) at -= ENTRY;
  return at;
}

export function arrivalOf(path: Path): number {
  return path[path.length - ENTRY + TICK];
}
