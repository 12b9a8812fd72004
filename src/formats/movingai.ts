import { TurnwiseError } from "../model/error.js";
import { gridOfRows } from "../model/grid.js";
import { checkGridSize } from "../model/limits.js";
import { quote } from "../model/quote.js";
import { blockFault, byLine, splitLines } from "../model/rows.js";
import type { MapContent } from "./map.js";

/** A map of the MovingAI benchmarks: `type`, `height` and `width` lines, the word `map`, then the rows. */
export function readMovingAi(text: string): MapContent {
  const lines = splitLines(text).map((line) => line.trim());
  const header = new Map<string, string>();
  let at = lines.findIndex((line) => /^(type|height|width)\s/i.test(line));
  for (at = Math.max(at, 0); lines[at]?.toLowerCase() !== "map"; at++) {
    const field = /^(type|height|width)\s+(\S+)$/i.exec(lines[at] ?? "");
    if (field !== null) header.set(field[1].toLowerCase(), field[2]);
    else if (lines[at] !== "") {
      const found = at < lines.length ? `Line ${at + 1} is ${quote(lines[at])}` : "The file ends in its header";
      throw new TurnwiseError("BAD_MAP", `${found}. Expected the lines "type", "height" and "width", then "map".`);
    }
  }
  const [width, height] = ["width", "height"].map((name) => {
    const value = header.get(name);
    if (value !== undefined && /^\d+$/.test(value)) return Number(value);
    const found = value === undefined ? "is missing" : `is ${quote(value)}`;
    throw new TurnwiseError("BAD_MAP", `The header's ${name} ${found}. Expected a line such as "${name} 32".`);
  });
  checkGridSize(width, height);
  do at++;
  while (lines[at] === "");
  const rows = lines.slice(at, lines.findLastIndex((line) => line !== "") + 1);
  const places = byLine(at + 1);
  const fault = blockFault(rows, { width, height }, places, ".GS@OTW");
  if (fault !== null) throw fault;
  return { grid: gridOfRows(rows, (cell) => (".GS".includes(cell as string) ? 1 : Infinity), places) };
}
