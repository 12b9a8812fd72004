import { parse } from "csv-parse/browser/esm/sync";
import { printable } from "../../../model/quote.js";
import { splitLines } from "../../../model/rows.js";
import { badMap } from "../../map.js";
import type { Numbered } from "../numbered-rows.js";

/** A number, or the trimmed text of a cell that holds none. */
export type Cell = number | string;

/** A row of a table, with its line as it was written. */
export interface Row extends Numbered<Cell[]> {
  readonly text: string;
}

/**
 * Splits delimited text into rows, without the empty cells at their ends. A blank row has no cells.
 * `symbols` are the characters besides digits and marks that a block may hold.
 */
export function readTable(text: string, symbols: ReadonlySet<string>): Row[] {
  const lines = splitLines(text);
  const first = lines.findIndex((line) => line.trim() !== "");
  const declared = /^"?sep=(.)"?[\s,;]*$/i.exec(lines[first] ?? "")?.[1];
  if (declared !== undefined) lines[first] = "";
  const isBlockRow = (line: string): boolean =>
    [...line.trim()].every((one) => /[\dSGE]/.test(one) || symbols.has(one));
  const written = lines.filter((line) => /[^\s,;"]/.test(line));
  const isBlock = symbols.size > 0 && written.slice(-2).every(isBlockRow);
  const separator = declared ?? (isBlock ? "" : separatorOf(written));
  const known = new Map<string, Cell>();
  const cellOf = (word: string): Cell => {
    if (word.length === 1 && word >= "0" && word <= "9") return word.charCodeAt(0) - 48;
    let cell = known.get(word);
    if (cell === undefined) {
      cell = readCell(word.trim());
      if (known.size < 1 << 16) known.set(word, cell);
    }
    return cell;
  };
  return lines.map((line, index) => {
    // In a block, a line that can be no row stays in one piece, as a title.
    const isTitle = separator === "" && !/\d/.test(line) && !isBlockRow(line);
    const cells = (isTitle ? [line] : wordsOf(line, separator, index + 1)).map(cellOf);
    while (cells.at(-1) === "") cells.pop();
    return { cells, line: index + 1, text: line };
  });
}

/** Judges by the last lines, which no title reaches. A space stands for any white space, and "" for a block of digits. */
function separatorOf(written: readonly string[]): string {
  const sample = written.slice(-Math.min(9, Math.max(1, written.length >> 1)));
  const bare = sample.map((line) =>
    line
      .slice(0, 1 << 16)
      .replace(/"[^"]*"/g, "0.0")
      .trim(),
  );
  const has = (pattern: RegExp): boolean => bare.some((line) => pattern.test(line));
  // Beside any other separator, a comma is a decimal one.
  if (has(/;/)) return ";";
  if (has(/\|/)) return "|";
  if (has(/[^,\s] *\t\s*[^,\s]/)) return "\t";
  if (has(/,/)) return has(/\d\s+-?\d/) ? " " : ",";
  return has(/\s|[^\dA-Za-z]/) ? " " : "";
}

function wordsOf(line: string, separator: string, number: number): string[] {
  if (separator === "") return [...line.trim()];
  const text = separator === " " ? line.trim().replace(/\s+/g, " ") : line;
  if (!text.includes('"')) return text.split(separator);
  try {
    return (
      parse(text, { delimiter: separator, relax_quotes: true, trim: separator !== " " && separator !== "\t" })[0] ?? []
    );
  } catch (error) {
    throw badMap(`Line ${number} has a stray quotation mark (${printable((error as Error).message.split(":")[0])}).`);
  }
}

function readCell(word: string): Cell {
  const isNumber = /^[+\-−]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(word);
  return isNumber ? Number(word.replace(",", ".").replace("−", "-")) + 0 : word;
}
