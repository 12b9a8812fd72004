import { gridOfRows } from "../../../model/grid.js";
import { type Meaning, namedValues } from "../../../model/legend.js";
import { BY_INDEX, measureRows, type Places, type Rows } from "../../../model/rows.js";
import { checkDecoded, isJsonArray, parseJson, UNDECODED } from "../../decoding/decode.js";
import { badMap, type MapContent, type Source } from "../../map.js";
import { placesOf, withoutBlanks } from "../numbered-rows.js";
import { refuseCellList } from "./cell-list.js";
import { hasRowNames, isOfWords, splitTop } from "./headings.js";
import { isMark, marksIn } from "./marks.js";
import { checkCosts, meaningOf } from "./meaning.js";
import { checkSizeLine, findSizeLine } from "./size.js";
import { readTable } from "./table.js";

/** CSV, TSV, numbers apart by spaces, a block of digits, or a JSON array of rows. */
export function readMatrix(source: Source): MapContent {
  if (source.parsed !== undefined || isJsonArray(source.text())) {
    return readArray((source.parsed ?? parseJson(source.text())) as Rows, source);
  }
  const { valuesAsCosts } = source.options;
  const named = namedValues(source.options);
  const symbols = new Set(valuesAsCosts ? [...named].filter((value) => /^[^\d\s,;]$/u.test(value)) : []);
  const all = readTable(source.text(), symbols).filter(({ cells }) => cells.length > 0);
  if (all.length === 0) throw badMap("The map is empty.");
  if (source.options.header === undefined) refuseCellList(all);
  const ofWords = !valuesAsCosts && isOfWords(all, named);
  const meaning = meaningOf(source.options, ofWords);
  const sizeLine = findSizeLine(all, meaning, ofWords, source);
  const written = all.filter((row) => row !== sizeLine);
  const margin = written[written.length - 1].cells.findIndex((cell) => cell !== "");
  const { body, header } = splitTop(written, meaning, !valuesAsCosts && isOfWords(written, named), source);
  const skipped = margin + (hasRowNames(body, header, margin, meaning, source) ? 1 : 0);
  // Under a row of the map, a short line is no size line but a faulty row.
  const isAmongRows = sizeLine !== undefined && body.length > 0 && body[0].line < sizeLine.line;
  const rows = withoutBlanks(isAmongRows ? all.slice(all.indexOf(body[0])) : body, () => false);
  for (const { cells, line } of rows) {
    const stray = cells.slice(0, margin).findIndex((cell) => cell !== "");
    // The last row set the margin, so a value within it shows that row to have a gap.
    if (stray >= 0) throw emptyCell(rows[rows.length - 1].line, stray);
    const gap = cells.indexOf("", skipped);
    if (gap >= 0) throw emptyCell(line, gap);
  }
  const cells = rows.map((row) => (skipped > 0 ? row.cells.slice(skipped) : row.cells));
  const places = placesOf(rows, skipped);
  if (source.text().includes(UNDECODED)) checkDecoded(cells, places);
  if (sizeLine !== undefined) checkSizeLine(sizeLine, measureRows(cells, places), source);
  // Among numbers, "all else" means other numbers. A word there is a stray heading or a failed formula, unless listed.
  const takesWords = ofWords || valuesAsCosts;
  const strictly: Meaning = (cell) =>
    takesWords || typeof cell !== "string" || named.has(cell) || isMark(cell) ? meaning(cell) : undefined;
  return contentOf(cells, strictly, places, source);
}

function readArray(rows: Rows, source: Source): MapContent {
  measureRows(rows, BY_INDEX);
  if (source.parsed === undefined && source.text().includes(UNDECODED)) checkDecoded(rows, BY_INDEX);
  const hasNumbers = rows.some((row) =>
    Array.prototype.some.call(row, (cell) => typeof cell !== "string" || /^\d/.test(cell)),
  );
  return contentOf(rows, meaningOf(source.options, !hasNumbers), BY_INDEX, source);
}

function contentOf(rows: Rows, meaning: Meaning, places: Places, { options }: Source): MapContent {
  if (options.valuesAsCosts) checkCosts(rows, meaning, places);
  const grid = gridOfRows(rows, meaning, places);
  return { grid, ...marksIn(rows, grid) };
}

function emptyCell(line: number, index: number): Error {
  return badMap(`Line ${line}, column ${index + 1} is empty. Every cell needs a value.`);
}
