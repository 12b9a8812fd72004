import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { printable } from "../../model/quote.js";
import type { Places, Rows } from "../../model/rows.js";
import { badMap } from "../map.js";
import { refuseStandIn } from "./other-kinds.js";

/** What a byte that isn't UTF-8 becomes. */
export const UNDECODED = "\ufffd";

/** The text of a file, without its byte-order mark. The mark gives the encoding, which is otherwise UTF-8. */
export function decodeText(data: string | Uint8Array): string {
  const text = (typeof data === "string" ? data : legacyHookDecode(data)).replace(/^\ufeff+/, "");
  if (text.includes("\0")) {
    const cause = "it has zero bytes, so it is no PNG, PGM or UTF-8 text";
    throw badMap(`The data is of an unknown kind: ${cause}. If it is text, save it as UTF-8.`);
  }
  refuseStandIn(text);
  return text;
}

/** Refuses a cell that didn't decode, which a legend might take for open. A title that didn't does no harm. */
export function checkDecoded(rows: Rows, places: Places): void {
  const isUndecoded = (cell: unknown): boolean => typeof cell === "string" && cell.includes(UNDECODED);
  for (const [y, row] of rows.entries()) {
    const x = typeof row === "string" ? row.indexOf(UNDECODED) : Array.prototype.findIndex.call(row, isUndecoded);
    if (x >= 0) throw badMap(`The character at ${places.cell(x, y)} is not UTF-8. Save the file as UTF-8.`);
  }
}

/** Whether text begins as a JSON array of rows does, or a line near its top does. */
export function isJsonArray(text: string): boolean {
  return /^\s*\[\s*["[\]\d-]/.test(text) || /^[ \t]*\[\s*\[\s*["\d-]/m.test(text.slice(0, 4096));
}

/** A fault is `BAD_MAP`, with the parser's own message. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badMap(`The JSON is not valid: ${printable((error as Error).message.replace(/\s+/g, " "))}.`);
  }
}
