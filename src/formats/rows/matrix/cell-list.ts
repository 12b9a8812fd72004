import { quote } from "../../../model/quote.js";
import { badMap } from "../../map.js";
import type { Row } from "./table.js";

const ACROSS = /^((pos|grid|cell|tile)[ _]?)?(x|col|column)$/i;
const DOWN = /^((pos|grid|cell|tile)[ _]?)?(y|row)$/i;
/** How far down its header may be. */
const MOST_TITLES = 20;

/** Refuses a table that has a row for each cell, whose coordinates would otherwise be read as cells. */
export function refuseCellList(rows: readonly Row[]): void {
  for (const [at, { cells, line }] of rows.slice(0, MOST_TITLES).entries()) {
    const [x, y] = [ACROSS, DOWN].map((name) => cells.findIndex((cell) => name.test(String(cell))));
    if (cells.some((cell) => typeof cell === "number")) continue;
    // A spreadsheet's own column letters come to X and Y too.
    if (x < 0 || y < 0 || (/^v$/i.test(String(cells[x - 2])) && /^w$/i.test(String(cells[x - 1])))) continue;
    const body = rows.slice(at + 1).map((row) => [row.cells[x], row.cells[y]]);
    if (body.length === 0 || !body.every((place) => place.every((value) => typeof value === "number"))) continue;
    if (new Set(body.map(String)).size < body.length) continue;
    const found = `line ${line} names the columns ${quote(cells[x])} and ${quote(cells[y])}`;
    const advice = "Lay it out with a row for each row of the map. If it is laid out so, say that with `header`.";
    throw badMap(`The file is a table with a row for each cell or point, and no matrix: ${found}. ${advice}`);
  }
}
