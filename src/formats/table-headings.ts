import { type Meaning, namedValues } from "../model/legend.js";
import { badMap, type Source } from "./map.js";
import type { Numbered } from "./numbered-rows.js";
import type { Cell } from "./table.js";

type Row = Numbered<Cell[]>;

/** Whether a table holds words or symbols, as against numbers, by its last row. */
export function isOfWords(rows: readonly Row[]): boolean {
  const cells = filled(rows[rows.length - 1]);
  return 2 * cells.filter((cell) => typeof cell === "string").length > cells.length;
}

/** Sets titles and a header row apart from the map. What might be a row of the map is never dropped unsaid. */
export function splitTop(
  rows: readonly Row[],
  meaning: Meaning,
  source: Source,
): { body: Row[]; header?: Row | undefined } {
  const named = namedValues(source.options);
  const last = filled(rows[rows.length - 1]);
  const ofWords = isOfWords(rows);
  const isWord = (cell: Cell): boolean => typeof cell === "string" && !named.has(cell) && !last.includes(cell);
  const areNames = (cells: readonly Cell[]): boolean => cells.every(isWord) && new Set(cells).size === cells.length;
  const isFull = (row: Row): boolean => row.cells.length === rows[rows.length - 1].cells.length;
  const isTitle = (row: Row): boolean => {
    const cells = filled(row);
    // Above a map of words only a lone cell stands out. Above numbers, x,x,x or x,0,0 is likelier a mistyped row.
    if (ofWords) return last.length > 1 && cells.length === 1 && isWord(cells[0]);
    if (isFull(row) && source.options.header !== undefined) return false;
    const mostlyWords = 2 * new Set(cells.filter(isWord)).size > cells.length;
    return (
      isWord(cells[0]) && (cells.length !== last.length || mostlyWords || (cells.length > 3 && isCount(cells.slice(1))))
    );
  };
  const isHeader = (row: Row): boolean => {
    const cells = filled(row);
    if (!isFull(row) || !(isCount(cells) || areNames(cells))) return false;
    if (cells.length < last.length || areNames(cells) !== ofWords) return true;
    // So short a count as 0,1,2 is likelier a row of the map, with or without a stray value.
    if (cells.length <= 3 && !ofWords) return false;
    if (cells.every((cell) => meaning(cell) !== undefined)) {
      throw badMap(`Line ${row.line} may be a header or a row of the map. Say which with \`header\`.`);
    }
    source.warn(`Line ${row.line} was taken for a header.`);
    return true;
  };
  let top = 0;
  while (top < rows.length - 1 && isTitle(rows[top])) top++;
  if (source.options.header ?? (top < rows.length - 1 && isHeader(rows[top]))) top++;
  // The last line set apart names the columns if it has a cell for each, or for all but the first.
  const above = rows[top - 1];
  const namesColumns = above !== undefined && filled(above).length >= Math.max(last.length - 1, isFull(above) ? 1 : 2);
  return { body: rows.slice(top), header: namesColumns ? above : undefined };
}

function filled({ cells }: Row): Cell[] {
  return cells.filter((cell) => cell !== "");
}

/** Data frames are saved with a first column that numbers or names the rows. */
export function hasRowNames(body: readonly Row[], header: Row | undefined, margin: number, source: Source): boolean {
  const column = body.map(({ cells }) => cells[margin]);
  const counts = isCount(column);
  if (header !== undefined && body.length > 0) {
    const areNames = column.every((cell) => typeof cell === "string") && new Set(column).size === column.length;
    const unnamed = /^(|unnamed.*|id|index|row)$/i.test(String(header.cells[margin]));
    if (unnamed && (counts || areNames || (column.length === 1 && column[0] === 0))) return true;
    // R leaves the corner out. A title may be one word short too, so a column of the map's own 0 and 1 isn't enough.
    const cornerless = header.cells.length > margin + 1 && header.cells.length === body[0].cells.length - 1;
    if (cornerless && counts && column[0] === 1) return true;
  }
  if (column.length <= 3 || !counts) return false;
  const takenFor = header ? "row numbers" : "a part of the map";
  source.warn(`Column ${margin + 1} counts up by one, and was taken for ${takenFor}.`);
  return header !== undefined;
}

function isCount(cells: readonly Cell[]): boolean {
  const [first] = cells;
  return cells.length > 1 && (first === 0 || first === 1) && cells.every((cell, i) => cell === first + i);
}
