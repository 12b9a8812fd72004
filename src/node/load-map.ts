import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { prepareMap } from "../formats/loading/read-map.js";
import { baseName, type Finder } from "../formats/loading/source.js";
import { badMap, type LoadedMap, type MapData, type MapFormat, type MapOptions, type Reader } from "../formats/map.js";
import { within } from "../model/error.js";
import { refuseExtra } from "../model/extra-arguments.js";
import { printable, quote } from "../model/quote.js";
import { readFile } from "./read-file.js";

/** The parsers take longer to load together than most maps take to read. */
const READERS: Readonly<Record<MapFormat, () => Promise<Reader>>> = {
  text: async () => (await import("../formats/rows/text.js")).readText,
  matrix: async () => (await import("../formats/rows/matrix/matrix.js")).readMatrix,
  movingai: async () => (await import("../formats/rows/movingai.js")).readMovingAi,
  png: async () => (await import("../formats/pictures/png/png.js")).readPng,
  pgm: async () => (await import("../formats/pictures/pgm.js")).readPgm,
  ros: async () => (await import("../formats/pictures/ros.js")).readRos,
  tiled: async () => (await import("../formats/tiled/tiled.js")).readTiled,
  ldtk: async () => (await import("../formats/ldtk/ldtk.js")).readLdtk,
  maze: async () => (await import("../formats/rows/maze/maze.js")).readMaze,
};

/**
 * Reads a map file of any supported format, and the tilesets, templates, level or image that it refers to.
 * @param path - A path, or a `file:` URL.
 * @throws as `parseMap` does, with the path in the message. A file that can't be read is `BAD_MAP`.
 */
export function loadMap(path: string | { readonly href: string }, options?: MapOptions): Promise<LoadedMap>;
export async function loadMap(
  path: string | { readonly href: string },
  options: MapOptions = {},
  ...extra: unknown[]
): Promise<LoadedMap> {
  refuseExtra(extra, "await loadMap(path, options)");
  const file = typeof path === "string" ? path : pathOf(path);
  try {
    return await loadData(readFile(file), options, finderIn(dirname(file)));
  } catch (error) {
    throw within(printable(file), error);
  }
}

function pathOf(url: { readonly href: string }): string {
  try {
    return fileURLToPath(url.href);
  } catch {
    throw badMap(`Expected a path or the file: URL of a local file, not ${quote(url?.href ?? url)}.`);
  }
}

/** As `parseMap`, but it loads only the reader that the data needs, and looks for other files with `find`. */
export async function loadData(data: MapData, options: MapOptions, find: Finder): Promise<LoadedMap> {
  const { format, readWith } = prepareMap(data, options, { find, quickInflate });
  return readWith(await READERS[format]());
}

/** Ten times as fast as JavaScript that hasn't warmed up. Whatever it refuses, the usual way judges and explains. */
function quickInflate(packed: Uint8Array, size: number): Uint8Array | undefined {
  try {
    const bytes = process.getBuiltinModule("node:zlib").inflateSync(packed, { maxOutputLength: size });
    return bytes.length === size ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** A map copied from another machine may name a folder that isn't here, or spell a name in another case. */
export function finderIn(folder: string, onRead?: (path: string) => void): Finder {
  return (name, warn) => {
    const path = resolve(folder, name);
    const found = isFile(path) ? path : (namesake(dirname(path), baseName(name)) ?? namesake(folder, baseName(name)));
    if (found === undefined) return undefined;
    if (found !== path) warn(`There is no ${quote(name)}, so ${printable(found)} was read in its place.`);
    onRead?.(found);
    return readFile(found);
  };
}

function namesake(folder: string, name: string): string | undefined {
  try {
    const alike = readdirSync(folder).filter((other) => other.toLowerCase() === name.toLowerCase());
    return [name, ...alike].map((other) => join(folder, other)).find(isFile);
  } catch {
    return undefined;
  }
}

/** A map that names a pipe or a device must not make its reader wait. */
function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
