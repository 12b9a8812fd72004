import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { TurnwiseError } from "turnwise";
import type { LoadedMap, MapOptions } from "turnwise/formats";
import { bytesOf } from "../../page/file-bytes.js";
import { CHOOSE_WALLS, Problem } from "../../page/problem.js";
import { type Ground, groundFrom, isOn, tollsFrom } from "../ground.js";
import { directionsOf, neighbour } from "../layout.js";
import { DEFAULTS, type MapFile, type MapState } from "../state.js";
import { endsFarApart } from "./far-ends.js";
import { withUsual } from "./legend.js";
import { mapOptionsOf, type Reading } from "./reading.js";

const PICTURE = /\.(png|pgm|jpe?g|gif|bmp|webp)$/i;
/** Of several files, the map is in the first of these groups. The later ones hold what maps refer to. */
const LIKELIEST: readonly RegExp[] = [
  /\.(tmx|tmj|ya?ml|ldtk)$/i,
  /\.(json|xml)$/i,
  /^(?!.*\.(png|pgm|jpe?g|gif|bmp|webp|tsx|tsj|tx|tj|ldtkl|scen)$)/i,
  /\.(png|pgm)$/i,
  /^/,
];
/** The formats whose maps name other files. */
const REFERRING: readonly string[] = ["tiled", "ros", "ldtk"];

export type ReadMap = MapState & { readonly file: MapFile };

interface Request {
  readonly files: readonly File[];
  readonly reading: Reading;
  /** Of the map among the files, where that is settled. */
  readonly name?: string | undefined;
}

export async function readMapFiles({ files: given, reading, name: wanted }: Request): Promise<ReadMap> {
  const { parseMap } = await import("turnwise/formats");
  const typed = mapOptionsOf(reading);
  const files = new Map<string, Uint8Array>();
  const faults = new Map<string, string>();
  for (const file of given) {
    await bytesOf(file).then(
      (bytes) => files.set(file.name, bytes),
      (error: Problem) => faults.set(file.name, error.message),
    );
  }
  const attempt = (name: string, data: Uint8Array, options: MapOptions): LoadedMap | undefined => {
    try {
      if (/\.scen$/i.test(name)) throw new Problem("This is a list of queries. Open the .map file that it names.");
      return parseMap(data, { ...options, files });
    } catch (error) {
      if (!(error instanceof TurnwiseError || error instanceof Problem)) throw error;
      // What is of no other format is read as text, but no legend would mend a picture.
      const isNoPicture = PICTURE.test(name) && /^(Nothing explains|The character at)/.test(error.message);
      faults.set(name, `${name}: ${isNoPicture ? "This is damaged, or is no PNG or PGM picture." : error.message}`);
      return undefined;
    }
  };

  const groups = LIKELIEST.map((pattern) =>
    [...files].filter(([name]) => pattern.test(name) && name === (wanted ?? name)),
  );
  const likeliest = groups.find((group) => group.length > 0) ?? [];
  // A tileset may be JSON just as its map is, so each file of the group gets a try.
  for (const [name, data] of likeliest) {
    const options = reading.keepsUsual ? withUsual(typed, data, (trial) => attempt(name, data, trial)?.format) : typed;
    const map = attempt(name, data, options);
    if (map === undefined) continue;
    const used = REFERRING.includes(map.format) ? namedFrom(name, files) : new Set([name]);
    const skipped = [...new Set(given.map((file) => file.name))].flatMap((other) => {
      if (used.has(other)) return [];
      const bytes = files.get(other);
      const isMap = bytes !== undefined && attempt(other, bytes, {}) !== undefined;
      return isMap ? `${other} is another map, and the page shows one at a time.` : `Not opened: ${faults.get(other)}`;
    });
    const state = stateOf(map);
    const { layout, rows } = state.ground;
    const { format, starts, goals } = map;
    // The advice to choose walls holds only where the list takes the place of the map's own.
    const mustChoose = typed.walls === undefined && map.warnings.some((warning) => warning.includes(CHOOSE_WALLS));
    const file = {
      ...{ name, format, options, layout, rows },
      reading: mustChoose ? { ...reading, keepsUsual: false } : reading,
      warnings: [...skipped, ...map.warnings],
      uses: [...used].slice(1),
      marks: { starts, goals },
    };
    return { ...state, file };
  }
  // No other file opens in its place: a tileset's picture would pass for a map. Those that it names may yet be used.
  const named = new Set(likeliest.flatMap(([name]) => [...namedFrom(name, files)]));
  const others = wanted === undefined ? [...files.keys()].filter((name) => !named.has(name)) : [];
  const notes = others.map((name) => `${name} wasn't tried. If it is the map, open it by itself.`);
  throw new Problem([...faults.values(), ...notes].join("\n"));
}

/** A file, those that it names, and so on. */
function namedFrom(first: string, files: ReadonlyMap<string, Uint8Array>): Set<string> {
  const names = new Set([first]);
  for (const name of names) {
    const text = PICTURE.test(name) ? "" : legacyHookDecode(files.get(name) as Uint8Array).toLowerCase();
    for (const other of files.keys()) if (text.includes(other.toLowerCase())) names.add(other);
  }
  return names;
}

function stateOf(map: LoadedMap): MapState {
  const { grid, format, starts, goals, cellSize } = map;
  const state = { ...DEFAULTS, ground: groundOf(map), metresPerCell: format === "ros" ? cellSize : undefined };
  if (starts.length > 0 && goals.length > 0) return { ...state, starts, goals };
  const [start, goal] = endsFarApart(grid);
  return { ...state, starts: starts.length > 0 ? starts : [start], goals: goals.length > 0 ? goals : [goal] };
}

function groundOf({ grid, format }: LoadedMap): Ground {
  const { width, height, layout } = grid;
  // Few formats have more than costs, and asking each cell of a large picture takes long.
  const [hasWays, hasFences] = [format === "tiled", ["maze", "tiled", "ldtk"].includes(format)];
  return groundFrom(
    width,
    height,
    (x, y) => {
      const exits = hasWays ? grid.exitsAt(x, y) : undefined;
      // Of a fence's two cells, the one to its north or west lists it.
      const fences = (hasFences ? grid.fencesAt(x, y) : undefined)?.filter(
        (side) => side === "east" || side.startsWith("south") || !isOn(grid, neighbour(layout, { x, y }, side)),
      );
      return {
        cost: grid.costAt(x, y),
        exits: exits?.length === directionsOf(layout).length ? undefined : exits,
        fences: fences?.length ? fences : undefined,
        tolls: hasWays ? tollsFrom(directionsOf(layout), (way) => grid.tollAt(x, y, way)) : undefined,
      };
    },
    layout,
  );
}
