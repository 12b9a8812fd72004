import { type Meaning, namedValues } from "../../../model/legend.js";
import { quote } from "../../../model/quote.js";
import { badMap, type Source } from "../../map.js";
import { isMark } from "./marks.js";
import type { Cell, Row } from "./table.js";

/** What a data frame writes above its column of row names. */
const UNNAMED = /^(|unnamed.*|id|index|row)$/i;

/** Whether a table holds words or symbols, as against numbers, by its last row that has more than marks. */
export function isOfWords(rows: readonly Row[], named: ReadonlySet<string>): boolean {
  const isPlainMark = (cell: Cell): boolean => isMark(cell) && !named.has(cell as string);
  let y = rows.length - 1;
  while (y > 0 && filled(rows[y]).every(isPlainMark)) y--;
  const cells = filled(rows[y]);
  // Under numbered columns, and with a legend of words alone, a G is likelier grass than a goal.
  const namesOnlyWords = named.size > 0 && [...named].every((value) => Number.isNaN(Number(value)));
  if (y === 0 && rows.length > 1 && namesOnlyWords && isCount(cells)) return true;
  if (cells.every((cell) => typeof cell === "number" || isPlainMark(cell))) return false;
  return 2 * cells.filter((cell) => typeof cell === "string").length > cells.length;
}

/** Sets titles and a header row apart from the map. What might be a row of the map is never dropped unsaid. */
export function splitTop(
  rows: readonly Row[],
  meaning: Meaning,
  ofWords: boolean,
  source: Source,
): { body: Row[]; header?: Row | undefined } {
  const named = namedValues(source.options);
  const last = filled(rows[rows.length - 1]);
  const isWord = (cell: Cell): boolean => typeof cell === "string" && !named.has(cell) && !last.includes(cell);
  const areNames = (cells: readonly Cell[]): boolean => cells.every(isWord) && new Set(cells).size === cells.length;
  const isFull = (row: Row): boolean => row.cells.length === rows[rows.length - 1].cells.length;
  const hasMarks = (row: Row): boolean => {
    const cells = filled(row);
    const strays = cells.filter((cell) => isWord(cell) && !isMark(cell)).length;
    // Beside marks and numbers, a few other words are slips in a row, which must be refused and not dropped.
    const mayHaveSlips = isFull(row) && cells.some((cell) => typeof cell === "number") && 2 * strays < cells.length;
    return cells.some(isMark) && (strays === 0 || mayHaveSlips) && (cells.length > 1 || last.length === 1);
  };
  const isTitle = (row: Row): boolean => {
    const cells = filled(row);
    if (hasMarks(row)) return false;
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
    if (!isFull(row) || hasMarks(row) || !(isCount(cells) || areNames(cells))) return false;
    if (cells.length < last.length || areNames(cells) !== ofWords) return true;
    // So short a count as 0,1,2 is likelier a row of the map, with or without a stray value.
    if (cells.length <= 3 && !ofWords) return false;
    if (cells.every((cell) => meaning(cell) !== undefined)) {
      // Any numbers are costs, so this doubt would otherwise refuse ordinary tables.
      if (source.options.valuesAsCosts) {
        source.warn(
          `Line ${row.line} counts up by one, and was taken for a row of the map. Say which with \`header\`.`,
        );
        return false;
      }
      throw badMap(`Line ${row.line} may be a header or a row of the map. Say which with \`header\`.`);
    }
    return true;
  };
  const couldBeCells = (row: Row): boolean => {
    const cells = filled(row);
    // A block of digits keeps a line without any in one piece.
    if (cells.length === 1 && last.length > 1) return isBlock && row.text.trim().length === last.length;
    if (cells.length !== last.length || UNNAMED.test(String(cells[0]))) return false;
    if (ofWords) return cells.every((cell) => meaning(cell) !== undefined) || areNames(cells);
    return !cells.every(isWord) || 2 * cells.filter(isMark).length >= cells.length;
  };
  const isBlock = /^[\dSGE]+$/.test(rows[rows.length - 1].text.trim());
  const drop = (row: Row, kind: string): void => {
    if (couldBeCells(row)) source.warn(`Line ${row.line}, ${quote(row.text.trim())}, was taken for a ${kind}.`);
  };
  let top = 0;
  while (top < rows.length - 1 && isTitle(rows[top])) drop(rows[top++], "title or a header");
  if (source.options.header) top++;
  else if (source.options.header === undefined && top < rows.length - 1 && isHeader(rows[top]))
    drop(rows[top++], "header");
  // The last line set apart names the columns if it has a cell for each, or for all but the first.
  const above = rows[top - 1];
  const namesColumns = above !== undefined && filled(above).length >= Math.max(last.length - 1, isFull(above) ? 1 : 2);
  return { body: rows.slice(top), header: namesColumns ? above : undefined };
}

function filled({ cells }: Row): Cell[] {
  return cells.filter((cell) => cell !== "");
}

/** Data frames are saved with a first column that numbers or names the rows. */
export function hasRowNames(
  body: readonly Row[],
  header: Row | undefined,
  margin: number,
  meaning: Meaning,
  source: Source,
): boolean {
  const column = body.map(({ cells }) => cells[margin]);
  const counts = isCount(column);
  if (header !== undefined && body.length > 0) {
    const areNames = column.every((cell) => typeof cell === "string") && new Set(column).size === column.length;
    const unnamed = UNNAMED.test(String(header.cells[margin]));
    const areLabels = unnamed && (counts || areNames || (column.length === 1 && column[0] === 0));
    // R leaves the corner out. A title may be one word short too, so a column of the map's own 0 and 1 isn't enough.
    const cornerless = header.cells.length > margin + 1 && header.cells.length === body[0].cells.length - 1;
    if (areLabels || (cornerless && counts && column[0] === 1)) {
      const isCell = (cell: Cell): boolean => (typeof cell === "number" || isMark(cell)) && meaning(cell) !== undefined;
      if ((!areLabels || column.length <= 3) && column.every(isCell)) {
        source.warn(`Column ${margin + 1} could be cells, and was taken for the names of the rows.`);
      }
      return true;
    }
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
