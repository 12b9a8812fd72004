import { gridOfRows } from "../model/grid.js";
import { MATRIX_DEFAULTS, type Meaning, readLegend } from "../model/legend.js";
import { BY_INDEX, type Rows } from "../model/rows.js";
import { parseJson } from "./decode.js";
import { badMap, type MapContent, type Source } from "./map.js";
import { namedValues } from "./named-values.js";
import { type Numbered, placesOf, withoutBlanks } from "./numbered-rows.js";
import { type Cell, readTable } from "./table.js";

type Row = Numbered<Cell[]>;

/** CSV, TSV, numbers apart by spaces, a block of digits, or a JSON array of rows. */
export function readMatrix(source: Source): MapContent {
  const { walls, open, costs } = source.options;
  const meaning = readLegend({ walls, open, costs }, MATRIX_DEFAULTS);
  const text = source.text();
  if (/^\s*\[\s*["[\]\d-]/.test(text)) return { grid: gridOfRows(parseJson(text) as Rows, meaning, BY_INDEX) };

  const written = readTable(text).filter(({ cells }) => cells.length > 0);
  if (written.length === 0) throw badMap("The map is empty.");
  const margin = written[written.length - 1].cells.findIndex((cell) => cell !== "");
  const { body, header } = splitTop(written, margin, meaning, source);
  const skipped = margin + (hasRowNames(body, header, margin, source) ? 1 : 0);
  const rows = withoutBlanks(body, () => false);
  for (const { cells, line } of rows) {
    const stray = cells.slice(0, margin).findIndex((cell) => cell !== "");
    const gap = stray >= 0 ? cells.length : cells.indexOf("", skipped);
    if (stray >= 0)
      throw badMap(`Line ${rows[rows.length - 1].line}, column ${stray + 1} is empty. Every cell needs a value.`);
    if (gap >= 0) throw badMap(`Line ${line}, column ${gap + 1} is empty. Every cell needs a value.`);
  }
  const cells = rows.map((row) => (skipped > 0 ? row.cells.slice(skipped) : row.cells));
  return { grid: gridOfRows(cells, meaning, placesOf(rows, skipped)) };
}

/** Sets the title and the header row apart from the map. What might be a row of the map is never dropped unsaid. */
function splitTop(rows: Row[], margin: number, meaning: Meaning, source: Source): { body: Row[]; header?: Row } {
  const named = namedValues(source.options);
  const last = rows[rows.length - 1].cells;
  const isWord = (cell: Cell): boolean =>
    typeof cell === "string" && cell !== "" && !named.has(cell) && !last.includes(cell);
  const filled = ({ cells }: Row): Cell[] => cells.filter((cell) => cell !== "");
  const width = last.length - margin;
  const isTitle = (row: Row): boolean => {
    const cells = filled(row);
    // Above a map of words, only a lone cell stands out as a title.
    if (last.some((cell) => typeof cell === "string" && cell !== ""))
      return width > 1 && cells.length === 1 && isWord(cells[0]);
    return isWord(cells[0]) && (cells.length !== width || 2 * cells.filter(isWord).length > width) && !isHeader(row);
  };
  const isHeader = (row: Row): boolean => {
    const cells = filled(row);
    const fits = row.cells.length === last.length || cells.length === width - 1;
    return (
      fits &&
      ((cells.every(isWord) && new Set(cells).size === cells.length) || isCount(cells.slice(isWord(cells[0]) ? 1 : 0)))
    );
  };
  let top = 0;
  while (top < rows.length - 1 && isTitle(rows[top]) && !isRowOfWords(filled(rows[top]), width)) top++;
  const first = rows[top];
  const wanted =
    source.options.header ??
    (top < rows.length - 1 && isHeader(first) && confirm(first, filled(first), last.slice(margin), meaning, source));
  return wanted ? { body: rows.slice(top + 1), header: first } : { body: rows.slice(top) };
}

/** A full row of one or two symbols, such as x,x,x, is more likely a row typed in other terms than a title. */
function isRowOfWords(cells: readonly Cell[], width: number): boolean {
  return cells.length === width && new Set(cells).size <= 2;
}

/** Whether a row that looks like a header can't be anything else. Refuses one that could as well be data. */
function confirm(
  { line }: Row,
  cells: readonly Cell[],
  lastRow: readonly Cell[],
  meaning: Meaning,
  source: Source,
): boolean {
  const hasWords = (row: readonly Cell[]): boolean => row.some((cell) => typeof cell === "string");
  if (cells.length < lastRow.length || hasWords(cells) !== hasWords(lastRow)) return true;
  // So short a row as 0,1,2 is likelier one of the map's, with or without a stray value.
  if (cells.length <= 3 && !hasWords(cells)) return false;
  if (cells.some((cell) => meaning(cell) === undefined)) {
    source.warn(`Line ${line} was taken for a header.`);
    return true;
  }
  throw badMap(`Line ${line} may be a header or a row of the map. Say which with \`header\`.`);
}

/** Data frames are saved with a first column of row names, under an empty or a missing header cell. */
function hasRowNames(body: readonly Row[], header: Row | undefined, margin: number, source: Source): boolean {
  const column = body.map(({ cells }) => cells[margin]);
  if (header !== undefined && body.length > 0) {
    const unnamed = header.cells[margin] === "" || header.cells.length === body[0].cells.length - 1;
    if (unnamed && new Set(column).size === column.length) return true;
  }
  if (column.length <= 3 || !isCount(column)) return false;
  source.warn(
    `Column ${margin + 1} counts up by one, and was taken for ${header ? "row numbers" : "a part of the map"}.`,
  );
  return header !== undefined;
}

function isCount(cells: readonly Cell[]): boolean {
  const [first] = cells;
  return cells.length > 1 && (first === 0 || first === 1) && cells.every((cell, i) => cell === first + i);
}
