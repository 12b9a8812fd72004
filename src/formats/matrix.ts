import { gridOfRows } from "../model/grid.js";
import { MATRIX_DEFAULTS, type Meaning, namedValues, readLegend } from "../model/legend.js";
import { BY_INDEX, type Rows } from "../model/rows.js";
import { isJsonArray, parseJson } from "./decode.js";
import { badMap, type MapContent, type Source } from "./map.js";
import { placesOf, withoutBlanks } from "./numbered-rows.js";
import { readTable } from "./table.js";
import { hasRowNames, isOfWords, splitTop } from "./table-headings.js";

/** CSV, TSV, numbers apart by spaces, a block of digits, or a JSON array of rows. */
export function readMatrix(source: Source): MapContent {
  const { walls, open, costs } = source.options;
  const meaning = readLegend({ walls, open, costs }, MATRIX_DEFAULTS);
  if (source.parsed !== undefined || isJsonArray(source.text())) {
    return { grid: gridOfRows((source.parsed ?? parseJson(source.text())) as Rows, meaning, BY_INDEX) };
  }

  const written = readTable(source.text()).filter(({ cells }) => cells.length > 0);
  if (written.length === 0) throw badMap("The map is empty.");
  const margin = written[written.length - 1].cells.findIndex((cell) => cell !== "");
  const { body, header } = splitTop(written, meaning, source);
  const skipped = margin + (hasRowNames(body, header, margin, source) ? 1 : 0);
  const rows = withoutBlanks(body, () => false);
  for (const { cells, line } of rows) {
    const stray = cells.slice(0, margin).findIndex((cell) => cell !== "");
    // The last row set the margin, so a value within it shows that row to have a gap.
    if (stray >= 0) throw emptyCell(rows[rows.length - 1].line, stray);
    const gap = cells.indexOf("", skipped);
    if (gap >= 0) throw emptyCell(line, gap);
  }
  const cells = rows.map((row) => (skipped > 0 ? row.cells.slice(skipped) : row.cells));
  // Among numbers, "all else" means other numbers. A word there is a stray heading or a failed formula, unless listed.
  const [named, ofWords] = [namedValues(source.options), isOfWords(written)];
  const strictly: Meaning = (cell) =>
    ofWords || typeof cell !== "string" || named.has(cell) ? meaning(cell) : undefined;
  return { grid: gridOfRows(cells, strictly, placesOf(rows, skipped)) };
}

function emptyCell(line: number, index: number): Error {
  return badMap(`Line ${line}, column ${index + 1} is empty. Every cell needs a value.`);
}
