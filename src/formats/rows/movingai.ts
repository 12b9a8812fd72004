import { gridOfRows } from "../../model/grid.js";
import { readLegend } from "../../model/legend.js";
import { checkGridSize } from "../../model/limits.js";
import { quote } from "../../model/quote.js";
import { splitLines } from "../../model/rows.js";
import { badMap, type MapContent, type Source } from "../map.js";
import { blockFault } from "./block-fault.js";
import { legendOfCharacters } from "./character-legend.js";
import { placesOf } from "./numbered-rows.js";

/** A map of the MovingAI benchmarks: `type`, `height` and `width` lines, the word `map`, then the rows. */
export function readMovingAi(source: Source): MapContent {
  const lines = splitLines(source.text()).map((line) => line.trim());
  const header = new Map<string, string>();
  let at = lines.findIndex((line) => /^(type|height|width)\s/i.test(line));
  for (at = Math.max(at, 0); lines[at]?.toLowerCase() !== "map"; at++) {
    const field = /^(type|height|width)\s+(\S+)$/i.exec(lines[at] ?? "");
    if (field !== null) header.set(field[1].toLowerCase(), field[2]);
    else if (lines[at] !== "") {
      const found = at < lines.length ? `Line ${at + 1} is ${quote(lines[at])}` : "The file ends in its header";
      throw badMap(`${found}. Expected the lines "type", "height" and "width", then "map".`);
    }
  }
  const [width, height] = ["width", "height"].map((name) => {
    const value = header.get(name);
    if (value !== undefined && /^\d+$/.test(value)) return Number(value);
    const found = value === undefined ? "is missing" : `is ${quote(value)}`;
    throw badMap(`The header's ${name} ${found}. Expected a line such as "${name} 32".`);
  });
  checkGridSize(width, height);
  // The header gives the height, so a blank line can't hide a lost row.
  const numbered = lines
    .map((cells, index) => ({ cells, line: index + 1 }))
    .filter(({ cells, line }) => cells && line > at + 1);
  const [rows, places] = [numbered.map(({ cells }) => cells), placesOf(numbered)];
  const legend = legendOfCharacters(source.options);
  const plain = Object.values(legend).every((list) => list === undefined);
  const fault = blockFault(rows, { width, height }, places, plain ? ".GSE@OTW" : undefined);
  if (fault !== null) throw fault;
  return { grid: gridOfRows(rows, readLegend(legend, { open: ".GSE", walls: "@OTW" }), places) };
}
