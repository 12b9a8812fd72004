import type { TurnwiseError } from "../../model/error.js";
import type { Size } from "../../model/point.js";
import { quote, quoteAll } from "../../model/quote.js";
import type { Places } from "../../model/rows.js";
import { checkDecoded } from "../decoding/decode.js";
import { badMap } from "../map.js";

/** The first way in which lines differ from the size that a header gave, or from the characters of their format. */
export function blockFault(
  lines: readonly string[],
  { width, height }: Size,
  places: Places,
  allowed: string = "",
): TurnwiseError | null {
  checkDecoded(lines.slice(0, height), places);
  const stray = new RegExp(`[^${allowed}]`, "u");
  for (let y = 0; y < Math.min(height, lines.length); y++) {
    const found = allowed === "" ? null : stray.exec(lines[y]);
    if (found !== null) {
      const what = `${quote(found[0])} at ${places.cell(found.index, y)}`;
      return badMap(`Unknown character ${what}. Expected one of ${quoteAll([...allowed])}.`);
    }
    if (lines[y].length !== width) {
      const what = `${places.row(y)} has ${lines[y].length} cells`;
      return badMap(`${what}, but the header gives a width of ${width}.`);
    }
  }
  if (lines.length === height) return null;
  const what =
    lines.length < height
      ? `${places.row(lines.length)} is missing: the input ends after ${lines.length} rows`
      : `${places.row(height)} is one row too many`;
  return badMap(`${what}, and the header gives a height of ${height}.`);
}
