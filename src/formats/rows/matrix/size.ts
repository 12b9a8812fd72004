import type { Meaning } from "../../../model/legend.js";
import type { Size } from "../../../model/point.js";
import { quote } from "../../../model/quote.js";
import { badMap, type Source } from "../../map.js";
import { isSizeOf, sizeIn } from "../size-line.js";
import type { Row } from "./table.js";

/** The line above a table that gives its size, if one does. One that may as well be a row of the map stays a row. */
export function findSizeLine(
  rows: readonly Row[],
  meaning: Meaning,
  ofWords: boolean,
  source: Source,
): Row | undefined {
  const at = rows.findIndex(({ text }) => /^["\s]*\d/.test(text));
  const size = at < 0 || at === rows.length - 1 ? undefined : sizeIn(rows[at].text);
  if (size === undefined) return undefined;
  const row = rows[at];
  const width = rows[rows.length - 1].cells.length;
  const isOfMap = ({ cells }: Row): boolean => cells.length === width && cells.some((cell) => typeof cell === "number");
  if (width > 2 && rows.slice(0, at).some(isOfMap)) return undefined;
  const fits = isSizeOf(size, { width, height: rows.length - at - 1 });
  if (fits && source.options.header) return undefined;
  if (row.cells.length !== width || row.cells.some((cell) => typeof cell === "string")) return row;
  if (!fits || at > 0) return undefined;
  if (row.cells.some((cell) => meaning(cell) === undefined)) return row;
  // Above words, the line goes on to be judged as a header, which has its own warning.
  if (width > 1 && !ofWords) source.warn(`Line ${row.line} may give the map's size, and was taken for a row of it.`);
  return undefined;
}

export function checkSizeLine({ text, cells, line }: Row, found: Size, source: Source): void {
  const size: number[] = sizeIn(text) ?? [];
  if (isSizeOf(size, found)) return;
  const mismatch = `Line ${line}, ${quote(text.trim())}, is not the size of the map under it, ${found.width} × ${found.height}`;
  // A line that is half right shows a lost row. One that is all wrong, and unlike the rows, may be a title such as a date.
  const isHalfRight = size.includes(found.width) || size.includes(found.height);
  if (isHalfRight || cells.every((cell) => typeof cell === "number")) {
    throw badMap(`${mismatch}, and is no row of it either. Correct it, or remove it.`);
  }
  source.warn(`${mismatch}, and was taken for a title.`);
}
