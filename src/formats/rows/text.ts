import { gridOfRows } from "../../model/grid.js";
import { type Meaning, namedValues, readLegend } from "../../model/legend.js";
import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import { charactersOf, splitLines } from "../../model/rows.js";
import { checkDecoded, UNDECODED } from "../decoding/decode.js";
import { badMap, type MapContent, type Source } from "../map.js";
import { legendOfCharacters } from "./character-legend.js";
import { type Numbered, placesOf, withoutBlanks } from "./numbered-rows.js";
import { isSizeOf, sizeIn } from "./size-line.js";

const DEFAULTS = { walls: "#@X█", open: ". SGE" };

/** A map drawn in characters, which may have a title above it and padding beside it. */
export function readText(source: Source): MapContent {
  const legend = legendOfCharacters(source.options);
  const named = namedValues(legend);
  const explain = readLegend(legend, DEFAULTS);
  // Marks stay marks under any legend, unless it names them as walls.
  const meaning: Meaning = (cell) => ("SGE".includes(cell as string) && !named.has(cell as string) ? 1 : explain(cell));
  const lines = splitLines(source.text()).map((cells, index) => ({ cells, line: index + 1 }));
  const rows = withoutPadding(mapLines(lines, named, meaning, source), named, source);
  const [cells, places] = [rows.map((row) => charactersOf(row.cells)), placesOf(rows)];
  checkDecoded(cells, places);
  const grid = gridOfRows(cells, meaning, places);
  const marks = (mark: RegExp): Point[] => findMarks(rows, mark).filter(({ x, y }) => grid.costAt(x, y) < Infinity);
  return { grid, starts: marks(/S/g), goals: marks(/[GE]/g) };
}

/** The lines of the map itself, without a title or blank lines. */
function mapLines(
  lines: readonly Numbered<string>[],
  named: ReadonlySet<string>,
  meaning: Meaning,
  source: Source,
): Numbered<string>[] {
  const written = lines.filter(({ cells }) => cells.trim() !== "");
  if (written.length === 0) throw badMap("The map is empty.");
  const last = written[written.length - 1].cells;
  const isStrange = (character: string): boolean =>
    !named.has(character) && !`${DEFAULTS.walls}${DEFAULTS.open}\t`.includes(character);
  let titles = 0;
  for (; titles < written.length - 1; titles++) {
    const { cells, line } = written[titles];
    const strange = [...cells].filter(isStrange);
    // Bytes that didn't decode may be a row of walls, and their number says nothing of its width.
    if (strange.includes(UNDECODED) && !/[a-z]{2}/i.test(cells)) break;
    if (2 * strange.length < cells.replace(/\s/g, "").length || [...last].some(isStrange)) break;
    const asWide = cells.trimEnd().length === last.trimEnd().length;
    const touches = asWide && written[titles + 1].line === line + 1;
    const couldBeCells = meaning(strange[0]) !== undefined;
    const below = { width: charactersOf(last.trim()).length, height: written.length - titles - 1 };
    const isSize = isSizeOf(sizeIn(cells) ?? [], below);
    if (isSize && !(asWide && couldBeCells)) continue;
    if (asWide && couldBeCells && (isSize || new Set(strange).size > 2)) {
      source.warn(`Line ${line}, ${quote(cells)}, may be a title, and was taken for a row of the map.`);
    }
    // A line as wide as the map is a title only if it can't be a row, and stands apart, reads as words or underlines some.
    if ((asWide && couldBeCells) || (touches && titles === 0 && new Set(strange).size < 3)) break;
    if (touches || couldBeCells) source.warn(`Line ${line}, ${quote(cells)}, was taken for a title.`);
  }
  const spaceIsFloor =
    named.has(" ") ||
    written.slice(titles).some(({ cells }) => cells.trim().includes(" ")) ||
    !source.text().includes(".");
  const isBlank = (cells: string): boolean => cells.trim() === "" && !(spaceIsFloor && cells.length === last.length);
  return withoutBlanks(lines.slice(titles === 0 ? 0 : written[titles - 1].line), isBlank);
}

/** A space is an open cell, except where it only pads a block whose edge is straight without it. */
function withoutPadding(rows: Numbered<string>[], named: ReadonlySet<string>, source: Source): Numbered<string>[] {
  const isStraight = (block: readonly Numbered<string>[]): boolean =>
    block.every(({ cells }) => charactersOf(cells).length === charactersOf(block[0].cells).length);
  const wasStraight = isStraight(rows);
  if (named.has(" ") && wasStraight) return rows;
  const hasDots = rows.some(({ cells }) => cells.includes("."));
  for (const trim of hasDots ? (["trim", "trimEnd"] as const) : (["trimEnd"] as const)) {
    const trimmed = rows.map(({ cells, line }) => ({ cells: cells[trim](), line }));
    const indent = rows[0].cells.indexOf(trimmed[0].cells);
    if (!isStraight(trimmed) || rows.some(({ cells }, y) => !cells.startsWith(trimmed[y].cells, indent))) continue;
    if (wasStraight && trimmed[0].cells !== rows[0].cells) {
      source.warn("The spaces beside every row were taken for padding. To keep them as cells, list a space in `open`.");
    }
    return trimmed;
  }
  return rows;
}

function findMarks(rows: readonly Numbered<string>[], mark: RegExp): Point[] {
  return rows.flatMap(({ cells }, y) => {
    if (cells.search(mark) < 0) return [];
    const narrowed = cells.replace(/[\ud800-\udbff][\udc00-\udfff]/g, "?");
    return Array.from(narrowed.matchAll(mark), ({ index }) => ({ x: index, y }));
  });
}
