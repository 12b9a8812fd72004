import type { Places } from "../../model/rows.js";
import { badMap } from "../map.js";

/** A row, and the line of the file that it came from. */
export interface Numbered<Cells> {
  readonly cells: Cells;
  readonly line: number;
}

/** `skipped` is how many columns of the file lie to the left of the map. */
export function placesOf(rows: readonly Numbered<unknown>[], skipped: number = 0): Places {
  return {
    row: (y) => `Line ${rows[y]?.line ?? (rows.at(-1)?.line ?? 0) + 1}`,
    cell: (x, y) => `line ${rows[y].line}, column ${skipped + x + 1}`,
  };
}

/** Drops blank rows around a map, and those that doubled line ends put between all rows. Any other may hide a lost row. */
export function withoutBlanks<Cells>(
  rows: readonly Numbered<Cells>[],
  isBlank: (cells: Cells) => boolean,
): Numbered<Cells>[] {
  const kept = rows.filter(({ cells }) => !isBlank(cells));
  const gapAfter = (y: number): number => kept[y + 1].line - kept[y].line;
  if (kept.every((_, y) => y === 0 || gapAfter(y - 1) === gapAfter(0))) return kept;
  const line = kept[kept.findIndex((_, y) => gapAfter(y) > 1)].line + 1;
  throw badMap(`Line ${line} is blank, in the middle of the map. Remove it, or fill it in.`);
}
