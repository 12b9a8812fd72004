import { basename, dirname } from "node:path";
import { APPLIES } from "../../formats/loading/options.js";
import type { MapOptions } from "../../formats/map.js";
import type { Grid } from "../../model/grid.js";
import type { Layout } from "../../model/layout.js";
import type { CellValue } from "../../model/legend.js";
import { finderIn, loadData } from "../../node/load-map.js";
import type { Scene } from "../../render/scene/scene.js";
import { badFlag, parsePairs } from "../io/flag-values.js";
import { nameOf, withInput } from "../io/input.js";
import { type PictureFlags, savePictures } from "../io/pictures.js";
import { complain, type Terminal, withFlags } from "../io/terminal.js";
import { type LaidMap, relaid } from "./relaid.js";

/** The flags of every command that takes a map, as typed. */
export interface MapFlags
  extends PictureFlags,
    Pick<MapOptions, "format" | "header" | "valuesAsCosts" | "empty" | "level" | "unknown"> {
  readonly wallsLayer?: string[];
  readonly layout?: Layout;
  readonly walls?: string[];
  readonly open?: string[];
  readonly costs?: string[];
}

export interface OpenedMap extends LaidMap {
  /** The name that its pictures get. */
  readonly title: string;
  /** Those that it was read from. */
  readonly files: readonly string[];
  /** The grid that `--unknown open` would give, or `undefined` where that flag was given or doesn't apply. */
  withUnknownOpen(): Promise<Grid | undefined>;
  /** Saves the pictures that the flags ask for, never over a file that the map was read from. */
  save(scene: Scene): Promise<void>;
}

const LONGEST_RANGE = 1_000_000;

export async function openMap(path: string, flags: MapFlags, terminal: Terminal): Promise<OpenedMap> {
  const { format, header, valuesAsCosts, wallsLayer: wallsLayers, empty, level, unknown } = flags;
  const walls = flags.walls?.flatMap((list) => parseValues(list, "--walls"));
  const open = flags.open?.flatMap((list) => parseValues(list, "--open"));
  const pairs = flags.costs?.flatMap((list) => parsePairs(list, "--costs", "2=5,~=0.5"));
  const costs =
    pairs &&
    Object.fromEntries(pairs.flatMap(([key, cost]) => parseValues(key, "--costs").map((value) => [value, cost])));
  const inputs = [path];
  const find = finderIn(dirname(path), (file) => inputs.push(file));
  const options = { format, header, valuesAsCosts, wallsLayers, empty, level, unknown, walls, open, costs };
  const { data, map } = await withInput(path, terminal, async (data) => ({
    data,
    map: await loadData(data, options, find),
  }));
  for (const warning of map.warnings) complain(terminal, `turnwise: warning: ${nameOf(path)}: ${withFlags(warning)}\n`);
  const grid = flags.layout === undefined ? map.grid : relaid(map.grid, flags.layout);
  const title = basename(nameOf(path));
  return {
    ...map,
    grid,
    title,
    files: inputs,
    isRelaid: grid !== map.grid,
    withUnknownOpen: async () => {
      if (unknown !== undefined || !APPLIES.unknown?.includes(map.format)) return undefined;
      return relaid((await loadData(data, { ...options, unknown: "open" }, find)).grid, grid.layout);
    },
    save: (scene) => savePictures(scene, flags, title, inputs),
  };
}

/** A list such as "4,54-83,#". A lone comma stands for itself. */
function parseValues(list: string, flag: string): CellValue[] {
  return (list === "," ? [list] : list.split(",")).flatMap((item): CellValue[] => {
    if (/^\s*-?\d+(\.\d+)?\s*$/.test(item)) return [Number(item)];
    const range = /^\s*(-?\d+)-(-?\d+)\s*$/.exec(item);
    if (range === null) return item === "" ? [] : [item];
    const [first, last] = [Number(range[1]), Number(range[2])];
    if (first > last || last - first >= LONGEST_RANGE) {
      throw badFlag(flag, item, "a rising range of at most a million values");
    }
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}
