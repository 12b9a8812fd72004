import { MATRIX_DEFAULTS, type Meaning, namedValues, readLegend } from "../../../model/legend.js";
import { costError, isCost } from "../../../model/limits.js";
import { quote } from "../../../model/quote.js";
import type { Places, Rows } from "../../../model/rows.js";
import { numberOf } from "../../decoding/fields.js";
import { badMap, type MapOptions } from "../../map.js";
import { isMark } from "./marks.js";

/** What a matrix's cells cost. Among words a mark may be one more word, so there the legend speaks first. */
export function meaningOf(options: MapOptions, ofWords: boolean): Meaning {
  const { walls, open, costs, valuesAsCosts } = options;
  const named = namedValues(options);
  const listed = readLegend({ walls, open, costs }, MATRIX_DEFAULTS);
  const explain: Meaning = valuesAsCosts ? (cell) => (named.has(String(cell)) ? listed(cell) : ownCost(cell)) : listed;
  return (cell) => {
    if (!isMark(cell) || named.has(cell as string)) return explain(cell);
    return (ofWords ? explain(cell) : undefined) ?? 1;
  };
}

/** Refuses the first cell that is no cost, in the terms of `valuesAsCosts`. */
export function checkCosts(rows: Rows, meaning: Meaning, places: Places): void {
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const cell = row[x];
      if (isCost(cell) || meaning(cell) !== undefined) continue;
      if (numberOf(cell) > 0) throw costError(numberOf(cell), `the cell at ${places.cell(x, y)}`);
      const found = `${quote(cell)} at ${places.cell(x, y)} is no cost, which is a number above 0`;
      throw badMap(`${found}. If it stands for a wall, list it in \`walls\`, and otherwise in \`costs\`.`);
    }
  }
}

/** NumPy and R write an infinite cost as "inf" and "Inf". */
function ownCost(cell: unknown): number | undefined {
  const cost = typeof cell === "string" && /^inf(inity)?$/i.test(cell) ? Infinity : numberOf(cell);
  return isCost(cost) ? cost : undefined;
}
