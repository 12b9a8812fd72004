import type { Point } from "turnwise";
import { literal, optionsArgument } from "../page/literal.js";
import { exitsIn, fencesIn, type Ground, type Kind, tollsIn } from "./ground.js";
import { sidesOf } from "./layout.js";

const PAIRS_ON_A_LINE = 10;

/** The lines of a program that make a ground, as `grid`. */
export function gridLines(ground: Ground): string[] {
  const { layout, kinds, rows, links } = ground;
  const used = new Uint8Array(kinds.length);
  for (const row of rows) for (const index of row) used[index] = 1;
  const usedKinds = kinds.filter((_, index) => used[index]);
  const symbols = symbolsOf(usedKinds.map(({ cost }) => cost));
  const symbolOf = kinds.map(({ cost }) => symbols.get(cost));
  const text = rows.map((row) => Array.from(row, (index) => symbolOf[index]).join("")).join("\n");
  const priced = [...symbols].filter(([cost]) => cost !== 1 && cost !== Infinity);
  const costs = priced.length > 0 ? Object.fromEntries(priced.map(([cost, symbol]) => [symbol, cost])) : undefined;

  const loop = (test: (kind: Kind) => boolean, call: string): string[] =>
    usedKinds.some(test) ? [`for (const [x, y] of ${pairsOf(cellsWhere(ground, test))}) grid.${call};`] : [];
  const exitsOf = ({ exits }: Kind): string | undefined => exits && literal(exitsIn(layout, exits));
  const oneWays = [...new Set(usedKinds.flatMap((kind) => exitsOf(kind) ?? []))];
  const tollsOf = ({ tolls }: Kind): string[] => tollsIn(layout, tolls).map(([way, amount]) => `"${way}", ${amount}`);
  const tolls = [...new Set(usedKinds.flatMap(tollsOf))];
  return [
    `const grid = Grid.fromText(\`\n${text}\`${optionsArgument({ costs, layout: layout === "square" ? undefined : layout })});`,
    ...oneWays.flatMap((exits) => loop((kind) => exitsOf(kind) === exits, `setExits(x, y, ${exits})`)),
    ...sidesOf(layout).flatMap((side) =>
      loop(({ fences }) => fencesIn(layout, fences).includes(side), `setFence(x, y, "${side}", true)`),
    ),
    ...tolls.flatMap((toll) => loop((kind) => tollsOf(kind).includes(toll), `setToll(x, y, ${toll})`)),
    ...links.map(({ from, to, cost }) => `grid.setLink(${literal(from)}, ${literal(to)}, ${cost});`),
  ];
}

/** Cells as an array of [x, y], on as many lines as it needs. One that is missing is `null`. */
export function pairsOf(cells: readonly (Point | undefined)[]): string {
  const lines = Array.from({ length: Math.ceil(cells.length / PAIRS_ON_A_LINE) }, (_, line) =>
    cells
      .slice(line * PAIRS_ON_A_LINE, (line + 1) * PAIRS_ON_A_LINE)
      .map((cell) => (cell ? `[${cell.x}, ${cell.y}]` : "null"))
      .join(", "),
  );
  return lines.length > 1 ? `[\n  ${lines.join(",\n  ")},\n]` : `[${lines.join("")}]`;
}

function cellsWhere({ kinds, rows }: Ground, test: (kind: Kind) => boolean): Point[] {
  const passes = kinds.map(test);
  const cells: Point[] = [];
  for (const [y, row] of rows.entries()) for (let x = 0; x < row.length; x++) if (passes[row[x]]) cells.push({ x, y });
  return cells;
}

/** A character for each cost: one that looks the part, then letters, then ideographs, of which there are plenty. */
function symbolsOf(costs: readonly number[]): Map<number, string> {
  const symbols = new Map([
    [1, "."],
    [Infinity, "#"],
  ]);
  let spare = 0;
  for (const cost of costs) {
    if (symbols.has(cost)) continue;
    const apt = cost > 1 ? "~" : "=";
    const isTaken = [...symbols.values()].includes(apt);
    symbols.set(cost, isTaken ? String.fromCharCode(spare + (spare++ < 26 ? 0x61 : 0x4e00)) : apt);
  }
  return symbols;
}
