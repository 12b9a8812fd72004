import { findRoute, type Grid, type Point, TurnwiseError } from "turnwise";
import type { LoadedMap, MapOptions } from "turnwise/formats";
import { bytesOf } from "../page/file-bytes.js";
import { Problem } from "../page/problem.js";
import { groundFrom } from "./ground.js";
import { DEFAULTS, type MapState } from "./state.js";

/** Of several files, the map is in the first of these groups. The later ones hold what maps refer to. */
const LIKELIEST: readonly RegExp[] = [
  /\.(tmx|tmj|ya?ml)$/i,
  /\.(json|xml)$/i,
  /^(?!.*\.(png|pgm|jpe?g|gif|bmp|webp|tsx|tsj|tx|tj|scen)$)/i,
  /\.(png|pgm)$/i,
  /^/,
];
const PICTURES = 3;
const ONE_AT_A_TIME = "The files hold more than one map, and the page shows one at a time.";

export interface ReadMap {
  readonly state: MapState;
  readonly name: string;
  readonly warnings: readonly string[];
}

export async function readMapFiles(input: { files: readonly File[]; options: MapOptions }): Promise<ReadMap> {
  const { parseMap } = await import("turnwise/formats");
  const { options } = input;
  const files = new Map(await Promise.all(input.files.map(async (file) => [file.name, await bytesOf(file)] as const)));
  const groups = LIKELIEST.map((pattern) => [...files].filter(([name]) => pattern.test(name)));
  const candidates = groups.find((group) => group.length > 0) ?? [];
  const attempt = (name: string, data: Uint8Array): LoadedMap | string => {
    if (/\.scen$/i.test(name)) return "This is a list of queries. Open the .map file that it names.";
    try {
      return parseMap(data, { ...options, files });
    } catch (error) {
      if (error instanceof TurnwiseError) return error.message;
      throw error;
    }
  };
  const failures: string[] = [];
  // A tileset may be JSON just as its map is, so each file of the group gets a try.
  for (const [name, data] of candidates) {
    const map = attempt(name, data);
    if (typeof map === "string") {
      failures.push(`${name}: ${map}`);
      continue;
    }
    // Beside a map that refers to pictures, a picture is not another map.
    const rivals = groups.slice(0, map.format === "tiled" || map.format === "ros" ? PICTURES : PICTURES + 1).flat();
    const hasRival = rivals.some((rival) => rival[0] !== name && typeof attempt(...rival) !== "string");
    const warnings = hasRival ? [ONE_AT_A_TIME, ...map.warnings] : map.warnings;
    return { state: { ...stateOf(map), file: { name, options } }, name, warnings };
  }
  throw new Problem(failures.join("\n"));
}

function stateOf({ grid, format, starts, goals }: LoadedMap): MapState {
  const ground = groundFrom(grid.width, grid.height, (x, y) => {
    // Only Tiled has one-way cells, and asking each cell of a large picture takes long.
    const exits = format === "tiled" ? grid.exitsAt(x, y) : undefined;
    return { cost: grid.costAt(x, y), exits: exits?.length === 8 ? undefined : exits };
  });
  if (starts.length > 0 && goals.length > 0) return { ...DEFAULTS, ground, starts, goals };
  const [start, goal] = endsFarApart(grid);
  return {
    ...DEFAULTS,
    ground,
    starts: starts.length > 0 ? starts : [start],
    goals: goals.length > 0 ? goals : [goal],
  };
}

/** Two cells with a route between them, found by walking from a few open cells towards opposite corners. */
function endsFarApart(grid: Grid): [Point, Point] {
  const { width, height } = grid;
  const inset = { x: Math.floor(width / 16), y: Math.floor(height / 16) };
  const towards = (from: Point, corner: Point): Point =>
    findRoute(grid, from, corner, { nearest: true })?.waypoints.at(-1) ?? from;
  const span = ([a, b]: [Point, Point]): number => Math.hypot(a.x - b.x, a.y - b.y);
  let best: [Point, Point] = [inset, inset];
  for (const share of [0.5, 0.25, 0.75, 0]) {
    const seed = openCellFrom(grid, Math.floor(share * height) * width + Math.floor(share * width));
    if (seed === undefined) continue;
    const start = towards(seed, inset);
    const ends: [Point, Point] = [start, towards(start, { x: width - 1 - inset.x, y: height - 1 - inset.y })];
    if (span(ends) >= span(best)) best = ends;
    if (span(best) > Math.hypot(width, height) / 2) break;
  }
  return best;
}

function openCellFrom(grid: Grid, first: number): Point | undefined {
  for (let at = first; at < grid.width * grid.height; at++) {
    const [x, y] = [at % grid.width, Math.floor(at / grid.width)];
    if (grid.costAt(x, y) < Infinity) return { x, y };
  }
  return undefined;
}
