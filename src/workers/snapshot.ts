import { type Layout, readLayout } from "../model/layout.js";
import { withinMemory } from "../model/limits.js";
import { Terrain } from "../model/terrain.js";

/** A whole terrain as data that it doesn't share. */
export interface Snapshot {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
  readonly open: Uint8Array;
  readonly fields: Pick<Terrain, "costs" | "closedExits" | "fences" | "oneWayCells" | "fencedCells">;
  /** Three numbers for each link: its two cells and its cost. */
  readonly links: Float64Array;
  /** Three numbers for each toll: its cell, its direction and its value. */
  readonly tolls: Float64Array;
}

export function snapshotOf(terrain: Terrain): Snapshot {
  return withinMemory(() => copyOf(terrain));
}

function copyOf(terrain: Terrain): Snapshot {
  const { width, height, lattice, open, oneWayCells, fencedCells } = terrain;
  const all = terrain.links?.all() ?? [];
  const links = new Float64Array(3 * all.length);
  for (const [i, { from, to, cost }] of all.entries()) links.set([from, to, cost], 3 * i);
  const tolls: number[] = [];
  terrain.tolls?.forEach((cell, direction, toll) => {
    tolls.push(cell, direction, toll);
  });
  const fields = {
    costs: terrain.costs?.slice() ?? null,
    closedExits: terrain.closedExits?.slice() ?? null,
    fences: terrain.fences?.slice() ?? null,
    oneWayCells,
    fencedCells,
  };
  return { width, height, layout: lattice.layout, open: open.slice(), fields, links, tolls: new Float64Array(tolls) };
}

/** The terrain takes the snapshot's arrays for its own. */
export function terrainFrom({ width, height, layout, open, fields, links, tolls }: Snapshot): Terrain {
  const terrain = Object.assign(new Terrain(width, height, readLayout(layout)), fields);
  terrain.open.set(open);
  for (let i = 0; i < links.length; i += 3) terrain.setLink(links[i] | 0, links[i + 1] | 0, links[i + 2]);
  for (let i = 0; i < tolls.length; i += 3) terrain.setToll(tolls[i] | 0, tolls[i + 1] | 0, tolls[i + 2]);
  return terrain;
}
