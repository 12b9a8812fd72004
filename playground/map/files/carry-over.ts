import type { Point } from "turnwise";
import { type Ground, isOn, type Kind, kindAt, painted } from "../ground.js";
import type { MapFile } from "../state.js";
import type { ReadMap } from "./read-files.js";

/** Whether a file of the same name is the same map, retouched: the cells that differ are few beside its features. */
export function isRetouched(before: ReadMap, fresh: ReadMap): boolean {
  const { walls, open, changed } = compare(before, fresh);
  return changed <= 2 + Math.min(walls, open) / 2;
}

/** Whether two readings are of different levels. To name the level that was read by default is no change. */
export function isOtherLevel(before: ReadMap, fresh: ReadMap): boolean {
  const [was, now] = [before, fresh].map(({ file }) => file.options.level);
  const isDefaultNamed = (was === undefined || now === undefined) && isSameSize(before, fresh);
  return was !== now && !(isDefaultNamed && compare(before, fresh).changed === 0);
}

export function isSameSize({ ground: a }: ReadMap, { ground: b }: ReadMap): boolean {
  return a.width === b.width && a.height === b.height;
}

/** Of the cells that two files both have, counts those that either makes a wall, that either leaves open, and both. */
function compare(a: ReadMap, b: ReadMap): Record<"walls" | "open" | "changed", number> {
  const [width, height] = [Math.min(a.ground.width, b.ground.width), Math.min(a.ground.height, b.ground.height)];
  const [first, second] = [a, b].map(({ ground }) => ground.kinds.map(({ cost }) => Number(cost === Infinity)));
  const byWalls = [0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) byWalls[first[a.file.rows[y][x]] + second[b.file.rows[y][x]]]++;
  }
  const [neither, changed, both] = byWalls;
  return { walls: both + changed, open: neither + changed, changed };
}

/** Another level of a file, with the options but nothing that was placed on the last one. */
export function withOptionsOf(before: ReadMap, { ground, file, starts, goals, metresPerCell }: ReadMap): ReadMap {
  return { ...before, ground, file, starts, goals, metresPerCell, avoid: [], units: [] };
}

/** A file as it was read anew, with all that was done to it before: the painting, the ends and the options. */
export function carriedOver(before: ReadMap, fresh: ReadMap): ReadMap {
  const isInside = (cell: Point): boolean => isOn(fresh.ground, cell);
  const ground: Ground = {
    ...repainted(fresh.ground, before.ground, before.file),
    layout: before.ground.layout === before.file.layout ? fresh.ground.layout : before.ground.layout,
    links: before.ground.links.filter(({ from, to }) => isInside(from) && isInside(to)),
  };
  const notes: string[] = [];
  if (!isSameSize(before, fresh)) {
    notes.push("The map has another size now. What you placed has kept its column and row, where those still exist.");
  }
  const endsOf = (list: "starts" | "goals", name: string): readonly Point[] => {
    const [was, now] = [before, fresh].map(({ file }) => file.marks?.[list]);
    // Where the file itself has moved an end, that is the later word.
    if (was && now?.length && JSON.stringify(was) !== JSON.stringify(now)) return now;
    const isWall = (map: Ground, cell: Point): boolean => kindAt(map, cell).cost === Infinity;
    const kept = before[list].filter(
      (end) => isInside(end) && (before.openEnds || !isWall(ground, end) || isWall(before.ground, end)),
    );
    if (kept.length > 0) return kept;
    notes.push(`The ${name} has moved, since its cell is no longer open.`);
    return fresh[list];
  };
  const [starts, goals] = [endsOf("starts", "start"), endsOf("goals", "goal")];
  const { metresPerCell } = fresh;
  return {
    ...before,
    ...{ ground, starts, goals, avoid: before.avoid.filter(isInside) },
    units: before.units
      .filter(isInside)
      .map((unit) => (unit.goal && !isInside(unit.goal) ? { ...unit, goal: undefined } : unit)),
    // A picture that turns out to be a ROS map gains a scale, and a radius stays as many cells as it was.
    ...(before.metresPerCell === undefined && {
      radius: Number((before.radius * (metresPerCell ?? 1)).toPrecision(12)),
    }),
    metresPerCell,
    file: { ...fresh.file, warnings: [...fresh.file.warnings, ...notes] },
  };
}

/** Of a cell that was painted, only what the painting changed is carried over. */
function repainted(fresh: Ground, { kinds, rows }: Ground, file: MapFile): Ground {
  const edited = rows.flatMap((row, y) =>
    row === file.rows[y] ? [] : [...row.keys()].flatMap((x) => (row[x] === file.rows[y][x] ? [] : { x, y })),
  );
  return painted(fresh, edited, (read, { x, y }): Kind => {
    const [was, now] = [kinds[file.rows[y][x]], kinds[rows[y][x]]];
    const latest = <Key extends keyof Kind>(key: Key): Kind[Key] =>
      `${now[key]}` === `${was[key]}` ? read[key] : now[key];
    const bars = { exits: latest("exits"), fences: latest("fences"), tolls: latest("tolls") };
    if (now.cost === was.cost) return { cost: read.cost, ...bars };
    const coversFile = now.cost === Infinity && (now.beneath ?? 1) === was.cost;
    const beneath = coversFile ? (read.cost === 1 || read.cost === Infinity ? undefined : read.cost) : now.beneath;
    return { cost: now.cost, beneath, ...bars };
  });
}
