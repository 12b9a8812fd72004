import type { Piece, Point, RouteOptions } from "turnwise";
import { pieceSource } from "../board/piece.js";
import { literal, optionsArgument, Source } from "../page/literal.js";
import { gridLines } from "./grid-code.js";
import { COMPARED, inForce, optionsOf, ownPieceOf, tourOptionsOf } from "./options.js";
import { isAsRead, type MapState, type Query } from "./state.js";

/** The page shows the text of a map only up to this many cells. */
const MOST_SHOWN = 4000;
const CALLS: Readonly<Partial<Record<Query["view"], string>>> = {
  route: "findRoute",
  compare: "findRoute",
  reach: "reach",
  flow: "flowTo",
  tour: "findTour",
};
const LENGTH_OF =
  "const lengthOf = (line) =>\n  line.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - line[i].x, y - line[i].y), 0);";

export function isAbridged(state: MapState): boolean {
  return state.ground.width * state.ground.height > MOST_SHOWN && !loadsFile(state);
}

function loadsFile(state: MapState): boolean {
  return isAsRead(state) && !state.file?.isWrittenOut;
}

/** The start of a program: it imports some names and makes the map, as `grid`. */
export function openingLines(
  state: MapState,
  whole: boolean,
  names: readonly string[],
  ...imports: string[]
): string[] {
  const file = loadsFile(state) ? state.file : undefined;
  const all = [...names, ...(file ? [] : ["Grid"])].sort((a, b) => a.localeCompare(b, "en"));
  const lines = [...(all.length > 0 ? [`import { ${all.join(", ")} } from "turnwise";`] : []), ...imports];
  if (file) {
    lines.push('import { loadMap } from "turnwise/node";', "");
    lines.push(`const { grid } = await loadMap(${literal(file.name)}${optionsArgument(file.options)});`);
  } else if (whole || !isAbridged(state)) lines.push("", gridLines(state.ground).join("\n"));
  else lines.push("", `const grid = Grid.fromText(/* ${state.ground.height} rows, which “Copy code” includes */);`);
  return lines;
}

/** A program that asks the current query. Unless it is `whole`, a large map's rows are left out. */
export function codeOf(state: MapState, whole: boolean): string {
  const query = inForce(state);
  const { view, starts, goals, radius, metresPerCell, smooth } = query;
  const piece = ownPieceOf(query);
  const names = [piece && "definePiece", CALLS[view], radius > 0 && "inflate", smooth && "smooth"];
  const lines = openingLines(
    state,
    whole,
    names.filter((name) => typeof name === "string"),
  );

  const oneOrAll = (points: readonly Point[]): string => literal(points.length === 1 ? points[0] : points);
  lines.push(
    `const from = ${oneOrAll(starts)};`,
    view === "tour" ? `const stops = ${literal(goals)};` : `const to = ${oneOrAll(goals)};`,
  );
  if (piece) lines.push(`const piece = ${sourceOf(piece, query)};`);
  if (radius > 0) {
    lines.push(`const radius = ${radius}${metresPerCell ? ` / ${metresPerCell}; // From metres to cells.` : ";"}`);
    lines.push("const inflated = inflate(grid, radius);");
  }
  const hasLinks = state.ground.links.length > 0;
  if (smooth) lines.push(LENGTH_OF);
  for (const [i, options] of optionsOf(query).entries()) {
    const name = view === "compare" ? COMPARED[i].name.toLowerCase() : "route";
    lines.push("", ...searchLines(query, options, name, hasLinks));
  }
  return `${lines.join("\n")}\n`;
}

function searchLines(query: Query, options: RouteOptions, name: string, hasLinks: boolean): string[] {
  const { view, radius, heading } = query;
  const [grid, rest] = [radius > 0 ? "inflated" : "grid", optionsArgument(printable(options, query))];
  const lines: string[] = [];
  if (view === "reach") lines.push(`const field = reach(${grid}, from${rest});`, "const route = field.routeTo(to);");
  else if (view === "flow") {
    lines.push(`const flow = flowTo(${grid}, to${rest});`);
    lines.push(`const route = flow.routeFrom(from${heading ? `, ${literal(heading)}` : ""});`);
  } else if (view === "tour") lines.push(`const route = findTour(${grid}, from, stops${rest});`);
  else lines.push(`const ${name} = findRoute(${grid}, from, to${rest});`);
  lines.push(`console.log(${name}?.turns, ${name}?.moves, ${name}?.cost);`);

  if (view === "reach" || view === "flow")
    lines.push(`console.log(${view === "flow" ? view : "field"}.cells().length);`);
  if (view === "tour") lines.push("console.log(route?.order);");
  if (query.smooth) {
    const sight = { radius: radius > 0 ? new Source("radius") : undefined, size: options.size, avoid: options.avoid };
    const jumps = `(${name}.links ?? []).reduce((sum, link) => sum + lengthOf([link.from, link.to]), 0)`;
    lines.push(
      `if (${name}) {`,
      `  const line = smooth(grid, ${name}${optionsArgument(sight)});`,
      ...(hasLinks ? [`  const jumped = ${jumps};`] : []),
      `  console.log(lengthOf(line)${hasLinks ? " - jumped" : ""}, line);`,
      "}",
    );
  }
  return lines;
}

function printable(options: RouteOptions, query: Query): object {
  const { view, sharpestTurn, turnCost, isRoundTrip } = query;
  const forbidding = new Source(`(degrees) => (degrees > ${sharpestTurn} ? Infinity : ${turnCost})`);
  return {
    ...options,
    piece: typeof options.piece === "object" ? new Source("piece") : options.piece,
    turnCost: typeof options.turnCost === "function" ? forbidding : options.turnCost,
    ...(view === "tour" && { ...tourOptionsOf(query), to: isRoundTrip ? new Source("from") : undefined }),
  };
}

function sourceOf({ moves, corners }: Piece, { piece, diagonal }: Query): string {
  if (diagonal === undefined) return pieceSource(moves);
  // Every piece with a name has all its reflections.
  const isNamed = typeof piece === "string";
  const listed = moves
    .filter(({ dx, dy }) => !isNamed || (dx >= dy && dy >= 0))
    .map(({ dx, dy, range, length }) => ({ dx, dy, range: range > 1 ? range : undefined, length }));
  const rest = { corners: corners === "ignore" ? undefined : corners, symmetric: isNamed ? undefined : false };
  return `definePiece(${literal({ moves: listed, ...rest })})`;
}
