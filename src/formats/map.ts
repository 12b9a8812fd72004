import { TurnwiseError } from "../model/error.js";
import type { Grid } from "../model/grid.js";
import type { CellValue, Legend } from "../model/legend.js";
import type { Point } from "../model/point.js";

/** The kinds of map file, to which later releases may add. CSV, TSV, JSON arrays and blocks of digits are `"matrix"`. */
export type MapFormat = "text" | "matrix" | "movingai" | "png" | "pgm" | "ros" | "tiled" | "ldtk" | "maze";

/**
 * A file's content: text, bytes, or JSON that is already parsed, which is never changed. That may be a matrix, a ROS
 * map, an LDtk project or level, or a Tiled map, tileset or template. The last member admits Tiled data that is typed by an interface.
 */
export type MapData =
  | string
  | Uint8Array
  | ArrayBuffer
  | readonly ArrayLike<CellValue>[]
  | Readonly<Record<string, unknown>>
  | { readonly tilewidth: number };

/**
 * How to read a map. The legend takes the values of text, a matrix or MovingAI, Tiled's tile numbers, or LDtk's IntGrid
 * values. An option that the format has no use for is refused.
 */
export interface MapOptions extends Legend {
  /** Overrides the format that the content shows. `"csv"`, `"tsv"` and `"json"` mean `"matrix"`. */
  readonly format?: MapFormat | "csv" | "tsv" | "json" | undefined;
  /** The files that the map refers to, by the name that it uses or by their base name. */
  readonly files?: Readonly<Record<string, MapData>> | ReadonlyMap<string, MapData> | undefined;
  /** For a matrix: whether its first full row names the columns. By default the content decides. */
  readonly header?: boolean | undefined;
  /** For a matrix: each number is its cell's cost, unless `walls` or `costs` lists it. A 0 that neither lists is refused. */
  readonly valuesAsCosts?: boolean | undefined;
  /** For Tiled and LDtk: the layer or group that alone holds walls. All that it holds is one, unless a legend chooses. */
  readonly wallsLayer?: string | undefined;
  /** For Tiled and LDtk: several such layers, in place of `wallsLayer`. */
  readonly wallsLayers?: readonly string[] | undefined;
  /** For Tiled and LDtk: what a cell with no tile or value is. */
  readonly empty?: "wall" | "open" | undefined;
  /** For LDtk, a level, and for Tiled, a `ge_charLayer`: its name, or its index from 0. The first by default. */
  readonly level?: string | number | undefined;
  /**
   * For ROS, PGM and PNG: what unexplored cells are, `"wall"` by default. Those are pixels of exactly grey 205. In a ROS
   * map they are also transparent, between the thresholds when trinary, or above 100 when raw. In a bare picture they
   * are also grey 128, and transparent once this is given.
   */
  readonly unknown?: "wall" | "open" | undefined;
}

/** A map that has been read. */
export interface LoadedMap {
  /** The format that it was read as. */
  readonly format: MapFormat;
  /** Cell (0, 0) is the top-left of the picture, or of an infinite map's chunks. */
  readonly grid: Grid;
  /** The cells marked `S`, or the first of the two gaps in the border of a picture or a maze. */
  readonly starts: readonly Point[];
  /** The cells marked `G` or `E`, or the second of those gaps. */
  readonly goals: readonly Point[];
  /** What the file holds that may bear on movement, and was not used. */
  readonly warnings: readonly string[];
  /** A cell's width in the file's own units: pixels for Tiled and LDtk, metres for ROS, and otherwise 1. */
  readonly cellSize: number;
  /**
   * The cell at a point in the file's own units: pixels for Tiled and LDtk, metres with y up for ROS, and otherwise cells.
   * It may lie outside the grid.
   * @throws `BAD_POINT`.
   */
  toCell(point: Point): Point;
  /**
   * The centre of a cell, in the file's own units.
   * @throws `BAD_POINT`.
   */
  toWorld(cell: Point): Point;
}

/** Where a grid lies in the file's own units. A cell's centre is at its x + 0.5 and y + 0.5. */
export interface Frame {
  readonly cellSize: number;
  toGrid(world: Point): Point;
  toWorld(grid: Point): Point;
}

/** What a reader finds in a file. */
export interface MapContent {
  readonly grid: Grid;
  readonly starts?: Point[];
  readonly goals?: Point[];
  readonly frame?: Frame;
}

/** What a reader is given. */
export interface Source {
  readonly options: MapOptions;
  /** Data that came already parsed. It has no bytes and no text, so asking for them is `BAD_MAP`. */
  readonly parsed: object | undefined;
  /** The first `most` bytes, or all. Asking for few spares encoding the whole of a string. */
  bytes(most?: number): Uint8Array;
  text(): string;
  /** Reads a file that this one refers to. What is wrong with it is reported under its name. */
  include<Result>(name: string, what: string, read: (source: Source) => Result): Result;
  warn(message: string): void;
  /** The warnings so far, for an error that they may explain. */
  readonly warnings: ReadonlySet<string>;
  /** The platform's own zlib, where it has one that needs no waiting. It gives nothing for data of any other size. */
  readonly quickInflate?: ((packed: Uint8Array, size: number) => Uint8Array | undefined) | undefined;
}

export type Reader = (source: Source) => MapContent;

export function badMap(message: string): TurnwiseError {
  return new TurnwiseError("BAD_MAP", message);
}
