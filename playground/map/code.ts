import type { Point, RouteOptions } from "turnwise";
import { pieceSource } from "../board/piece.js";
import { literal, optionsArgument, Source } from "../page/literal.js";
import type { Ground } from "./ground.js";
import { COMPARED, type MapState, optionsOf } from "./state.js";

/** The page shows the text of a map only up to this many cells. */
const MOST_SHOWN = 4000;

export function isAbridged({ file, ground }: MapState): boolean {
  return !file && ground.width * ground.height > MOST_SHOWN;
}

/** A program that asks the current query. Unless it is `whole`, a large map's rows are left out. */
export function codeOf(state: MapState, whole: boolean): string {
  const { view, starts, goals, piece, file, ground } = state;
  const names = [typeof piece !== "string" && "definePiece", view === "reach" ? "reach" : "findRoute", !file && "Grid"];
  const lines = [`import { ${names.filter(Boolean).join(", ")} } from "turnwise";`];
  if (file) {
    lines.push('import { loadMap } from "turnwise/node";', "");
    lines.push(`const { grid } = await loadMap(${literal(file.name)}${optionsArgument(file.options)});`);
  } else if (whole || !isAbridged(state)) lines.push("", ...gridLines(ground));
  else lines.push("", `const grid = Grid.fromText(/* ${ground.height} rows, which “Copy code” includes */);`);

  const oneOrAll = (points: readonly Point[]): string => literal(points.length === 1 ? points[0] : points);
  lines.push(`const from = ${oneOrAll(starts)};`, `const to = ${oneOrAll(view === "reach" ? [goals[0]] : goals)};`);
  if (typeof piece !== "string") lines.push(`const piece = ${pieceSource(piece)};`);
  for (const [i, options] of optionsOf(state).entries()) {
    const name = view === "compare" ? COMPARED[i].name.toLowerCase() : "route";
    const rest = optionsArgument(printable(options, state.sharpestTurn));
    lines.push("");
    if (view !== "reach") lines.push(`const ${name} = findRoute(grid, from, to${rest});`);
    else lines.push(`const field = reach(grid, from${rest});`, "const route = field.routeTo(to);");
    lines.push(`console.log(${name}?.turns, ${name}?.moves, ${name}?.cost);`);
  }
  return `${lines.join("\n")}\n`;
}

function printable(options: RouteOptions, sharpestTurn: number): object {
  const { piece, turnCost } = options;
  return {
    ...options,
    piece: typeof piece === "object" ? new Source("piece") : piece,
    turnCost:
      typeof turnCost === "function"
        ? new Source(`(degrees) => (degrees > ${sharpestTurn} ? Infinity : ${turnCost(sharpestTurn)})`)
        : turnCost,
  };
}

function gridLines({ kinds, rows }: Ground): string[] {
  const used = new Uint8Array(kinds.length);
  for (const row of rows) for (const index of row) used[index] = 1;
  const symbols = symbolsOf(kinds.filter((_, index) => used[index]).map(({ cost }) => cost));
  const symbolOf = kinds.map(({ cost }) => symbols.get(cost));
  const text = rows.map((row) => Array.from(row, (index) => symbolOf[index]).join("")).join("\n");
  const priced = [...symbols].filter(([cost]) => cost !== 1 && cost !== Infinity);
  const costs = priced.length > 0 ? Object.fromEntries(priced.map(([cost, symbol]) => [symbol, cost])) : undefined;

  const oneWays = kinds.flatMap(({ exits }, index) => {
    if (exits === undefined || !used[index]) return [];
    const cells = rows.flatMap((row, y) => [...row.keys()].filter((x) => row[x] === index).map((x) => [x, y]));
    return `for (const [x, y] of ${literal(cells)}) grid.setExits(x, y, ${literal(exits)});`;
  });
  return [`const grid = Grid.fromText(\`\n${text}\`${optionsArgument({ costs })});`, ...oneWays];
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
