import { badOption } from "../../model/error.js";
import { checkKeys } from "../../model/names.js";

/** How to draw a scene. */
export interface PictureOptions {
  /**
   * The pixels between the opposite sides of a cell, above 0. It is rounded down to a whole number or, below 1, to 1/2,
   * 1/3 and so on, so that cells stay sharp.
   * By default a cell takes up to 48 pixels, and the map's longer side at most 2,400.
   */
  readonly cellSize?: number | undefined;
  /** The picture's name, for screen readers and viewers. It is stored as plain text, and isn't drawn. */
  readonly title?: string | undefined;
}

export function readPictureOptions(options: PictureOptions): PictureOptions {
  checkKeys(options, ["cellSize", "title"], "the options of a picture");
  const { cellSize, title } = options;
  if (cellSize !== undefined && !(Number.isFinite(cellSize) && cellSize > 0)) {
    throw badOption("cellSize", cellSize, "a number of pixels above 0");
  }
  if (title !== undefined && typeof title !== "string") throw badOption("title", title, "a string");
  return { cellSize, title };
}
