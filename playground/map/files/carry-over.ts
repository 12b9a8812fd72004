import type { Point } from "turnwise";
import { type Ground, isOn, type Kind, kindAt, painted } from "../ground.js";
import type { MapFile, MapState } from "../state.js";
import type { ReadMap } from "./read-files.js";

/** A file as it was read anew, with all that was done to it before: the painting, the ends and the options. */
export function carriedOver(before: MapState & { readonly file: MapFile }, fresh: ReadMap): ReadMap {
  const isInside = (cell: Point): boolean => isOn(fresh.ground, cell);
  const ground: Ground = {
    ...repainted(fresh.ground, before.ground, before.file),
    layout: before.ground.layout === before.file.layout ? fresh.ground.layout : before.ground.layout,
    links: before.ground.links.filter(({ from, to }) => isInside(from) && isInside(to)),
  };
  const notes: string[] = [];
  if (ground.width !== before.ground.width || ground.height !== before.ground.height) {
    notes.push("The map has another size now. What you placed has kept its column and row, where those still exist.");
  }
  const endsOf = (list: "starts" | "goals", name: string): readonly Point[] => {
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
    ...{ ground, starts, goals, avoid: before.avoid.filter(isInside), crowd: before.crowd.filter(isInside) },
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
    const latest = (key: "exits" | "fences"): Kind["exits"] => (`${now[key]}` === `${was[key]}` ? read[key] : now[key]);
    const bars = { exits: latest("exits"), fences: latest("fences") };
    if (now.cost === was.cost) return { cost: read.cost, ...bars };
    const coversFile = now.cost === Infinity && (now.beneath ?? 1) === was.cost;
    const beneath = coversFile ? (read.cost === 1 || read.cost === Infinity ? undefined : read.cost) : now.beneath;
    return { cost: now.cost, beneath, ...bars };
  });
}
