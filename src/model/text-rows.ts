import { TurnwiseError } from "./error.js";
import type { Meaning } from "./legend.js";
import { quote } from "./quote.js";
import { byLine, charactersOf, type Places, type Rows, splitLines } from "./rows.js";

const isWritten = (line: string): boolean => line.trim() !== "";

/**
 * The rows of a map that may be an indented template literal. `named` holds what the legend spells out.
 * A space or a tab that it names is a cell, and one that it can't explain is indentation.
 * One that it covers as "all else" could be either, so it is a cell unless the text looks indented, which is refused.
 */
export function rowsOfText(text: string, meaning: Meaning, named: ReadonlySet<string>): { rows: Rows; places: Places } {
  const given = splitLines(text);
  const shared = sharedIndent(given.filter(isWritten), named);
  const indent = shared !== "" && meaning(shared[0]) === undefined ? shared : "";
  const lines = given.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : ""));
  const width = charactersOf(lines.find(isWritten) ?? lines[0]).length;
  const isRow = (line: string): boolean => isWritten(line) || (line.length === width && meaning(" ") !== undefined);
  const first = lines.findIndex(isRow);
  const end = lines.findLastIndex(isRow) + 1;
  const rows = lines.slice(first, end);

  const closing = lines[lines.length - 1];
  if (shared !== indent) {
    const isFramed = first > 0 || (end < lines.length && closing !== "");
    if (isFramed || !rows.some((row) => row.includes(shared[0], shared.length))) throw ambiguous(shared[0]);
  }
  const closingIsRow = first > 0 && end === lines.length && /^[ \t]+$/.test(closing);
  if (closingIsRow && !named.has(closing[0])) throw ambiguous(closing[0]);
  return { rows: rows.map(charactersOf), places: byLine(first + 1, indent.length + 1) };
}

function sharedIndent(lines: readonly string[], named: ReadonlySet<string>): string {
  let indent = "";
  for (const blank of /^[ \t]*/.exec(lines[0] ?? "")?.[0] ?? "") {
    if (named.has(blank) || lines.some((line) => line[indent.length] !== blank)) break;
    indent += blank;
  }
  return indent;
}

function ambiguous(blank: string): TurnwiseError {
  const advice = "To ignore it, list both `walls` and `open`. To keep it, name it in the legend.";
  return new TurnwiseError("BAD_MAP", `${quote(blank)} may be indentation or cells. ${advice}`);
}
